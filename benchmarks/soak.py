"""Runs translation, segmentation and the grid at twice the rate that they can take, and fails if anything drifts."""

import argparse
import json
import time
from statistics import fmean, median
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from nav_msgs.msg import OccupancyGrid
from probe import NAMESPACE, megabytes, nodes, probing
from sensor_msgs.msg import Image, LaserScan, PointCloud2
from workload import frames_of

from road_seg_ros import defaults
from road_seg_ros.camera import parse_size
from road_seg_ros.evaluation.speed import percentiles
from road_seg_ros.messages import fill_image
from road_seg_ros.nodes import diagnostics, wiring

OUTPUTS = {wiring.GRID_TOPIC: OccupancyGrid, "drivable/scan": LaserScan, "drivable/points": PointCloud2}
STRETCHES = 30  # the first is a warm-up
MOST_MEMORY_DRIFT, MOST_AGE_GROWTH = 0.05, 0.1
OWN_MEMORY = ("RssAnon", "RssShmem", "VmSwap")  # without libraries, whose pages the kernel drops as it likes
COUNTS = ("received", "done", "dropped", "unwanted", "bad", "failed", "lost", "masks", "grids")


class Counts(dict[str, dict[str, int]]):
    """Each node's, from /diagnostics."""

    def note(self, array: DiagnosticArray) -> None:
        for status in array.status:
            counts = {pair.key: int(pair.value) for pair in status.values if pair.key in COUNTS}
            if counts and status.hardware_id.startswith(f"{NAMESPACE[1:]}/"):
                self[status.hardware_id.rpartition("/")[2]] = counts

    def since(self, before: dict[str, dict[str, int]]) -> dict[str, dict[str, int]]:
        return {node: {key: count - before[node][key] for key, count in self[node].items()} for node in self}


def faults(figures: dict[str, Any]) -> list[str]:
    counts, arriving, found = figures["counts"], figures["sent"], []
    for node in ("translation_node", "segmentation_node"):
        if not arriving == counts[node]["received"] == counts[node]["done"] + counts[node]["dropped"]:
            found.append(f"{node} did not count every frame as done or dropped")
        arriving = counts[node]["done"]
    if arriving != counts["drivable_area_node"]["grids"]:
        found.append("a mask got no grid")
    for node, (least, most) in figures["least_and_most_mb"].items():
        if most > least * (1 + MOST_MEMORY_DRIFT):
            found.append(f"the memory of {node} is not flat")
    first, last = figures["median_age_ms_in_the_first_and_last_fifth"]
    return found + ["latency grew"] * (last > first * (1 + MOST_AGE_GROWTH))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default=defaults.BUILTIN, help=defaults.SOURCE_HELP)
    parser.add_argument("--camera", type=parse_size, default="1280x720")
    parser.add_argument("--minutes", type=float, default=30)
    arguments = parser.parse_args()
    messages = [fill_image(Image(), rgb, Image().header) for rgb in frames_of(arguments.source, arguments.camera)]
    camera = {"camera_size": "{}x{}".format(*arguments.camera)}
    pipeline = wiring.playback_pipeline({}, camera, wiring.drivable_area(wiring.BUILTIN_POSE, {"fov": 90.0}))
    _, *specs = wiring.with_translation(pipeline, defaults.DEFAULT_TRANSLATOR)  # the probe is the camera
    with nodes(specs) as processes, probing(Image, OUTPUTS, [""]) as probe:
        probe.create_subscription(DiagnosticArray, diagnostics.TOPIC, (counts := Counts()).note, 20)
        if not probe.connect(messages[0], 60):
            raise SystemExit("the pipeline does not answer")
        period = median(filter(None, map(probe.round_trip, messages))) / 1000 / 2
        probe.wait(time.perf_counter() + 2 * diagnostics.PERIOD)
        before, count = dict(counts), round(60 * arguments.minutes / STRETCHES / period)
        ages, memory = [], []
        for _ in range(STRETCHES):
            ages.append(probe.stream(messages, period, count))
            memory.append([round(sum(megabytes(each, part) for part in OWN_MEMORY), 1) for each in processes])
        probe.wait(time.perf_counter() + 2 * diagnostics.PERIOD)
    medians, fifth = [median(each) for each in ages[1:]], STRETCHES // 5
    by_node = zip(specs, zip(*memory[1:], strict=True), strict=True)
    figures = {
        "frames_a_second": round(1 / period, 1),
        "sent": count * STRETCHES,
        "counts": counts.since(before),
        "least_and_most_mb": {spec.executable: (min(sizes), max(sizes)) for spec, sizes in by_node},
        "age": percentiles(age for each in ages for age in each),
        "median_age_ms_in_the_first_and_last_fifth": [round(fmean(m), 1) for m in (medians[:fifth], medians[-fifth:])],
    }
    print(json.dumps(figures, indent=2))
    if found := faults(figures):
        raise SystemExit("; ".join(found))


if __name__ == "__main__":
    main()
