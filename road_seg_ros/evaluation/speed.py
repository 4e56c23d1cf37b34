"""Timing a segmenter against its own bare network."""

import time
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from ..camera import size_of
from ..segmenter import Segmenter

WARM_UP_FRAMES = 3
DISTINCT_FRAMES = 30  # the time around the network depends on the scene


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return (time.perf_counter() - start) * 1000


def percentiles(times: Iterable[float]) -> dict[str, float]:
    median, slow = np.percentile(list(times), [50, 95])
    return {"median_ms": round(float(median), 2), "p95_ms": round(float(slow), 2)}


def time_segmenter(segmenter: Segmenter, frames: Sequence[np.ndarray], runs: int) -> dict[str, dict[str, float]]:
    """The two take turns on each frame, so that a busy moment weighs on both."""
    whole, network = [], []
    for run in range(-WARM_UP_FRAMES, runs):
        rgb = frames[run % len(frames)]
        program = segmenter.program(size_of(rgb))
        program.feed(rgb)
        network.append(milliseconds(program.logits))
        whole.append(milliseconds(segmenter, rgb))
    whole, network = whole[WARM_UP_FRAMES:], network[WARM_UP_FRAMES:]
    around = {"median_ms": percentiles(np.subtract(whole, network))["median_ms"]}
    return {"segmenter": percentiles(whole), "network": percentiles(network), "around_network": around}
