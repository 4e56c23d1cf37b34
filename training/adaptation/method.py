"""What both adaptation methods add to segmentation: the target's frames."""

import numpy as np
from accelerate import Accelerator
from numpy.random import Generator

from road_seg_ros.bundle import TrainingData
from road_seg_ros.camera import size_of

from ..augment import inner_crop
from ..frames import Domain
from ..lineage import describe
from ..segmentation.method import Segmentation
from .recipe import AdaptationRecipe


class Adaptation(Segmentation):
    _recipe: AdaptationRecipe

    def __init__(self, recipe: AdaptationRecipe, accelerator: Accelerator) -> None:
        self._target = Domain(recipe.target, recipe, recipe.augmentation.scale[1])
        super().__init__(recipe, accelerator)

    def _data(self) -> list[TrainingData]:
        return super()._data() + describe(self._recipe.target, self._target.datasets, labelled=False)

    def _target_crop(self, rng: Generator) -> np.ndarray:
        (_, frame), settings = self._target.draw(rng), self._recipe.augmentation
        crop = inner_crop(size_of(frame.rgb), settings.crop, settings.scale, self._recipe.preprocessing.pixels, rng)
        return crop.picture(frame.rgb)
