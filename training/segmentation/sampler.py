"""Training crops from several data sets, with their labels as rows of one table of class sets."""

import cv2
import numpy as np
from numpy.random import Generator

from road_seg_ros.camera import Size, size_of
from road_seg_ros.labels import IGNORE

from ..appearance import random_colour, random_harm
from ..augment import LABEL_STRIDE, SOFT_STRIDE, random_crop
from ..data import open_choice
from ..frames import draw_by_odds
from .pool import Pool, SoftLabels
from .recipe import SegmentationRecipe


class CropSampler:
    def __init__(self, recipe: SegmentationRecipe, teacher: SoftLabels | None = None) -> None:
        self._settings, self._pixels = recipe.augmentation, recipe.preprocessing.pixels
        self.datasets = [open_choice(choice, recipe.data, recipe.own_scheme) for choice in recipe.train]
        self._pools = [
            Pool(data, recipe.classes, teacher if choice.taught else None, recipe.memory_gb * 2**30)
            for choice, data in zip(recipe.train, self.datasets, strict=True)
        ]
        self._soft_groups = -(-len(recipe.classes) // 4) if teacher else 0
        self._shares = np.array([choice.share for choice in recipe.train])
        self.sets, rows = np.unique(np.vstack([pool.sets for pool in self._pools]), axis=0, return_inverse=True)
        self._rows = rows.reshape(len(self._pools), 256).astype(np.int16)
        seen = np.any([pool.classes_seen for pool in self._pools], axis=0)
        self.unseen_classes = [name for name, found in zip(recipe.classes, seen, strict=True) if not found]

    def __call__(self, rng: Generator) -> dict[str, np.ndarray]:
        settings = self._settings
        sample = self._crop(settings.crop, rng)
        if _chance(settings.mixed_share, rng):
            self._paste_patch(sample, rng)
        sample["pixels"] = random_colour(sample["pixels"], settings.colour, rng)
        if _chance(settings.harsh_share, rng):
            sample["pixels"] = random_harm(sample["pixels"], rng)
        return sample

    def _crop(self, size: Size, rng: Generator) -> dict[str, np.ndarray]:
        number = draw_by_odds(self._shares, rng)
        example, focus = self._pools[number].draw(self._settings.rare_share, rng)
        crop = random_crop(size_of(example.rgb), size, self._settings.scale, self._pixels, focus, rng)
        if example.truth is None:
            labels = np.full((size[1] // LABEL_STRIDE, size[0] // LABEL_STRIDE), IGNORE, np.uint8)
        else:
            labels = crop.labels(example.truth)
        sample = {"pixels": crop.picture(example.rgb), "labels": cv2.LUT(labels, self._rows[number])}
        if example.soft is not None:
            sample["soft"] = crop.soft(example.soft)
        elif self._soft_groups:
            sample["soft"] = np.zeros((self._soft_groups, size[1] // SOFT_STRIDE, size[0] // SOFT_STRIDE, 4), np.uint8)
        return sample

    def _paste_patch(self, sample: dict[str, np.ndarray], rng: Generator) -> None:
        """Out of its usual place and company, a thing has to be known by its own looks."""
        cells = np.array(self._settings.crop) // SOFT_STRIDE
        extent = (cells * rng.uniform(0.25, 0.65, 2)).astype(int)
        corner = rng.integers(cells - extent + 1) * SOFT_STRIDE
        patch = self._crop(tuple((extent * SOFT_STRIDE).tolist()), rng)
        for name, stride in (("pixels", 1), ("labels", LABEL_STRIDE), ("soft", SOFT_STRIDE)):
            if name in sample:
                (left, top), (right, bottom) = corner // stride, (corner + extent * SOFT_STRIDE) // stride
                region = np.s_[top:bottom, left:right]
                sample[name][(slice(None), *region) if name == "soft" else region] = patch[name]


def _chance(share: float, rng: Generator) -> bool:
    return share > 0 and rng.random() < share
