"""Frames from images, folders, videos and the built-in drive."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Protocol

from ..defaults import BUILTIN
from ..errors import InputError
from ..frame import Frame
from .builtin import BuiltinDrive
from .images import IMAGE_SUFFIXES, ImageFiles, images_in


class Source(Protocol):
    rate: float  # frames a second
    frames: int | None  # if known

    def __iter__(self) -> Iterator[Frame]: ...


def open_source(name: str, seed: int = 0, on_unreadable: Callable[[InputError], None] | None = None) -> Source:
    """With `on_unreadable`, a folder's bad files are reported to it and skipped. The built-in drive never ends."""
    if name == BUILTIN:
        return BuiltinDrive(seed)
    path = Path(name).expanduser()
    if not name or not path.exists():
        raise InputError(f"source {name!r} does not exist; give an image, a folder, a video or {BUILTIN!r}")
    if path.is_dir():
        if not (paths := images_in(path)):
            raise InputError(f"{path} holds no images ({', '.join(sorted(IMAGE_SUFFIXES))})")
        return ImageFiles(paths, on_unreadable)
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return ImageFiles([path])
    from .video import VideoFile  # PyAV takes a while to import

    return VideoFile(path)


def until(frames: Iterable[Frame], seconds: float) -> Iterator[Frame]:
    """The frames before `seconds`; all of them for 0."""
    return itertools.takewhile(lambda frame: not seconds or frame.seconds < seconds, frames)


def peek(frames: Iterable[Frame], name: str) -> tuple[Frame, Iterator[Frame]]:
    """The first frame, and all frames with it."""
    rest = iter(frames)
    if (first := next(rest, None)) is None:
        raise InputError(f"{name} holds no readable frame")
    return first, itertools.chain([first], rest)
