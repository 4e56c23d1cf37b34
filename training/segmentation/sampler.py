"""Training crops from several data sets, each with its labels as sets of the model's classes."""

import cv2
import numpy as np
from numpy.random import Generator

from road_seg_ros.errors import InputError
from road_seg_ros.frame import Frame
from road_seg_ros.labels import training_sets
from road_seg_ros.sources.datasets import Dataset

from ..augment import random_colour, random_crop
from ..data import open_choice
from .recipe import SegmentationRecipe

KEPT_BYTES = 1 << 30  # of each data set stay decoded; on a CPU, decoding would take a tenth of a step


class _Pool:
    """One data set, read once in full: bad files are found before training, and rare labels can be sought out."""

    def __init__(self, dataset: Dataset, classes: list[str]) -> None:
        self.dataset = dataset
        self.sets = training_sets(dataset.scheme.names, classes)
        self._kept: dict[int, Frame] = {}
        self._room = KEPT_BYTES
        areas = np.array([_label_areas(self.frame(index).truth) for index in range(len(dataset.loaders))])
        areas *= self.sets.any(axis=1)
        if not areas.any():
            raise InputError(f"{dataset.title} has no label that bears on the classes {', '.join(classes)}")
        self._frame_odds = np.sqrt(areas)
        # Labels that mean the same classes count as one, and the smaller its area, the oftener it is sought.
        _, meaning = np.unique(self.sets, axis=0, return_inverse=True)
        label_area = areas.sum(axis=0)
        meaning_area = np.bincount(meaning.ravel(), label_area)[meaning.ravel()].clip(1e-9)
        self._label_odds = label_area / meaning_area * (meaning_area / label_area.sum() + 0.003) ** -0.7

    def frame(self, index: int) -> Frame:
        if index in self._kept:
            return self._kept[index]
        frame = self.dataset.loaders[index]()
        if self._room > 0:
            self._kept[index] = frame
            self._room -= frame.rgb.nbytes * 4 // 3
        return frame

    def rare_label_and_frame(self, rng: Generator) -> tuple[int, int]:
        label = _draw(self._label_odds, rng)
        return label, _draw(self._frame_odds[:, label], rng)


class CropSampler:
    def __init__(self, recipe: SegmentationRecipe) -> None:
        self._recipe = recipe
        self._pools = [_Pool(open_choice(choice, recipe.data), recipe.classes) for choice in recipe.train]
        self._shares = np.array([choice.share for choice in recipe.train])

    def __call__(self, rng: Generator) -> dict[str, np.ndarray]:
        pool, settings = self._pools[_draw(self._shares, rng)], self._recipe.augmentation
        label, index = None, int(rng.integers(len(pool.dataset.loaders)))
        if rng.random() < settings.rare_share:
            label, index = pool.rare_label_and_frame(rng)
        frame, focus = pool.frame(index), None
        assert frame.truth is not None
        if label is not None:
            row, column = divmod(int(rng.choice(np.flatnonzero(frame.truth == label))), frame.truth.shape[1])
            focus = column, row
        rgb, labels = random_crop(frame.rgb, frame.truth, settings, self._recipe.preprocessing.pixels, focus, rng)
        return {"pixels": random_colour(rgb, settings.colour, rng), "labels": labels, "sets": pool.sets}


def _label_areas(labels: np.ndarray | None) -> np.ndarray:
    assert labels is not None
    return cv2.calcHist([labels], [0], None, [256], [0, 256]).ravel().astype(float) / labels.size


def _draw(odds: np.ndarray, rng: Generator) -> int:
    return int(rng.choice(len(odds), p=odds / odds.sum()))
