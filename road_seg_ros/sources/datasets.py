"""Labelled data sets, read from their folder layouts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import cv2
import numpy as np

from ..camera import size_of
from ..errors import InputError
from ..frame import Frame
from ..labels import IGNORE, Scheme, scheme_named
from .builtin import BuiltinDrive
from .images import images_in, read_image, read_rgb

Loader = Callable[[], Frame]


@dataclass(frozen=True)
class Dataset:
    title: str
    terms: str
    scheme: Scheme
    loaders: Sequence[Loader]


def open_dataset(layout: str, folder: Path, splits: Sequence[str]) -> Dataset:
    title, terms, list_split = LAYOUTS[layout]
    loaders = []
    for split in splits:
        try:
            found = list_split(folder, split)
        except OSError as error:
            raise InputError(f"{folder} is not a {layout} data set: {error.filename}: {error.strerror}") from error
        if not found:
            raise InputError(f"{folder} has no frames in split {split!r}")
        loaders += found
    return Dataset(title, terms, scheme_named(layout), loaders)


def builtin_dataset(seeds: range) -> Dataset:
    loaders = [partial(_builtin_frame, seed) for seed in seeds]
    return Dataset("built-in drive (synthetic)", "Apache-2.0", scheme_named("builtin"), loaders)


def _builtin_frame(seed: int) -> Frame:
    seconds, fov, height, pitch = np.random.default_rng([seed, 1]).uniform((0, 65, 1.2, -2), (60, 100, 2.2, 8))
    drive = BuiltinDrive(seed, fov_degrees=fov, height=height, pitch_degrees=pitch)
    view = drive.view(seconds)
    return Frame(view.rgb, f"seed{seed}", seconds, drive.calibration, view.labels)


def _labelled_frame(image: Path, label: Path, read_label: Callable[[Path], np.ndarray]) -> Frame:
    rgb, truth = read_rgb(image), read_label(label)
    if size_of(rgb) != size_of(truth):
        raise InputError(f"{label} is {size_of(truth)} pixels, but its image {image.name} is {size_of(rgb)}")
    return Frame(rgb, image.stem, truth=truth)


def _read_ids(scheme: str, path: Path) -> np.ndarray:
    ids = read_image(path, cv2.IMREAD_UNCHANGED)
    if ids.ndim != 2 or ids.dtype != np.uint8:
        raise InputError(f"{path} is not an 8-bit, one-channel label image")
    unknown = (ids >= len(scheme_named(scheme).names)) & (ids != IGNORE)
    if unknown.any():
        raise InputError(f"{path} holds the value {ids[unknown][0]}, which is no {scheme} label")
    return ids


def _rows(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]


def _camvid11(folder: Path, split: str) -> list[Loader]:
    read_label = partial(_read_ids, "camvid11")
    return [
        partial(_labelled_frame, image, folder / f"{split}annot" / f"{image.stem}.png", read_label)
        for image in images_in(folder / split)
    ]


def _camvid32(folder: Path, split: str) -> list[Loader]:
    def read_label(path: Path) -> np.ndarray:
        return scheme_named("camvid32").labels_from_colours(read_rgb(path))

    members = {row[0] for row in _rows(folder / "splits.txt") if row[-1] == split}
    return [
        partial(_labelled_frame, image, folder / "labels32" / f"{image.stem}_L.png", read_label)
        for image in images_in(folder / "images")
        if image.stem in members
    ]


def _idda(folder: Path, split: str) -> list[Loader]:
    labels = [folder / "labels" / f"{row[0]}.png" for row in _rows(folder / f"{split}.txt")]
    vehicle = scheme_named("idda").names.index("vehicle")

    @cache
    def bonnet(car: str) -> np.ndarray:
        """The bonnet is tagged as a vehicle, but unlike traffic it is in nearly every frame of that car."""
        same_car = [path for path in labels if path.stem.endswith(car)]
        seen = [_read_ids("idda", path) == vehicle for path in same_car[:: len(same_car) // 24 + 1]]
        steady = np.mean(seen, axis=0) > 0.85
        steady[: len(steady) * 3 // 4] = False
        return cv2.dilate(steady.view(np.uint8), np.ones((7, 7), np.uint8)).astype(bool)

    def read_label(path: Path) -> np.ndarray:
        ids = _read_ids("idda", path)
        ids[bonnet(path.stem[-1]) & (ids == vehicle)] = IGNORE
        return ids

    return [partial(_labelled_frame, folder / "images" / f"{path.stem}.jpg", path, read_label) for path in labels]


_CAMVID_TERMS = "non-commercial (CC BY-NC 4.0 as redistributed); by Brostow, Fauqueur, Shotton and Cipolla"
LAYOUTS: dict[str, tuple[str, str, Callable[[Path, str], list[Loader]]]] = {
    "camvid11": ("CamVid, 11 classes", _CAMVID_TERMS, _camvid11),
    "camvid32": ("CamVid, 32 classes", _CAMVID_TERMS, _camvid32),
    "idda": ("IDDA (CARLA stills)", "no terms stated; by Alberti, Tavera, Masone and Caputo", _idda),
}
