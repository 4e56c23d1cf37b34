"""Batch-norm statistics for use. Training leaves those of its last few small batches, which are noisy."""

import numpy as np
import torch
from torch import nn

from road_seg_ros.models.pixels import FromPixels

from .recipe import SegmentationRecipe
from .sampler import CropSampler

BATCHES, BATCH = 30, 16


@torch.no_grad()
def settle_norms(model: FromPixels, recipe: SegmentationRecipe, sample: CropSampler) -> None:
    """Averages the statistics of the trained norms over fresh training crops."""
    frozen = {module for name in recipe.frozen for module in model.network.get_submodule(name).modules()}
    for module in model.modules():
        if isinstance(module, nn.BatchNorm2d) and module not in frozen:
            module.reset_running_stats()
            module.momentum = None  # a plain mean over all batches
            module.train()
    rng = np.random.default_rng(recipe.seed)
    for _ in range(BATCHES):
        model(torch.from_numpy(np.stack([sample(rng)["pixels"] for _ in range(BATCH)])))
    model.eval()
