"""The demo's own node: it pairs each frame with its mask, and keeps the pipeline's latest diagnostics."""

from collections import deque
from collections.abc import Callable

import numpy as np
from diagnostic_msgs.msg import DiagnosticArray
from rclpy.node import Node
from sensor_msgs.msg import Image

from ..messages import image_view
from . import diagnostics
from .wiring import CAMERA_TOPIC, MASK_TOPIC

QUEUE_DEPTH = 30


class Recorder(Node):
    def __init__(self, namespace: str, on_pair: Callable[[np.ndarray, np.ndarray], None]) -> None:
        super().__init__("recorder", namespace=namespace)
        self.reports: dict[str, dict[str, str]] = {}
        self._on_pair = on_pair
        self._images: deque[Image] = deque(maxlen=QUEUE_DEPTH)
        self._masks: deque[Image] = deque(maxlen=QUEUE_DEPTH)
        self.create_subscription(Image, MASK_TOPIC, lambda mask: self._pair(self._masks, mask), QUEUE_DEPTH)
        self.create_subscription(Image, CAMERA_TOPIC, lambda image: self._pair(self._images, image), QUEUE_DEPTH)
        self.create_subscription(DiagnosticArray, diagnostics.TOPIC, self._note, QUEUE_DEPTH)

    def _pair(self, queue: deque[Image], message: Image) -> None:
        queue.append(message)
        while self._images and self._masks:
            image_time, mask_time = (_time(waiting[0]) for waiting in (self._images, self._masks))
            if image_time == mask_time:
                self._on_pair(image_view(self._images.popleft()), image_view(self._masks.popleft()))
            else:
                (self._images if image_time < mask_time else self._masks).popleft()

    def _note(self, array: DiagnosticArray) -> None:
        for status in array.status:
            if f"/{status.hardware_id}".startswith(f"{self.get_namespace()}/"):
                self.reports[status.name.partition(": ")[2]] = {pair.key: pair.value for pair in status.values}


def _time(message: Image) -> tuple[int, int]:
    return message.header.stamp.sec, message.header.stamp.nanosec
