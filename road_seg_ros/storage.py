"""Writing so that a crash leaves nothing half-done under a final name."""

import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yields a path to write, which replaces `path` if the block writes it and succeeds."""
    partial = path.with_name(f".{path.stem}.{threading.get_native_id()}.partial{path.suffix}")
    try:
        yield partial
        if partial.exists():
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def new_folder(final: Path) -> Iterator[Path]:
    """Yields a folder to fill, which becomes `final` if the block succeeds."""
    final.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".partial-", dir=final.parent) as scratch:
        (folder := Path(scratch) / "new").mkdir()
        yield folder
        publish_folder(folder, final)


def is_taken(path: Path) -> bool:
    return path.exists() and (not path.is_dir() or any(path.iterdir()))


def publish_folder(partial: Path, final: Path) -> None:
    for path in filter(Path.is_file, partial.rglob("*")):
        with path.open("rb") as file:
            os.fsync(file.fileno())
    partial.rename(final)
