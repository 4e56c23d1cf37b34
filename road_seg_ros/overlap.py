"""Running one stage of a stream while the next works."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def one_ahead(items: Iterable[Item]) -> Iterator[Item]:
    rest = iter(items)

    def fetch() -> list[Item]:
        return list(islice(rest, 1))

    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(fetch)
        while ready := coming.result():
            coming = thread.submit(fetch)
            yield ready[0]


def in_turn(items: Iterable[Item], work: Callable[[Item], Result]) -> Iterator[tuple[Item, Result]]:
    return ((item, work(item)) for item in items)


def pipelined(items: Iterable[Item], work: Callable[[Item], Result]) -> Iterator[tuple[Item, Result]]:
    """Reading, the work and the caller's loop each get a thread."""
    return one_ahead(in_turn(one_ahead(items), work))
