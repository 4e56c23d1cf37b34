"""The frames of one domain, read once in full so that a bad file is found before training."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator
from rich.progress import track

from road_seg_ros.camera import size_of
from road_seg_ros.frame import Frame
from road_seg_ros.sources.datasets import Dataset

from .data import open_choice
from .recipe import DataChoice, MaskRecipe

Found = TypeVar("Found")


def survey(count: int, look: Callable[[int], Found]) -> list[Found]:
    threads = ThreadPoolExecutor(cv2.getNumberOfCPUs())
    try:
        return list(track(threads.map(look, range(count)), "reading the data", count, transient=True))
    finally:
        threads.shutdown(cancel_futures=True)


def draw_by_odds(odds: np.ndarray, rng: Generator) -> int:
    return int(rng.choice(len(odds), p=odds / odds.sum()))


def shrunk(frame: Frame, most_pixels: float) -> Frame:
    sides = np.array(size_of(frame.rgb))
    size = (sides * min((most_pixels / sides.prod()) ** 0.5, 1)).round().astype(int).clip(1).tolist()
    truth = None if frame.truth is None else cv2.resize(frame.truth, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return replace(frame, rgb=cv2.resize(frame.rgb, size, interpolation=cv2.INTER_AREA), truth=truth)


class Domain:
    def __init__(
        self, choices: Sequence[DataChoice], recipe: MaskRecipe, most_scale: float, labels: bool = False
    ) -> None:
        """Without `labels`, any that the data has are dropped as it is read."""
        self.datasets = [open_choice(choice, recipe.data, recipe.own_scheme) for choice in choices]
        self._shares = np.array([choice.share for choice in choices])
        self._most_pixels, self._labels = recipe.preprocessing.pixels * most_scale**2, labels
        room = recipe.memory_gb * 2**30 / (4 * self._most_pixels)
        self._kept = [survey(len(each.loaders), partial(self._keep, each, room)) for each in self.datasets]

    def _keep(self, dataset: Dataset, room: float, index: int) -> Frame | None:
        frame = self._read(dataset, index)
        return frame if index < room else None

    def _read(self, dataset: Dataset, index: int) -> Frame:
        frame = dataset.loaders[index]()
        return shrunk(frame if self._labels else replace(frame, truth=None), self._most_pixels)

    def frame(self, number: int, index: int) -> Frame:
        return self._kept[number][index] or self._read(self.datasets[number], index)

    def draw(self, rng: Generator) -> tuple[int, Frame]:
        """A frame, after the number of its data set."""
        number = draw_by_odds(self._shares, rng)
        return number, self.frame(number, int(rng.integers(len(self._kept[number]))))
