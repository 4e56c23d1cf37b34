"""From a folder to a data set."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import cv2

from ...camera import size_of
from ...errors import InputError
from ...frame import Frame
from ...labels import Scheme, scheme_beside, scheme_named, unclear_scheme
from ..images import read_rgb
from ..label_images import read_labels
from .bonnet import ReadLabel, without_bonnet
from .dataset import Dataset, Loader
from .layouts import ALL, LAYOUTS, Pair

GTA5_SIZE_SLIP = 0.03  # as published, some of its labels are a few pixels off their image's size


def recognise(folder: Path) -> str | None:
    return next((name for name, layout in LAYOUTS.items() if folder.is_dir() and layout.recognises(folder)), None)


def default_splits(layout: str, folder: Path) -> list[str]:
    """The splits that results are published on, as far as the folder holds them."""
    present: list[str] = []
    for split in LAYOUTS[layout].scored_splits:
        with suppress(OSError):
            if (split != ALL or not present) and list(LAYOUTS[layout].pairs(folder, split)):
                present.append(split)
    return present or list(LAYOUTS[layout].scored_splits[:1])


def open_dataset(
    layout: str, folder: Path, splits: Sequence[str] = (), scheme: Scheme | None = None, fallback: Scheme | None = None
) -> Dataset:
    """`scheme` overrides what the folder says of its labels, and `fallback` is for one that says nothing."""
    loaders: list[Loader] = []
    clips: list[str] = []
    label_files: list[Path] = []
    for split in splits or [ALL]:
        pairs = _pairs(layout, folder, split)
        scheme = scheme or _scheme(layout, folder, pairs, fallback)
        read: ReadLabel = partial(read_labels, scheme=scheme)
        if layout == scheme.name == "idda":
            read = without_bonnet(read, [pair.label for pair in pairs], scheme.names.index("vehicle"))
        slip = GTA5_SIZE_SLIP if layout == "gta5" else 0
        loaders += [partial(_labelled_frame, pair, read, slip) for pair in pairs]
        # Frames in one folder are of one clip if only their last number differs.
        clips += [pair.clip or re.sub(r"\d+(\D*)$", r"\1", pair.image.stem) for pair in pairs]
        label_files += [pair.label for pair in pairs]
    title = LAYOUTS[layout].title or folder.resolve().name
    return Dataset(title, LAYOUTS[layout].terms, scheme, loaders, clips, label_files)


def _pairs(layout: str, folder: Path, split: str) -> list[Pair]:
    try:
        pairs = list(LAYOUTS[layout].pairs(folder, split))
    except OSError as error:
        raise InputError(
            f"{folder} is not a {layout} data set with a split {split!r}: {error.filename}: {error.strerror}"
        ) from error
    if not pairs:
        raise InputError(f"{folder} has no frames in split {split!r}")
    if unlabelled := [pair for pair in pairs if not pair.label.is_file()]:
        raise InputError(f"{unlabelled[0].label} is missing; {len(unlabelled)} of {len(pairs)} images have no label")
    return pairs


def _scheme(layout: str, folder: Path, pairs: list[Pair], fallback: Scheme | None) -> Scheme:
    if published := LAYOUTS[layout].scheme:
        return scheme_beside(folder) or scheme_named(published)
    clips = sorted({pair.clip for pair in pairs})
    first, *others = (scheme_beside(folder / clip, folder) or fallback for clip in clips)
    if first is None:
        raise unclear_scheme(folder)
    if any(other != first for other in others):
        raise InputError(f"the clips in {folder} do not all have the same class file; use them one by one")
    return first


def _labelled_frame(pair: Pair, read: ReadLabel, slip: float) -> Frame:
    rgb, truth = read_rgb(pair.image), read(pair.label)
    if (size := size_of(rgb)) != size_of(truth):
        if any(abs(side / wanted - 1) > slip for side, wanted in zip(size_of(truth), size, strict=True)):
            raise InputError(f"{pair.label} is {size_of(truth)} pixels, but its image {pair.image.name} is {size}")
        truth = cv2.resize(truth, size, interpolation=cv2.INTER_NEAREST_EXACT)
    return Frame(rgb, str(Path(pair.clip, pair.image.stem)), truth=truth)
