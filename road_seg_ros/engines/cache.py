"""Built engines on disk. An entry that is damaged, or no longer loads or passes its check, is built again."""

import hashlib
import json
import logging
import os
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import safetensors.numpy

from ..bundle import Bundle
from ..errors import one_line
from ..storage import atomic_file
from .base import Program
from .checks import check_program

MAX_ENTRIES = 24
DIGEST_BYTES = hashlib.sha256().digest_size

log = logging.getLogger(__name__)


def cache_folder() -> Path:
    root = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("ROAD_SEG_CACHE") or root / "road_seg_ros")


def cached_program(
    bundle: Bundle,
    facts: Mapping[str, object],
    build: Callable[[], tuple[bytes, np.ndarray]],
    load: Callable[[bytes], Program],
) -> Program:
    """`facts` are all that the build depends on, the model apart. `build` gives an engine and its known-good logits."""
    model = bundle.manifest.model_dump(include={"sha256", "network", "preprocessing"})
    key = hashlib.sha256(json.dumps([model, facts], sort_keys=True).encode()).hexdigest()
    path = cache_folder() / f"{key[:32]}.engine"
    if os.path.exists(path):
        try:
            engine, expected = _read(path)
            return check_program(bundle, load(engine), expected)
        except Exception as error:  # each runtime fails in its own way, and the cure is the same
            log.warning("rebuilding the cached engine %s: %s", path, one_line(error))
    engine, expected = build()
    program = check_program(bundle, load(engine), expected)
    try:
        _write(path, engine, expected)
    except OSError as error:
        log.warning("cannot cache the engine in %s: %s. Set ROAD_SEG_CACHE", path.parent, error.strerror)
    return program


def _read(path: Path) -> tuple[bytes, np.ndarray]:
    with path.open("rb") as file:
        digest, body = file.read(DIGEST_BYTES), file.read()
    if hashlib.sha256(body).digest() != digest:
        raise ValueError("its checksum is wrong")
    arrays = safetensors.numpy.load(body)
    return arrays["engine"].tobytes(), arrays["expected"]


def _write(path: Path, engine: bytes, expected: np.ndarray) -> None:
    body = safetensors.numpy.save({"engine": np.frombuffer(engine, np.uint8), "expected": expected.copy()})
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with atomic_file(path) as partial, partial.open("wb") as file:
        file.writelines([hashlib.sha256(body).digest(), body])
    for old in sorted(path.parent.glob("[0-9a-f]" * 32 + ".engine"), key=os.path.getatime)[:-MAX_ENTRIES]:
        old.unlink(missing_ok=True)
