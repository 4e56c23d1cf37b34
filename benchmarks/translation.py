"""Times Translator, both halves, beside CycleGAN's generator alone on the same runtime."""

import argparse
import json
from functools import partial

import numpy as np
import torch
from peer_runtimes import openvino_programs
from torch import nn
from workload import frames_of

from road_seg_ros import Translator, defaults
from road_seg_ros.architecture import Preprocessing
from road_seg_ros.camera import parse_size
from road_seg_ros.engines.base import Program
from road_seg_ros.evaluation.speed import milliseconds, percentiles
from road_seg_ros.memory import reuse_large_buffers
from road_seg_ros.models.pixels import FromPixels

ROUNDS, PEER_RUNS = 5, 3


def _layer(convolution: nn.Conv2d | nn.ConvTranspose2d) -> nn.Sequential:
    return nn.Sequential(convolution, nn.InstanceNorm2d(convolution.out_channels), nn.ReLU())


class CycleGanGenerator(nn.Module):
    """The nine-block ResNet of Zhu et al. (2017), with zero padding, which is the faster kind."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.Sequential(
            _layer(nn.Conv2d(3, 64, 7, 1, 3)), *(_layer(nn.Conv2d(n, 2 * n, 3, 2, 1)) for n in (64, 128))
        )
        self.blocks = nn.ModuleList(
            (_layer(nn.Conv2d(256, 256, 3, 1, 1)) + _layer(nn.Conv2d(256, 256, 3, 1, 1)))[:-1] for _ in range(9)
        )
        self.up = nn.Sequential(
            *(_layer(nn.ConvTranspose2d(2 * n, n, 3, 2, 1, 1)) for n in (128, 64)), nn.Conv2d(64, 3, 7, 1, 3), nn.Tanh()
        )

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        features = self.down(image)
        for block in self.blocks:
            features = features + block(features)
        return self.up(features)


def _run(program: Program, rgb: np.ndarray) -> None:
    program.feed(rgb)
    program.logits()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default=defaults.BUILTIN, help=defaults.SOURCE_HELP)
    parser.add_argument("--model", default=defaults.DEFAULT_TRANSLATOR, help=defaults.MODEL_HELP)
    parser.add_argument("--size", type=parse_size, default="512x256", help="Of the frames, and of both networks.")
    arguments = parser.parse_args()
    reuse_large_buffers()
    frames = frames_of(arguments.source, arguments.size, 60)
    translator = Translator.load(arguments.model, "openvino", arguments.size, arguments.size)
    peer = FromPixels(CycleGanGenerator(), Preprocessing()).eval().requires_grad_(False)
    peers = {f"CycleGAN {way}": partial(_run, each) for way, each in openvino_programs(peer, frames[0]).items()}
    times: dict[str, list[float]] = {name: [] for name in ["translator", *peers]}
    for _ in range(ROUNDS):
        times["translator"] += [milliseconds(translator, rgb) for rgb in frames][1:]
        for name, job in peers.items():
            times[name] += [milliseconds(job, rgb) for rgb in frames[:PEER_RUNS]][1:]
    ours = float(np.mean(times["translator"]))  # key frames cost more, so a median would flatter
    figures = {name: percentiles(values) for name, values in times.items()}
    ratio = round(min(float(np.median(times[name])) for name in peers) / ours, 1)
    totals = {"frames_per_second": round(1000 / ours, 1), "times_as_fast": ratio}
    print(json.dumps({"setup": translator.describe(), **figures, **totals}, indent=2))


if __name__ == "__main__":
    main()
