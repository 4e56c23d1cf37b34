"""The training loop that every method shares."""

import math
import signal
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import fmean
from typing import Any

import cv2
import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import broadcast, set_seed
from filelock import FileLock, Timeout
from torch.utils.data import DataLoader, Dataset

from road_seg_ros.errors import InputError
from road_seg_ros.stopping import note_stop_requests

from .checkpoints import latest_checkpoint, save_checkpoint
from .method import Method
from .monitor import Monitor
from .optimising import DivergedError
from .recipe import Recipe


def train(recipe: Recipe, build: Callable[[Any, Accelerator], Method], deadline: float = math.inf) -> int:
    """Runs or resumes a recipe, and returns the step reached: short of the last only after Ctrl-C or SIGTERM.

    Steps are skipped evenly where that is needed to reach the last by `deadline`, a time.monotonic().
    """
    accelerator = Accelerator(cpu=on_cpu(), mixed_precision=mixed_precision(recipe.precision))
    set_seed(recipe.seed)
    with _exclusive(recipe, accelerator):
        checkpoint = latest_checkpoint(recipe.folder)
        if checkpoint:
            checkpoint.check_continues(recipe)
        method = build(recipe, accelerator)
        if checkpoint:
            checkpoint.restore(accelerator)
        else:
            method.initialise()
        return _run_steps(recipe, method, accelerator, checkpoint.step if checkpoint else 0, deadline)


def on_cpu() -> bool:
    """Unless Accelerate is told so, torchrun's processes on a CPU each believe that they are alone."""
    return not torch.cuda.is_available()


def _run_steps(recipe: Recipe, method: Method, accelerator: Accelerator, start: int, deadline: float) -> int:
    step = saved = start
    began = time.monotonic()
    torch.backends.cudnn.benchmark = True  # crops are all of one size
    figures: defaultdict[str, list[float]] = defaultdict(list)
    with Monitor(recipe, start, accelerator) as monitor, _stop_requests() as stop_requests:
        for batch in _batches(recipe, method, accelerator, start):
            try:
                for name, value in method.step(batch, step).items():
                    figures[name].append(value)
            except DivergedError as error:
                kept = f"the checkpoint of step {saved} is kept" if saved else "no checkpoint was written"
                raise DivergedError(f"{error}; {kept}. Try a lower optimiser.lr or precision=fp32") from error
            before, step = step, step + 1
            if deadline < math.inf:
                spent = (time.monotonic() - began) / max(deadline - began, 1e-3)
                agreed = broadcast(torch.tensor(min(spent, 1), device=accelerator.device)).item()
                step = max(step, start + int(agreed * (recipe.steps - start)))
            monitor.advance(step - before)
            if stop_requests:
                accelerator.set_trigger()
            stopping, last = accelerator.check_trigger(), step == recipe.steps
            if last or _passed(recipe.log_every, before, step):
                monitor.curves(step, {name: fmean(values) for name, values in figures.items()})
                figures.clear()
            if last or stopping or _passed(recipe.checkpoint_every, before, step):
                save_checkpoint(accelerator, recipe, step)
                saved = step
            if stopping:
                break
            if (last or _passed(recipe.validate_every, before, step)) and accelerator.is_main_process:
                monitor.validation(step, *method.validate())
            if last:
                break
    return step


def _passed(every: int, before: int, step: int) -> bool:
    return step // every > before // every


class _Samples(Dataset[dict[str, np.ndarray]]):
    """Sample n depends on the seed and n alone, so the data needs no state to resume exactly."""

    def __init__(self, method: Method, recipe: Recipe) -> None:
        self._method, self._recipe = method, recipe

    def __getitem__(self, number: int) -> dict[str, np.ndarray]:
        return self._method.sample(np.random.default_rng([self._recipe.seed, number]), number // self._recipe.batch)


def _batches(recipe: Recipe, method: Method, accelerator: Accelerator, start: int) -> Iterator[dict[str, Any]]:
    processes = accelerator.num_processes
    if recipe.batch % processes:
        raise InputError(f"batch {recipe.batch} cannot be divided among {processes} processes")
    numbers = range(start * recipe.batch + accelerator.process_index, recipe.steps * recipe.batch, processes)
    loader = DataLoader(
        _Samples(method, recipe),
        recipe.batch // processes,
        sampler=numbers,
        num_workers=recipe.workers,
        worker_init_fn=lambda _: cv2.setNumThreads(0),
        pin_memory=accelerator.device.type == "cuda",
        generator=torch.Generator(),  # or starting the loader would draw from the state that was just restored
    )
    for batch in loader:
        yield {name: values.to(accelerator.device, non_blocking=True) for name, values in batch.items()}


def mixed_precision(choice: str) -> str:
    if choice != "auto":
        return "no" if choice == "fp32" else choice
    if torch.cuda.is_available():
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    # Emulated bf16 is many times slower than FP32.
    return "bf16" if torch.cpu._is_avx512_bf16_supported() else "no"


@contextmanager
def _exclusive(recipe: Recipe, accelerator: Accelerator) -> Iterator[None]:
    lock = FileLock(recipe.folder / ".lock", timeout=0)
    try:
        if accelerator.is_main_process:
            lock.acquire()
    except Timeout as error:
        raise InputError(f"another run is writing to {recipe.folder}") from error
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _stop_requests() -> Iterator[list[int]]:
    """Ctrl-C and SIGTERM are noted, to be acted on between steps."""
    requests: list[int] = []
    previous = note_stop_requests(requests)
    try:
        yield requests
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
