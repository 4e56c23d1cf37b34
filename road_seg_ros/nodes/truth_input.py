"""A camera's ground truth, for a worker thread to look up by a frame's stamp."""

import threading
from typing import Any

import numpy as np
from rclpy.node import Node
from sensor_msgs.msg import Image

from ..labels import ClassFile
from ..messages import message_to_labels, nanoseconds
from ..translator import paintable
from .class_topics import follow_classes
from .runtime import steady_timer
from .subscription import DISCOVERY_PERIOD, QUEUE_DEPTH, MatchingSubscription

LONGEST_WAIT = 0.2  # seconds; the labels may be sent just after their frame


class TruthInput:
    def __init__(self, node: Node, topic: str, class_names: list[str]) -> None:
        self._node, self._topic, self._class_names = node, topic, class_names
        self._recent: dict[int, Image] = {}
        self._arrival = threading.Condition()
        self._decoding: tuple[Any, np.ndarray] | None = None
        self._labels = MatchingSubscription(node, [(node.resolve_topic_name(topic), Image)], self._receive)
        self._classes = follow_classes(node, topic, self._on_classes)
        self._timer = steady_timer(node, DISCOVERY_PERIOD, self._labels.refresh)

    def _on_classes(self, classes: ClassFile) -> None:
        self._decoding = classes.labels(self._topic), paintable(classes.names, self._class_names)

    def _receive(self, message: Image) -> None:
        with self._arrival:
            self._recent[nanoseconds(message.header.stamp)] = message
            if len(self._recent) > QUEUE_DEPTH:
                del self._recent[next(iter(self._recent))]
            self._arrival.notify()

    def labels_at(self, stamp: int) -> np.ndarray | None:
        """As the translator's class ids."""
        with self._arrival:
            self._arrival.wait_for(lambda: stamp in self._recent, LONGEST_WAIT if self._labels.has_publisher else 0)
            message = self._recent.pop(stamp, None)
        if message is None or not self._decoding:
            warning = f"{self._topic} gave no labels or no class names for a frame, so the front half labelled it"
            self._node.get_logger().warning(warning, throttle_duration_sec=10)
            return None
        scheme, ids = self._decoding
        return ids.take(message_to_labels(message, scheme, self._topic))

    def close(self) -> None:
        self._node.destroy_timer(self._timer)
        self._labels.close()
        for subscription in self._classes:
            self._node.destroy_subscription(subscription)
