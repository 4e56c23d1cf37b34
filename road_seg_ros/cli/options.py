"""The arguments and options that several commands take."""

from typing import TYPE_CHECKING, Annotated

import typer

from .. import defaults

if TYPE_CHECKING:
    from ..frame import Frame
    from ..segmenter import Segmenter


def text_option(metavar: str, description: str) -> typer.models.OptionInfo:
    return typer.Option(metavar=metavar, help=description, show_default=False)


SourceName = Annotated[str, typer.Argument(help=defaults.SOURCE_HELP)]
SourceNames = Annotated[list[str], typer.Argument(help=f"{defaults.SOURCE_HELP} Or several, or a folder of bags.")]
Model = Annotated[str, typer.Option(metavar="NAME|PATH", help=defaults.MODEL_HELP)]
Engine = Annotated[str, typer.Option(metavar="NAME", help=defaults.ENGINE_HELP)]
NetworkSize = Annotated[str, text_option("WxH", defaults.SIZE_HELP)]
Topic = Annotated[str, text_option("NAME", defaults.TOPIC_HELP)]
Seed = Annotated[int, typer.Option(min=0, help=defaults.SEED_HELP)]
Seconds = Annotated[
    float,
    typer.Option(
        min=0, help="How much of the source to take. By default all of a file, or 10 of builtin.", show_default=False
    ),
]


def length(source: str, seconds: float) -> float:
    return seconds or (defaults.BUILTIN_SECONDS if source == defaults.BUILTIN else 0.0)


def load_segmenter(model: str, engine: str, size: str, first: "Frame") -> "Segmenter":
    from ..camera import optional_size, size_of
    from ..memory import reuse_large_buffers
    from ..segmenter import Segmenter

    reuse_large_buffers()
    segmenter = Segmenter.load(model, engine, optional_size(size), size_of(first.rgb))
    print(segmenter.describe())
    return segmenter
