"""Short training clips: cut from video, or made from a still by driving into it."""

import itertools

import cv2
import numpy as np
from numpy.random import Generator

from road_seg_ros.camera import size_of
from road_seg_ros.motion import Motion
from road_seg_ros.painting import Scene, hints

from ..augment import LABEL_STRIDE, inner_crop
from ..data import open_choice
from ..frames import draw_by_odds
from ..segmentation.teacher import Teacher
from .footage import Shot, read_runs
from .recipe import GadnRecipe

MOST_ZOOM, MOST_PAN = 0.035, 0.012  # of the frame, from one frame to the next
SEARCHED_CROPS = 8


class ClipSampler:
    def __init__(self, recipe: GadnRecipe, labeller: Teacher) -> None:
        self._recipe, self._class_count = recipe, len(labeller.trained.classes)
        self.datasets = [open_choice(choice, recipe.data, burst=recipe.frames) for choice in recipe.train]
        self._runs = [
            read_runs(dataset, recipe.frames if choice.consecutive else 1, labeller, recipe)
            for choice, dataset in zip(recipe.train, self.datasets, strict=True)
        ]
        self._shares = np.array([choice.share for choice in recipe.train])
        self._sought = np.isin(recipe.classes, recipe.sought)

    @property
    def exposures(self) -> np.ndarray:
        """The range that has been seen often enough to be painted well."""
        return np.percentile([run[0].exposure for runs in self._runs for run in runs], (5, 85))

    def __call__(self, rng: Generator) -> dict[str, np.ndarray]:
        runs = self._runs[draw_by_odds(self._shares, rng)]
        tries = SEARCHED_CROPS if self._sought.any() and rng.random() < 0.5 else 1
        crops = [self._cropped(runs[rng.integers(len(runs))], rng) for _ in range(tries)]
        shots = max(crops, key=lambda crop: self._sought[crop[0].labels[::8, ::8]].sum())
        if len(shots) < self._recipe.frames:
            zoom, pan = rng.uniform(0, MOST_ZOOM), rng.uniform(-MOST_PAN, MOST_PAN, 2) * (1, 0.3)
            shots = [_approached(shots[0], step * zoom, step * pan) for step in range(self._recipe.frames)]
        scenes = [Scene.of(shot.rgb, shot.labels)._replace(exposure=shot.exposure) for shot in shots]
        histories = [(before, Motion(now.grey, before.grey)) for before, now in itertools.pairwise(scenes)]
        planes = [hints(now, self._class_count, past) for now, past in zip(scenes, [None, *histories], strict=True)]
        sample = {"frames": np.stack([shot.rgb for shot in shots]), "hints": np.stack([*map(cv2.merge, planes)])}
        sample["labels"] = np.stack([shot.labels[2::LABEL_STRIDE, 2::LABEL_STRIDE] for shot in shots])
        return sample | ({"flows": np.stack([motion.flow for _, motion in histories])} if histories else {})

    def _cropped(self, shots: list[Shot], rng: Generator) -> list[Shot]:
        recipe = self._recipe
        crop = inner_crop(size_of(shots[0].rgb), recipe.crop, recipe.scale, recipe.preprocessing.pixels, rng)
        return [Shot(crop.picture(shot.rgb), crop.labels(shot.labels, stride=1), shot.exposure) for shot in shots]


def _approached(shot: Shot, zoom: float, pan: np.ndarray) -> Shot:
    size = size_of(shot.rgb)
    move = np.column_stack([(1 + zoom) * np.eye(2), (pan - zoom / 2) * size])
    rgb, labels = (
        cv2.warpAffine(image, move, size, flags=flags, borderMode=cv2.BORDER_REFLECT)
        for image, flags in ((shot.rgb, cv2.INTER_CUBIC), (shot.labels, cv2.INTER_NEAREST))
    )
    return Shot(rgb, labels, shot.exposure)
