"""What everything.py varies, and the rows that it prints."""

from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import cv2
import numpy as np
from workload import frames_of

from road_seg_ros import Segmenter, Translator
from road_seg_ros.camera import Size
from road_seg_ros.evaluation.speed import milliseconds
from road_seg_ros.loaded_model import LoadedModel
from road_seg_ros.translator import KEY_EVERY

NETWORK_RUNS = 10


class Row(NamedTuple):
    feature: str
    case: str
    ms: float | None  # None: it gave no answer
    network_ms: float = 0.0
    lost: int = 0  # frames

    def cells(self) -> list[str]:
        if self.ms is None:
            return [self.feature, self.case, "no answer", ""]
        time = f"{self.ms:.1f}" + f" ({self.lost} lost)" * bool(self.lost)
        return [self.feature, self.case, time, f"{max(1 - self.network_ms / self.ms, 0):.0%}"]


@dataclass(frozen=True)
class Footage:
    source: str
    size: Size
    count: int

    @cached_property
    def frames(self) -> list[np.ndarray]:
        return frames_of(self.source, self.size, self.count)

    @cached_property
    def jpegs(self) -> list[np.ndarray]:
        return [cv2.imencode(".jpg", rgb[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 90])[1].ravel() for rgb in self.frames]

    def title(self, jpeg: bool, cameras: int) -> str:
        return "{}×{} {} ×{}".format(*self.size, "JPEG" if jpeg else "raw", cameras)


def network_ms(model: Segmenter | Translator, camera: Size) -> float:
    """The bare networks' time a frame."""

    def bare(half: LoadedModel) -> float:
        logits = half.program(camera).logits
        return fmean(sorted(milliseconds(logits) for _ in range(NETWORK_RUNS))[: NETWORK_RUNS // 2])

    front = getattr(model, "front", None)
    return bare(model) + (bare(front) / KEY_EVERY if front else 0)
