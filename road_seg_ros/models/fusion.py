"""Three ways to merge detail features at 1/8 with semantic features at 1/16."""

import torch
from torch import Tensor, nn

from .blocks import conv_bn, conv_bn_relu, enlarge


class SumFusion(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()

    def forward(self, detail: Tensor, semantic: Tensor) -> Tensor:
        return detail + enlarge(semantic, 2)


class ConcatFusion(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.reduce = conv_bn_relu(2 * width, width, 1)

    def forward(self, detail: Tensor, semantic: Tensor) -> Tensor:
        return self.reduce(torch.cat([detail, enlarge(semantic, 2)], 1))


class TwoWayFusion(nn.Module):
    """Guided aggregation: the semantic features gate the detail features at both resolutions."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.fine_gate = conv_bn(width, width, 1)
        self.coarse_gate = conv_bn(width, width, 1)
        self.shrink = conv_bn(width, width, stride=2)

    def forward(self, detail: Tensor, semantic: Tensor) -> Tensor:
        fine = detail * enlarge(self.fine_gate(semantic).sigmoid(), 2)
        coarse = self.shrink(detail) * self.coarse_gate(semantic).sigmoid()
        # The semantic features are also added, so that they reach the head without passing a sigmoid.
        return fine + enlarge(coarse + semantic, 2)


FUSIONS: dict[str, type[nn.Module]] = {"sum": SumFusion, "concat": ConcatFusion, "two_way": TwoWayFusion}
