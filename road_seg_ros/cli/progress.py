"""What a command says about frames as it goes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

from ..errors import InputError, RoadSegError


@contextmanager
def frame_counter(total: int | None = None, title: str = "frames") -> Iterator[Callable[[], None]]:
    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        transient=True,
        disable=not sys.stdout.isatty(),
        refresh_per_second=2,
    ) as bar:
        task = bar.add_task(escape(title), total=total, visible=False)
        yield lambda: bar.update(task, advance=1, visible=True)


@contextmanager
def skipping_unreadable() -> Iterator[Callable[[InputError], None]]:
    """The work goes on past a bad frame. Each is named at the end, and the command then fails."""
    skipped: list[InputError] = []
    try:
        yield skipped.append
    finally:
        for error in skipped:
            typer.echo(f"skipped: {error}", err=True)
    if skipped:
        raise RoadSegError("not all frames could be read")
