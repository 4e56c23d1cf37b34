"""Losses for labels that stand for sets of classes."""

from torch import Tensor
from torch.nn import functional


def set_losses(logits: Tensor, labels: Tensor, sets: Tensor) -> tuple[Tensor, Tensor]:
    """Cross-entropy and Dice loss, both content with any class in a pixel's set.

    `labels` is N×H×W, and the logits are enlarged to it.
    `sets` is N×256×classes and says what each sample's label values allow.
    """
    logits = functional.interpolate(logits.float().contiguous(), labels.shape[1:], mode="bilinear").flatten(2)
    allowed = sets.transpose(1, 2).float().gather(2, labels.flatten(1).long()[:, None].expand_as(logits))
    labelled = allowed.amax(1, keepdim=True)

    log_probabilities = logits.log_softmax(1)
    within_set = log_probabilities + (allowed - labelled) * 1e4
    cross_entropy = -(within_set.logsumexp(1, keepdim=True) * labelled).sum() / labelled.sum().clamp(min=1)

    # Within a set, the network's own preference stands in for the truth.
    truth = within_set.detach().softmax(1) * labelled
    predicted = log_probabilities.exp() * labelled
    overlap, total = (predicted * truth).sum((0, 2)), (predicted + truth).sum((0, 2))
    present = (allowed * (allowed.sum(1, keepdim=True) == 1)).sum((0, 2)) > 0
    dice = 1 - (2 * overlap + 32) / (total + 32)  # the constant keeps a speck from weighing as much as a class
    return cross_entropy, (dice * present).sum() / present.sum().clamp(min=1)
