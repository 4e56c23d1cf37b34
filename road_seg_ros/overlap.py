"""Running one stage of a stream while the next works."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TypeVar

Item = TypeVar("Item")


def one_ahead(items: Iterable[Item]) -> Iterator[Item]:
    rest = iter(items)

    def fetch() -> list[Item]:
        return list(islice(rest, 1))

    with ThreadPoolExecutor(1) as thread:
        coming = thread.submit(fetch)
        while ready := coming.result():
            coming = thread.submit(fetch)
            yield ready[0]
