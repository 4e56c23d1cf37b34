"""road-seg-train. Each command imports what it needs, so that --help is instant."""

import json
import logging
import math
import os
import threading
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from road_seg_ros.cli.common import new_app, run_app
from road_seg_ros.cli.options import Model, Topic, text_option
from road_seg_ros.defaults import DEFAULT_MODEL
from road_seg_ros.memory import reuse_large_buffers

if TYPE_CHECKING:
    from .recipe import Recipe

app = new_app("Train road_seg_ros models, and export them as bundles.")


Overrides = Annotated[list[str] | None, typer.Argument(help="key=value, such as optimiser.lr=1e-3.")]
MovedData = Annotated[Path | None, typer.Option(help="The data folder, if it has moved since training.")]
Labels = Annotated[str, text_option("SCHEME|FILE", "The classes of the labelled set, if it does not say.")]
Split = Annotated[str, text_option("NAME", "Of the labelled set. By default train, or all if it has no such split.")]


@app.command()
def run(
    recipe: Annotated[str, typer.Argument(help="A shipped recipe's name, a YAML file, or a run to resume.")],
    overrides: Overrides = None,
) -> None:
    """Train. Run the same command again to resume."""
    from .loading import load_recipe

    settings = load_recipe(recipe, overrides or [])
    _train(settings)
    if not settings.export:
        print(f"Finished. Next: road-seg-train export {settings.folder} --out BUNDLE")


def _train(recipe: "Recipe", deadline: float = math.inf) -> None:
    """Only the first process returns."""
    from .loop import train
    from .methods import METHODS

    reached, bundle = train(recipe, METHODS[recipe.method].method, deadline), recipe.folder / "bundle"
    if reached < recipe.steps:
        print(f"Stopped and saved at step {reached} in {recipe.folder}. Run the same command to resume.")
        raise typer.Exit(130)
    if int(os.environ.get("RANK", 0)):
        raise typer.Exit
    if recipe.export and bundle.exists():
        print(f"Finished already, and exported to {bundle}")
    elif recipe.export:
        export(recipe.folder, bundle)


@app.command()
def export(
    run: Annotated[Path, typer.Argument(help="A run's folder; its latest checkpoint is exported.")],
    out: Annotated[Path, typer.Option(help="The bundle's folder, which must be new or empty.")],
    data: MovedData = None,
    front: Annotated[Path | None, typer.Option(help="A translator's front half, in place of the recipe's.")] = None,
) -> None:
    """Quantise a run's network, score it, and write a bundle."""
    from .export import export_bundle

    for score in export_bundle(run, out, data, front).manifest.scores:
        print(f"{score.data}, {score.frames} frames, {score.engine}: {score.miou:.2f} mIoU")
    print(f"Wrote {out}")


@app.command()
def score(
    run: Annotated[Path, typer.Argument(help="A run's folder; its latest checkpoint is scored.")],
    attacker: Annotated[
        Path | None, typer.Option(metavar="MODEL", help="Also score under FGSM noise, made against this model or run.")
    ] = None,
    data: MovedData = None,
) -> None:
    """Print a run's scores on its recipe's test data, as JSON, without exporting it."""
    from .scoring import score_run

    print(json.dumps(score_run(run, data, attacker), indent=1))


@app.command()
def expand(
    synthetic: Annotated[Path, typer.Argument(help="A labelled data set.")],
    real: Annotated[Path, typer.Argument(help="Unlabelled frames: a folder, a video or a bag.")],
    out: Annotated[Path, typer.Option(help="The new data set's folder. The run and its translator go to OUT-run.")],
    overrides: Overrides = None,
    recipe: Annotated[str, typer.Option(metavar="NAME|FILE", help="Of the restyler.")] = "cyclegan-ad",
    split: Split = "",
    labels: Labels = "",
) -> None:
    """Restyle a synthetic data set to look real, and keep its labels. Run the same command again to resume."""
    from .cyclegan.expand import expansion_recipe, write_restyled
    from .data import labelled_choice

    settings = expansion_recipe(recipe, labelled_choice(synthetic, split, labels), real, out, overrides or [])
    _train(settings)
    print(f"Wrote {write_restyled(settings, settings.folder / 'bundle', out)} frames and their labels to {out}")


@app.command()
def adapt(
    to: Annotated[str, typer.Option(metavar="SOURCE", help="Unlabelled frames of the camera: a bag, video or folder.")],
    out: Annotated[Path, typer.Option(metavar="BUNDLE", help="The new bundle. The report goes to BUNDLE-report.html.")],
    overrides: Overrides = None,
    model: Model = DEFAULT_MODEL,
    minutes: Annotated[float, typer.Option(min=0.1, max=1e5, help="For everything, the export included.")] = 15,
    topic: Topic = "",
    with_data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Labelled data that the model was trained on.")
    ] = None,
    split: Split = "",
    labels: Labels = "",
    check: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Labelled frames of the new camera, scored in the report only.")
    ] = None,
) -> None:
    """Adapt a model to a new camera, without labels. Run the same command again to resume."""
    began = time.monotonic()
    from .adaptation.adapt import Job
    from .data import labelled_choice

    source = labelled_choice(with_data, split, labels) if with_data else None
    job = Job(model, to, topic, out, source, check, began, 60 * minutes, overrides or [])
    _train(job.recipe, job.training_deadline)
    print(job.finish())


def main() -> None:
    reuse_large_buffers(keep_megabytes=2000)
    # TensorBoard's thread prints a traceback for a full disk, and then hands the error to this one.
    threading.excepthook = lambda fault: (
        None if isinstance(fault.exc_value, OSError) else threading.__excepthook__(fault)
    )
    # NNCF makes it warn of a missing CUDA, which is not needed. Torch would reset a level.
    logging.getLogger("torch.utils.cpp_extension").addFilter(lambda record: record.levelno > logging.WARNING)
    try:
        run_app(app)
    except ModuleNotFoundError as error:
        raise SystemExit(f"error: training needs {error.name}; in the clone, run: pip install '.[train]'") from error


if __name__ == "__main__":
    main()
