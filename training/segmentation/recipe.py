"""The settings of a segmentation run."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from road_seg_ros.architecture import BiSeNetShape, Preprocessing, check_network_size
from road_seg_ros.labels import SHIPPED_CLASSES
from road_seg_ros.labels.tree import canonical

from ..augment import Augmentation
from ..recipe import DataChoice, Optimiser, Recipe


class SegmentationRecipe(Recipe):
    method: Literal["segmentation"]
    classes: list[str] = Field(list(SHIPPED_CLASSES), min_length=2, max_length=255)
    network: BiSeNetShape = BiSeNetShape()
    preprocessing: Preprocessing = Preprocessing()
    backbone_weights: str | None = None  # a timm ResNet-18
    init: Path | None = None  # an earlier run's folder; it takes the place of backbone_weights
    frozen: list[str] = []
    backbone_lr_factor: PositiveFloat = 1.0
    optimiser: Optimiser = Optimiser()
    dice_weight: NonNegativeFloat = 1.0
    augmentation: Augmentation = Augmentation()
    train: list[DataChoice] = Field(min_length=1)
    validation: list[DataChoice] = []
    test: list[DataChoice] = []  # scored at export only
    licence: str = "not stated; see the terms of the training data"

    @model_validator(mode="after")
    def _is_consistent(self) -> "SegmentationRecipe":
        check_network_size(self.augmentation.crop)
        if len({canonical(name) for name in self.classes}) < len(self.classes):
            raise ValueError("classes: two names mean the same class")
        for choice in self.train + self.validation:
            if any(split.startswith("test") for split in choice.splits):
                raise ValueError(f"{choice.label}: a test split belongs under `test`, for the final score only")
        return self
