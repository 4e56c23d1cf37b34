"""Real frames with a label for every pixel, most of them model-labelled."""

from typing import NamedTuple

import cv2
import numpy as np
from rich.progress import track

from road_seg_ros.camera import size_of
from road_seg_ros.errors import InputError
from road_seg_ros.labels import training_sets
from road_seg_ros.sources.datasets import Dataset

from ..frames import shrunk
from ..segmentation.teacher import Teacher
from .recipe import GadnRecipe


class Shot(NamedTuple):
    rgb: np.ndarray
    labels: np.ndarray
    exposure: int


def read_runs(dataset: Dataset, length: int, labeller: Teacher, recipe: GadnRecipe) -> list[list[Shot]]:
    """Every run of `length` frames within one clip; evenly spread ones, if all would not fit in memory."""
    starts = [i for i in range(len(dataset.clips) - length + 1) if len(set(dataset.clips[i : i + length])) == 1]
    if not starts:
        raise InputError(f"{dataset.title} has no clip of {length} frames; for stills, set consecutive: false")
    frame_bytes = 4 * recipe.preprocessing.pixels * recipe.scale[1] ** 2
    room = max(int(recipe.memory_gb * 2**30 / frame_bytes), length)
    if len(dataset.clips) > room:
        starts = starts[:: -(-len(starts) * length // room)]
    wanted = sorted({start + step for start in starts for step in range(length)})
    shots = {i: read_shot(dataset, i, labeller, recipe) for i in track(wanted, "labelling the data", transient=True)}
    return [[shots[start + step] for step in range(length)] for start in starts]


def read_shot(dataset: Dataset, index: int, labeller: Teacher, recipe: GadnRecipe) -> Shot:
    """Where there is ground truth, the labeller only chooses among the classes that it allows."""
    whole, classes = dataset.loaders[index](), labeller.trained.classes
    frame = shrunk(whole, recipe.preprocessing.pixels * recipe.scale[1] ** 2)
    rgb, size = frame.rgb, size_of(frame.rgb)
    odds = np.dstack([cv2.resize(four, size) for four in labeller(whole.rgb)])[..., : len(classes)].astype(np.int16)
    if dataset.scheme and frame.truth is not None:
        odds += 256 * training_sets(dataset.scheme.names, classes).astype(np.int16)[frame.truth]
    return Shot(rgb, odds.argmax(axis=2).astype(np.uint8), round(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).mean()))
