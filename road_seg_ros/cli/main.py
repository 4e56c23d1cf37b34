"""road-seg. Each command imports what it needs, so that --help is instant."""

import itertools
import json
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from .. import defaults
from ..defaults import BUILTIN, DEFAULT_MODEL
from ..errors import InputError, RoadSegError
from .common import new_app, run_app

if TYPE_CHECKING:
    from ..frame import Frame
    from ..segmenter import Segmenter

BUILTIN_SECONDS = 10.0

app = new_app("Real-time road segmentation for ROS 2.")

SourceName = Annotated[str, typer.Argument(help=defaults.SOURCE_HELP)]
Model = Annotated[str, typer.Option(metavar="NAME|PATH", help=defaults.MODEL_HELP)]
Engine = Annotated[str, typer.Option(metavar="NAME", help=defaults.ENGINE_HELP)]
NetworkSize = Annotated[str, typer.Option(metavar="WxH", help=defaults.SIZE_HELP, show_default=False)]
Seed = Annotated[int, typer.Option(min=0, help=defaults.SEED_HELP)]
Seconds = Annotated[
    float,
    typer.Option(
        min=0, help="How much of the source to take. By default all of a file, or 10 of builtin.", show_default=False
    ),
]


def _length(source: str, seconds: float) -> float:
    return seconds or (BUILTIN_SECONDS if source == BUILTIN else 0.0)


def _load(model: str, engine: str, size: str, first: "Frame") -> "Segmenter":
    from ..camera import parse_size, size_of
    from ..memory import reuse_large_buffers
    from ..segmenter import Segmenter

    reuse_large_buffers()
    segmenter = Segmenter.load(model, engine, parse_size(size) if size else None, size_of(first.rgb))
    print(segmenter.describe())
    return segmenter


@app.command()
def demo(
    source: SourceName = BUILTIN,
    out: Annotated[Path, typer.Option(help="The folder for demo.mp4, demo.png and summary.json.")] = Path("out/demo"),
    seconds: Seconds = 0.0,
    model: Model = DEFAULT_MODEL,
    engine: Engine = "auto",
    size: NetworkSize = "",
    seed: Seed = 0,
) -> None:
    """Play a source through the real ROS 2 nodes, and record the result."""
    if not find_spec("rclpy"):
        raise RoadSegError("the demo needs ROS 2: source an install, or run `make demo`, which brings its own")
    from ..nodes.demo import run_demo
    from .progress import frame_counter

    player = {"source": source, "seconds": _length(source, seconds), "seed": seed}
    with frame_counter() as count_frame:
        summary = run_demo(player, {"model": model, "engine": engine, "size": size}, out, count_frame)
    print(f"{summary['frames']} frames segmented. See demo.mp4, demo.png and summary.json in {out}")


@app.command()
def segment(
    source: SourceName,
    out: Annotated[Path, typer.Option(help="The folder for the class-id PNGs and classes.json.")],
    overlay: Annotated[bool, typer.Option("--overlay", help="Also write overlay.mp4.")] = False,
    seconds: Seconds = 0.0,
    model: Model = DEFAULT_MODEL,
    engine: Engine = "auto",
    size: NetworkSize = "",
    seed: Seed = 0,
) -> None:
    """Write a mask for each frame of a source. Needs no ROS."""
    from ..sinks.masks import mask_folder
    from ..sources import open_source, peek, until
    from .progress import frame_counter

    skipped: list[InputError] = []
    opened, length, count = open_source(source, seed, skipped.append), _length(source, seconds), 0
    try:
        first, frames = peek(until(opened, length), source)
        segmenter = _load(model, engine, size, first)
        with (
            mask_folder(out, source, segmenter.manifest, opened.rate if overlay else None) as write,
            frame_counter(None if length else opened.frames) as count_frame,
        ):
            for frame in frames:
                write(frame, segmenter(frame.rgb).mask)
                count_frame()
                count += 1
    finally:
        for error in skipped:
            typer.echo(f"skipped: {error}", err=True)
    print(f"Wrote {count} masks to {out}")
    if skipped:
        raise RoadSegError(f"{len(skipped)} of the files could not be read")


@app.command()
def bench(
    source: SourceName = BUILTIN,
    runs: Annotated[int, typer.Option(min=1, help="How many frames to time.")] = 100,
    json_file: Annotated[Path | None, typer.Option("--json", help="Also write the figures to this file.")] = None,
    model: Model = DEFAULT_MODEL,
    engine: Engine = "auto",
    size: NetworkSize = "",
) -> None:
    """Time this machine, from a frame in memory to its full-size mask and confidence."""
    from ..camera import size_of
    from ..evaluation.speed import DISTINCT_FRAMES, time_segmenter
    from ..sources import open_source, peek

    first, frames = peek(open_source(source), source)
    segmenter, camera = _load(model, engine, size, first), size_of(first.rgb)
    times = time_segmenter(segmenter, [frame.rgb for frame in itertools.islice(frames, DISTINCT_FRAMES)], runs)
    sizes = {"camera": camera, "network_size": segmenter.network_size(camera)}
    print("{}x{} frames, network at {}x{}".format(*camera, *sizes["network_size"]))
    for name, figures in times.items():
        print(f"{name.replace('_', ' '):16}", *(f"{key[:-3]} {value:7.2f} ms " for key, value in figures.items()))
    print(f"{1000 / times['segmenter']['median_ms']:.1f} frames/s")
    if json_file:
        json_file.write_text(json.dumps({"setup": segmenter.describe(), **sizes, **times}, indent=2) + "\n")


@app.command()
def doctor(model: Model = DEFAULT_MODEL, engine: Engine = "auto", size: NetworkSize = "") -> None:
    """Say what is installed, what will run, and why."""
    from ..doctor import findings

    failed = False
    for state, subject, text in findings(model, engine, size):
        print(f"{state:8}{subject:16}{text}")
        failed |= state == "PROBLEM"
    raise typer.Exit(int(failed))


def main() -> None:
    run_app(app)


if __name__ == "__main__":
    main()
