"""Pictures of masks, for people."""

from collections.abc import Sequence

import cv2
import numpy as np

FONT = cv2.FONT_HERSHEY_SIMPLEX
BAR_HEIGHT = 36
BACKGROUND, TEXT = (22, 24, 28), (232, 234, 238)


def colourise(mask: np.ndarray, palette: np.ndarray) -> np.ndarray:
    """Ids beyond the palette are black."""
    table = np.zeros((256, 1, 3), np.uint8)
    table[: len(palette), 0] = palette
    return cv2.applyColorMap(mask, table)


def overlay(rgb: np.ndarray, mask: np.ndarray, palette: np.ndarray) -> np.ndarray:
    return cv2.addWeighted(rgb, 0.45, colourise(mask, palette), 0.55, 0)


def caption(text: str, width: int) -> np.ndarray:
    bar = np.full((BAR_HEIGHT, width, 3), BACKGROUND, np.uint8)
    cv2.putText(bar, text, (12, 24), FONT, 0.55, TEXT, 1, cv2.LINE_AA)
    return bar


def legend(class_names: Sequence[str], palette: np.ndarray, width: int) -> np.ndarray:
    bars, left = [caption("", width)], 12
    for name, colour in zip(class_names, palette.tolist(), strict=True):
        length = 22 + cv2.getTextSize(name, FONT, 0.5, 1)[0][0]
        if left + length > width:
            bars.append(caption("", width))
            left = 12
        cv2.rectangle(bars[-1], (left, 10), (left + 15, 25), colour, cv2.FILLED)
        cv2.putText(bars[-1], name, (left + 22, 23), FONT, 0.5, TEXT, 1, cv2.LINE_AA)
        left += length + 20
    return np.vstack(bars)
