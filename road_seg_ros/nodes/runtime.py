"""Starting and stopping a node's process."""

import logging
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import rclpy
from rclpy.clock import Clock, ClockType
from rclpy.executors import SingleThreadedExecutor
from rclpy.logging import get_logger, get_logging_directory
from rclpy.node import Node
from rclpy.signals import SignalHandlerOptions

from ..errors import RoadSegError, one_line
from ..memory import reuse_large_buffers
from ..stopping import STOP_SIGNALS, note_stop_requests
from . import dds


@contextmanager
def ros_context(arguments: list[str] | None = None, profile: Path = dds.PROFILE) -> Iterator[None]:
    os.environ.update(ours := dds.profile_environment(profile))
    if ours and (problem := dds.shared_memory_problem([profile])):
        get_logger("dds").warning(f"frames may be lost: {problem}")
    reuse_large_buffers()
    arguments = sys.argv if arguments is None else arguments
    # rclpy's own handler would close the context under a worker thread that is still publishing.
    rclpy.init(args=[*arguments, *_logging_arguments()], signal_handler_options=SignalHandlerOptions.NO)
    try:
        yield
    finally:
        rclpy.shutdown()
        for variable in ours:
            os.environ.pop(variable, None)


def _logging_arguments() -> list[str]:
    """ROS refuses to start without its log file, and a vehicle's home folder is often read-only."""
    try:
        (folder := Path(get_logging_directory())).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except (OSError, RuntimeError) as error:
        print(f"logging to the console only, since ROS_LOG_DIR cannot be written: {one_line(error)}", file=sys.stderr)
        return ["--ros-args", "--disable-external-lib-logs"]
    return []


def steady_timer(node: Node, seconds: float, callback: Callable[[], None]) -> Any:
    """Simulated time stops with the simulator, which is when these timers matter most."""
    return node.create_timer(seconds, callback, clock=Clock(clock_type=ClockType.STEADY_TIME))


def spin_until(node: Node, done: Callable[[], bool]) -> None:
    executor = SingleThreadedExecutor()
    executor.add_node(node)
    while not done():
        executor.spin_once(timeout_sec=0.1)
    executor.remove_node(node)


def run_node(create: Callable[[], Any], profile: Path = dds.PROFILE) -> None:
    """The node has `start()`, and `finished()`, which may raise what ended it."""
    logging.basicConfig(format="%(message)s")
    stop_requests: list[int] = []
    note_stop_requests(stop_requests)
    with ros_context(profile=profile):
        node = create()
        logger = node.get_logger()
        try:
            with suppress(KeyboardInterrupt), ExitStack() as stack:
                stack.callback(node.destroy_node)
                stack.callback(note_stop_requests, stop_requests)
                # Until the node has started, a signal interrupts at once: an engine build can take minutes.
                for number in STOP_SIGNALS:
                    signal.signal(number, signal.default_int_handler)
                if not stop_requests:
                    node.start()
                note_stop_requests(stop_requests)
                spin_until(node, lambda: bool(stop_requests) or node.finished())
        except (RoadSegError, OSError) as error:
            logger.fatal(one_line(error))
            sys.exit(1)
