"""How a run shows itself: a progress bar with the time left, and TensorBoard."""

import re
from datetime import timedelta

import numpy as np
from accelerate import Accelerator
from rich.progress import MofNCompleteColumn, Progress, TextColumn
from torch.utils.tensorboard import SummaryWriter

from road_seg_ros.sinks.video import video_writer
from road_seg_ros.storage import writing

from .recipe import Recipe

SAMPLE_FRAMES, SAMPLE_RATE = 30, 10


class Monitor:
    def __init__(self, recipe: Recipe, start: int, accelerator: Accelerator) -> None:
        self._steps, self._samples = recipe.steps, recipe.folder / "samples"
        # purge_step hides what a crashed run logged after its last checkpoint.
        with writing(curves := recipe.folder / "tensorboard"):
            self._writer = SummaryWriter(str(curves), purge_step=start + 1) if accelerator.is_main_process else None
        self._progress = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            TextColumn("{task.fields[figures]}"),
            speed_estimate_period=300,
            refresh_per_second=1,
            disable=self._writer is None,
        )
        self._task = self._progress.add_task(recipe.name, total=recipe.steps, completed=start, figures="")
        self._say(f"from step {start} on {accelerator.device}, mixed precision: {accelerator.mixed_precision}")

    def __enter__(self) -> "Monitor":
        self._progress.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._progress.stop()
        if self._writer:
            self._writer.close()

    def advance(self, steps: int) -> None:
        self._progress.advance(self._task, steps)

    def curves(self, step: int, figures: dict[str, float]) -> None:
        text = self._record(step, "train", figures)
        self._progress.update(self._task, figures=text)
        if not self._progress.console.is_terminal:  # a log file shows no bar
            left = timedelta(seconds=self._progress.tasks[0].time_remaining or 0)
            self._say(f"step {step}/{self._steps}, {left} left: {text}")

    def validation(self, step: int, scores: dict[str, float], pictures: dict[str, np.ndarray]) -> None:
        if scores:
            self._say(f"step {step}: {self._record(step, 'validation', scores)}")
        if self._writer:
            for name, picture in pictures.items():
                is_video = picture.ndim == 4
                self._writer.add_image(name, picture[-1] if is_video else picture, step, dataformats="HWC")
                if is_video:
                    self._save_video(re.sub(r"\W+", "-", f"{step:08d} {name}").strip("-"), picture)

    def _save_video(self, name: str, frames: np.ndarray) -> None:
        self._samples.mkdir(exist_ok=True)
        with video_writer(self._samples / f"{name}.mp4", SAMPLE_RATE) as append:
            for frame in frames:
                append(frame)

    def _record(self, step: int, group: str, figures: dict[str, float]) -> str:
        if self._writer:
            for name, value in figures.items():
                self._writer.add_scalar(f"{group}/{name}", value, step)
        return ", ".join(f"{name} {value:.4g}" for name, value in figures.items())

    def _say(self, line: str) -> None:
        if self._writer:
            self._progress.console.out(line, highlight=False)
