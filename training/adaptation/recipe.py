"""The settings of the two adaptation methods. `train` is the source domain, and `target` is read without labels."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveInt, model_validator

from ..recipe import DataChoice, Optimiser
from ..segmentation.recipe import SegmentationRecipe

ByLevel = tuple[NonNegativeFloat, NonNegativeFloat, NonNegativeFloat]  # visual, spatial, fused


def _sgd(lr: float, weight_decay: float, poly_power: float = 0.9) -> Optimiser:
    return Optimiser(kind="sgd", lr=lr, weight_decay=weight_decay, poly_power=poly_power)


class AdaptationRecipe(SegmentationRecipe):
    target: list[DataChoice] = Field(min_length=1)

    @property
    def learnt_from(self) -> list[DataChoice]:
        return self.train + self.target


class UdamanRecipe(AdaptationRecipe):
    method: Literal["udaman"]  # type: ignore[assignment]
    stages: ByLevel = (1, 2, 2)  # their relative lengths: source only, the last level's critic, all critics
    source_optimiser: Optimiser = _sgd(5e-4, 1e-4, 0)
    optimiser: Optimiser = _sgd(2.5e-4, 5e-4)
    critic_optimiser: Optimiser = _sgd(1e-4, 5e-4)
    critic_width: PositiveInt = 64
    critic_stride: Literal[1, 2, 4] = 1  # the critics see the class probabilities at this fraction of the image
    dice_weight: NonNegativeFloat = 0.0
    level_weights: ByLevel = (0.3, 0.5, 1.0)
    adversarial_weights: ByLevel = (0.0002, 0.0006, 0.001)
    pseudo_labels: bool = True
    least_likeness: float = Field(0.6, ge=0, le=1)
    least_confidence: float = Field(0.7, ge=0, le=1)

    def stage(self, index: int) -> int:
        """From 0."""
        return sum(index >= self.stage_start(stage) for stage in (1, 2))

    def stage_start(self, stage: int) -> int:
        return round(self.steps * sum(self.stages[:stage]) / sum(self.stages))

    @model_validator(mode="after")
    def _can_run(self) -> "UdamanRecipe":
        if not any(self.stages):
            raise ValueError("stages: at least one must have a length")
        if self.teacher:
            raise ValueError("teacher: UDAMAN-MF learns from labels")
        if min(self.augmentation.crop) < 32 * self.critic_stride:
            raise ValueError(f"augmentation.crop: the critics need {32 * self.critic_stride} pixels a side")
        return self


class SelfTrainingRecipe(AdaptationRecipe):
    method: Literal["self_training"]  # type: ignore[assignment]
    average_decay: float = Field(0.99, ge=0, lt=1)
    least_confidence: float = Field(0.7, ge=0, le=1)
    source_only_share: float = Field(0.0, ge=0, le=1)  # of the steps, at the start
    balanced: bool = True
    class_mixing: bool = True
    mixed_weight: NonNegativeFloat = 1.0
    masked_weight: NonNegativeFloat = 1.0
    masked_share: float = Field(0.5, ge=0, lt=1)
    mask_patch: Literal[8, 16, 32] = 32
    recolour_share: float = Field(0.0, ge=0, le=1)  # of source crops, which take the colours of a target frame
    fixed_norms: bool = False  # the batch norms keep the statistics of `init`
