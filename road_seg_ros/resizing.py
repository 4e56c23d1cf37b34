"""How a frame is brought to a network's size, the same for every engine and for validation."""

import cv2
import numpy as np

from .camera import Size


def resized(rgb: np.ndarray, size: Size, into: np.ndarray | None = None) -> np.ndarray:
    # Bilinear alone skips pixels beyond a factor of two, which breaks up poles and lane marks.
    while rgb.shape[1] > 2 * size[0] and rgb.shape[0] > 2 * size[1]:
        rgb = cv2.resize(rgb, (rgb.shape[1] // 2, rgb.shape[0] // 2))
    return cv2.resize(rgb, size, dst=into)
