"""One optimiser with its schedule, and an update that refuses to apply a non-finite gradient."""

import torch
from accelerate import Accelerator
from accelerate.utils import broadcast
from torch import Tensor, nn

from road_seg_ros.errors import RoadSegError

from .recipe import Optimiser


class DivergedError(RoadSegError):
    """The loss or its gradient stopped being a finite number."""


def share_statistics(module: nn.Module) -> None:
    """Norm statistics differ between processes. Where they steer training, all take the first's, which is saved."""
    broadcast(list(module.buffers()))


class Updater:
    def __init__(
        self, accelerator: Accelerator, settings: Optimiser, steps: int, lr_factors: dict[nn.Parameter, float]
    ) -> None:
        self._accelerator, self._settings, self._steps = accelerator, settings, steps
        self._parameters = list(lr_factors)
        grouped: dict[tuple[float, float], list[nn.Parameter]] = {}
        for parameter, factor in lr_factors.items():
            decay = settings.weight_decay if parameter.ndim > 1 else 0.0  # not on biases, norms and gains
            grouped.setdefault((factor, decay), []).append(parameter)
        groups = [
            {"params": members, "lr_factor": factor, "weight_decay": decay}
            for (factor, decay), members in grouped.items()
        ]
        self._optimiser = accelerator.prepare(
            torch.optim.SGD(groups, settings.lr, settings.momentum)
            if settings.kind == "sgd"
            else torch.optim.AdamW(groups, settings.lr, (settings.momentum, 0.99), fused=True)
        )

    def learning_rate(self, index: int) -> float:
        warmup = min((index + 1) / (self._settings.warmup_steps + 1), 1)
        left = min((1 - index / self._steps) / (1 - self._settings.hold_share), 1)
        return self._settings.lr * warmup * left**self._settings.poly_power

    def update(self, loss: Tensor, index: int) -> None:
        # Reduced over all processes, so that they stop together.
        if not self._accelerator.reduce(loss.detach()).isfinite():
            raise DivergedError(f"the loss is not finite at step {index + 1}")
        self._accelerator.backward(loss)
        norm = self._accelerator.clip_grad_norm_(self._parameters, self._settings.max_gradient_norm)
        # Under FP16 the loss scaler expects overflows, and skips those steps itself.
        if self._accelerator.scaler is None and not norm.isfinite():
            raise DivergedError(f"the gradient is not finite at step {index + 1}")
        for group in self._optimiser.param_groups:
            group["lr"] = self.learning_rate(index) * group["lr_factor"]
        self._optimiser.step()
        self._optimiser.zero_grad()
