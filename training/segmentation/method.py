"""One step of supervised segmentation."""

from typing import Any

import numpy as np
import timm
import torch
from accelerate import Accelerator
from numpy.random import Generator
from safetensors.torch import load_file
from torch import nn

from road_seg_ros.errors import InputError, one_line
from road_seg_ros.models.bisenet import BiSeNet
from road_seg_ros.models.pixels import FromPixels

from ..checkpoints import latest_checkpoint
from ..method import Method
from ..optimising import Updater
from .loss import set_losses
from .recipe import SegmentationRecipe
from .sampler import CropSampler
from .validation import Validation


class Segmentation(Method):
    def __init__(self, recipe: SegmentationRecipe, accelerator: Accelerator) -> None:
        self._recipe = recipe
        self._sampler = CropSampler(recipe)
        self._network = BiSeNet(recipe.network, len(recipe.classes))
        self._plain = FromPixels(self._network, recipe.preprocessing).to(memory_format=torch.channels_last)
        for name in recipe.frozen:
            self._part(name).requires_grad_(False).eval()
        self._model = accelerator.prepare(self._plain)
        self._validation = Validation(recipe, self._plain)
        lr_factors = {
            parameter: recipe.backbone_lr_factor if name.startswith("backbone.") else 1.0
            for name, parameter in self._network.named_parameters()
            if parameter.requires_grad
        }
        self._updater = Updater(accelerator, recipe.optimiser, recipe.steps, lr_factors)

    def _part(self, name: str) -> nn.Module:
        try:
            return self._network.get_submodule(name)
        except AttributeError as error:
            raise InputError(f"frozen: the network has no part {name!r}") from error

    def initialise(self) -> None:
        recipe = self._recipe
        try:
            if recipe.init:
                if not (earlier := latest_checkpoint(recipe.init)):
                    raise InputError(f"init: {recipe.init} holds no checkpoint")
                self._plain.load_state_dict(load_file(earlier.weights))
            elif recipe.backbone_weights:
                published = timm.create_model(recipe.backbone_weights, pretrained=True).state_dict()
                backbone = self._network.backbone
                backbone.load_state_dict({name: published[name] for name in backbone.state_dict()})
        except (RuntimeError, KeyError, OSError) as error:
            source = recipe.init or recipe.backbone_weights
            raise InputError(f"cannot start this network from {source}: {one_line(error)[:300]}") from error

    def sample(self, rng: Generator) -> dict[str, np.ndarray]:
        return self._sampler(rng)

    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        cross_entropy, dice = set_losses(self._model(batch["pixels"]), batch["labels"], batch["sets"])
        self._updater.update(cross_entropy + self._recipe.dice_weight * dice, index)
        return {"cross_entropy": cross_entropy.item(), "dice": dice.item(), "lr": self._updater.learning_rate(index)}

    def validate(self) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        return self._validation()
