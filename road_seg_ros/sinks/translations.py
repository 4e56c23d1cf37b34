"""Translated frames as a video, a folder of pictures, or a training set."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from ..camera import size_of
from ..errors import InputError
from ..frame import Frame
from ..labels import ClassFile
from .clips import new_clip
from .images import write_png
from .video import video_writer

VIDEO_SUFFIXES = (".mp4", ".mkv", ".mov")
Write = Callable[[Frame, np.ndarray, np.ndarray | None], None]  # the source's frame, its painting, and its labels


@contextmanager
def translation_writer(out: Path, rate: float, classes: ClassFile | None) -> Iterator[Write]:
    """With `classes`, each run adds a clip to a training set. Nothing is ever written over."""
    is_video = out.suffix.lower() in VIDEO_SUFFIXES
    if is_video and classes:
        raise InputError("--with-labels needs a folder as --out")
    if not is_video and out.suffix[1:].isalpha() and not out.is_dir():
        raise InputError(f"--out {out} is neither a folder nor a video file ({', '.join(VIDEO_SUFFIXES)})")
    if out.exists() and (is_video or not out.is_dir() or (not classes and any(out.iterdir()))):
        raise InputError(f"{out} already exists; choose another --out")
    out.parent.mkdir(parents=True, exist_ok=True)
    if is_video:
        with video_writer(out, rate) as append:
            yield lambda frame, rgb, _: append(rgb, frame.seconds)
    elif classes:
        add = new_clip(out, "translated", classes.labels("painted"), "translated video")
        yield lambda frame, rgb, labels: add(replace(frame, rgb=rgb, truth=_fitted(labels, rgb)))
    else:
        yield lambda frame, rgb, _: _write_picture(out / f"{frame.name}.png", rgb)


def _fitted(labels: np.ndarray | None, rgb: np.ndarray) -> np.ndarray | None:
    return None if labels is None else cv2.resize(labels, size_of(rgb), interpolation=cv2.INTER_NEAREST_EXACT)


def _write_picture(path: Path, rgb: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_png(path, rgb)
