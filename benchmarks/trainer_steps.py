"""A step of each method's CPU recipe, on the built-in drive. Outside the network is the making of its batch."""

import tempfile
import time
from collections.abc import Iterator
from statistics import median
from typing import Any

import numpy as np
from accelerate import Accelerator
from cases import Row
from torch.utils.data import default_collate

from road_seg_ros.evaluation.speed import milliseconds
from road_seg_training.loading import load_recipe
from road_seg_training.loop import mixed_precision, on_cpu
from road_seg_training.methods import METHODS

WARM_UP, STEPS = 3, 8
DATA = {"train": [{"layout": "builtin", "seeds": [0, 8]}], "validation": [], "data": "."}
TARGET = {"target": [{"layout": "builtin", "seeds": [8, 16]}]}
RECIPES: dict[str, dict[str, Any]] = {
    "carla-only": {},
    "gadn-own": {},
    "cyclegan-ad": TARGET,
    "udaman-small": TARGET,
    "self-training": TARGET,
}


def trainer_rows() -> Iterator[Row]:
    for name, given in RECIPES.items():
        with tempfile.TemporaryDirectory() as out:
            recipe = load_recipe(name, given=DATA | given | {"out": out})
            accelerator = Accelerator(cpu=on_cpu(), mixed_precision=mixed_precision(recipe.precision))
            method, rng = METHODS[recipe.method].method(recipe, accelerator), np.random.default_rng(0)
            times = []
            for index in range(recipe.steps - WARM_UP - STEPS, recipe.steps):  # the last stage is the dearest
                start = time.perf_counter()
                samples = default_collate([method.sample(rng, index) for _ in range(recipe.batch)])
                batch = {key: values.to(accelerator.device) for key, values in samples.items()}
                times.append(((time.perf_counter() - start) * 1000, milliseconds(method.step, batch, index)))
        sampling, learning = (median(each) for each in zip(*times[WARM_UP:], strict=True))
        yield Row(recipe.method, f"{name}, batch {recipe.batch}", sampling + learning, learning)
