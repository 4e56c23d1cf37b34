"""Self-training: a moving-average teacher and class mixing, as in DAFormer, and masked images, as in MIC."""

import copy
from typing import Any

import cv2
import numpy as np
import torch
from accelerate import Accelerator
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from road_seg_ros.models.pixels import FromPixels

from ..appearance import coloured_like, random_colour, random_harm
from ..augment import GREY, LABEL_STRIDE
from ..optimising import share_statistics
from ..segmentation.loss import set_losses
from ..segmentation.teacher import likeliest
from .balance import Balance
from .method import Adaptation
from .recipe import SelfTrainingRecipe

NOT_PASTED = -1


class SelfTraining(Adaptation):
    _recipe: SelfTrainingRecipe

    def __init__(self, recipe: SelfTrainingRecipe, accelerator: Accelerator) -> None:
        self._average: FromPixels
        super().__init__(recipe, accelerator)
        self._accelerator, self._balance = accelerator, Balance(len(recipe.classes))
        for module in (self._average, self._balance):
            accelerator.prepare_model(module, evaluation_mode=True)
        # After the rows of the labels come one for each class, which pseudo-labels use, and one for none.
        self._first_class_row, count = len(self._sets), len(recipe.classes)
        self._sets = torch.cat([self._sets, torch.eye(count + 1, count, dtype=torch.bool, device=self._sets.device)])
        self._first_step = round(recipe.source_only_share * recipe.steps)

    def _before_wrapping(self) -> None:
        self._average = copy.deepcopy(self._plain).eval().requires_grad_(False)
        for module in self._plain.modules():
            if self._recipe.fixed_norms and isinstance(module, nn.BatchNorm2d):
                module.eval()

    def initialise(self) -> None:
        super().initialise()
        self._average.load_state_dict(self._plain.state_dict())

    def sample(self, rng: Generator, index: int) -> dict[str, np.ndarray]:
        recipe, sample = self._recipe, self._sampler(rng)
        if rng.random() < recipe.recolour_share:
            sample["pixels"] = coloured_like(sample["pixels"], self._target.draw(rng)[1].rgb)
        if index < self._first_step:
            return sample
        target, pasted = self._target_crop(rng), self._half_of_the_classes(sample, rng)
        from_source = cv2.resize(
            (pasted != NOT_PASTED).view(np.uint8), recipe.augmentation.crop, interpolation=cv2.INTER_NEAREST
        )
        mixed = cv2.copyTo(sample["pixels"], from_source, target.copy())
        patches = rng.random([side // recipe.mask_patch for side in target.shape[:2]]) < recipe.masked_share
        hidden = cv2.resize(patches.view(np.uint8), recipe.augmentation.crop, interpolation=cv2.INTER_NEAREST)
        masked = cv2.copyTo(np.full_like(target, GREY[0]), hidden, self._spoilt(target, rng).copy())
        return sample | {"target": target, "pasted": pasted, "mixed": self._spoilt(mixed, rng), "masked": masked}

    def _spoilt(self, rgb: np.ndarray, rng: Generator) -> np.ndarray:
        rgb = random_colour(rgb, self._recipe.augmentation.colour, rng)
        return random_harm(rgb, rng) if rng.random() < self._recipe.augmentation.harsh_share else rgb

    def _half_of_the_classes(self, sample: dict[str, np.ndarray], rng: Generator) -> np.ndarray:
        """The labels of what is pasted from the source crop."""
        rows = sample["labels"].astype(np.int64)
        rows[self._sampler.sets.sum(axis=1)[rows] == 0] = NOT_PASTED
        if "soft" in sample:
            sure = sample["soft"].max(axis=(0, 3)) > 255 * self._recipe.least_confidence
            rows = np.where(
                (rows == NOT_PASTED) & sure, self._first_class_row + likeliest(sample["soft"]).astype(int), rows
            )
        present = rng.permutation(np.unique(rows[rows != NOT_PASTED]))
        chosen = present[: (len(present) + 1) // 2 * self._recipe.class_mixing]
        return np.where(np.isin(rows, chosen), rows, NOT_PASTED)

    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        recipe, views = self._recipe, {}
        if adapting := "target" in batch:
            pseudo = self._pseudo_labels(batch["target"])
            mixed = torch.where(batch["pasted"] == NOT_PASTED, pseudo, batch["pasted"])
            views = {"mixed": (recipe.mixed_weight, mixed), "masked": (recipe.masked_weight, pseudo)}
            views = {name: view for name, view in views.items() if view[0]}
        on_source, *on_views = self._model(torch.cat([batch[name] for name in ("pixels", *views)])).chunk(
            len(views) + 1
        )
        loss, figures = self._supervised(on_source, batch)
        for logits, (name, (weight, labels)) in zip(on_views, views.items(), strict=True):
            figures[name], dice = set_losses(logits, labels, self._sets)
            loss = loss + weight * (figures[name] + recipe.dice_weight * dice)
        self._updater.update(loss, index)
        if views and recipe.balanced:
            self._rebalance(on_source, pseudo)
        self._follow(recipe.average_decay if adapting else min(recipe.average_decay, 0.9))
        return {name: value.item() for name, value in figures.items()}

    @torch.no_grad()
    def _pseudo_labels(self, pixels: Tensor) -> Tensor:
        size = [side // LABEL_STRIDE for side in pixels.shape[1:3]]
        logits = functional.interpolate(self._average(pixels).float(), size, mode="bilinear")
        confidence, best = (logits + self._balance.bias[:, None, None]).softmax(1).max(1)
        sure = confidence > self._recipe.least_confidence
        return torch.where(sure, best + self._first_class_row, len(self._sets) - 1)

    @torch.no_grad()
    def _rebalance(self, on_source: Tensor, pseudo: Tensor) -> None:
        count = on_source.shape[1]
        classes = on_source.argmax(1), pseudo - self._first_class_row
        shares = torch.stack([each.flatten().bincount(minlength=count)[:count] / each.numel() for each in classes])
        self._balance.update(*self._accelerator.reduce(shares, "mean"))

    @torch.no_grad()
    def _follow(self, decay: float) -> None:
        share_statistics(self._plain)
        kept, new = (
            [each for each in model.state_dict().values() if each.is_floating_point()]
            for model in (self._average, self._plain)
        )
        torch._foreach_lerp_(kept, new, 1 - decay)
