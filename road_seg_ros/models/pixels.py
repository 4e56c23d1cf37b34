"""The step from camera pixels to a network's input, shared by training and every engine."""

import torch
from torch import Tensor, nn

from ..architecture import Preprocessing


class FromPixels(nn.Module):
    """Takes uint8 N×H×W×3 and returns the network's logits, computed in the module's dtype."""

    mean: Tensor
    scale: Tensor

    def __init__(self, network: nn.Module, preprocessing: Preprocessing) -> None:
        super().__init__()
        self.network = network
        self.register_buffer("mean", torch.tensor(preprocessing.mean).view(1, 3, 1, 1), persistent=False)
        self.register_buffer("scale", 1 / torch.tensor(preprocessing.std).view(1, 3, 1, 1), persistent=False)

    def forward(self, pixels: Tensor) -> Tensor:
        return self.network(self.normalised(pixels))

    def normalised(self, pixels: Tensor) -> Tensor:
        # The cast comes first: TensorRT allows no other operation on uint8.
        return (pixels.to(self.mean.dtype).permute(0, 3, 1, 2) - self.mean) * self.scale
