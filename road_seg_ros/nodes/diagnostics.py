"""Reports on /diagnostics."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from .runtime import steady_timer

TOPIC = "/diagnostics"
PERIOD = 1.0
OK, WARN, ERROR = DiagnosticStatus.OK, DiagnosticStatus.WARN, DiagnosticStatus.ERROR


class Report(NamedTuple):
    subject: str
    level: bytes
    message: str
    values: dict[str, object]


class Diagnostics:
    """On a timer, so that a dead input is reported too. Trouble is also logged, once each time it starts."""

    def __init__(self, node: Node, reports: Callable[[], Iterable[Report]]) -> None:
        self._node, self._reports = node, reports
        self._publisher = node.create_publisher(DiagnosticArray, TOPIC, 10)
        self._levels: dict[str, bytes] = {}
        steady_timer(node, PERIOD, self.publish)

    def publish(self) -> None:
        array = DiagnosticArray()
        array.header.stamp = self._node.get_clock().now().to_msg()
        name = self._node.get_fully_qualified_name().lstrip("/")
        for subject, level, message, values in self._reports():
            if level not in (OK, self._levels.get(subject)):
                self._node.get_logger().warning(f"{subject}: {message}")
            self._levels[subject] = level
            pairs = [KeyValue(key=key, value=str(value)) for key, value in values.items()]
            array.status.append(
                DiagnosticStatus(
                    level=level, name=f"{name}: {subject}", message=message, hardware_id=name, values=pairs
                )
            )
        self._publisher.publish(array)
