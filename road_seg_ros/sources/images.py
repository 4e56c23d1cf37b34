"""Image files, and folders of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from ..decoding import decode, decode_rgb
from ..errors import InputError, refuse
from ..frame import Frame
from ..labels import Scheme

IMAGE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}


def read_image(path: Path, flags: int) -> np.ndarray:
    return _read(path, partial(decode, flags=flags))


def read_rgb(path: Path) -> np.ndarray:
    return _read(path, partial(decode_rgb, upright=True))


def _read(path: Path, decoder: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    try:
        return decoder(np.fromfile(path, np.uint8))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{path} is not a readable image: {error}") from error


def natural_order(path: Path) -> tuple[str, str]:
    """As people number things: 2 comes before 10."""
    return re.sub(r"\d+", lambda run: run[0].zfill(30), path.name), path.name


def images_in(folder: Path) -> list[Path]:
    paths = [
        path
        for path in folder.iterdir()
        if path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".") and not path.is_dir()
    ]
    return sorted(paths, key=natural_order)


class ImageFiles:
    rate = 10.0  # stills have none of their own
    scheme: Scheme | None = None

    def __init__(self, paths: list[Path], on_unreadable: Callable[[InputError], None] = refuse) -> None:
        self.paths, self._on_unreadable = paths, on_unreadable
        self.frames: int | None = len(paths)

    def __iter__(self) -> Iterator[Frame]:
        stems = Counter(path.stem.casefold() for path in self.paths)
        for index, path in enumerate(self.paths):
            # a.jpg and a.png keep their extensions, or their results would share a name.
            name = path.stem if stems[path.stem.casefold()] == 1 else path.name
            try:
                yield Frame(read_rgb(path), name, index / self.rate)
            except InputError as error:
                self._on_unreadable(error)
