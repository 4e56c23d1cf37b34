"""One step of segmentation, from labels and perhaps from a teacher."""

import logging
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from numpy.random import Generator
from torch import Tensor, nn

from road_seg_ros.bundle import TrainingData
from road_seg_ros.errors import InputError, one_line
from road_seg_ros.models.pixels import FromPixels

from ..lineage import describe, write_lineage
from ..method import Method
from ..optimising import Updater
from .loss import set_losses, soft_losses
from .networks import Trained, build_network, load_backbone
from .recipe import SegmentationRecipe
from .sampler import CropSampler
from .teacher import Teacher
from .validation import Validation

log = logging.getLogger(__name__)


class Segmentation(Method):
    _wrapper = FromPixels

    def __init__(self, recipe: SegmentationRecipe, accelerator: Accelerator) -> None:
        self._recipe = recipe
        self._plain = build_network(recipe.network, recipe.classes, recipe.preprocessing, self._wrapper)
        self._network = self._plain.network
        self._validation = Validation(recipe)
        self._teacher = Teacher(recipe.teacher, recipe.classes, recipe.folder, accelerator) if recipe.teacher else None
        self._sampler = CropSampler(recipe, self._teacher)
        if (unseen := self._sampler.unseen_classes) and any(each.scheme for each in self._sampler.datasets):
            log.warning("no training label shows %s, so that will not be learnt", ", ".join(unseen))
        self._sets = torch.from_numpy(self._sampler.sets).to(accelerator.device)
        for name in recipe.frozen:
            self._part(name).requires_grad_(False).eval()
        self._before_wrapping()
        self._model = accelerator.prepare(self._plain)
        self._lr_factors = {
            parameter: recipe.backbone_lr_factor if name.startswith("backbone.") else 1.0
            for name, parameter in self._network.named_parameters()
            if parameter.requires_grad
        }
        self._updater = Updater(accelerator, recipe.optimiser, self._scheduled_steps, self._lr_factors)

    @property
    def _scheduled_steps(self) -> int:
        return self._recipe.steps

    def _before_wrapping(self) -> None:
        """The last moment at which the network can be copied: Accelerate binds its `forward` to this one."""

    def _data(self) -> list[TrainingData]:
        taught = self._teacher.trained.data if self._teacher else []
        return describe(self._recipe.train, self._sampler.datasets) + taught

    def _part(self, name: str) -> nn.Module:
        try:
            return self._network.get_submodule(name)
        except AttributeError as error:
            raise InputError(f"frozen: the network has no part {name!r}") from error

    def initialise(self) -> None:
        recipe, data = self._recipe, self._data()
        try:
            if recipe.init:
                earlier = Trained.open(recipe.init)
                earlier.start(self._network, recipe.classes)
                data += earlier.data
            elif recipe.backbone_weights:
                load_backbone(self._network, recipe.backbone_weights)
        except (RuntimeError, KeyError, OSError) as error:
            source = recipe.init or recipe.backbone_weights
            raise InputError(f"cannot start this network from {source}: {one_line(error)[:300]}") from error
        write_lineage(recipe.folder, data)

    def sample(self, rng: Generator, index: int) -> dict[str, np.ndarray]:
        return self._sampler(rng)

    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        loss, figures = self._supervised(self._model(batch["pixels"]), batch)
        self._updater.update(loss, index)
        return {name: value.item() for name, value in figures.items()} | {"lr": self._updater.learning_rate(index)}

    def _supervised(self, logits: Tensor, batch: dict[str, Any]) -> tuple[Tensor, dict[str, Tensor]]:
        recipe = self._recipe
        cross_entropy, dice = set_losses(logits, batch["labels"], self._sets)
        loss, figures = cross_entropy + recipe.dice_weight * dice, {"cross_entropy": cross_entropy, "dice": dice}
        if self._teacher:
            cross_entropy, dice = soft_losses(logits, batch["soft"])
            loss = loss + recipe.teacher_weight * (cross_entropy + recipe.dice_weight * dice)
            figures |= {"teacher_cross_entropy": cross_entropy, "teacher_dice": dice}
        return loss, figures

    def validate(self) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        return self._validation(self._plain)
