"""Sharing recordings among the processes that torchrun starts."""

import os
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

from .errors import InputError, RoadSegError, one_line

Job = TypeVar("Job")
Result = TypeVar("Result")
LONGEST_WAIT = timedelta(days=30)  # one recording can be far longer than the rest


def _number(name: str, alone: int) -> int:
    # Other tools set RANK too, and a command that took theirs for its own would leave recordings out.
    return int(os.environ[name]) if "TORCHELASTIC_RUN_ID" in os.environ else alone


def is_first() -> bool:
    return _number("RANK", 0) == 0


def share_out(jobs: Sequence[Job], work: Callable[[Job], Result]) -> list[Result]:
    """Each process does its share of the jobs, and gets the results of all, in order."""
    rank, count = _number("RANK", 0), _number("WORLD_SIZE", 1)
    if count == 1:
        return [work(job) for job in jobs]
    from torch import distributed

    _take_own_gpu()
    distributed.init_process_group("gloo", timeout=LONGEST_WAIT)
    shares: list[Any] = [None] * count
    distributed.all_gather_object(shares, [work(job) for job in jobs[rank::count]])
    distributed.destroy_process_group()
    return [shares[index % count][index // count] for index in range(len(jobs))]


def do_all(jobs: Sequence[Job], work: Callable[[Job], None]) -> None:
    """Failures are raised only at the end, since torchrun stops every process when one fails."""

    def attempt(job: Job) -> str | None:
        try:
            work(job)
        except (RoadSegError, OSError) as error:
            return one_line(error)
        return None

    if (failures := [failure for failure in share_out(jobs, attempt) if failure]) and is_first():
        raise InputError("; ".join(failures))


def _take_own_gpu() -> None:
    import torch

    if count := torch.cuda.device_count():
        visible = os.environ.get("CUDA_VISIBLE_DEVICES", ",".join(map(str, range(count)))).split(",")
        os.environ["CUDA_VISIBLE_DEVICES"] = visible[_number("LOCAL_RANK", 0) % count]
