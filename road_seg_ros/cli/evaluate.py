"""road-seg evaluate."""

from pathlib import Path
from typing import Annotated

import typer

from .. import defaults
from ..errors import RoadSegError
from .options import Engine, NetworkSize, Seconds, Seed, Topic, text_option


def evaluate(
    sources: Annotated[list[str], typer.Argument(help="Data sets, bags, folders of bags, or any other source.")],
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a self-contained report.")] = None,
    json_file: Annotated[Path | None, typer.Option("--json", metavar="FILE", help="Write all figures.")] = None,
    model: Annotated[list[str] | None, text_option("NAME|PATH", f"{defaults.MODEL_HELP} Repeat it to compare.")] = None,
    masks: Annotated[str, text_option("TOPIC|DIR", "Score masks that exist already; with --model, beside its.")] = "",
    mask_labels: Annotated[str, text_option("SCHEME|FILE", "The classes of --masks, if they do not say.")] = "",
    translator: Annotated[
        list[str] | None, text_option("NAME|PATH", "Also score the first model on this translator's output.")
    ] = None,
    real: Annotated[
        str, text_option("SOURCE", "Real frames to measure FID and KID against. Downloads an Inception network.")
    ] = "",
    topic: Topic = "",
    truth: Annotated[str, text_option("TOPIC|DIR", defaults.TRUTH_HELP)] = "",
    labels: Annotated[str, text_option("SCHEME|FILE", defaults.LABELS_HELP)] = "",
    split: Annotated[str, text_option("NAME", defaults.SPLIT_HELP)] = "",
    tolerance_ms: Annotated[
        float, typer.Option(min=0, max=1e6, help="Stamps this close are the same.")
    ] = defaults.TOLERANCE_MS,
    min_miou: Annotated[
        float | None, typer.Option(min=0, max=100, help="Fail under this, or with nothing to score.")
    ] = None,
    seconds: Seconds = 0.0,
    engine: Engine = "auto",
    size: NetworkSize = "",
    seed: Seed = 0,
) -> None:
    """Measure accuracy, confidence, flicker and latency. Needs no ROS."""
    from rich.console import Console

    from ..camera import optional_size
    from ..evaluation import running
    from ..evaluation.realism import Realism
    from ..evaluation.table import terminal_tables
    from ..memory import reuse_large_buffers
    from ..ranks import is_first
    from ..sources import Selection, open_source
    from ..storage import check_result_file, write_file, write_json
    from .progress import frame_counter

    if json_file:
        check_result_file(json_file, ".json")
    if report:
        check_result_file(report, ".html", ".htm")
    reuse_large_buffers()
    selection = Selection(topic, truth, labels, split, with_truth=True, tolerance_ms=tolerance_ms)
    models = model or ([] if masks and not translator else [defaults.DEFAULT_MODEL])
    realism = Realism(frame.rgb for frame in open_source(real)) if real else None
    request = running.Request(
        models, engine, optional_size(size), masks, mask_labels, selection, seconds, seed, translator or (), realism
    )
    rows = running.evaluate(sources, request, frame_counter)
    if not is_first():
        return
    figures = running.summary(rows)
    for part in terminal_tables(figures):
        Console().print(part, soft_wrap=not hasattr(part, "rows"))
    if json_file:
        write_json(json_file, figures)
    if report:
        from ..evaluation.report import render_report

        write_file(report, render_report(rows, figures).encode(errors="replace"))
        print(f"Wrote {report}")
    failures = [row.error for row in rows if row.error] + (
        running.shortfalls(rows, min_miou) if min_miou is not None else []
    )
    if failures:
        raise RoadSegError("; ".join(failures))
