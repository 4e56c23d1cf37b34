"""A count of frames on the terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def frame_counter(total: int | None = None) -> Iterator[Callable[[], None]]:
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), transient=True, refresh_per_second=2) as bar:
        task = bar.add_task("frames", total=total, visible=False)
        yield lambda: bar.update(task, advance=1, visible=True)
