"""Which nodes make up each pipeline, and how they connect. The demo and the launch files both run this."""

import json
import sys
from dataclasses import dataclass, field
from typing import Any

PACKAGE = "road_seg_ros"
CAMERA_TOPIC = "image"
MASK_TOPIC = "segmentation/mask"


@dataclass(frozen=True)
class NodeSpec:
    executable: str
    parameters: dict[str, Any]
    remappings: dict[str, str] = field(default_factory=dict)

    def command(self, namespace: str) -> list[str]:
        """Runs the node with this Python, so with no ament index."""
        words = [sys.executable, "-m", f"{PACKAGE}.nodes.{self.executable}", "--ros-args"]
        for name, target in {"__ns": namespace, **self.remappings}.items():
            words += ["-r", f"{name}:={target}"]
        for name, value in self.parameters.items():
            # ROS parses values as YAML, and JSON's quotes keep a text a text.
            words += ["-p", f"{name}:={json.dumps(value, ensure_ascii=False)}"]
        return words


def vehicle_pipeline(image: str, segmentation: dict[str, Any]) -> list[NodeSpec]:
    return [NodeSpec("segmentation_node", segmentation, {CAMERA_TOPIC: image})]


def playback_pipeline(player: dict[str, Any], segmentation: dict[str, Any]) -> list[NodeSpec]:
    return [NodeSpec("player_node", {"wait_for": MASK_TOPIC, **player}), *vehicle_pipeline(CAMERA_TOPIC, segmentation)]
