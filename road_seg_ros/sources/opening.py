"""From what a user names to a source of frames, with its ground truth if that is wanted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from ..defaults import BUILTIN, TOLERANCE_MS
from ..errors import InputError, refuse
from ..frame import Frame
from ..labels import Scheme, open_scheme, scheme_beside, unclear_scheme
from .bags.finding import bag_files, bags_in
from .builtin import BuiltinDrive
from .datasets import Dataset, default_splits, open_dataset, recognise
from .images import IMAGE_SUFFIXES, ImageFiles, images_in
from .partners import FolderPartner, Partner, labels_for

NO_TRUTH = "none"
OnUnreadable = Callable[[InputError], None]


class Source(Protocol):
    frames: int | None  # if known
    scheme: Scheme | None  # of its ground truth

    @property
    def rate(self) -> float:
        """Frames a second."""

    def __iter__(self) -> Iterator[Frame]: ...


@dataclass(frozen=True)
class Selection:
    """Which of a source's contents are meant. What is left empty is found, where that is plain."""

    topic: str = ""
    truth: str = ""
    labels: str = ""
    split: str = ""
    with_truth: bool = False
    tolerance_ms: float = TOLERANCE_MS


class DatasetFrames:
    rate = 10.0

    def __init__(self, dataset: Dataset, in_sequence: bool) -> None:
        self.dataset, self.scheme, self.in_sequence = dataset, dataset.scheme, in_sequence
        self.frames: int | None = len(dataset.loaders)

    def __iter__(self) -> Iterator[Frame]:
        return (replace(load(), seconds=index / self.rate) for index, load in enumerate(self.dataset.loaders))


class WithTruth:
    def __init__(self, source: Source, open_truth: Callable[[], Partner]) -> None:
        self.source, self._open_truth, self.truth = source, open_truth, open_truth()
        self.scheme: Scheme | None = self.truth.scheme
        self.frames, self._played = source.frames, False

    @property
    def rate(self) -> float:
        return self.source.rate

    def __iter__(self) -> Iterator[Frame]:
        self.truth, self._played = self._open_truth() if self._played else self.truth, True
        return (replace(frame, truth=labels_for(frame, self.truth)) for frame in self.source)


def in_sequence(source: Source) -> bool:
    """Whether each frame may follow the one before, as in a video."""
    return not isinstance(source, DatasetFrames) or source.in_sequence


def open_source(
    name: str, seed: int = 0, on_unreadable: OnUnreadable = refuse, selection: Selection | None = None
) -> Source:
    """With `on_unreadable`, bad frames are reported to it and skipped. The built-in drive never ends."""
    selection, path = selection or Selection(), Path(name).expanduser()
    if name == BUILTIN:
        return BuiltinDrive(seed)
    if not name or not path.exists():
        raise InputError(f"source {name!r} does not exist; give an image, a folder, a video, a bag or {BUILTIN!r}")
    path = path.parent if path.name == "metadata.yaml" else path
    if selection.with_truth and not selection.truth and not bag_files(path) and (layout := recognise(path)):
        splits = [selection.split] if selection.split else default_splits(layout, path)
        dataset = open_dataset(layout, path, splits, open_scheme(selection.labels) if selection.labels else None)
        return DatasetFrames(dataset, in_sequence=layout == "plain")
    source, truth = _frames(path, selection, on_unreadable), selection.truth
    if selection.with_truth and not truth and bag_files(path):
        from .bags.frames import BagFrames
        from .bags.topics import truth_topic

        assert isinstance(source, BagFrames)
        truth = truth_topic(source.bag, source.topic) or ""
    if truth in ("", NO_TRUTH):
        return source
    return WithTruth(source, lambda: open_partner(source, truth, selection.labels, selection.tolerance_ms))


def images_of(folder: Path) -> list[Path]:
    return images_in(folder) or (images_in(folder / "images") if (folder / "images").is_dir() else [])


def _frames(path: Path, selection: Selection, on_unreadable: OnUnreadable) -> Source:
    if bag_files(path):
        from .bags.bag import Bag  # like PyAV, the bag libraries take a while to import
        from .bags.frames import BagFrames

        return BagFrames(Bag(path), selection.topic, on_unreadable)
    if path.is_dir():
        if paths := images_of(path):
            return ImageFiles(paths, on_unreadable)
        if bags := bags_in(path):
            raise InputError(f"{path} is a folder of bags; name one, such as {bags[0]}")
        raise InputError(f"{path} holds no images ({', '.join(sorted(IMAGE_SUFFIXES))})")
    if path.suffix.lower() in IMAGE_SUFFIXES:
        return ImageFiles([path])
    from .video import VideoFile

    return VideoFile(path, on_unreadable)


def open_partner(source: Source, name: str, labels: str, tolerance_ms: float, option: str = "--labels") -> Partner:
    """Label pictures for a source's frames, from a folder or from a topic of its bag."""
    from .bags.frames import BagFrames, TopicPartner
    from .bags.topics import named_topic, recorded_scheme

    frames = source.source if isinstance(source, WithTruth) else source
    bag, folder = frames.bag if isinstance(frames, BagFrames) else None, Path(name).expanduser()
    scheme, tolerance = open_scheme(labels) if labels else None, round(tolerance_ms * 1e6)
    if bag:  # any wider, and a label would go to the frame before its own
        tolerance = min(tolerance, round(0.5e9 / frames.rate))
    if folder.is_dir() and not (bag and any(topic.name == name for topic in bag.topics)):
        if not (scheme := scheme or scheme_beside(folder)):
            raise unclear_scheme(folder, option)
        return FolderPartner(folder, scheme, tolerance if bag else None)
    if not bag:
        raise InputError(f"{name} is no folder, and only a bag has topics")
    topic = named_topic(bag, name)
    if not (scheme := scheme or recorded_scheme(bag, topic)):
        raise unclear_scheme(f"{topic} in {bag.path}", option)
    return TopicPartner(bag, topic, scheme, tolerance)
