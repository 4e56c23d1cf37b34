"""Position and channel attention. Each returns what it adds to its input, which starts at zero."""

import torch
from torch import Tensor, nn


class PositionAttention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        key_width = max(width // 4, 1)
        self.query = nn.Conv2d(width, key_width, 1)
        self.key = nn.Conv2d(width, key_width, 1)
        self.value = nn.Conv2d(width, width, 1)
        self.temperature = key_width**-0.5
        self.gain = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        query = self.query(features).flatten(2).transpose(1, 2) * self.temperature
        weights = (query @ self.key(features).flatten(2)).softmax(-1)
        attended = self.value(features).flatten(2) @ weights.transpose(1, 2)
        return self.gain * attended.reshape(features.shape)


class ChannelAttention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gain = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        flat = features.flatten(2)
        # A mean over positions, divided before the product: a sum overflows FP16 on large maps,
        # and would make the softmax sharper on a full frame than on a training crop.
        weights = ((flat / flat.shape[2]) @ flat.transpose(1, 2)).softmax(-1)
        return self.gain * (weights @ flat).reshape(features.shape)


class DualAttention(nn.Module):
    def __init__(self, width: int, mode: str) -> None:
        super().__init__()
        self.in_series = mode == "series"
        self.parts = nn.ModuleList()
        if mode in ("position", "series", "parallel"):
            self.parts.append(PositionAttention(width))
        if mode in ("channel", "series", "parallel"):
            self.parts.append(ChannelAttention())

    def forward(self, features: Tensor) -> Tensor:
        result = features
        for part in self.parts:
            result = result + part(result if self.in_series else features)
        return result
