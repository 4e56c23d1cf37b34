"""One step of the painter, then one of its critics."""

from typing import Any

import numpy as np
import safetensors.torch
import torch
from accelerate import Accelerator
from numpy.random import Generator
from torch import Tensor
from torch.nn.utils import parametrize

from road_seg_ros.bundle import WEIGHTS, Bundle, TrainingData, is_bundle
from road_seg_ros.errors import InputError, one_line

from ..adversarial import least_squares
from ..checkpoints import latest_checkpoint
from ..lineage import describe, read_lineage, write_lineage
from ..method import Method
from ..optimising import Updater
from ..segmentation.loss import set_losses
from ..segmentation.networks import load_backbone
from ..segmentation.teacher import Teacher
from .critics import Critics, Features, distance
from .recipe import GadnRecipe
from .sampler import ClipSampler
from .samples import SampleVideos
from .unrolled import Unrolled


class Gadn(Method):
    def __init__(self, recipe: GadnRecipe, accelerator: Accelerator) -> None:
        self._recipe, self._accelerator = recipe, accelerator
        self._labeller = Teacher(recipe.labeller, recipe.classes, recipe.folder, accelerator)
        self._sampler = ClipSampler(recipe, self._labeller)
        self._plain, self._plain_critics = Unrolled(recipe), Critics(recipe.critic_width, recipe.frames)
        self._features = Features()
        for module in (self._plain, self._plain_critics, self._features):
            module.to(accelerator.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._samples = SampleVideos(recipe, self._labeller, self._plain.network)
        self._painter, self._critics = accelerator.prepare(self._plain, self._plain_critics)
        accelerator.prepare_model(self._features, evaluation_mode=True)
        self._painter_updater, self._critic_updater = (
            Updater(accelerator, settings, recipe.steps, {p: 1.0 for p in module.parameters() if p.requires_grad})
            for module, settings in ((self._plain, recipe.optimiser), (self._plain_critics, recipe.critic_optimiser))
        )

    def initialise(self) -> None:
        recipe = self._recipe
        data = describe(recipe.train, self._sampler.datasets) + self._labeller.trained.data
        try:
            if recipe.feature_weights:
                load_backbone(self._features, recipe.feature_weights)
            data += self._continue_earlier()
        except (RuntimeError, KeyError, OSError) as error:
            sources = " and ".join(str(source) for source in (recipe.feature_weights, recipe.init) if source)
            raise InputError(f"cannot start from {sources}: {one_line(error)[:300]}") from error
        self._plain.network.draft.exposures.copy_(torch.from_numpy(self._sampler.exposures / 255))
        write_lineage(recipe.folder, data)

    def _continue_earlier(self) -> list[TrainingData]:
        if not (earlier := self._recipe.init):
            return []
        if is_bundle(earlier):
            bundle = Bundle.open(str(earlier))
            self._plain.network.load_state_dict(safetensors.torch.load(bundle.read(WEIGHTS)))
            return bundle.manifest.training_data
        if not (checkpoint := latest_checkpoint(earlier)):
            raise InputError(f"{earlier} is no shipped model or bundle, and holds no checkpoint")
        self._plain.load_state_dict(safetensors.torch.load_file(checkpoint.weights))
        critics = safetensors.torch.load_file(checkpoint.folder / "model_1.safetensors")
        # The video critic is built for one length of clip, so it starts afresh.
        self._plain_critics.load_state_dict({k: v for k, v in critics.items() if "video" not in k}, strict=False)
        return read_lineage(earlier)

    def sample(self, rng: Generator, index: int) -> dict[str, np.ndarray]:
        return self._sampler(rng)

    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        real, flows = batch["frames"].flatten(0, 1).permute(0, 3, 1, 2) / 255, batch.get("flows")
        made, soundness = self._painter(batch["hints"], real, flows)
        code, exposure, *_ = self._plain.network.planes(batch["hints"].flatten(0, 1))
        context = code, exposure, None if flows is None else flows.permute(0, 1, 4, 2, 3).flatten(1, 2) / 4
        real_features, made_features = self._features(real), self._features(made)

        self._plain_critics.requires_grad_(False)
        with self._accelerator.autocast(), parametrize.cached():
            on_real = self._plain_critics(real, real_features, *context)
            on_made = self._plain_critics(made, made_features, *context)
        losses = {name: least_squares(on_made[name], 1) for name in ("image", "video") if name in on_made} | {
            "pixels": (made - real).abs().mean(),
            "perceptual": distance(made_features, real_features),
            "matching": distance(on_made["layers"], on_real["layers"]),
            "soundness": soundness,
        }
        if self._recipe.weights.reading:
            losses["reading"] = self._reading_loss(made, batch["labels"].flatten(0, 1))
        weighted = [getattr(self._recipe.weights, name) * loss for name, loss in losses.items()]
        self._painter_updater.update(torch.stack(weighted).sum(), index)

        self._plain_critics.requires_grad_(True)
        losses["critics"] = self._critic_loss([real, *real_features], [made, *made_features], context)
        self._critic_updater.update(losses["critics"], index)
        return dict(zip(losses, torch.stack(list(losses.values())).tolist(), strict=True))

    def _reading_loss(self, made: Tensor, labels: Tensor) -> Tensor:
        """Without it a car may be painted as a dark blob, which is near enough for the other losses."""
        with self._accelerator.autocast():
            logits = self._labeller.network(made.permute(0, 2, 3, 1) * 255)
        cross_entropy, dice = set_losses(logits, labels, torch.eye(logits.shape[1], device=logits.device))
        return cross_entropy + dice

    def _critic_loss(self, real: list[Tensor], made: list[Tensor], context: tuple[Tensor | None, ...]) -> Tensor:
        frames, *features = (torch.cat([a, b.detach()]) for a, b in zip(real, made, strict=True))
        seen = self._critics(frames, features, *(part if part is None else torch.cat([part, part]) for part in context))
        losses = []
        for name in sorted(seen.keys() - {"layers"}):
            on_real, on_made = zip(*(verdict.chunk(2) for verdict in seen[name]), strict=True)
            losses.append(least_squares(list(on_real), 1) + least_squares(list(on_made), 0))
        return torch.stack(losses).sum() / 2

    def validate(self) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        return {}, self._samples()
