"""road-seg. Each command imports what it needs, so that --help is instant."""

import itertools
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from .. import defaults
from ..defaults import BUILTIN, DEFAULT_MODEL, DEFAULT_TRANSLATOR
from ..errors import RoadSegError
from .common import new_app, run_app
from .evaluate import evaluate
from .options import Engine, Model, NetworkSize, Seconds, Seed, SourceName, Topic, length, load_segmenter, text_option
from .record import record
from .segment import segment
from .translate import translate

app = new_app("Real-time road segmentation for ROS 2.")


@app.command()
def demo(
    source: SourceName = BUILTIN,
    out: Annotated[Path, typer.Option(help="The folder for demo.mp4, demo.png and summary.json.")] = Path("out/demo"),
    seconds: Seconds = 0.0,
    topic: Topic = "",
    pose: Annotated[str, text_option("TEXT", f"{defaults.POSE_HELP} With it, the grid is shown too.")] = "",
    fov: Annotated[float, typer.Option(min=0, max=170, help=defaults.FOV_HELP, show_default=False)] = 0.0,
    translated: Annotated[bool, typer.Option("--translate", help=defaults.TRANSLATE_HELP)] = False,
    translator: Annotated[str, typer.Option(metavar="NAME|PATH", help="For --translate.")] = DEFAULT_TRANSLATOR,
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

    player = {"source": source, "seconds": length(source, seconds), "seed": seed, "topic": topic}
    segmentation = {"model": model, "engine": engine, "size": size}
    with frame_counter() as count_frame:
        summary = run_demo(player, segmentation, translator if translated else "", pose, fov, out, count_frame)
    print(f"{summary['frames']} frames segmented. See demo.mp4, demo.png and summary.json in {out}")


for command in (segment, translate, evaluate, record):
    app.command()(command)


@app.command()
def bench(
    source: SourceName = BUILTIN,
    runs: Annotated[int, typer.Option(min=1, help="How many frames to time.")] = 100,
    json_file: Annotated[Path | None, typer.Option("--json", help="Also write the figures to this file.")] = None,
    topic: Topic = "",
    model: Model = DEFAULT_MODEL,
    engine: Engine = "auto",
    size: NetworkSize = "",
) -> None:
    """Time this machine, from a frame in memory to its full-size mask and confidence."""
    from ..camera import size_of
    from ..evaluation.speed import DISTINCT_FRAMES, time_segmenter
    from ..sources import Selection, open_source, peek
    from ..storage import check_result_file, write_json

    if json_file:
        check_result_file(json_file, ".json")
    first, frames = peek(open_source(source, selection=Selection(topic)), source)
    segmenter, camera = load_segmenter(model, engine, size, first), size_of(first.rgb)
    times = time_segmenter(segmenter, [frame.rgb for frame in itertools.islice(frames, DISTINCT_FRAMES)], runs)
    sizes = {"camera": camera, "network_size": segmenter.network_size(camera)}
    print("{}x{} frames, network at {}x{}".format(*camera, *sizes["network_size"]))
    for name, figures in times.items():
        print(f"{name.replace('_', ' '):16}", *(f"{key[:-3]} {value:7.2f} ms " for key, value in figures.items()))
    print(f"{1000 / times['segmenter']['median_ms']:.1f} frames/s")
    if json_file:
        write_json(json_file, {"setup": segmenter.describe(), **sizes, **times})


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
