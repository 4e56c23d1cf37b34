"""The discriminators, and the pretrained features that one of them and the perceptual loss share."""

import itertools

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrizations import spectral_norm

from road_seg_ros.architecture import CODE_CHANNELS
from road_seg_ros.models.blocks import ResNet

FEATURE_WIDTHS = (64, 128, 256)
GREY, SPREAD = 0.45, 0.225  # as ImageNet networks expect their input


class Features(nn.Module):
    """ResNet-18's first three stages, frozen."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = ResNet(FEATURE_WIDTHS, (2, 2, 2), light_stem=False).requires_grad_(False).eval()

    def forward(self, frames: Tensor) -> list[Tensor]:
        return self.backbone((frames - GREY) / SPREAD)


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


class Critics(nn.Module):
    def __init__(self, width: int, frames: int) -> None:
        super().__init__()
        widths = [width, 2 * width, 4 * width, 4 * width]
        self.image = Patches([3 + CODE_CHANNELS + 1, *widths], 2)
        self.heads = nn.ModuleList(Patches([inputs + CODE_CHANNELS, 2 * width], 1) for inputs in FEATURE_WIDTHS)
        clip_channels = frames * (3 + CODE_CHANNELS) + 2 * (frames - 1)
        self.video = Patches([clip_channels, *widths[:3]], 2) if frames > 1 else None

    def forward(
        self, frames: Tensor, features: list[Tensor], code: Tensor, exposure: Tensor, flows: Tensor | None
    ) -> dict[str, list[Tensor]]:
        """Frames of one clip are neighbours in the batch. `flows` has each clip's as channels, at half size."""
        frames = (frames - GREY) / SPREAD
        *layers, verdict = self.image(torch.cat([frames, code, exposure], 1))
        seen = {"layers": layers, "image": [verdict]}
        for head, level in zip(self.heads, features, strict=True):
            labels = functional.avg_pool2d(code, code.shape[2] // level.shape[2])
            seen["image"].append(head(torch.cat([level, labels.to(level.dtype)], 1))[-1])
        if self.video and flows is not None:
            clips = functional.avg_pool2d(torch.cat([frames, code], 1), 2).unflatten(0, (len(flows), -1)).flatten(1, 2)
            seen["video"] = self.video(torch.cat([clips, flows], 1))[-1:]
        return seen


def distance(made: list[Tensor], real: list[Tensor]) -> Tensor:
    """Relative to each level's own size, so that the levels count alike."""
    pairs = zip(made, (level.detach() for level in real), strict=True)
    return torch.stack([(a - b).abs().mean().float() / (b.abs().mean().float() + 1e-6) for a, b in pairs]).mean()
