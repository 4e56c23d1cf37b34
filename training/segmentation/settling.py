"""Batch-norm statistics for use. Training leaves those of its last few small batches, which are noisy."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import nn

from road_seg_ros.models.pixels import FromPixels

BATCHES, BATCH = 30, 16


@torch.no_grad()
def settle_norms(
    model: FromPixels,
    crop: Callable[[Generator], np.ndarray],
    seed: int,
    frozen: Sequence[str] = (),
    share: float = 1.0,
    batches: int = BATCHES,
) -> None:
    """Moves the statistics by `share` of the way to their mean over fresh crops."""
    left = {module for name in frozen for module in model.network.get_submodule(name).modules()}
    norms: list[Any] = [each for each in model.modules() if isinstance(each, nn.BatchNorm2d) and each not in left]
    before = [(norm.running_mean.clone(), norm.running_var.clone(), norm.momentum, norm.training) for norm in norms]
    for norm in norms:
        norm.reset_running_stats()
        norm.momentum = None  # a plain mean over all batches
        norm.train()
    rng = np.random.default_rng(seed)
    for _ in range(batches):
        model(torch.from_numpy(np.stack([crop(rng) for _ in range(BATCH)])).to(model.mean.device))
    for norm, (mean, variance, momentum, training) in zip(norms, before, strict=True):
        norm.running_mean.lerp_(mean, 1 - share)
        norm.running_var.lerp_(variance, 1 - share)
        norm.momentum = momentum
        norm.train(training)
