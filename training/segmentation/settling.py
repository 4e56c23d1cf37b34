"""Batch-norm statistics for use. Training leaves those of its last few small batches, which are noisy."""

import numpy as np
import torch
from safetensors.torch import load_file
from torch import nn

from road_seg_ros.models.bisenet import BiSeNet
from road_seg_ros.models.pixels import FromPixels

from ..checkpoints import Checkpoint
from .recipe import SegmentationRecipe
from .sampler import CropSampler

BATCHES, BATCH = 30, 16


@torch.no_grad()
def settled_network(recipe: SegmentationRecipe, checkpoint: Checkpoint) -> nn.Module:
    """The checkpoint's network, with the statistics of its trained norms averaged over fresh training crops."""
    network = BiSeNet(recipe.network, len(recipe.classes))
    model = FromPixels(network, recipe.preprocessing).eval()
    model.load_state_dict(load_file(checkpoint.weights))
    frozen = {module for name in recipe.frozen for module in network.get_submodule(name).modules()}
    for module in network.modules():
        if isinstance(module, nn.BatchNorm2d) and module not in frozen:
            module.reset_running_stats()
            module.momentum = None  # a plain mean over all batches
            module.train()
    sample, rng = CropSampler(recipe), np.random.default_rng(recipe.seed)
    for _ in range(BATCHES):
        model(torch.from_numpy(np.stack([sample(rng)["pixels"] for _ in range(BATCH)])))
    return network.eval()
