"""An even sample of a recording of any length, taken in one pass and kept as pictures."""

import time
from pathlib import Path

import cv2

from road_seg_ros.errors import InputError
from road_seg_ros.sources import Selection, open_source
from road_seg_ros.sources.images import ImageFiles
from road_seg_ros.storage import new_folder

from ..data import spread
from ..frames import shrunk

LEAST_FRAMES = 4
CUT_SHORT = "cut-short.txt"


def keep_sample(source: str, topic: str, folder: Path, most: int, most_pixels: float, deadline: float) -> None:
    """Writes up to `most` frames. If the deadline stops the reading, a file says how far it came."""
    opened = open_source(source, selection=Selection(topic))
    if isinstance(opened, ImageFiles):
        opened = ImageFiles(spread(opened.paths, most))
    with new_folder(folder) as partial:
        kept: list[Path] = []
        stride = max((opened.frames or 0) // most, 1)
        for number, frame in enumerate(opened):
            if number % stride == 0:
                picture = cv2.cvtColor(shrunk(frame, most_pixels).rgb, cv2.COLOR_RGB2BGR)
                kept.append(partial / f"{number:09d}.jpg")
                kept[-1].write_bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 97])[1].data)
            if len(kept) == 2 * most:  # its length was not known
                kept, stride = _only(kept, kept[::2]), 2 * stride
            if time.monotonic() > deadline and len(kept) >= LEAST_FRAMES:
                (partial / CUT_SHORT).write_text(f"There was time to read only the first {number + 1} frames.")
                break
        if len(_only(kept, spread(kept, most))) < LEAST_FRAMES:
            raise InputError(f"{source} has {len(kept)} frames; adapting needs {LEAST_FRAMES}, and hundreds are better")


def _only(paths: list[Path], wanted: list[Path]) -> list[Path]:
    for path in set(paths) - set(wanted):
        path.unlink()
    return wanted
