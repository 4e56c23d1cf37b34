"""From a recipe's data choices to frames."""

from dataclasses import replace
from pathlib import Path

from road_seg_ros.errors import InputError
from road_seg_ros.sources.datasets import Dataset, builtin_dataset, open_dataset

from .recipe import DataChoice

HELD_OUT_EVERY = 10


def open_choice(choice: DataChoice, root: Path) -> Dataset:
    if choice.layout == "builtin":
        dataset = builtin_dataset(range(*choice.seeds or (0,)))
    else:
        dataset = open_dataset(choice.layout, root / (choice.path or ""), choice.splits)
    if choice.part == "all":
        return dataset
    held_out = choice.part == "held_out"
    loaders = [load for index, load in enumerate(dataset.loaders) if (index % HELD_OUT_EVERY == 0) == held_out]
    if not loaders:
        raise InputError(f"{choice.label} has no frames")
    return replace(dataset, loaders=loaders)
