"""Frames that can be read in any order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ...frame import Frame
from ...labels import Scheme, scheme_named
from ..builtin import BuiltinDrive

Loader = Callable[[], Frame]


@dataclass(frozen=True)
class Dataset:
    title: str
    terms: str
    scheme: Scheme | None  # None if it has no labels
    loaders: Sequence[Loader]
    clips: Sequence[str]  # for each frame, the recording that it is from
    label_files: Sequence[Path] = ()  # for each frame, where labels are files

    def subset(self, chosen: Sequence[int]) -> "Dataset":
        loaders, clips = [self.loaders[i] for i in chosen], [self.clips[i] for i in chosen]
        label_files = [self.label_files[i] for i in chosen if self.label_files]
        return replace(self, loaders=loaders, clips=clips, label_files=label_files)


def builtin_dataset(seeds: range) -> Dataset:
    loaders, clips = [partial(_builtin_frame, seed) for seed in seeds], [str(seed) for seed in seeds]
    return Dataset("built-in drive (synthetic)", "Apache-2.0", scheme_named("builtin"), loaders, clips)


def _builtin_frame(seed: int) -> Frame:
    seconds, fov, height, pitch = np.random.default_rng([seed, 1]).uniform((0, 65, 1.2, -2), (60, 100, 2.2, 8))
    drive = BuiltinDrive(seed, fov_degrees=fov, height=height, pitch_degrees=pitch)
    view = drive.view(seconds)
    return Frame(view.rgb, f"seed{seed}", seconds, drive.calibration, view.labels)
