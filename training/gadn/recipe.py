"""The settings of a run that trains GADN's back half."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, model_validator

from road_seg_ros.architecture import PainterShape, Preprocessing, check_network_size
from road_seg_ros.labels import SHIPPED_CLASSES
from road_seg_ros.settings import Settings

from ..recipe import AdversarialOptimiser, Optimiser, Recipe


class LossWeights(Settings):
    pixels: NonNegativeFloat = 6.0
    perceptual: NonNegativeFloat = 3.0
    matching: NonNegativeFloat = 2.0
    image: NonNegativeFloat = 1.0
    video: NonNegativeFloat = 0.5
    soundness: NonNegativeFloat = 2.0
    reading: NonNegativeFloat = 0.0  # the labeller should find the same labels in the painting


class GadnRecipe(Recipe):
    method: Literal["gadn"]
    classes: list[str] = Field(list(SHIPPED_CLASSES), min_length=2, max_length=255)
    labeller: Path  # a segmentation model or run
    front: Path  # a model, or a translator whose front half is taken; it is packed at export
    init: Path | None = None  # a translator or an earlier run
    network: PainterShape = PainterShape()
    preprocessing: Preprocessing = Preprocessing(pixels=512 * 256)
    feature_weights: str | None = "resnet18.tv_in1k"  # None: random features, which need no download
    critic_width: PositiveInt = 32
    frames: int = Field(3, ge=1, le=16)  # of a training clip; 1 trains the draft alone
    crop: tuple[PositiveInt, PositiveInt] = (320, 256)
    scale: tuple[PositiveFloat, PositiveFloat] = (0.75, 1.25)
    sought: list[str] = []  # classes that half of the crops are chosen to show
    optimiser: AdversarialOptimiser = Optimiser(momentum=0.5, weight_decay=0)
    critic_optimiser: AdversarialOptimiser = Optimiser(momentum=0.5, weight_decay=0)
    weights: LossWeights = LossWeights()

    @model_validator(mode="after")
    def _is_consistent(self) -> "GadnRecipe":
        check_network_size(self.crop)
        # A shipped recipe seeks shipped classes, and may be run with others.
        if unknown := [name for name in self.sought if name not in (*self.classes, *SHIPPED_CLASSES)]:
            raise ValueError(f"sought: {', '.join(unknown)} is not among the classes")
        return self
