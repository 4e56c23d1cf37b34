"""road-seg segment."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from ..defaults import DEFAULT_MODEL
from ..errors import InputError
from .options import Engine, Model, NetworkSize, Seconds, Seed, SourceNames, Topic, length, load_segmenter


def segment(
    sources: SourceNames,
    out: Annotated[Path | None, typer.Option(help="The folder for the class-id PNGs and classes.json.")] = None,
    bag: Annotated[
        Path | None, typer.Option(help="From a bag, a new one: its topics, and the masks beside them.")
    ] = None,
    overlay: Annotated[bool, typer.Option("--overlay", help="Also write overlay.mp4, or an overlay topic.")] = False,
    topic: Topic = "",
    seconds: Seconds = 0.0,
    model: Model = DEFAULT_MODEL,
    engine: Engine = "auto",
    size: NetworkSize = "",
    seed: Seed = 0,
) -> None:
    """Write a mask for each frame of a source. Needs no ROS."""
    from ..overlap import pipelined
    from ..ranks import do_all
    from ..sinks.masks import mask_folder
    from ..sources import Selection, open_source, peek, until
    from .progress import frame_counter, skipping_unreadable
    from .recordings import Recording, recordings

    if not out and not bag:
        raise InputError("give --out DIR for PNGs, --bag PATH for a new bag, or both")

    def segment_one(job: Recording) -> None:
        source, folder, new_bag = job.source, out and job.place(out), bag and job.place(bag)
        with skipping_unreadable() as skip:
            opened, limit, count = open_source(source, seed, skip, Selection(topic)), length(source, seconds), 0
            old_bag = getattr(opened, "bag", None)
            if new_bag and (not old_bag or old_bag.path.resolve() in new_bag.resolve().parents):
                raise InputError("--bag needs a bag as its source, and a place outside that")
            first, frames = peek(until(opened, limit), source)
            segmenter = load_segmenter(model, engine, size, first)
            with ExitStack() as stack:
                add = write = None
                if new_bag and old_bag:
                    from ..sinks.bag import bag_with_masks

                    contents = old_bag.records(), old_bag.topics, segmenter.manifest
                    add = stack.enter_context(bag_with_masks(new_bag, *contents, overlay, not limit))
                if folder:
                    rate = opened.rate if overlay else None
                    write = stack.enter_context(mask_folder(folder, source, segmenter.manifest, rate))
                count_frame = stack.enter_context(frame_counter(None if limit else opened.frames))
                for frame, result in pipelined(frames, lambda frame: segmenter(frame.rgb)):
                    if write:
                        write(frame, result.mask)
                    if add:
                        add(frame, result.mask, result.confidence)
                    count_frame()
                    count += 1
            print(f"Wrote {count} masks to {' and '.join(map(str, filter(None, (folder, new_bag))))}")

    do_all(recordings(sources), segment_one)
