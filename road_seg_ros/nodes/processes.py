"""Nodes as child processes, without `ros2 launch`."""

import ctypes
import os
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from .wiring import NodeSpec

STOP_SECONDS = 10
PR_SET_PDEATHSIG = 1


def keep_to_this_machine() -> None:
    """Overrides the environment, since sourcing ROS itself sets the range to the whole subnet."""
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    for name in ("ROS_STATIC_PEERS", "ROS_DISCOVERY_SERVER", "ROS_LOCALHOST_ONLY"):
        os.environ.pop(name, None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"


@contextmanager
def running(specs: Sequence[NodeSpec], namespace: str, **options: Any) -> Iterator[list[subprocess.Popen[Any]]]:
    """They stop with the block, or with this process if that is killed."""
    follow_parent = partial(ctypes.CDLL(None).prctl, PR_SET_PDEATHSIG, int(signal.SIGTERM))
    children = [subprocess.Popen(spec.command(namespace), preexec_fn=follow_parent, **options) for spec in specs]
    try:
        yield children
    finally:
        for child in children:
            child.terminate()
        for child in children:
            try:
                child.wait(STOP_SECONDS)
            except subprocess.TimeoutExpired:
                child.kill()
                child.wait()
