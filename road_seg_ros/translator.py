"""Simulator video in, realistic video out: repainted from its labels by GADN, or restyled by a CycleGAN generator."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from .bundle import FRONT, Bundle
from .camera import Size, size_of
from .defaults import DEFAULT_TRANSLATOR
from .engines import Program
from .errors import BundleError, InputError
from .labels import IGNORE, training_sets
from .loaded_model import LoadedModel, camera_of
from .painting import Painting, Scene
from .resizing import resized
from .segmenter import Segmenter

KEY_EVERY = 2
LONGEST_GAP_SECONDS = 0.5


class Translation(NamedTuple):
    rgb: np.ndarray  # uint8 H×W×3
    labels: np.ndarray | None  # uint8, at the network's size: the class ids that were painted, if any were


class Translator(LoadedModel):
    """Get one from `load`, for each camera: it remembers the frame before."""

    def __init__(self, bundle: Bundle, engine: str, size: Size | None, camera: Size | None, key_every: int) -> None:
        if not bundle.manifest.translates:
            raise BundleError(f"{bundle.manifest.name} is a segmentation model, and cannot translate")
        super().__init__(bundle, engine, size, camera)
        self.front: Segmenter | None = None  # a restyler has none, and no memory
        if bundle.manifest.network.kind == "painter":
            self.front = Segmenter.load(bundle.folder / FRONT, engine, camera=camera, key_every=key_every)
        self._painting = Painting(len(self.manifest.classes))
        self._camera: Size | None = None
        self._seconds: float | None = None

    @classmethod
    def load(
        cls,
        model: str | Path = DEFAULT_TRANSLATOR,
        engine: str = "auto",
        size: Size | None = None,
        camera: Size | None = None,
        key_every: int = KEY_EVERY,
    ) -> "Translator":
        """The arguments are those of Segmenter.load. `size` is what the back half paints."""
        return cls(Bundle.open(model), engine, size, camera, key_every)

    def reset(self) -> None:
        with self._lock:
            self._forget()

    def __call__(self, rgb: np.ndarray, labels: np.ndarray | None = None, seconds: float | None = None) -> np.ndarray:
        """The frame repainted, at its own size.

        `labels` are ids of `class_names`, and replace the front half; it fills in any id beyond those.
        Given the frame's time, a gap or a jump back resets the memory. So does a new size, or a cut.
        """
        return self.translate(rgb, labels, seconds).rgb

    def translate(self, rgb: np.ndarray, labels: np.ndarray | None = None, seconds: float | None = None) -> Translation:
        camera = camera_of(rgb)
        if self.front is None:
            if labels is not None:
                raise InputError(f"{self.manifest.name} restyles pictures, and takes no labels")
            with self._lock:
                return Translation(_restyled(self.program(camera), rgb), None)
        if labels is not None and (labels.dtype != np.uint8 or labels.shape != rgb.shape[:2]):
            raise InputError(f"expected uint8 labels of shape {rgb.shape[:2]}, got {labels.dtype} {labels.shape}")
        with self._lock:
            gap = 0 if seconds is None or self._seconds is None else seconds - self._seconds
            if camera != self._camera or not 0 <= gap <= LONGEST_GAP_SECONDS:
                self._forget()
            self._camera, self._seconds = camera, seconds
            program = self.program(camera)
            scene = Scene.of(rgb, self._labels(rgb, labels, size_of(program.pixels)))
            frame = self._painting.paint(scene, partial(_run, program))
        enlarging = camera[0] > frame.shape[1]
        fitted = cv2.resize(frame, camera, interpolation=cv2.INTER_CUBIC) if enlarging else resized(frame, camera)
        return Translation(fitted, scene.labels.copy())

    def _labels(self, rgb: np.ndarray, given: np.ndarray | None, size: Size) -> np.ndarray:
        assert self.front
        if given is None:
            return self.front(rgb, size).mask
        labels = cv2.resize(given, size, interpolation=cv2.INTER_NEAREST_EXACT)
        if (unknown := labels >= len(self.manifest.classes)).any():
            return np.where(unknown, self.front(rgb, size).mask, labels)
        self.front.reset()
        return labels

    def _forget(self) -> None:
        self._painting.reset()
        if self.front:
            self.front.reset()


def paintable(label_names: Sequence[str], class_names: Sequence[str]) -> np.ndarray:
    """A table from a scheme's labels to the ids that a Translator takes. The unclear are left to its front half."""
    sets = training_sets(label_names, class_names)
    return np.where(sets.sum(axis=1) == 1, sets.argmax(axis=1), IGNORE).astype(np.uint8)


def _restyled(program: Program, rgb: np.ndarray) -> np.ndarray:
    """The change is made at the network's size and then enlarged, so a large frame keeps its detail."""
    small = resized(rgb, size_of(program.pixels))
    change = cv2.subtract(cv2.merge(list(_run(program, small))), small, dtype=cv2.CV_16S)
    return cv2.add(rgb, cv2.resize(change, size_of(rgb)), dtype=cv2.CV_8U)


def _run(program: Program, hints: np.ndarray) -> np.ndarray:
    program.feed(hints)
    return program.logits()
