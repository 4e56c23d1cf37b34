"""PNG files."""

from pathlib import Path

import cv2
import numpy as np

from ..storage import write_file


def write_png(path: Path, pixels: np.ndarray) -> None:
    _, encoded = cv2.imencode(".png", pixels if pixels.ndim == 2 else cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))
    write_file(path, encoded.data)
