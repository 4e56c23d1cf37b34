"""The semantic-consistency loss. A small segmenter learns the source's labels, and must find them when restyled."""

import torch
from accelerate import Accelerator
from torch import Tensor

from road_seg_ros.labels import training_sets
from road_seg_ros.models.bisenet import BiSeNet

from ..optimising import Updater, share_statistics
from ..recipe import Optimiser
from ..segmentation.loss import set_losses
from .networks import JUDGE

OPTIMISER = Optimiser(lr=4e-3, warmup_steps=20)
LEARNING_SHARE = 0.2  # of the run, over which its word gains its full weight


class Consistency:
    def __init__(self, classes: list[str], steps: int, accelerator: Accelerator) -> None:
        self._steps, self._plain = steps, BiSeNet(JUDGE, len(classes)).to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._sets = torch.from_numpy(training_sets(classes, classes)).to(accelerator.device)
        self._judge = accelerator.prepare(self._plain)
        self._updater = Updater(accelerator, OPTIMISER, steps, dict.fromkeys(self._plain.parameters(), 1.0))

    def loss(self, restyled: Tensor, labels: Tensor, index: int) -> Tensor:
        self._plain.eval().requires_grad_(False)
        cross_entropy, _ = set_losses(self._plain(restyled), labels, self._sets)
        return cross_entropy * min(index / (LEARNING_SHARE * self._steps), 1)

    def learn(self, source: Tensor, labels: Tensor, index: int) -> Tensor:
        """It never learns from restyled pictures, or it would come to agree that a sky may be a tree."""
        self._plain.train().requires_grad_(True)
        cross_entropy, _ = set_losses(self._judge(source), labels, self._sets)
        self._updater.update(cross_entropy, index)
        share_statistics(self._plain)
        return cross_entropy
