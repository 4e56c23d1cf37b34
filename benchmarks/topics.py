"""Times a real segmentation_node from topic to topic, at rates that it can and cannot take."""

import json
import subprocess

import numpy as np
from probe import Probe, megabytes, nodes, probing, seconds_until_active
from sensor_msgs.msg import Image
from workload import argument_parser, prepare

from road_seg_ros import Segmenter
from road_seg_ros.evaluation.speed import milliseconds, percentiles
from road_seg_ros.messages import fill_image
from road_seg_ros.nodes.wiring import NodeSpec

SUSTAINABLE = 0.8  # of the model's own rate
OUTPUTS = {"segmentation/mask": Image, "segmentation/confidence": Image}


def measure(probe: Probe, segmenter: Segmenter, frames: list[np.ndarray], runs: int) -> dict[str, object]:
    messages = [fill_image(Image(), rgb, Image().header) for rgb in frames]
    if not probe.connect(messages[0]):
        raise SystemExit("the node does not answer")
    turns = [run % len(frames) for run in range(runs)]
    pairs = [(probe.round_trip(messages[turn]), milliseconds(segmenter, frames[turn])) for turn in turns]
    model_ms = float(np.median([direct for _, direct in pairs]))
    steady = probe.stream(messages, model_ms / 1000 / SUSTAINABLE, runs)
    flooded = probe.stream(messages, model_ms / 1000 / 3, 3 * runs)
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
    segmenter, frames = prepare(arguments)  # which also warms the node's cache
    spec = NodeSpec("segmentation_node", {name: getattr(arguments, name) for name in ("model", "engine", "size")})
    with nodes([spec], stderr=subprocess.PIPE, text=True) as (node,):
        figures = {"setup": segmenter.describe(), "active_after_s": round(seconds_until_active(node), 2)}
        with probing(Image, OUTPUTS, [""], arguments.reliable) as probe:
            figures |= measure(probe, segmenter, frames, arguments.runs)
        print(json.dumps(figures | {"peak_memory_mb": megabytes(node, "VmHWM")}, indent=2))


if __name__ == "__main__":
    main()
