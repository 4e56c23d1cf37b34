"""Where each published data set keeps its images and labels."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...errors import InputError
from ...labels import scheme_named
from ..images import images_in
from ..label_images import has_palette_of

ALL = "all"
SUN_TEST_FRAMES = 5050


class Pair(NamedTuple):
    image: Path
    label: Path
    clip: str = ""  # the folder that holds it, where frames lie in several


@dataclass(frozen=True)
class Layout:
    title: str
    terms: str
    scheme: str | None  # None where the files do not tell
    recognises: Callable[[Path], object]
    pairs: Callable[[Path, str], Iterable[Pair]]
    scored_splits: tuple[str, ...] = (ALL,)


def _has(*patterns: str) -> Callable[[Path], bool]:
    return lambda folder: any(next(folder.glob(pattern), None) for pattern in patterns)


def _subfolders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.is_dir() and not path.name.startswith((".", "__")))


def _rows(path: Path) -> list[list[str]]:
    return [line.split() for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]


def _by_name(images: Path, labels: Path, clip: str = "") -> Iterator[Pair]:
    # A label that is missing gets the usual name, for the error.
    found = {path.stem: path for path in images_in(labels)}
    for image in images_in(images):
        yield Pair(image, found.get(image.stem, labels / f"{image.stem}.png"), clip)


def _undivided(pairs: Callable[[Path], Iterable[Pair]]) -> Callable[[Path, str], Iterable[Pair]]:
    return lambda folder, split: pairs(folder) if split == ALL else []


def _listed(pairs: Iterable[Pair], listing: Path) -> list[Pair]:
    by_name = {pair.image.stem: pair for pair in pairs}
    names = [Path(row[0]).stem for row in _rows(listing)]
    if missing := [name for name in names if name not in by_name]:
        raise InputError(f"{listing} lists {missing[0]}, which has no image")
    return [by_name[name] for name in names]


def _cityscapes(folder: Path, split: str) -> Iterator[Pair]:
    for city in _subfolders(folder / "leftImg8bit" / split):
        for image in images_in(city):
            name = image.stem.removesuffix("_leftImg8bit")
            yield Pair(image, folder / "gtFine" / split / city.name / f"{name}_gtFine_labelIds.png")


def _camvid11(folder: Path, split: str) -> Iterator[Pair]:
    return _by_name(folder / split, folder / f"{split}annot")


def _camvid32(folder: Path, split: str) -> Iterator[Pair]:
    """NAME_L.png beside NAME or in a folder of its own; splits from splits.txt, or from the images' folders."""
    files = [path for holder in (folder, *_subfolders(folder)) for path in images_in(holder)]
    labels = {path.stem.removesuffix("_L"): path for path in reversed(files) if path.stem.endswith("_L")}
    listed = {row[0]: row[-1] for row in _rows(folder / "splits.txt")} if (folder / "splits.txt").exists() else {}
    for image in files:
        if image.stem in labels and split in (ALL, listed.get(image.stem, image.parent.name)):
            yield Pair(image, labels.pop(image.stem))


def _bdd100k(folder: Path, split: str) -> Iterator[Pair]:
    return _by_name(folder / "images/10k" / split, folder / "labels/sem_seg/masks" / split)


def _kitti(folder: Path) -> Iterator[Pair]:
    root = folder / "training" if (folder / "training").is_dir() else folder
    return _by_name(root / "image_2", root / "semantic")


def _sunrgbd(folder: Path, split: str) -> Iterator[Pair]:
    """Each split numbers its images from 1, but the labels are numbered through, test first."""
    for image in images_in(folder / f"SUNRGBD-{split}_images"):
        if match := re.fullmatch(r"img-(\d+)", image.stem):
            number = int(match[1]) + (SUN_TEST_FRAMES if split == "train" else 0)
            yield Pair(image, folder / "sunrgbd_train_test_labels" / f"img-{number:06d}.png")


def _nyud(folder: Path, split: str) -> Iterable[Pair]:
    if (folder / "seg40").is_dir():
        return _by_name(folder / "image" / split, folder / "seg40" / split)
    return _listed(_by_name(folder / "RGB", folder / "Label"), folder / f"{split}.txt")


