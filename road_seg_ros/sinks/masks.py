"""A folder of class-id PNGs."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import numpy as np

from ..bundle import Manifest
from ..defaults import BUILTIN
from ..drawing import overlay
from ..errors import InputError
from ..frame import Frame
from ..storage import write_file
from .images import write_png
from .video import video_writer

RECORD, OVERLAY = "classes.json", "overlay.mp4"


@contextmanager
def mask_folder(
    folder: Path, source: str, manifest: Manifest, overlay_rate: float | None
) -> Iterator[Callable[[Frame, np.ndarray], None]]:
    """Replaces only what a run on the same source wrote, so never inputs, labels or another source's masks."""
    origin = source if source == BUILTIN else str(Path(source).expanduser().resolve())
    if origin == str(folder.resolve()):
        raise InputError(f"--out {folder} is the source folder; choose another")
    record = json.dumps({"source": origin, "classes": manifest.classes, "palette": manifest.palette}).encode()
    again = (folder / RECORD).is_file() and (folder / RECORD).read_bytes() == record
    ours = (path for path in folder.glob("*") if path.suffix.lower() == ".png" or path.name in (RECORD, OVERLAY))
    if not again and (taken := next(ours, None)):
        raise InputError(f"{folder} holds {taken.name}, which is no result of this source; choose another --out")
    folder.mkdir(parents=True, exist_ok=True)
    write_file(folder / RECORD, record)

    palette = np.array(manifest.palette, np.uint8)
    with video_writer(folder / OVERLAY, overlay_rate) if overlay_rate else nullcontext() as append:

        def write(frame: Frame, mask: np.ndarray) -> None:
            write_png(folder / f"{frame.name}.png", mask)
            if append:
                append(overlay(frame.rgb, mask, palette), frame.seconds)

        yield write
