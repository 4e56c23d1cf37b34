"""UDAMAN-MF's network (Wang, Bu, Huang et al.): a visual, a spatial and a fused level, each with a classifier."""

import itertools
from collections.abc import Sequence
from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from road_seg_ros.models.blocks import conv_bn_relu

from .recipe import ThreeLevelShape

DIRECTIONS = [(True, False), (True, True), (False, False), (False, True)]  # along columns?, backwards?


def _pointwise(widths: Sequence[int]) -> nn.Sequential:
    return nn.Sequential(*(conv_bn_relu(inputs, outputs, 1) for inputs, outputs in itertools.pairwise(widths)))


class Sweep(nn.Module):
    """A stack of LSTMs in one direction. All rows, or all columns, of all images are one batch."""

    def __init__(self, widths: Sequence[int], along_columns: bool, backwards: bool) -> None:
        super().__init__()
        self._along_columns, self._backwards = along_columns, backwards
        self.layers = nn.ModuleList(nn.LSTM(inputs, outputs) for inputs, outputs in itertools.pairwise(widths))
        for parameter in self.layers.parameters():
            nn.init.uniform_(parameter, -0.05, 0.05)
        self.norm = nn.BatchNorm2d(widths[-1])  # from such small weights, five layers leave almost no signal

    def forward(self, features: Tensor) -> Tensor:
        lines = features.permute(2, 0, 3, 1) if self._along_columns else features.permute(3, 0, 2, 1)
        sequence = (lines.flip(0) if self._backwards else lines).flatten(1, 2)
        for layer in self.layers:
            sequence, _ = layer(sequence)
        lines = (sequence.flip(0) if self._backwards else sequence).unflatten(1, lines.shape[1:3])
        swept = lines.permute(1, 3, 0, 2) if self._along_columns else lines.permute(1, 3, 2, 0)
        return self.norm(swept.contiguous(memory_format=torch.channels_last))


class Fusion(nn.Module):
    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.directions = nn.ModuleList(_pointwise(widths) for _ in DIRECTIONS)
        self.rate = nn.Conv2d(widths[-1], 1, 1)
        for module in self.modules():
            if isinstance(module, nn.Conv2d):
                nn.init.normal_(module.weight, std=0.05)

    def forward(self, visual: Tensor, swept: list[Tensor]) -> Tensor:
        joined = [reduce(torch.cat([visual, each], 1)) for reduce, each in zip(self.directions, swept, strict=True)]
        weights = torch.cat([self.rate(each) for each in joined], 1).softmax(1).split(1, 1)
        return torch.stack([each * weight for each, weight in zip(joined, weights, strict=True)]).sum(0)


class ThreeLevels(nn.Module):
    """Normalised N×3×H×W images to class logits at 1/stride."""

    def __init__(self, shape: ThreeLevelShape, class_count: int) -> None:
        super().__init__()
        self.shape, visual, spatial = shape, shape.visual_widths[-1], shape.sweep_widths[-1]
        backbone: Any = timm.create_model(shape.backbone, features_only=True)
        self.backbone = backbone
        self.visual = _pointwise([sum(backbone.feature_info.channels()), *shape.visual_widths])
        ways = DIRECTIONS if shape.levels > 1 else []
        self.sweeps = nn.ModuleList(Sweep([visual, *shape.sweep_widths], *way) for way in ways)
        self.fusion = Fusion([visual + spatial, *shape.fusion_widths]) if shape.levels > 2 else None
        *earlier, last = [visual, len(DIRECTIONS) * spatial, shape.fusion_widths[-1]][: shape.levels]
        self.earlier_classifiers = nn.ModuleList(nn.Conv2d(width, class_count, 1) for width in earlier)
        self.classifier = nn.Conv2d(last, class_count, 1)

    def levels(self, image: Tensor) -> list[Tensor]:
        size = image.shape[2] // self.shape.stride, image.shape[3] // self.shape.stride
        stages = [
            functional.adaptive_avg_pool2d(stage, size)
            if stage.shape[2] >= size[0]
            else functional.interpolate(stage, size, mode="bilinear")
            for stage in self.backbone(image)
        ]
        features = [visual := self.visual(torch.cat(stages, 1))]
        if swept := [sweep(visual) for sweep in self.sweeps]:
            features.append(torch.cat(swept, 1))
        if self.fusion:
            features.append(self.fusion(visual, swept))
        classifiers = [*self.earlier_classifiers, self.classifier]
        return [classify(level) for classify, level in zip(classifiers, features, strict=True)]

    def forward(self, image: Tensor) -> Tensor:
        return self.levels(image)[-1]
