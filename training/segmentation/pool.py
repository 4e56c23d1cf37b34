"""One data set, read once in full: bad files are found before training, and rare labels can be sought out."""

from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from road_seg_ros.camera import Size, size_of
from road_seg_ros.errors import InputError
from road_seg_ros.labels import training_sets
from road_seg_ros.sources.datasets import Dataset

from ..frames import draw_by_odds, survey
from .teacher import likeliest

SoftLabels = Callable[[np.ndarray], np.ndarray]


class Example(NamedTuple):
    rgb: np.ndarray
    truth: np.ndarray | None
    soft: np.ndarray | None
    guide: np.ndarray | None  # says where each label is: the truth, or else the teacher's choice


class Pool:
    def __init__(self, dataset: Dataset, classes: list[str], teacher: SoftLabels | None, kept_bytes: float) -> None:
        self.dataset, self._teacher = dataset, teacher
        self.sets = training_sets(dataset.scheme.names if dataset.scheme else classes, classes)
        self._kept: dict[int, Example] = {}
        self._room = kept_bytes
        self._label_odds = self._frame_odds = np.zeros(0)
        if dataset.scheme or teacher:
            self._survey(classes)

    def _survey(self, classes: list[str]) -> None:
        areas = np.array(survey(len(self.dataset.loaders), self._label_areas))
        self._room = 0
        areas *= self.sets.any(axis=1)
        if not areas.any():
            raise InputError(f"{self.dataset.title} has no label that bears on the classes {', '.join(classes)}")
        self._frame_odds = np.sqrt(areas)
        # Labels that mean the same classes count as one, and the smaller its area, the oftener it is sought.
        _, meaning = np.unique(self.sets, axis=0, return_inverse=True)
        label_area = areas.sum(axis=0)
        meaning_area = np.bincount(meaning.ravel(), label_area)[meaning.ravel()].clip(1e-9)
        self._label_odds = label_area / meaning_area * (meaning_area / label_area.sum() + 0.003) ** -0.7

    def _label_areas(self, index: int) -> np.ndarray:
        guide = self.example(index).guide
        assert guide is not None
        return cv2.calcHist([guide], [0], None, [256], [0, 256]).ravel().astype(float) / guide.size

    @property
    def classes_seen(self) -> np.ndarray:
        """Whether some label in the data stands for that class and at most one other."""
        telling = (
            (self._label_odds > 0) & (self.sets.sum(axis=1) <= 2) if len(self._label_odds) else np.zeros(256, bool)
        )
        return self.sets[telling].any(axis=0)

    def example(self, index: int) -> Example:
        if index in self._kept:
            return self._kept[index]
        frame = self.dataset.loaders[index]()
        soft = self._teacher(frame.rgb) if self._teacher else None
        guide = likeliest(soft) if frame.truth is None and soft is not None else frame.truth
        example = Example(frame.rgb, frame.truth, soft, guide)
        if self._room > 0:  # on a CPU, decoding would take a tenth of a step; with a GPU, most of it
            self._kept[index] = example
            self._room -= sum(array.nbytes for array in (frame.rgb, soft, guide) if array is not None)
        return example

    def draw(self, rare_share: float, rng: Generator) -> tuple[Example, Size | None]:
        """A frame, and perhaps a point on a rare label in it."""
        index = int(rng.integers(len(self.dataset.loaders)))
        if rng.random() >= rare_share or not len(self._label_odds):
            return self.example(index), None
        label = draw_by_odds(self._label_odds, rng)
        example = self.example(draw_by_odds(self._frame_odds[:, label], rng))
        assert example.guide is not None
        (columns, rows), (width, height) = size_of(example.guide), size_of(example.rgb)
        row, column = divmod(int(rng.choice(np.flatnonzero(example.guide == label))), columns)
        return example, (column * width // columns, row * height // rows)
