"""Footage as a bag's messages, and as a bag."""

from pathlib import Path
from typing import Any

from cases import Footage
from rosbags.rosbag2 import StoragePlugin, Writer

from road_seg_ros.messages import nanoseconds
from road_seg_ros.recorded import standard_types
from road_seg_ros.sinks.bag import COMPRESSED, IMAGE

FRAME_NANOSECONDS = 40_000_000


def messages_of(footage: Footage, jpeg: bool, repeats: int = 1) -> list[Any]:
    types, (width, height), messages = standard_types().types, footage.size, []
    for number, pixels in enumerate((footage.jpegs if jpeg else footage.frames) * repeats):
        stamp = types["builtin_interfaces/msg/Time"](*divmod((number + 1) * FRAME_NANOSECONDS, 10**9))
        fields = ("jpeg",) if jpeg else (height, width, "rgb8", 0, 3 * width)
        header = types["std_msgs/msg/Header"](stamp, "camera")
        messages.append(types[COMPRESSED if jpeg else IMAGE](header, *fields, pixels.ravel()))
    return messages


def write_bag(path: Path, messages: list[Any]) -> Path:
    store, kind = standard_types(), messages[0].__msgtype__
    with Writer(path, version=8, storage_plugin=StoragePlugin.MCAP) as writer:
        connection = writer.add_connection("/camera/image", kind, typestore=store)
        for message in messages:
            writer.write(connection, nanoseconds(message.header.stamp), store.serialize_cdr(message, kind))
    return path
