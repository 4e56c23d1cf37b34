"""The adversarial losses, on critics' verdicts."""

import torch
from torch import Tensor
from torch.nn import functional


def least_squares(verdicts: list[Tensor], wanted: float) -> Tensor:
    return torch.stack([(verdict.float() - wanted).square().mean() for verdict in verdicts]).mean()


def log_loss(verdicts: list[Tensor], wanted: float) -> Tensor:
    return torch.stack([functional.softplus(each.float() * (1 - 2 * wanted)).mean() for each in verdicts]).mean()
