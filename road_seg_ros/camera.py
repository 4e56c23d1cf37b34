"""Image sizes and pinhole calibration."""

import math
import re
from dataclasses import dataclass

import numpy as np

from .errors import InputError

Size = tuple[int, int]  # width, height

MAX_SIDE = 16384


def parse_size(text: str) -> Size:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not match:
        raise InputError(f"size {text!r} is not WIDTHxHEIGHT, such as 1024x512")
    return check_size((int(match[1]), int(match[2])))


def check_size(size: Size) -> Size:
    if not all(1 <= side <= MAX_SIDE for side in size):
        raise InputError(f"size {size[0]}x{size[1]} is outside the limit of 1 to {MAX_SIDE} pixels a side")
    return size


def size_of(image: np.ndarray) -> Size:
    return image.shape[1], image.shape[0]


@dataclass(frozen=True)
class Calibration:
    """An undistorted camera. Pixel centres lie on whole numbers, as in OpenCV and CameraInfo."""

    size: Size
    fx: float
    fy: float
    cx: float
    cy: float

    @classmethod
    def from_fov(cls, size: Size, horizontal_degrees: float) -> "Calibration":
        focal = size[0] / (2 * math.tan(math.radians(horizontal_degrees) / 2))
        return cls(size, focal, focal, (size[0] - 1) / 2, (size[1] - 1) / 2)

    @property
    def matrix(self) -> np.ndarray:
        return np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]])
