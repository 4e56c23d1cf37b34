"""What road-seg and road-seg-train share."""

import io
import logging
import signal
import sys

import typer

from ..errors import RoadSegError, one_line


def new_app(description: str) -> typer.Typer:
    return typer.Typer(
        help=description,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )


def run_app(app: typer.Typer) -> None:
    logging.basicConfig(format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the locale lacks must not cost the results
        sys.stdout.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that unfinished files are removed
    try:
        app()
    except (RoadSegError, OSError) as error:
        sys.exit(f"error: {one_line(error)}")
    except MemoryError:
        sys.exit("error: out of memory")
