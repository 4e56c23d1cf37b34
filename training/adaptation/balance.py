"""Keeps rare classes alive in pseudo-labels. Left alone, a teacher hands their pixels to the big classes, ever more."""

import torch
from torch import Tensor, nn

LEAST_SHARE = 0.5  # of a class's share in the source
RARE = 0.006  # no class is pushed past this share, since the target may truly have less sky or road
MOST_BIAS, BIAS_STEP = 4.0, 0.05
SOURCE_DECAY, TARGET_DECAY = 0.99, 0.9


class Balance(nn.Module):
    """A bias on the teacher's logits, which grows while a class is too rare. A module, to be in each checkpoint."""

    source: Tensor
    target: Tensor
    bias: Tensor

    def __init__(self, class_count: int) -> None:
        super().__init__()
        for name in ("source", "target", "bias"):
            self.register_buffer(name, torch.zeros(class_count))

    def update(self, source_shares: Tensor, target_shares: Tensor) -> None:
        self.source.lerp_(source_shares, 1 - SOURCE_DECAY)
        self.target.lerp_(target_shares, 1 - TARGET_DECAY)
        lack = 1 - self.target / (LEAST_SHARE * self.source).clamp(1e-9, RARE)
        self.bias.add_(BIAS_STEP * lack.clamp(min=-1) * (self.source > 0)).clamp_(0, MOST_BIAS)
