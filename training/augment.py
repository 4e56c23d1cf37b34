"""Random crops, which cut a picture, its labels and a teacher's output alike."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveFloat, PositiveInt

from road_seg_ros.camera import Size, size_of
from road_seg_ros.labels import IGNORE
from road_seg_ros.settings import Settings

LABEL_STRIDE = 4  # enough against logits at 1/8; any finer, and the loss costs as much as a narrow network
SOFT_STRIDE = 4
GREY = (118, 118, 118)


class Augmentation(Settings):
    crop: tuple[PositiveInt, PositiveInt] = (256, 256)
    scale: tuple[PositiveFloat, PositiveFloat] = (0.7, 1.4)  # relative to the size that the network sees in use
    rare_share: float = Field(0.5, ge=0, le=1)  # of crops, which are placed on a rare label
    colour: float = Field(1.0, ge=0, le=2)
    harsh_share: float = Field(0.0, ge=0, le=1)  # of crops, which get darkness, haze, blur, noise or compression
    mixed_share: float = Field(0.0, ge=0, le=1)  # of crops, which get a patch of another


@dataclass(frozen=True)
class Crop:
    """A window on a frame, to be brought to `size`. It may reach past the frame's right and bottom."""

    frame: Size
    corner: Size
    window: Size
    size: Size
    mirrored: bool

    def picture(self, rgb: np.ndarray) -> np.ndarray:
        return self._facing(cv2.resize(self._cut(rgb, GREY), self.size))

    def labels(self, labels: np.ndarray, stride: int = LABEL_STRIDE) -> np.ndarray:
        size = [side // stride for side in self.size]
        return self._facing(cv2.resize(self._cut(labels, (IGNORE,)), size, interpolation=cv2.INTER_NEAREST_EXACT))

    def soft(self, planes: np.ndarray) -> np.ndarray:
        """From groups×h×w×4, which span the frame at any resolution. Past the frame they are zero."""
        size, per_pixel = np.array(self.size) // SOFT_STRIDE, np.array(size_of(planes[0])) / self.frame
        step = per_pixel * self.window / size
        to_source = np.column_stack([np.diag(step), per_pixel * self.corner + (step - 1) / 2])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.array([self._facing(cv2.warpAffine(four, to_source, size.tolist(), flags=flags)) for four in planes])

    def _cut(self, image: np.ndarray, outside: tuple[int, ...]) -> np.ndarray:
        (left, top), (width, height) = self.corner, self.window
        inside = image[top : top + height, left : left + width]
        right, bottom = width - inside.shape[1], height - inside.shape[0]
        if not right and not bottom:
            return inside
        return cv2.copyMakeBorder(inside, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=outside)

    def _facing(self, image: np.ndarray) -> np.ndarray:
        return cv2.flip(image, 1) if self.mirrored else image


def random_crop(
    frame: Size, size: Size, scales: tuple[float, float], pixels: int, focus: Size | None, rng: Generator
) -> Crop:
    """A scaled and perhaps mirrored crop that holds the point `focus`, if one is given."""
    whole = np.array(frame)
    scale = math.sqrt(pixels / whole.prod()) * math.exp(rng.uniform(*np.log(scales)))
    window = np.rint(np.array(size) / scale * np.exp(rng.uniform(-0.06, 0.06, 2))).astype(int).clip(1)
    # Drawn over the whole frame and then pushed inside it, so that the edges are seen as often as the middle.
    centre = rng.uniform(0, whole) if focus is None else focus + rng.uniform(-0.35, 0.35, 2) * window
    corner = np.rint(centre - window / 2).astype(int).clip(0, (whole - window).clip(0))
    return Crop(frame, tuple(corner.tolist()), tuple(window.tolist()), size, rng.random() < 0.5)


def inner_crop(frame: Size, size: Size, scales: tuple[float, float], pixels: int, rng: Generator) -> Crop:
    """One that stays inside the frame, for where padding would be learnt as part of the look."""
    crop = random_crop(frame, size, scales, pixels, None, rng)
    excess = max(*np.divide(crop.window, frame), 1)
    return replace(crop, window=tuple(np.maximum(np.divide(crop.window, excess), 1).astype(int).tolist()))
