"""A bag's camera as a source, and its label topics as partners of that."""

import itertools
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import numpy as np

from ...calibration import Calibration
from ...errors import InputError
from ...frame import Frame, stamp_name
from ...labels import Scheme
from ...messages import calibration_in, message_to_labels, message_to_rgb, nanoseconds
from ...recorded import Record
from ..partners import StampIndex
from .bag import Bag
from .topics import camera_topic, info_topic, named_topic

FRAMES_FOR_RATE = 12
KEPT_BEHIND = 16


def _stamp(record: Record, message: Any) -> int:
    return nanoseconds(message.header.stamp) or record.received  # some drivers leave it at zero


class BagFrames:
    scheme: Scheme | None = None

    def __init__(self, bag: Bag, topic: str, on_unreadable: Callable[[InputError], None]) -> None:
        self.bag, self._on_unreadable = bag, on_unreadable
        self.topic = named_topic(bag, topic) if topic else camera_topic(bag)
        self.frames: int | None = sum(count for each, count in bag.topics.items() if each.name == self.topic)

    @cached_property
    def rate(self) -> float:
        records = itertools.islice(self.bag.records([self.topic]), FRAMES_FOR_RATE)
        with suppress(InputError):
            gaps = np.diff([_stamp(record, record.message()) for record in records])
            if (gaps > 0).any():
                return float(np.clip(1e9 / np.median(gaps[gaps > 0]), 0.1, 1000))
        return 10.0

    def __iter__(self) -> Iterator[Frame]:
        info, calibration, first, latest = info_topic(self.bag, self.topic), None, None, -1
        for number, record in enumerate(self.bag.records([self.topic, info or self.topic])):
            if record.topic.name == info:
                calibration = _calibration(record)
                continue
            try:
                message = record.message()
                rgb, stamp = message_to_rgb(message), _stamp(record, message)
            except InputError as error:
                fault = InputError(f"{self.topic} in {self.bag.path}: {error}")
                if "depth" in str(error):
                    raise fault from error
                self._on_unreadable(fault)
                continue
            first = stamp if first is None else first
            # A stamp that repeats or runs back must not give two frames one name.
            name = stamp_name(stamp) if stamp > latest else f"{stamp_name(stamp)}-again{number}"
            latest = max(latest, stamp)
            seconds = (stamp - first) / 1e9
            yield Frame(rgb, name, seconds, calibration, None, stamp, message.header.frame_id, record.received)


def _calibration(record: Record) -> Calibration | None:
    with suppress(InputError):
        return calibration_in(record.message())
    return None


class TopicPartner:
    """Its own pass through the bag, so memory stays flat however late the labels were recorded."""

    def __init__(self, bag: Bag, topic: str, scheme: Scheme, tolerance: int) -> None:
        self._bag, self._topic, self.scheme = bag, topic, scheme
        self.origin = f"{topic} in {bag.path}"
        self._index = StampIndex([_stamp(record, record.message()) for record in bag.records([topic])], tolerance)
        self._stream = enumerate(bag.records([topic]))
        self._passed: OrderedDict[int, Record] = OrderedDict()

    @property
    def unpaired(self) -> list[str]:
        return [stamp_name(stamp) for stamp in self._index.unused()]

    def take(self, frame: Frame) -> np.ndarray | None:
        if (wanted := self._index.take(frame.stamp or 0)) is None:
            return None
        if wanted not in self._passed and self._passed and wanted < next(reversed(self._passed)):
            self._stream = enumerate(self._bag.records([self._topic]))
            self._passed.clear()
        while wanted not in self._passed:
            self._passed.update([next(self._stream)])
            if len(self._passed) > KEPT_BEHIND:
                self._passed.popitem(last=False)
        return message_to_labels(self._passed[wanted].message(), self.scheme, self.origin)
