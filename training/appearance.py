"""The same scene through another camera, or in worse light."""

from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator

from road_seg_ros.camera import size_of

LEVELS = np.arange(256)[:, None] / 255
HARM_CHANCE = 0.35


def random_colour(rgb: np.ndarray, strength: float, rng: Generator) -> np.ndarray:
    """Another exposure, tone curve, white balance and saturation; now and then a softer lens."""
    if not strength:
        return rgb
    exposure, gamma, saturation = np.exp(strength * rng.normal(0, (0.2, 0.18, 0.25)))
    balance = np.exp(strength * rng.normal(0, 0.04, 3))
    mixing = saturation * np.eye(3) + (1 - saturation) * np.array([0.299, 0.587, 0.114])
    curve = 255 * LEVELS**gamma * exposure * balance + strength * rng.normal(0, 5)
    rgb = _through(curve, cv2.transform(rgb, mixing))
    return cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.4, 1.2)) if rng.random() < 0.1 * strength else rgb


def random_harm(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    """Some of these, in the order that they befall a real picture."""
    for harm in (_reflections, _patchy_light, _darkness_or_haze, _blur, _noise, _compression):
        if rng.random() < HARM_CHANCE:
            rgb = harm(rgb, rng)
    return rgb


def coloured_like(rgb: np.ndarray, other: np.ndarray) -> np.ndarray:
    """With the other picture's mean and spread of lightness and colour."""
    lab = cv2.cvtColor(rgb, cv2.COLOR_RGB2LAB)
    (mean, spread), (wanted, wanted_spread) = map(
        cv2.meanStdDev, (lab, cv2.cvtColor(other[::4, ::4], cv2.COLOR_RGB2LAB))
    )
    gain = (wanted_spread / (spread + 1)).clip(0.3, 2)
    return cv2.cvtColor(_through((255 * LEVELS - mean.T) * gain.T + wanted.T, lab), cv2.COLOR_LAB2RGB)


def _through(curve: np.ndarray, rgb: np.ndarray) -> np.ndarray:
    return cv2.LUT(rgb, curve.clip(0, 255).astype(np.uint8)[None])


def _patches(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    """Blotches of 0-255 with soft or hard edges, wider than tall as things lying on the ground are."""
    columns, (width, height) = int(rng.integers(3, 12)), size_of(rgb)
    coarse = rng.standard_normal((columns * int(rng.integers(1, 5)), columns), np.float32)
    smooth = cv2.resize(coarse, (width // 4 + 1, height // 4 + 1), interpolation=cv2.INTER_CUBIC)
    blotches = (128 + smooth * rng.uniform(60, 500)).clip(0, 255).astype(np.uint8)
    return cv2.cvtColor(cv2.resize(blotches, (width, height)), cv2.COLOR_GRAY2RGB)


def _reflections(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    """Wet ground mirrors what stands above it."""
    top = int(len(rgb) * rng.uniform(0.3, 0.65))
    ground = rgb[top:]
    mirrored = cv2.blur(cv2.resize(cv2.flip(rgb[:top], 0), size_of(ground)), (3, int(rng.integers(3, 16))))
    wetness, strength = _patches(ground, rng), rng.uniform(0.2, 0.7) / 255
    dry = cv2.subtract(ground, cv2.multiply(ground, wetness, scale=strength))
    return np.vstack([rgb[:top], cv2.add(dry, cv2.multiply(mirrored, wetness, scale=strength))])


def _patchy_light(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    return cv2.subtract(rgb, cv2.multiply(rgb, _patches(rgb, rng), scale=rng.uniform(0.2, 0.6) / 255))


def _darkness_or_haze(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    tint = np.exp(rng.normal(0, 0.08, 3))
    if rng.random() < 0.5:
        return _through(255 * LEVELS ** rng.uniform(1, 1.8) * rng.uniform(0.3, 0.9) * tint, rgb)
    haze = rng.uniform(0.15, 0.55)
    return _through(255 * (LEVELS * (1 - haze) + haze * rng.uniform(0.4, 0.9) * tint), rgb)


def _blur(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    return cv2.blur(rgb, (2 * rng.integers((1, 0), (4, 3)) + 1).tolist())


@lru_cache(maxsize=4)
def _grain(height: int, width: int) -> np.ndarray:
    """Twice as tall as a picture, which takes a part of it: drawing new noise would cost more than all the rest."""
    return np.random.default_rng(0).normal(128, 32, (2 * height, width, 3)).clip(0, 255).astype(np.uint8)


def _noise(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    top, gain = rng.integers(len(rgb)), rng.uniform(2, 12) / 32
    return cv2.addWeighted(rgb, 1, _grain(*rgb.shape[:2])[top : top + len(rgb)], gain, -128 * gain)


def _compression(rgb: np.ndarray, rng: Generator) -> np.ndarray:
    _, jpeg = cv2.imencode(".jpg", rgb, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(15, 70))])
    return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
