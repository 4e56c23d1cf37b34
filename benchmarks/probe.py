"""Real nodes as child processes, and cameras that time their answers, with the DDS profile on both ends."""

import os
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import QoSProfile, qos_profile_sensor_data
from rclpy.time import Time

from road_seg_ros.messages import nanoseconds
from road_seg_ros.nodes.processes import keep_to_this_machine, running
from road_seg_ros.nodes.runtime import ros_context
from road_seg_ros.nodes.wiring import NodeSpec

NAMESPACE = f"/benchmark_{os.getpid()}"
PATIENCE = 2.0  # seconds before a frame counts as lost


class Probe(Node):
    """A frame's age runs from just before every camera publishes it until all their `outputs` have arrived."""

    def __init__(self, kind: type, outputs: dict[str, type], prefixes: Sequence[str], reliable: bool = False) -> None:
        super().__init__("probe", namespace=NAMESPACE)
        qos = QoSProfile(depth=5) if reliable else qos_profile_sensor_data
        ending = "/compressed" if hasattr(kind, "format") else ""
        self._cameras: list[Any] = [self.create_publisher(kind, f"{prefix}image{ending}", qos) for prefix in prefixes]
        self._sent: dict[int, float] = {}
        self._arrived: list[dict[int, float]] = []
        for prefix in prefixes:
            for topic, output in outputs.items():
                self._arrived.append({})
                self.create_subscription(output, prefix + topic, partial(self._note, self._arrived[-1]), 5)
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)

    def _note(self, times: dict[int, float], message: Any) -> None:
        times[nanoseconds(message.header.stamp)] = time.perf_counter()

    def send(self, message: Any) -> int:
        stamp = time.time_ns()
        message.header.stamp, self._sent[stamp] = Time(nanoseconds=stamp).to_msg(), time.perf_counter()
        for camera in self._cameras:
            camera.publish(message)
        return stamp

    def age_ms(self, stamp: int) -> float | None:
        if not all(stamp in times for times in self._arrived):
            return None
        return (max(times[stamp] for times in self._arrived) - self._sent[stamp]) * 1000

    def wait(self, until: float, stamp: int = -1) -> float | None:
        while (left := until - time.perf_counter()) > 0 and self.age_ms(stamp) is None:
            self._spinner.spin_once(timeout_sec=left)
        return self.age_ms(stamp)

    def round_trip(self, message: Any, patience: float = PATIENCE) -> float | None:
        return self.wait(time.perf_counter() + patience, self.send(message))

    def connect(self, message: Any, seconds: float = 15) -> bool:
        """Outlasts discovery and an engine build."""
        deadline, patience = time.monotonic() + seconds, 0.25
        while time.monotonic() < deadline:
            if self.round_trip(message, patience):
                return True
            patience = min(1.3 * patience, PATIENCE)
        return False

    def stream(self, messages: Sequence[Any], period: float, count: int) -> list[float]:
        """The ages of the frames that were answered."""
        start, stamps = time.perf_counter(), []
        for index in range(count):
            self.wait(start + index * period)
            stamps.append(self.send(messages[index % len(messages)]))
        self.wait(time.perf_counter() + PATIENCE, stamps[-1])
        return [age for age in map(self.age_ms, stamps) if age is not None]


@contextmanager
def probing(*arguments: Any) -> Iterator[Probe]:
    keep_to_this_machine()
    with ros_context([]):
        probe = Probe(*arguments)
        try:
            yield probe
        finally:
            probe.destroy_node()


def nodes(specs: Sequence[NodeSpec], **options: Any) -> Any:
    keep_to_this_machine()
    return running(specs, NAMESPACE, **options)


def seconds_until_active(node: subprocess.Popen[str]) -> float:
    """Of a node that has just started, with its stderr piped."""
    start = time.perf_counter()
    if not any("active, on" in line for line in node.stderr or []):
        raise SystemExit("the node did not start")
    return time.perf_counter() - start


def megabytes(process: subprocess.Popen[Any], field: str) -> float:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
    return round(int(kilobytes) * 1024 / 1e6, 1)
