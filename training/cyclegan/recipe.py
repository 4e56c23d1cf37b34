"""The settings of a CycleGAN run. Its generator goes from `train` to `target`."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from road_seg_ros.architecture import GeneratorShape, Preprocessing, check_network_size

from ..recipe import AdversarialOptimiser, DataChoice, MaskRecipe, Optimiser

SIGNED = 127.5  # as mean and std, it brings levels to -1 to 1
ADAM = Optimiser(lr=2e-4, momentum=0.5, weight_decay=0, poly_power=1, hold_share=0.5, max_gradient_norm=1000)


class SignedLevels(Preprocessing):
    mean: tuple[float, float, float] = (SIGNED,) * 3
    std: tuple[float, float, float] = (SIGNED,) * 3
    pixels: int = Field(256 * 256, ge=32 * 32, le=4096 * 2304)


class CycleGanRecipe(MaskRecipe):
    method: Literal["cyclegan"]
    target: list[DataChoice] = Field(min_length=1)
    network: GeneratorShape = GeneratorShape()
    preprocessing: SignedLevels = SignedLevels()
    crop: tuple[PositiveInt, PositiveInt] = (256, 256)  # at most; it is cut down to frames that are smaller
    scale: tuple[PositiveFloat, PositiveFloat] = (1.0, 1.15)
    critic_width: PositiveInt = 64
    pool: NonNegativeInt = 50
    adversarial: Literal["least_squares", "log"] = "least_squares"
    cycle: Literal["l1", "l2"] = "l1"
    cycle_weight: NonNegativeFloat = 10.0
    source_cycle_factor: NonNegativeFloat = 1.0  # a label map rightly forgets most of its photo
    cycle_noise: NonNegativeFloat = 0.0
    smoothness_weight: NonNegativeFloat = 0.0
    consistency_weight: NonNegativeFloat = 0.0
    optimiser: AdversarialOptimiser = ADAM
    critic_optimiser: AdversarialOptimiser = ADAM

    @property
    def draws_labels(self) -> bool:
        return self.network.kind == "label_generator"

    @property
    def learnt_from(self) -> list[DataChoice]:
        return self.train + self.target

    @model_validator(mode="after")
    def _is_consistent(self) -> "CycleGanRecipe":
        check_network_size(self.crop)
        if {*self.preprocessing.mean, *self.preprocessing.std} != {SIGNED}:
            raise ValueError("preprocessing: a generator takes only `pixels`")
        if self.draws_labels and any(choice.layout == "unlabelled" for choice in self.target):
            raise ValueError("target: a label generator needs label maps")
        if self.consistency_weight and (self.draws_labels or any(each.layout == "unlabelled" for each in self.train)):
            raise ValueError("consistency_weight is for a restyler whose `train` data has labels")
        if not self.draws_labels and (self.validation or self.test):
            raise ValueError("a restyler has no scores; judge it with `road-seg evaluate --translator`")
        return self

    def _may_be_label_maps(self) -> list[DataChoice]:
        return self.target if self.draws_labels else []
