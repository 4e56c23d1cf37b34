"""Times Segmenter beside another network doing the same job in PyTorch: frame in, full-size mask and confidence out.

The peer is a file from torch.export.save, taking a normalised float32 1×3×H×W image and giving logits at any
resolution. Loading one can run code, so use only a file that you exported yourself.
"""

import json
from pathlib import Path

import cv2
import numpy as np
import torch
from workload import argument_parser, prepare

from road_seg_ros.architecture import Preprocessing
from road_seg_ros.camera import parse_size
from road_seg_ros.evaluation.speed import milliseconds, percentiles, time_segmenter
from road_seg_ros.memory import reuse_large_buffers

ROUNDS = 5


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("peer", type=Path)
    arguments = parser.parse_args()
    reuse_large_buffers(keep_megabytes=256)
    segmenter, frames = prepare(arguments)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network = torch.export.load(arguments.peer).module().to(device)
    mean, std = (
        torch.tensor(values, device=device).view(3, 1, 1) for values in (Preprocessing().mean, Preprocessing().std)
    )

    @torch.inference_mode()
    def peer(rgb: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        pixels = torch.from_numpy(cv2.resize(rgb, parse_size(arguments.size))).to(device)
        logits = network(((pixels.permute(2, 0, 1).contiguous() - mean) / std)[None])
        confidence, mask = torch.nn.functional.interpolate(logits, rgb.shape[:2], mode="bilinear")[0].softmax(0).max(0)
        return mask.byte().cpu().numpy(), (confidence * 255).byte().cpu().numpy()

    # In turns of many frames: each runtime's idle threads spin for a while, which would slow the other's next frame.
    times: dict[str, list[float]] = {"segmenter": [], "peer": []}
    for _ in range(ROUNDS):
        for name, job in (("segmenter", segmenter), ("peer", peer)):
            turn = [milliseconds(job, frames[run % len(frames)]) for run in range(arguments.runs // ROUNDS + 2)]
            times[name] += turn[2:]
    figures = {name: percentiles(values) for name, values in times.items()}
    ratio = round(figures["peer"]["median_ms"] / figures["segmenter"]["median_ms"], 2)
    alone = time_segmenter(segmenter, frames, arguments.runs)
    print(json.dumps({"setup": segmenter.describe(), **figures, "times_as_fast": ratio, "alone": alone}, indent=2))


if __name__ == "__main__":
    main()
