"""Where the masks to be scored come from: a model, or a recording."""

import time
from dataclasses import replace
from typing import NamedTuple, Protocol

import numpy as np

from ..camera import Size, size_of
from ..frame import Frame
from ..labels import VOID, Colour, palette_for
from ..segmenter import Segmenter
from ..sources.partners import Partner, labels_for
from ..translator import Translator


class Prediction(NamedTuple):
    mask: np.ndarray
    confidence: np.ndarray | None = None
    milliseconds: float | None = None
    picture: np.ndarray | None = None  # what the model saw, if not the frame


class About(NamedTuple):
    """All that a finished row keeps of a predictor, which may hold an open bag."""

    name: str
    setup: str
    classes: list[str]
    palette: list[Colour]


class Predictor(Protocol):
    about: About

    def __call__(self, frame: Frame) -> Prediction | None: ...


class Model:
    def __init__(self, name: str, segmenter: Segmenter, camera: Size) -> None:
        self.segmenter = segmenter
        width, height = segmenter.network_size(camera)
        setup = f"{width}x{height}, {segmenter.engine.name}, {segmenter.engine.description}"
        self.about = About(name, setup, segmenter.class_names, segmenter.manifest.palette)

    def __call__(self, frame: Frame) -> Prediction:
        self.segmenter.program(size_of(frame.rgb))  # an engine build is no part of a frame's latency
        start = time.perf_counter()
        result = self.segmenter(frame.rgb)
        return Prediction(result.mask, result.confidence, (time.perf_counter() - start) * 1000)


class OnTranslated:
    """A model on a translator's output. `afresh` makes that a per-frame method, which is the baseline."""

    def __init__(self, model: Model, name: str, translator: Translator, afresh: bool) -> None:
        self._model, self._translator, self._afresh = model, translator, afresh
        title = f"{model.about.name} on {name}{', each frame afresh' * bool(afresh and translator.front)}"
        self.about = model.about._replace(name=title, setup=f"{model.about.setup}; latency is the translator's")

    def __call__(self, frame: Frame) -> Prediction:
        if self._afresh:
            self._translator.reset()
        for half in filter(None, (self._translator, self._translator.front)):
            half.program(size_of(frame.rgb))
        start = time.perf_counter()
        picture = self._translator(frame.rgb, seconds=frame.seconds)
        milliseconds = (time.perf_counter() - start) * 1000
        return self._model(replace(frame, rgb=picture))._replace(milliseconds=milliseconds, picture=picture)


class RecordedMasks:
    def __init__(self, name: str, partner: Partner) -> None:
        self.partner = partner
        classes = [VOID if each in partner.scheme.unscored else each for each in partner.scheme.names]
        palette = [(red, green, blue) for red, green, blue in partner.scheme.colours or palette_for(classes)]
        self.about = About(name, "recorded masks", classes, palette)

    def __call__(self, frame: Frame) -> Prediction | None:
        mask = labels_for(frame, self.partner)
        return None if mask is None else Prediction(mask)
