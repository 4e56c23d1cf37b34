"""What the adversarial methods share: a PatchGAN and its losses."""

import itertools

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrizations import spectral_norm


class Patches(nn.Module):
    """A PatchGAN. It gives each layer's output, and its verdicts last."""

    def __init__(self, widths: list[int], stride: int) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            spectral_norm(nn.Conv2d(inputs, outputs, 2 + stride, stride, 1))
            for inputs, outputs in itertools.pairwise(widths)
        )
        self.verdict = nn.Conv2d(widths[-1], 1, 3, padding=1)

    def forward(self, features: Tensor) -> list[Tensor]:
        outputs = []
        for layer in self.layers:
            features = functional.leaky_relu(layer(features), 0.2)
            outputs.append(features)
        return [*outputs, self.verdict(features)]


def least_squares(verdicts: list[Tensor], wanted: float) -> Tensor:
    return torch.stack([(verdict.float() - wanted).square().mean() for verdict in verdicts]).mean()


def log_loss(verdicts: list[Tensor], wanted: float) -> Tensor:
    return torch.stack([functional.softplus(each.float() * (1 - 2 * wanted)).mean() for each in verdicts]).mean()
