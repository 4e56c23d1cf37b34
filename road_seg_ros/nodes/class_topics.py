"""Class names travel beside a mask topic, latched: as a class file's JSON, and as LabelInfo where that exists."""

from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from ..errors import InputError, one_line
from ..labels import ClassFile
from ..planner_messages import fill_label_info, names_in_label_info

try:
    from vision_msgs.msg import LabelInfo, VisionClass
except ImportError:  # PyPI's ROS wheels lack it
    LabelInfo = None

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class ClassPublisher:
    def __init__(self, node: Node, namespace: str) -> None:
        self._node = node
        self._text = node.create_publisher(String, f"{namespace}/classes", LATCHED)
        self._info = LabelInfo and node.create_publisher(LabelInfo, f"{namespace}/label_info", LATCHED)

    def publish(self, classes: ClassFile) -> None:
        self._text.publish(String(data=classes.model_dump_json(exclude_defaults=True)))
        if self._info:
            self._info.publish(fill_label_info(LabelInfo(), VisionClass, classes.names))

    def close(self) -> None:
        for publisher in filter(None, (self._text, self._info)):
            self._node.destroy_publisher(publisher)


def follow_classes(node: Node, namespace: str, on_classes: Callable[[ClassFile], None]) -> list[Any]:
    """Returns its subscriptions. LabelInfo says less, so it counts only for a producer that sends nothing else."""
    heard: list[String] = []

    def read(parse: Callable[[], ClassFile]) -> None:
        try:
            on_classes(parse())
        except (ValueError, InputError) as error:
            node.get_logger().error(f"cannot use the class names under {namespace}/: {one_line(error)}")

    def on_text(message: String) -> None:
        heard[:] = [message]
        read(lambda: ClassFile.model_validate_json(message.data))

    def on_info(message: Any) -> None:
        if not heard:
            read(lambda: ClassFile(classes=names_in_label_info(message)))

    topics = [(String, "classes", on_text), (LabelInfo, "label_info", on_info)]
    return [node.create_subscription(kind, f"{namespace}/{name}", call, LATCHED) for kind, name, call in topics if kind]
