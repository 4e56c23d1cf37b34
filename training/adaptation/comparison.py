"""A model before and after adapting, on the camera's own frames, and whether it has collapsed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from road_seg_ros import Segmenter

SIZE = (256, 128)
LARGE, NOTICEABLE = 5.0, 0.3  # percent of the pixels
LEFT_OF_A_VANISHED = 0.1
MOST_OF_ONE_CLASS, LEAST_AGREEMENT = 97.0, 35.0
LEAST_VARIETY_KEPT = 0.25


@dataclass(frozen=True)
class Behaviour:
    masks: np.ndarray  # frames × h × w
    confidence: float
    classes: list[str]

    @classmethod
    def of(cls, segmenter: Segmenter, frames: Sequence[np.ndarray]) -> "Behaviour":
        results = [segmenter(rgb, SIZE) for rgb in frames]
        confidence = float(np.mean([result.confidence for result in results])) / 2.55
        return cls(np.stack([result.mask for result in results]), confidence, segmenter.class_names)

    @property
    def shares(self) -> np.ndarray:
        return 100 * np.bincount(self.masks.ravel(), minlength=len(self.classes)) / self.masks.size

    @property
    def variety(self) -> float:
        """The percentage of pixels whose class differs between frames that lie far apart."""
        return float(100 * np.mean(self.masks != np.roll(self.masks, len(self.masks) // 2, axis=0)))

    def agreement(self, other: "Behaviour") -> float:
        return float(100 * np.mean(self.masks == other.masks))


def signs_of_collapse(before: Behaviour, after: Behaviour) -> list[str]:
    """One small class may rightly vanish, since the model may only have imagined it."""
    signs, was, now = [], before.shares, after.shares
    vanished = (was >= NOTICEABLE) & (now < LEFT_OF_A_VANISHED * was)
    if (vanished & (was >= LARGE)).any() or 3 * vanished.sum() > max((was >= NOTICEABLE).sum(), 3):
        signs.append(f"these classes vanished: {', '.join(np.array(before.classes)[vanished])}")
    if now.max() > MOST_OF_ONE_CLASS:
        signs.append(f"{now.max():.0f}% of all pixels are {after.classes[now.argmax()]}")
    if after.variety < LEAST_VARIETY_KEPT * before.variety:
        signs.append("it gives much the same mask for every frame")
    if (agreement := before.agreement(after)) < LEAST_AGREEMENT:
        signs.append(f"only {agreement:.0f}% of the pixels keep their class")
    return signs
