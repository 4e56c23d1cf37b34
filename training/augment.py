"""Random crops and camera-like changes of colour."""

import math

import cv2
import numpy as np
from numpy.random import Generator
from pydantic import Field, PositiveFloat, PositiveInt

from road_seg_ros.camera import size_of
from road_seg_ros.labels import IGNORE
from road_seg_ros.settings import Settings

LABEL_STRIDE = 2  # half-size labels are plenty against logits at 1/8, for a quarter of the cost


class Augmentation(Settings):
    crop: tuple[PositiveInt, PositiveInt] = (256, 256)
    scale: tuple[PositiveFloat, PositiveFloat] = (0.7, 1.4)  # relative to the size that the network sees in use
    rare_share: float = Field(0.5, ge=0, le=1)  # of crops, which are placed on a rare label
    colour: float = Field(1.0, ge=0, le=2)


def random_crop(
    rgb: np.ndarray,
    labels: np.ndarray,
    settings: Augmentation,
    pixels: int,
    focus: tuple[int, int] | None,
    rng: Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """A scaled and perhaps mirrored crop that holds the point `focus`, if one is given."""
    size, crop = np.array(size_of(rgb)), np.array(settings.crop)
    scale = math.sqrt(pixels / size.prod()) * math.exp(rng.uniform(*np.log(settings.scale)))
    window = np.rint(crop / scale * np.exp(rng.uniform(-0.06, 0.06, 2))).astype(int).clip(1)
    # Drawn over the whole frame and then pushed inside it, so that the edges are seen as often as the middle.
    centre = rng.uniform(0, size) if focus is None else focus + rng.uniform(-0.35, 0.35, 2) * window
    left, top = np.rint(centre - window / 2).astype(int).clip(0, (size - window).clip(0))
    region = np.s_[top : top + window[1], left : left + window[0]]
    right, bottom = (window - size).clip(0).tolist()
    rgb = cv2.copyMakeBorder(rgb[region], 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(118, 118, 118))
    labels = cv2.copyMakeBorder(labels[region], 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=(IGNORE,))
    rgb = cv2.resize(rgb, settings.crop)
    labels = cv2.resize(labels, (crop // LABEL_STRIDE).tolist(), interpolation=cv2.INTER_NEAREST_EXACT)
    return (cv2.flip(rgb, 1), cv2.flip(labels, 1)) if rng.random() < 0.5 else (rgb, labels)


def random_colour(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    """Another exposure, tone curve, white balance and saturation; now and then a softer lens."""
    if not strength:
        return rgb
    exposure, gamma, saturation = np.exp(strength * rng.normal(0, (0.2, 0.18, 0.25)))
    balance = np.exp(strength * rng.normal(0, 0.04, 3))
    mixing = saturation * np.eye(3) + (1 - saturation) * np.array([0.299, 0.587, 0.114])
    curve = 255 * (np.arange(256)[:, None] / 255) ** gamma * exposure * balance + strength * rng.normal(0, 5)
    rgb = cv2.LUT(cv2.transform(rgb, mixing), curve.clip(0, 255).astype(np.uint8)[None])
    return cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.4, 1.2)) if rng.random() < 0.1 * strength else rgb
