"""Evaluating sources: each gives a row, and a row has a scorecard for each predictor."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..camera import Size, size_of
from ..defaults import BUILTIN, BUILTIN_SECONDS
from ..errors import InputError
from ..labels import canonical
from ..motion import MotionTracker
from ..overlap import in_turn, pipelined
from ..ranks import share_out
from ..segmenter import Segmenter
from ..sources import Selection, Source, in_sequence, open_partner, open_source, peek, until
from ..sources.bags.finding import bags_in
from ..sources.datasets import default_splits, recognise
from ..sources.opening import WithTruth
from ..translator import Translator
from . import looks
from .predictors import About, Model, OnTranslated, Predictor, RecordedMasks
from .realism import Realism
from .scorecard import Scorecard, accuracy_figures

NAMED_EXAMPLES = 5
Progress = Callable[[int | None, str], AbstractContextManager[Callable[[], None]]]


@dataclass(frozen=True)
class Request:
    models: Sequence[str]
    engine: str = "auto"
    size: Size | None = None
    masks: str = ""
    mask_labels: str = ""
    selection: Selection = field(default_factory=lambda: Selection(with_truth=True))
    seconds: float = 0.0
    seed: int = 0
    translators: Sequence[str] = ()
    realism: Realism | None = None


@dataclass
class Row:
    title: str
    cards: list[tuple[About, Scorecard]] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    error: str | None = None

    def figures(self) -> dict[str, Any]:
        models = [{"model": each.name, "setup": each.setup, **card.figures()} for each, card in self.cards]
        return {"source": self.title, **self.facts, "notes": self.notes, "error": self.error, "models": models}


def evaluate(names: Sequence[str], request: Request, progress: Progress) -> list[Row]:
    """With several sources, one that cannot be read gets a row that says why."""
    jobs = [job for name in names for job in _expanded(name, request.selection)]
    loaded: dict[str, Segmenter] = {}

    def models(camera: Size) -> list[Model]:
        for name in request.models:
            if name not in loaded:
                loaded[name] = Segmenter.load(name, request.engine, request.size, camera)
        return [Model(name, loaded[name], camera) for name in request.models]

    def row_of(job: tuple[str, str, Selection]) -> Row:
        title, name, selection = job
        row = Row(title)
        try:
            _fill(row, name, replace(request, selection=selection), models, progress)
        except InputError as error:
            if len(jobs) == 1:
                raise
            row.cards, row.error = [], str(error)
        return row

    return share_out(jobs, row_of)


def _expanded(name: str, selection: Selection) -> Iterator[tuple[str, str, Selection]]:
    path = Path(name).expanduser()
    if name == BUILTIN:
        yield "built-in drive (synthetic)", name, selection
    elif not selection.truth and (layout := recognise(path)):
        for split in [selection.split] if selection.split else default_splits(layout, path):
            yield name if split == "all" else f"{name} ({split})", name, replace(selection, split=split)
    else:
        bags = [str(bag) for bag in bags_in(path)] if name else []
        yield from ((each, each, selection) for each in bags or [name])


def _fill(row: Row, name: str, request: Request, models: Callable[[Size], list[Model]], progress: Progress) -> None:
    unreadable: list[str] = []
    selection, seconds = request.selection, request.seconds or (BUILTIN_SECONDS if name == BUILTIN else 0)
    source = open_source(name, request.seed, lambda error: unreadable.append(str(error)), selection)
    recorded: list[RecordedMasks] = []
    if request.masks:
        partner = open_partner(source, request.masks, request.mask_labels, selection.tolerance_ms, "--mask-labels")
        recorded.append(RecordedMasks(request.masks, partner))
    try:
        first, frames = peek(until(source, seconds), name)
    except InputError as error:
        raise InputError(unreadable[0]) if unreadable else error from None
    running, camera = models(size_of(first.rgb)), size_of(first.rgb)
    translated = []
    for model in request.translators:
        load = partial(Translator.load, model, request.engine, camera=camera)
        translated.append(OnTranslated(running[0], model, translator := load(), afresh=True))
        if translator.front and in_sequence(source):
            translated.append(OnTranslated(running[0], model, load(), afresh=False))
    predictors: list[Predictor] = [*running, *translated, *recorded]
    for each in predictors:
        judged = (translated or request.realism) and (each is predictors[0] or each in translated)
        appearance = looks.Looks(request.realism) if judged else None
        row.cards.append((each.about, Scorecard(each.about.classes, source.scheme, appearance)))

    # On a CPU the model has all the cores, and anything beside it would only spoil its latency.
    on_gpu = any(isinstance(each, Model) and each.segmenter.engine.on_gpu for each in predictors)
    predicted = (pipelined if on_gpu else in_turn)(frames, lambda frame: [each(frame) for each in predictors])
    tracker = MotionTracker() if in_sequence(source) else None
    # Finer than the translator's own flow, or its errors would go unseen.
    fine_tracker = MotionTracker(looks.SIZE, thorough=True) if tracker and row.cards[0][1].looks else None
    without_truth: list[str] = []
    count = 0
    with progress(None if seconds else source.frames, row.title) as advance:
        for frame, predictions in predicted:
            motion, fine_motion = (track(frame.rgb) if track else None for track in (tracker, fine_tracker))
            for (_, card), prediction in zip(row.cards, predictions, strict=True):
                card.add(frame, prediction, motion)
                if card.looks and prediction:
                    card.looks.add(frame.rgb if prediction.picture is None else prediction.picture, fine_motion)
            if source.scheme and frame.truth is None:
                without_truth.append(frame.name)
            count += 1
            advance()
    _describe(row, source, count, without_truth, unreadable, whole=not seconds)
    if recorded and not seconds:
        _note(row, "masks without a frame", recorded[0].partner.unpaired)


def _describe(
    row: Row, source: Source, count: int, without_truth: list[str], unreadable: list[str], whole: bool
) -> None:
    frames = source.source if isinstance(source, WithTruth) else source
    spare = source.truth.unpaired if isinstance(source, WithTruth) and whole else []
    row.facts = {
        "topic": getattr(frames, "topic", None),
        "labels": source.scheme and source.scheme.name,
        "frames": count,
        "frames_without_truth": without_truth,
        "truth_without_frames": spare,
        "unreadable_frames": len(unreadable),
    }
    row.notes = list(bag.notes) if (bag := getattr(frames, "bag", None)) else []
    if not source.scheme:
        row.notes.append("no ground truth, so only what needs none is reported")
    _note(row, "frames without ground truth", without_truth)
    _note(row, "labels without a frame", spare)
    _note(row, "frames that could not be read", unreadable)
    for predictor, card in row.cards:
        if card.frames < count:
            row.notes.append(f"frames without a mask on {predictor.name}, and so left out there: {count - card.frames}")
        if card.confusion and not card.confusion.shared.names:
            row.notes.append(f"{predictor.name} and the labels share no class")
    if len({frozenset(map(canonical, card.confusion.shared.names)) for _, card in row.cards if card.confusion}) > 1:
        row.notes.append("the models are scored on different classes, so compare them by class and not by mIoU")


def _note(row: Row, what: str, names: list[str]) -> None:
    if names:
        examples = names[:NAMED_EXAMPLES] + ["..."] * (len(names) > NAMED_EXAMPLES)
        row.notes.append(f"{what} ({len(names)}): {', '.join(examples)}")


def summary(rows: Sequence[Row]) -> dict[str, Any]:
    """The first model's figures over all rows come first. Accuracy is pooled only if rows share their classes."""
    cards = [row.cards[0][1] for row in rows if row.cards]
    scored = [card.confusion for card in cards if card.confusion and card.scored_frames]
    pooled = None
    if scored and all(each.shared.names == scored[0].shared.names for each in scored):
        pooled = copy.copy(scored[0])
        pooled.counts, pooled.label_pixels = (
            np.sum([getattr(each, key) for each in scored], axis=0) for key in ("counts", "label_pixels")
        )
    return {
        **accuracy_figures(pooled),
        "frames": sum(card.frames for card in cards),
        "scored_frames": sum(card.scored_frames for card in cards),
        "sources": [row.figures() for row in rows],
    }


def shortfalls(rows: Sequence[Row], least_miou: float) -> list[str]:
    """Of the first model. A row that could not be scored falls short too."""
    found = []
    for row in rows:
        card = row.cards[0][1] if row.cards else None
        if not card or not card.confusion or not card.scored_frames:
            found.append(f"nothing could be scored on {row.title}")
        elif card.confusion.miou < least_miou:
            found.append(f"mIoU {card.confusion.miou:.2f} on {row.title} is under {least_miou:g}")
    return found
