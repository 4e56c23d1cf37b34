"""One step of both generators, then one of both critics."""

from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from numpy.random import Generator
from torch import Tensor

from road_seg_ros.models.deploy import new_network
from road_seg_ros.models.pixels import FromPixels

from ..adversarial import least_squares, log_loss
from ..lineage import describe, write_lineage
from ..method import Method
from ..optimising import Updater
from ..segmentation.validation import Validation
from .consistency import Consistency
from .history import History
from .networks import Critics, Cycle
from .recipe import SIGNED, CycleGanRecipe
from .sampler import UnpairedSampler

PICTURES = 4
EDGE_SHARPNESS = 20.0


def absolute_error(made: Tensor, real: Tensor) -> Tensor:
    return (made - real).abs().mean()


def l2_norm(made: Tensor, real: Tensor) -> Tensor:
    """Not squared. It is scaled to one value, like the L1 loss, so that a weight means the same with either."""
    return ((made - real).square().mean((1, 2, 3)) + 1e-8).sqrt().mean()


def roughness(made: Tensor, original: Tensor) -> Tensor:
    """Of the change, where the original is flat. It is what a generator invents in a clear sky."""
    change = made - original
    flat = [(-EDGE_SHARPNESS * original.diff(dim=axis).abs().mean(1, keepdim=True)).exp() for axis in (2, 3)]
    return (change.diff(dim=2).abs() * flat[0]).mean() + (change.diff(dim=3).abs() * flat[1]).mean()


def deployed(recipe: CycleGanRecipe, weights: dict[str, Tensor]) -> FromPixels:
    """The generator that is kept, from the weights of both."""
    network = new_network(recipe.network, recipe.palette)
    there = {name.removeprefix("there."): values for name, values in weights.items() if name.startswith("there.")}
    network.load_state_dict(network.state_dict() | there)
    return FromPixels(network, recipe.preprocessing).eval()


class CycleGan(Method):
    def __init__(self, recipe: CycleGanRecipe, accelerator: Accelerator) -> None:
        self._recipe, self._accelerator, self._sampler = recipe, accelerator, UnpairedSampler(recipe)
        self._validation = Validation(recipe) if recipe.validation else None
        self._plain, self._plain_critics = Cycle(recipe.network, recipe.cycle_noise), Critics(recipe.critic_width)
        for module in (self._plain, self._plain_critics):
            module.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._cycle, self._critics = accelerator.prepare(self._plain, self._plain_critics)
        self._history = History(recipe.pool, (6, *self._sampler.size[::-1]))
        accelerator.prepare_model(self._history, evaluation_mode=True)
        self._updater, self._critic_updater = (
            Updater(accelerator, settings, recipe.steps, dict.fromkeys(module.parameters(), 1.0))
            for module, settings in ((self._plain, recipe.optimiser), (self._plain_critics, recipe.critic_optimiser))
        )
        self._consistency = None
        if recipe.consistency_weight:
            self._consistency = Consistency(self._sampler.classes, recipe.steps, accelerator)
        self._adversarial = {"least_squares": least_squares, "log": log_loss}[recipe.adversarial]
        self._distance = {"l1": absolute_error, "l2": l2_norm}[recipe.cycle]

    def initialise(self) -> None:
        datasets = self._sampler.source.datasets + self._sampler.target.datasets
        write_lineage(self._recipe.folder, describe(self._recipe.learnt_from, datasets, labelled=False))

    def sample(self, rng: Generator, index: int) -> dict[str, np.ndarray]:
        return self._sampler(rng)

    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        recipe, source, target = self._recipe, _signed(batch["source"]), _signed(batch["target"])
        made_source, made_target, source_again, target_again = self._cycle(source, target)
        self._plain_critics.requires_grad_(False)
        losses = {
            "adversarial": 2 * self._adversarial(self._plain_critics(made_source, made_target), 1),
            "cycle": recipe.source_cycle_factor * self._distance(source_again, source)
            + self._distance(target_again, target),
        }
        loss = losses["adversarial"] + recipe.cycle_weight * losses["cycle"]
        if recipe.smoothness_weight:
            losses["roughness"] = roughness(made_target, source) + roughness(made_source, target)
            loss = loss + recipe.smoothness_weight * losses["roughness"]
        if self._consistency:
            losses["consistency"] = self._consistency.loss(made_target, batch["labels"], index)
            loss = loss + recipe.consistency_weight * losses["consistency"]
        self._updater.update(loss, index)
        if self._consistency:
            losses["judge"] = self._consistency.learn(_signed(batch["recoloured"]), batch["labels"], index)

        self._plain_critics.requires_grad_(True)
        shown = self._from_history(torch.cat([made_source, made_target], 1).detach(), index).chunk(2, 1)
        verdicts = self._critics(*(torch.cat(pair) for pair in zip((source, target), shown, strict=True)))
        on_real, on_made = zip(*(verdict.chunk(2) for verdict in verdicts), strict=True)
        losses["critics"] = self._adversarial(list(on_real), 1) + self._adversarial(list(on_made), 0)
        self._critic_updater.update(losses["critics"], index)
        return dict(zip(losses, torch.stack(list(losses.values())).tolist(), strict=True))

    def _from_history(self, made: Tensor, index: int) -> Tensor:
        """Every process keeps the same history, since a checkpoint holds only the first one's."""
        rng = np.random.default_rng([self._recipe.seed, index, 1])
        shown = self._history.exchange(self._accelerator.gather(made.contiguous()), index * self._recipe.batch, rng)
        own = shown.split(len(made))[self._accelerator.process_index]
        return own.contiguous(memory_format=torch.channels_last)

    @torch.no_grad()
    def validate(self) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        samples = [self._sampler(np.random.default_rng(seed)) for seed in range(PICTURES)]
        source, target = (
            _signed(torch.from_numpy(np.stack([each[side] for each in samples])).to(self._accelerator.device))
            for side in ("source", "target")
        )
        with torch.random.fork_rng():  # the noise, and a new network's first weights
            made_source, made_target, source_again, _ = self._plain(source, target)
            network = deployed(self._recipe, self._plain.state_dict())
        rows = torch.cat([source, made_target, source_again, target, made_source], 3).permute(0, 2, 3, 1).flatten(0, 1)
        pictures = {"source, translated, back; target, translated": ((rows + 1) * SIGNED).round().byte().cpu().numpy()}
        if not self._validation:
            return {}, pictures
        scores, masks = self._validation(network.to(self._accelerator.device))
        return scores, pictures | masks


def _signed(pixels: Tensor) -> Tensor:
    return pixels.permute(0, 3, 1, 2) / SIGNED - 1
