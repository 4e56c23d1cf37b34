"""A new ROS 2 bag: everything in an old one, and the masks beside it."""

import tempfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rosbags.convert.converter import LATCH, STATIC_MSGTYPE_RENAMES, generate_message_converter
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer
from rosbags.rosbag2.metadata import parse_qos
from rosbags.typesys import Stores, TypesysError, get_types_from_msg, get_typestore

from ..bundle import Manifest
from ..drawing import overlay
from ..errors import InputError, one_line
from ..frame import Frame
from ..recorded import Record, Topic, standard_types
from ..storage import publish_folder, writing

UNKNOWN_HASH = "RIHS01_" + "0" * 64
IMAGE, COMPRESSED, TEXT = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage", "std_msgs/msg/String"

AddResult = Callable[[Frame, np.ndarray, np.ndarray], None]


class _Copier:
    """ROS 2 messages are copied byte for byte, and ROS 1 messages are converted."""

    def __init__(self, writer: Writer, records: Iterator[Record]) -> None:
        self._writer, self._records = writer, records
        self._next = next(records, None)
        self._types = get_typestore(Stores.ROS2_JAZZY)
        self._routes: dict[Topic, tuple[Any, Callable[[bytes], Any]]] = {}

    def copy(self, until: float) -> None:
        while (record := self._next) and record.received <= until:
            if record.topic not in self._routes:
                self._routes[record.topic] = self._route(record.topic)
            connection, convert = self._routes[record.topic]
            self._writer.write(connection, record.received, convert(record.data))
            self._next = next(self._records, None)

    def _route(self, topic: Topic) -> tuple[Any, Callable[[bytes], Any]]:
        if topic.serialisation != "ros1":
            about = {"msgdef": topic.definition, "rihs01": _hash(topic), "serialization_format": topic.serialisation}
            if not topic.definition and topic.type in self._types.fielddefs:
                about = {"typestore": self._types}  # type: ignore[dict-item]
            return self._connect(topic.name, topic.type, parse_qos(topic.qos), about), memoryview
        old, kind = get_typestore(Stores.EMPTY), STATIC_MSGTYPE_RENAMES.get(topic.type, topic.type)
        try:
            old.register(defined := get_types_from_msg(topic.definition, topic.type))
            if kind not in self._types.fielddefs:
                self._types.register(
                    {name: fields for name, fields in defined.items() if name not in self._types.fielddefs}
                )
            with redirect_stdout(StringIO()):
                convert = generate_message_converter(
                    old, self._types, topic.type, kind, {}, src_is2=False, dst_is2=True
                )
        except (TypesysError, KeyError) as error:
            raise InputError(f"cannot convert {topic.name} ({topic.type}) to ROS 2: {one_line(error)[:200]}") from error
        return self._connect(topic.name, kind, LATCH if topic.qos else [], {"typestore": self._types}), convert

    def _connect(self, name: str, kind: str, qos: Any, about: dict[str, Any]) -> Any:
        same = (each for each in self._writer.connections if (each.topic, each.msgtype) == (name, kind))
        return next(same, None) or self._writer.add_connection(name, kind, offered_qos_profiles=qos, **about)


def _hash(topic: Topic) -> str:
    try:
        (store := get_typestore(Stores.EMPTY)).register(get_types_from_msg(topic.definition, topic.type))
        return store.hash_rihs01(topic.type) if topic.definition else UNKNOWN_HASH
    except (TypesysError, KeyError):
        return UNKNOWN_HASH


@contextmanager
def bag_with_masks(
    out: Path, records: Iterator[Record], topics: Collection[Topic], manifest: Manifest, with_overlay: bool, whole: bool
) -> Iterator[AddResult]:
    """Unless `whole`, the copy ends with the last frame added."""
    if out.exists() or out.is_symlink():
        raise InputError(f"{out} already exists; a bag is never overwritten")
    out.parent.mkdir(parents=True, exist_ok=True)
    with writing(out), tempfile.TemporaryDirectory(prefix=".partial-", dir=out.parent) as scratch:
        writer = Writer(Path(scratch) / out.name, version=8, storage_plugin=StoragePlugin.MCAP)
        writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        with writer:
            copier, results = _Copier(writer, records), _Results(writer, topics, manifest, with_overlay)

            def add(frame: Frame, mask: np.ndarray, confidence: np.ndarray) -> None:
                copier.copy(frame.received)
                results.add(frame, mask, confidence)

            yield add
            if whole:
                copier.copy(np.inf)
        publish_folder(Path(scratch) / out.name, out)


class _Results:
    def __init__(self, writer: Writer, topics: Collection[Topic], manifest: Manifest, with_overlay: bool) -> None:
        self._writer, self._manifest, self._store = writer, manifest, standard_types()
        namespace, number = "/segmentation", 1
        while any(topic.name.startswith(f"{namespace}/") for topic in topics):
            namespace = f"/segmentation_{(number := number + 1)}"
        kinds = {"classes": TEXT, "mask": IMAGE, "confidence": IMAGE} | (
            {"overlay/compressed": COMPRESSED} if with_overlay else {}
        )
        self._connections = {
            name: writer.add_connection(
                f"{namespace}/{name}", kind, typestore=self._store, offered_qos_profiles=LATCH if kind == TEXT else []
            )
            for name, kind in kinds.items()
        }
        self._named = False

    def add(self, frame: Frame, mask: np.ndarray, confidence: np.ndarray) -> None:
        types = self._store.types
        stamp = types["builtin_interfaces/msg/Time"](*divmod(frame.stamp or 0, 10**9))
        header = types["std_msgs/msg/Header"](stamp, frame.frame_id)
        if not self._named:
            self._write("classes", frame, self._manifest.class_file.model_dump_json(exclude_defaults=True))
            self._named = True
        for name, pixels in (("mask", mask), ("confidence", confidence)):
            self._write(name, frame, header, *pixels.shape, "mono8", 0, pixels.shape[1], pixels.ravel())
        if "overlay/compressed" in self._connections:
            picture = overlay(frame.rgb, mask, np.array(self._manifest.palette, np.uint8))
            jpeg = cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))[1].ravel()
            self._write("overlay/compressed", frame, header, "rgb8; jpeg compressed bgr8", jpeg)

    def _write(self, name: str, frame: Frame, *fields: Any) -> None:
        connection = self._connections[name]
        message = self._store.types[connection.msgtype](*fields)
        self._writer.write(connection, frame.received, self._store.serialize_cdr(message, connection.msgtype))
