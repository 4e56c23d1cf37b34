"""UDAMAN-MF's training (Wang, Bu, Huang et al.). A network without levels trains as the fused level alone."""

import itertools
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn import functional

from road_seg_ros.models.pixels import FromPixels

from ..adversarial import log_loss
from ..optimising import Updater
from ..segmentation.loss import set_losses
from ..segmentation.three_levels import ThreeLevels
from .method import Adaptation
from .recipe import UdamanRecipe


class EveryLevel(FromPixels):
    """While it trains, it gives a list with each level's logits."""

    def forward(self, pixels: Tensor) -> Any:
        if not self.training:
            return super().forward(pixels)
        image = self.normalised(pixels)
        return self.network.levels(image) if isinstance(self.network, ThreeLevels) else [self.network(image)]


def new_critic(class_count: int, width: int) -> nn.Module:
    layers: list[nn.Module] = []
    for inputs, outputs in itertools.pairwise([class_count, width, 2 * width, 4 * width, 8 * width, 1]):
        convolution = nn.Conv2d(inputs, outputs, 4, 2, 1)
        nn.init.normal_(convolution.weight, std=0.05)
        layers += [convolution, nn.LeakyReLU(0.2)]
    return nn.Sequential(*layers[:-1]).to(memory_format=torch.channels_last)  # type: ignore[call-overload]


def trusted(likeness: Tensor, confidence: Tensor, recipe: UdamanRecipe) -> Tensor:
    return (likeness > recipe.least_likeness) & (confidence > recipe.least_confidence)


class Udaman(Adaptation):
    _recipe: UdamanRecipe
    _wrapper = EveryLevel

    def __init__(self, recipe: UdamanRecipe, accelerator: Accelerator) -> None:
        super().__init__(recipe, accelerator)
        self._first_steps = recipe.stage_start(1)
        self._source_updater = Updater(accelerator, recipe.source_optimiser, self._first_steps, self._lr_factors)
        levels = self._network.shape.levels if isinstance(self._network, ThreeLevels) else 1
        # Whichever level is last gives the result, and takes the fused level's weights.
        self._weights = [(recipe.level_weights[n], recipe.adversarial_weights[n]) for n in [*range(levels - 1), 2]]
        self._plain_critics = nn.ModuleList(new_critic(len(recipe.classes), recipe.critic_width) for _ in range(levels))
        self._critics = [accelerator.prepare(critic) for critic in self._plain_critics]
        parameters = dict.fromkeys(self._plain_critics.parameters(), 1.0)
        self._critic_updater = Updater(accelerator, recipe.critic_optimiser, self._scheduled_steps, parameters)

    @property
    def _scheduled_steps(self) -> int:
        return self._recipe.steps - self._recipe.stage_start(1)

    def sample(self, rng: Generator, index: int) -> dict[str, np.ndarray]:
        """In the first stage, a second source crop takes the target's place, which doubles the batch."""
        sample = self._sampler(rng)
        if self._recipe.stage(index):
            return sample | {"other": self._target_crop(rng)}
        other = self._sampler(rng)
        return sample | {"other": other["pixels"], "other_labels": other["labels"]}

    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        stage, levels = self._recipe.stage(index), self._model(torch.cat([batch["pixels"], batch["other"]]))
        labels = batch["labels"] if stage else torch.cat([batch["labels"], batch["other_labels"]])
        losses = {"source": labels.new_zeros((), dtype=torch.float)}
        for logits, (weight, _) in zip(levels, self._weights, strict=True):
            cross_entropy, dice = set_losses(logits[: len(labels)], labels, self._sets)
            losses["source"] = losses["source"] + weight * (cross_entropy + self._recipe.dice_weight * dice)
        if not stage:
            self._source_updater.update(losses["source"], index)
            return {"source": losses["source"].item()}

        active = range(len(levels))[-1 if stage == 1 else 0 :]
        size = [side // self._recipe.critic_stride for side in batch["pixels"].shape[1:3]]
        odds = {n: functional.interpolate(levels[n].float(), size, mode="bilinear").softmax(1) for n in active}
        figures = {"critics": self._train_critics(odds, index - self._first_steps)}
        for n in active:
            on_target = self._target_losses(n, levels[n][len(labels) :], odds[n][len(labels) :])
            figures["trusted_share"] = on_target.pop("trusted_share")
            losses |= {name: losses.get(name, 0) + loss for name, loss in on_target.items()}
        self._updater.update(torch.stack(list(losses.values())).sum(), index - self._first_steps)
        return {name: value.item() for name, value in (losses | figures).items()}

    def _train_critics(self, odds: dict[int, Tensor], index: int) -> Tensor:
        self._plain_critics.requires_grad_(True)
        verdicts = [self._critics[level](each.detach()).chunk(2) for level, each in odds.items()]
        loss = torch.stack([log_loss([source], 1) + log_loss([target], 0) for source, target in verdicts]).sum() / 2
        self._critic_updater.update(loss, index)
        self._plain_critics.requires_grad_(False)
        return loss

    def _target_losses(self, level: int, logits: Tensor, odds: Tensor) -> dict[str, Tensor]:
        verdict, (weight, adversarial_weight) = self._plain_critics[level](odds), self._weights[level]
        log_confidence = logits.float().log_softmax(1).amax(1, keepdim=True)  # that of the pixel's own best class
        likeness = functional.interpolate(verdict.detach().float(), logits.shape[2:], mode="bilinear").sigmoid()
        chosen = trusted(likeness, log_confidence.exp(), self._recipe) & self._recipe.pseudo_labels
        return {
            "adversarial": adversarial_weight * log_loss([verdict], 1),
            "pseudo_labels": -weight * (log_confidence * chosen).sum() / chosen.sum().clamp(min=1),
            "trusted_share": chosen.float().mean(),
        }
