"""Times a real segmentation_node from topic to topic, with the DDS profile on both ends."""

import json
import os
import re
import subprocess
import time
from pathlib import Path

import numpy as np
from rclpy.executors import SingleThreadedExecutor
from rclpy.node import Node
from rclpy.qos import QoSProfile, qos_profile_sensor_data
from sensor_msgs.msg import Image
from workload import argument_parser, prepare

from road_seg_ros import Segmenter
from road_seg_ros.evaluation.speed import milliseconds, percentiles
from road_seg_ros.messages import fill_image
from road_seg_ros.nodes.runtime import ros_context
from road_seg_ros.nodes.wiring import NodeSpec

NAMESPACE = f"/benchmark_{os.getpid()}"
SUSTAINABLE = 0.8  # of the model's own rate


class Camera(Node):
    """A frame's age runs from just before it is published until its mask and confidence have both arrived."""

    def __init__(self, frames: list[np.ndarray], reliable: bool) -> None:
        super().__init__("camera", namespace=NAMESPACE)
        self._messages = [fill_image(Image(), rgb, Image().header) for rgb in frames]
        self._publisher = self.create_publisher(
            Image, "image", QoSProfile(depth=5) if reliable else qos_profile_sensor_data
        )
        self._sent: list[float] = []
        self._arrived: dict[str, dict[int, float]] = {"mask": {}, "confidence": {}}
        for name, times in self._arrived.items():
            self._listen(f"segmentation/{name}", times)
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)

    def _listen(self, topic: str, times: dict[int, float]) -> None:
        self.create_subscription(
            Image, topic, lambda image: times.update({image.header.stamp.sec: time.perf_counter()}), 5
        )

    def send(self) -> int:
        number = len(self._sent)
        message = self._messages[number % len(self._messages)]
        message.header.stamp.sec = number
        self._sent.append(time.perf_counter())
        self._publisher.publish(message)
        return number

    def age_ms(self, number: int) -> float | None:
        if not all(number in times for times in self._arrived.values()):
            return None
        return (max(times[number] for times in self._arrived.values()) - self._sent[number]) * 1000

    def wait(self, until: float, number: int = -1) -> float | None:
        while (left := until - time.perf_counter()) > 0 and self.age_ms(number) is None:
            self._spinner.spin_once(timeout_sec=left)
        return self.age_ms(number)

    def round_trip(self) -> float | None:
        return self.wait(time.perf_counter() + 2, self.send())

    def stream(self, period: float, count: int) -> list[float]:
        start, numbers = time.perf_counter(), []
        for index in range(count):
            self.wait(start + index * period)
            numbers.append(self.send())
        self.wait(time.perf_counter() + 2, numbers[-1])
        return [age for age in map(self.age_ms, numbers) if age is not None]


def measure(camera: Camera, segmenter: Segmenter, frames: list[np.ndarray], runs: int) -> dict[str, object]:
    if not any(camera.round_trip() for _ in range(10)):
        raise SystemExit("the node does not answer")
    pairs = [(camera.round_trip(), milliseconds(segmenter, frames[run % len(frames)])) for run in range(runs)]
    model_ms = float(np.median([direct for _, direct in pairs]))
    steady = camera.stream(model_ms / 1000 / SUSTAINABLE, runs)
    flooded = camera.stream(model_ms / 1000 / 3, 3 * runs)
    return {
        "segmenter_ms": round(model_ms, 2),
        "added_by_topics_ms": percentiles(age - direct for age, direct in pairs if age)["median_ms"],
        "sustainable_rate": {"sent": runs, "lost": runs - len(steady), **percentiles(steady)},
        "three_times_the_rate": {"p95_age_in_model_times": round(percentiles(flooded)["p95_ms"] / model_ms, 2)},
    }


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--reliable", action="store_true", help="Publish reliably, and not best effort.")
    arguments = parser.parse_args()
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    segmenter, frames = prepare(arguments)  # which also warms the node's cache
    spec = NodeSpec("segmentation_node", {name: getattr(arguments, name) for name in ("model", "engine", "size")})
    started = time.perf_counter()
    with subprocess.Popen(spec.command(NAMESPACE), stderr=subprocess.PIPE, text=True) as node, ros_context([]):
        camera = Camera(frames, arguments.reliable)
        try:
            if not any("active, on" in line for line in node.stderr or []):
                raise SystemExit("the node did not start")
            figures = {"setup": segmenter.describe(), "active_after_s": round(time.perf_counter() - started, 2)}
            figures |= measure(camera, segmenter, frames, arguments.runs)
            (peak,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{node.pid}/status").read_text())
            print(json.dumps(figures | {"peak_memory_mb": round(int(peak) * 1024 / 1e6)}, indent=2))
        finally:
            node.terminate()
            camera.destroy_node()


if __name__ == "__main__":
    main()
