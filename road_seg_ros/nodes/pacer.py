"""Pacing for sources that can wait, such as recordings and simulators."""

import threading
import time
from collections import Counter
from typing import Any

from rclpy.node import Node
from sensor_msgs.msg import Image

POLL_SECONDS = 0.05
SETTLE_SECONDS = 0.5  # the far end of a match can lag behind ours, and would miss the first frame


class Pacer:
    """Never ahead of real time. In lock-step, it also waits for the last stage's output for each frame.

    Its methods block, so call them off the executor's thread. They return early once `stopping` is set.
    """

    def __init__(self, node: Node, answer_topic: str | None, timeout: float) -> None:
        self._node, self._timeout = node, timeout
        self.answer_topic = answer_topic and node.resolve_topic_name(answer_topic)
        self.stopping = threading.Event()
        self.counts = Counter(sent=0, failed=0)
        self._answered = threading.Event()
        self._awaited: Any = None
        self._last: tuple[float, float] | None = None
        if answer_topic:
            node.create_subscription(Image, answer_topic, self._on_answer, 5)

    def _on_answer(self, message: Image) -> None:
        if message.header.stamp == self._awaited:
            self._answered.set()

    def _pipeline_is_up(self, publisher: Any, subscribers: int) -> bool:
        answerable = not self.answer_topic or self._node.count_publishers(self.answer_topic) > 0
        return answerable and publisher.get_subscription_count() >= subscribers

    def wait_for_subscribers(self, publisher: Any, subscribers: int) -> None:
        if not self._pipeline_is_up(publisher, subscribers):
            while not self._pipeline_is_up(publisher, subscribers) and not self.stopping.wait(POLL_SECONDS):
                pass
            self.stopping.wait(SETTLE_SECONDS)
        elif not self.counts["sent"]:
            self.stopping.wait(SETTLE_SECONDS)

    def wait_for_answer(self) -> None:
        if self._awaited is None:
            return
        deadline = time.monotonic() + self._timeout
        while not self._answered.wait(POLL_SECONDS) and not self.stopping.is_set():
            if time.monotonic() > deadline:
                self.counts["failed"] += 1
                break
        self._awaited = None

    def begin_frame(self, seconds: float, stamp: Any) -> None:
        """Waits until the frame at `seconds` on the source's clock is due. Time once lost is not caught up."""
        now = due = time.monotonic()
        if self._last:
            due = max(self._last[0] + seconds - self._last[1], now)
            self.stopping.wait(due - now)
        self._last = due, seconds
        self._answered.clear()
        self._awaited = stamp if self.answer_topic else None
        self.counts["sent"] += 1