def _carlascapes(folder: Path) -> Iterator[Pair]:
    for image in images_in(folder):
        if image.stem.endswith("_img"):
            yield Pair(image, folder / f"{image.stem.removesuffix('_img')}_labelIds.png")


def _plain(folder: Path, split: str) -> Iterable[Pair]:
    """images/ beside labels/, here or in each clip's folder. A split is a list of names, or a subfolder."""
    names = next((pair for pair in _PLAIN_NAMES if (folder / pair[1]).is_dir()), None)
    if names is None:
        clips = [clip for clip in _subfolders(folder) if split in (ALL, clip.name)]
        return [
            pair._replace(clip=str(Path(clip.name, pair.clip)))
            for clip in clips
            if _has(*(labels for _, labels in _PLAIN_NAMES))(clip)
            for pair in _plain(clip, ALL)
        ]
    images, labels = (folder / name for name in names)
    pairs = list(_by_name(images, labels))
    for clip in _subfolders(images):
        pairs += _by_name(clip, labels / clip.name, clip.name)
    if (folder / f"{split}.txt").is_file():
        return _listed(pairs, folder / f"{split}.txt")
    return [pair for pair in pairs if split in (ALL, pair.clip)]


def _is_gta5(folder: Path) -> bool:
    label = next(folder.glob("labels/" + "[0-9]" * 5 + ".png"), None)
    return label is not None and has_palette_of(label, scheme_named("cityscapes"))


_PLAIN_NAMES = (("images", "labels"), ("CameraRGB", "CameraSeg"))
_CAMVID_TERMS = "non-commercial (CC BY-NC 4.0 as redistributed); by Brostow, Fauqueur, Shotton and Cipolla"
_SEE_TERMS = "see its publisher's terms"

# The first that recognises a folder reads it, so the plain layout is last.
LAYOUTS = {
    "cityscapes": Layout(
        "Cityscapes", "non-commercial; by Cordts et al.", "cityscapes", _has("gtFine"), _cityscapes, ("val",)
    ),
    "camvid11": Layout(
        "CamVid, 11 classes",
        _CAMVID_TERMS,
        "camvid11",
        _has("trainannot", "valannot", "testannot"),
        _camvid11,
        ("test",),
    ),
    "camvid32": Layout(
        "CamVid, 32 classes", _CAMVID_TERMS, "camvid32", _has("*_L.png", "*/*_L.png"), _camvid32, ("test", ALL)
    ),
    "bdd100k": Layout("BDD100K", _SEE_TERMS, "cityscapes-train", _has("labels/sem_seg"), _bdd100k, ("val",)),
    "kitti": Layout("KITTI", _SEE_TERMS, "cityscapes", _has("training/semantic", "semantic"), _undivided(_kitti)),
    "synthia": Layout(
        "SYNTHIA",
        _SEE_TERMS,
        "synthia",
        _has("GT/LABELS"),
        _undivided(lambda folder: _by_name(folder / "RGB", folder / "GT/LABELS")),
    ),
    "sunrgbd": Layout("SUN RGB-D", _SEE_TERMS, "sunrgbd", _has("sunrgbd_train_test_labels"), _sunrgbd, ("test",)),
    "nyud": Layout("NYUD-v2", _SEE_TERMS, "nyu40", _has("seg40", "Label/[0-9]*.png"), _nyud, ("test",)),
    "idda": Layout(
        "IDDA (CARLA stills)",
        "no terms stated; by Alberti, Tavera, Masone and Caputo",
        "idda",
        _has("labels/*_T0[0-9]_[CH]*_[A-Z].png"),
        _plain,
        ("test_same_dom", "test_diff_dom", ALL),
    ),
    "carlascapes": Layout(
        "CarlaScapes", "GPL-2.0; by Yijun Zhai", "carla", _has("Town*_labelIds.png"), _undivided(_carlascapes)
    ),
    "gta5": Layout("GTA5", _SEE_TERMS, "cityscapes", _is_gta5, _plain),
    "plain": Layout("", "not stated", None, _has("labels", "*/labels", "CameraSeg", "*/CameraSeg"), _plain),
}
