"""Writing so that a crash leaves nothing half-done under a final name."""

import errno
import json
import os
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import InputError

NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Names `path` in an error about the disk, which would name no file or a temporary one."""
    try:
        yield
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        raise OSError(f"cannot write {path}: {os.strerror(error.errno)}") from error


@contextmanager
def atomic_file(path: Path) -> Iterator[Path]:
    """Yields a path to write, which replaces `path` if the block writes it and succeeds."""
    partial = path.with_name(f".{path.stem}.{threading.get_native_id()}.partial{path.suffix}")
    try:
        with writing(path):
            yield partial
            if partial.exists():
                partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def new_folder(final: Path) -> Iterator[Path]:
    """Yields a folder to fill, which becomes `final` if the block succeeds."""
    final.parent.mkdir(parents=True, exist_ok=True)
    with writing(final), tempfile.TemporaryDirectory(prefix=".partial-", dir=final.parent) as scratch:
        (folder := Path(scratch) / "new").mkdir()
        yield folder
        publish_folder(folder, final)


def write_file(path: Path, data: bytes | memoryview) -> None:
    with atomic_file(path) as partial:
        partial.write_bytes(data)


def write_json(path: Path, figures: object) -> None:
    write_file(path, json.dumps(figures, indent=1, allow_nan=False).encode() + b"\n")


def check_result_file(path: Path, *suffixes: str) -> None:
    """Before the work. A slip such as `--json drive.mcap` must not cost a recording."""
    ours = path.suffix.lower() in suffixes and path.name not in ("classes.json", "manifest.json")
    if path.is_dir() or (path.exists() and not ours):
        raise InputError(f"{path} exists, and is no earlier result; choose another name")
    path.parent.mkdir(parents=True, exist_ok=True)


def is_taken(path: Path) -> bool:
    return path.exists() and (not path.is_dir() or any(path.iterdir()))


def publish_folder(partial: Path, final: Path) -> None:
    for path in filter(Path.is_file, partial.rglob("*")):
        with path.open("rb") as file:
            os.fsync(file.fileno())
    partial.rename(final)
