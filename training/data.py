"""From a recipe's data choices to frames."""

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import cv2
import numpy as np

from road_seg_ros.camera import size_of
from road_seg_ros.errors import InputError
from road_seg_ros.frame import Frame
from road_seg_ros.labels import Scheme, open_scheme, scheme_beside, unclear_scheme
from road_seg_ros.labels.schemes import scheme_names
from road_seg_ros.sources import open_source
from road_seg_ros.sources.datasets import LAYOUTS, Dataset, builtin_dataset, open_dataset, recognise
from road_seg_ros.sources.images import ImageFiles, images_in, read_rgb
from road_seg_ros.sources.label_images import read_labels

from .recipe import DataChoice

Item = TypeVar("Item")
HELD_OUT_EVERY = 10
HELD_OUT_CLIP_SHARE = 0.15
UNLABELLED_GAP_SECONDS = 0.5  # frames any closer teach nothing new


def open_choices(
    choices: list[DataChoice], root: Path, own_scheme: Scheme | None = None, burst: int = 1
) -> dict[str, Dataset]:
    labels = [choice.label for choice in choices]
    unique = [label if labels.count(label) == 1 else f"{label} #{index + 1}" for index, label in enumerate(labels)]
    return dict(zip(unique, (open_choice(choice, root, own_scheme, burst) for choice in choices), strict=True))


def open_choice(choice: DataChoice, root: Path, own_scheme: Scheme | None = None, burst: int = 1) -> Dataset:
    """`own_scheme` is for a folder that names none itself. A recording is read in clips of `burst` frames."""
    path = root.expanduser() / (choice.path or "")
    if choice.layout == "builtin":
        dataset = builtin_dataset(range(*choice.seeds or (0,)))
    elif choice.layout == "unlabelled":
        dataset = _unlabelled(path, burst if choice.consecutive else 1)
    elif choice.layout == "label_maps":
        dataset = _label_maps(path, _named_scheme(choice, root) or scheme_beside(path, path.parent) or own_scheme)
    else:
        layout = _layout_of(path) if choice.layout == "auto" else choice.layout
        dataset = open_dataset(layout, path, choice.splits, _named_scheme(choice, root), own_scheme)
    dataset = replace(dataset, title=choice.title or dataset.title, terms=choice.terms or dataset.terms)
    count = len(dataset.loaders)
    chosen = list(range(count))
    if choice.part != "all":
        held_out = _held_out_clips(dataset) if choice.hold_out == "clips" else np.arange(count) % HELD_OUT_EVERY == 0
        chosen = np.flatnonzero(held_out == (choice.part == "held_out")).tolist()
    if choice.without_size:
        chosen = [index for index in chosen if size_of(dataset.loaders[index]().rgb) != choice.without_size]
    if not chosen:
        raise InputError(f"{choice.label} has no frames: {path} holds only {count}")
    return dataset.subset(spread(chosen, choice.most_frames or count))


def spread(items: Sequence[Item], most: int) -> list[Item]:
    return [items[index] for index in np.linspace(0, len(items) - 1, min(most, len(items))).round().astype(int)]


def labelled_choice(folder: Path, split: str, labels: str, usual_split: str = "train") -> dict[str, Any]:
    """For a data set that a command names. Unless `split` says otherwise, only its training split is taken."""
    folder = folder.expanduser().resolve()
    layout = _layout_of(folder)
    with suppress(OSError):
        split = split or (usual_split if list(LAYOUTS[layout].pairs(folder, usual_split)) else "")
    scheme = labels if not labels or labels in scheme_names() else str(Path(labels).expanduser().resolve())
    return {"layout": layout, "path": str(folder), "splits": [split] if split else [], "labels": scheme or None}


def _layout_of(folder: Path) -> str:
    if not (layout := recognise(folder)):
        raise InputError(f"{folder} is no data set: it needs images/ and labels/, or a published layout")
    return layout


def _named_scheme(choice: DataChoice, root: Path) -> Scheme | None:
    if not choice.labels:
        return None
    return open_scheme(choice.labels if choice.labels in scheme_names() else root / choice.labels)


def _label_maps(folder: Path, scheme: Scheme | None) -> Dataset:
    if not folder.is_dir() or not (paths := images_in(folder)):
        raise InputError(f"{folder} is no folder with label maps")
    if not scheme:
        raise unclear_scheme(folder, "`labels`")
    loaders = [partial(_label_map, path, scheme) for path in paths]
    return Dataset(folder.resolve().name, "not stated", scheme, loaders, [""] * len(paths), paths)


def _label_map(path: Path, scheme: Scheme) -> Frame:
    truth = read_labels(path, scheme)
    return Frame(np.zeros((*truth.shape, 3), np.uint8), path.stem, truth=truth)


def _held_out_clips(dataset: Dataset) -> np.ndarray:
    """Neighbouring frames are near copies, so a score on frames from among the trained ones would flatter."""
    lengths, count = Counter(dataset.clips), len(dataset.clips)
    wanted, taken = math.ceil(count * HELD_OUT_CLIP_SHARE), list[str]()
    if len(lengths) == 1:
        return np.arange(count) >= count - wanted
    for clip in sorted(lengths, key=lambda clip: max(lengths[clip], wanted)):  # those that fit, then the shortest
        if not taken or sum(lengths[other] for other in taken) + lengths[clip] <= wanted:
            taken.append(clip)
    return np.isin(dataset.clips, taken)


def _unlabelled(path: Path, burst: int) -> Dataset:
    source = open_source(str(path))
    if isinstance(source, ImageFiles):
        loaders = [partial(_still, image) for image in source.paths]
        clips = [str(image.parent) for image in source.paths]
    else:  # a recording reads only in order, so its frames are kept, compressed
        loaders, due = [], -math.inf
        for frame in source:
            if frame.seconds >= due or len(loaders) % burst:
                loaders.append(partial(_kept, cv2.imencode(".jpg", frame.rgb)[1], frame.name))
                due = frame.seconds + UNLABELLED_GAP_SECONDS
        clips = [str(index // burst) if burst > 1 else "" for index in range(len(loaders))]
    return Dataset(path.resolve().name, "not stated", None, loaders, clips)


def _still(path: Path) -> Frame:
    return Frame(read_rgb(path), path.stem)


def _kept(jpeg: np.ndarray, name: str) -> Frame:
    return Frame(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)), name)
