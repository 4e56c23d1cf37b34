"""Each feature through real nodes, from best-effort cameras that all send at one moment and then wait."""

import itertools
import os
import subprocess
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any
from unittest import mock

from cases import Footage, Row, network_ms
from nav_msgs.msg import OccupancyGrid
from probe import nodes, probing
from sensor_msgs.msg import CompressedImage, Image
from topics import OUTPUTS

from road_seg_ros import Segmenter, Translator
from road_seg_ros.messages import fill_image
from road_seg_ros.nodes import dds, wiring

LARGE_FROM_BYTES = 12_000_000  # sent at once by one process; the usual profile has 16 MB


def topic_rows(footage: Sequence[Footage], model: str, camera_counts: Sequence[int]) -> Iterator[Row]:
    segmenter, translator = Segmenter.load(model), Translator.load()
    for each, cameras in itertools.product(footage, camera_counts):
        names = [f"camera{number}" for number in range(cameras)]
        shared = {"cameras": names, "camera_size": "{}x{}".format(*each.size), "camera_timeout": 100.0}
        segmentation = wiring.NodeSpec("segmentation_node", shared | {"model": model})
        grids = [wiring.drivable_area(wiring.BUILTIN_POSE, {"fov": 90.0, "timeout": 100.0}, name) for name in names]
        features: dict[str, tuple[Any, list[wiring.NodeSpec], dict[str, type]]] = {
            "segment": (segmenter, [segmentation], OUTPUTS),
            "free space": (segmenter, [segmentation, *grids], {wiring.GRID_TOPIC: OccupancyGrid}),
            "translate": (translator, [wiring.NodeSpec("translation_node", shared)], {wiring.TRANSLATED_TOPIC: Image}),
        }
        for feature, (loaded, specs, outputs) in features.items():
            bare = network_ms(loaded, each.size)
            with _profile_for(cameras * each.frames[0].nbytes), nodes(specs, stderr=subprocess.DEVNULL):
                for jpeg in (False, True):
                    messages, ages = _messages(each, jpeg), []
                    with probing(type(messages[0]), outputs, [f"{name}/" for name in names]) as probe:
                        if probe.connect(messages[0]):
                            ages = [age / cameras for age in map(probe.round_trip, messages) if age]
                    lost = len(messages) - len(ages)
                    yield Row(feature, each.title(jpeg, cameras), fmean(ages) if ages else None, bare, lost)


def _profile_for(bytes_at_once: int) -> Any:
    large = {dds.VARIABLE: str(dds.LARGE_PROFILE)} if bytes_at_once > LARGE_FROM_BYTES else {}
    return mock.patch.dict(os.environ, large)


def _messages(footage: Footage, jpeg: bool) -> list[Any]:
    if not jpeg:
        return [fill_image(Image(), rgb, Image().header) for rgb in footage.frames]
    messages = [CompressedImage(format="jpeg") for _ in footage.jpegs]
    for message, data in zip(messages, footage.jpegs, strict=True):
        message.data.frombytes(data.data)
    return messages
