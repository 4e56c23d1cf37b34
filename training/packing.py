"""What a training method gives the export."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
from torch import nn

from road_seg_ros.bundle import Bundle, Manifest
from road_seg_ros.sources.datasets import Dataset

from .checkpoints import Checkpoint
from .recipe import BOOKKEEPING, DataChoice, Recipe

CALIBRATION_FRAMES = 64
PROBE_SIZE = (256, 128)


class Packing(ABC):
    network: nn.Module
    manifest: Manifest
    unquantised: str  # a pattern for the modules that stay in floating point

    @abstractmethod
    def probe(self) -> np.ndarray:
        """A small input that holds nothing of the training data."""

    @abstractmethod
    def calibration(self) -> list[np.ndarray]: ...

    @abstractmethod
    def finish(self, bundle: Bundle) -> None:
        """Adds what is left, and proves that the bundle runs."""


def recipe_record(recipe: Recipe, checkpoint: Checkpoint) -> dict[str, Any]:
    """A bundle is handed on, so it names none of the trainer's folders."""
    fields = recipe.model_dump(
        mode="json", exclude=BOOKKEEPING | {"train", "target", "validation", "test", "class_file"}
    )
    named = fields.keys() & {"init", "teacher", "labeller", "backbone_weights", "feature_weights"}
    return fields | {key: fields[key] and Path(fields[key]).name for key in named} | {"steps_done": checkpoint.step}


def calibration_frames(choices: Sequence[DataChoice], datasets: Sequence[Dataset]) -> Iterator[np.ndarray]:
    total_share = sum(choice.share for choice in choices)
    for choice, dataset in zip(choices, datasets, strict=True):
        count = max(round(CALIBRATION_FRAMES * choice.share / total_share), 1)
        for index in np.unique(np.linspace(0, len(dataset.loaders) - 1, count, dtype=int)):
            yield dataset.loaders[index]().rgb


def stored_weights(network: nn.Module) -> bytes:
    """Kernels in FP16, which halves the file. Norm statistics would underflow in it, and are few."""
    return safetensors.torch.save(
        {
            name: (tensor.half() if tensor.ndim > 1 else tensor).contiguous()
            for name, tensor in network.state_dict().items()
        }
    )
