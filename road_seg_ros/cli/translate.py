"""road-seg translate."""

from pathlib import Path
from typing import Annotated

import typer

from .. import defaults
from ..errors import InputError
from .options import Engine, Model, NetworkSize, Seconds, Seed, SourceNames, Topic, length, text_option


def translate(
    sources: SourceNames,
    out: Annotated[Path, typer.Option(help="A new video file (.mp4, .mkv, .mov), or a folder for frames.")],
    with_labels: Annotated[
        bool, typer.Option("--with-labels", help="Write a training set: each frame with the labels that were painted.")
    ] = False,
    true_labels: Annotated[
        bool, typer.Option("--true-labels", help="Paint from the source's ground truth, in place of the front half.")
    ] = False,
    topic: Topic = "",
    truth: Annotated[str, text_option("TOPIC|DIR", defaults.TRUTH_HELP)] = "",
    labels: Annotated[str, text_option("SCHEME|FILE", defaults.LABELS_HELP)] = "",
    split: Annotated[str, text_option("NAME", "A data set's split.")] = "",
    seconds: Seconds = 0.0,
    model: Model = defaults.DEFAULT_TRANSLATOR,
    engine: Engine = "auto",
    size: NetworkSize = "",
    seed: Seed = 0,
) -> None:
    """Repaint simulator video in a real camera's look. Needs no ROS."""
    from ..camera import optional_size, size_of
    from ..frame import Frame
    from ..labels import ClassFile
    from ..memory import reuse_large_buffers
    from ..overlap import pipelined
    from ..ranks import do_all
    from ..sinks.translations import translation_writer
    from ..sources import Selection, in_sequence, open_source, peek, until
    from ..translator import Translation, Translator, paintable
    from .progress import frame_counter, skipping_unreadable
    from .recordings import Recording, recordings

    if (truth or labels) and not (true_labels or split):
        raise InputError("--truth and --labels are read only with --true-labels")
    reuse_large_buffers()

    def translate_one(job: Recording) -> None:
        source, limit, count = job.source, length(job.source, seconds), 0
        place = out if with_labels else job.place(out)  # a training set takes each source as a clip
        with skipping_unreadable() as skip:
            selection = Selection(topic, truth, labels, split, true_labels or bool(split))
            opened = open_source(source, seed, skip, selection)
            scheme = opened.scheme if true_labels else None
            if true_labels and not scheme:
                raise InputError(f"{source} has no ground truth; name it with --truth, or leave out --true-labels")
            first, frames = peek(until(opened, limit), source)
            translator = Translator.load(model, engine, optional_size(size), size_of(first.rgb))
            print(translator.describe())
            ids = paintable(scheme.names, translator.class_names) if scheme and translator.front else None
            classes = None
            if with_labels and translator.front:
                classes = translator.manifest.class_file
            elif with_labels:
                if not scheme:
                    raise InputError(f"{model} makes no labels; with --true-labels, the source's own are written")
                classes = ClassFile.describing(scheme)

            def paint(frame: Frame) -> Translation:
                if not in_sequence(opened):
                    translator.reset()
                given = None if ids is None or frame.truth is None else ids.take(frame.truth)
                return translator.translate(frame.rgb, given, frame.seconds)

            with (
                translation_writer(place, opened.rate, classes) as write,
                frame_counter(None if limit else opened.frames) as count_frame,
            ):
                for frame, (rgb, painted) in pipelined(frames, paint):
                    write(frame, rgb, frame.truth if painted is None else painted)
                    count_frame()
                    count += 1
            print(f"Wrote {count} frames to {place}")

    do_all(recordings(sources), translate_one)
