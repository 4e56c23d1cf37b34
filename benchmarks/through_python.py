"""Each feature through its Python call, from a camera's message."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

import numpy as np
from cases import Footage, Row, network_ms
from recorded_footage import messages_of

from road_seg_ros import Segmenter, Translator
from road_seg_ros.calibration import Calibration
from road_seg_ros.evaluation.speed import milliseconds
from road_seg_ros.ground import GroundProjection
from road_seg_ros.messages import message_to_rgb
from road_seg_ros.nodes.wiring import BUILTIN_POSE

Work = Callable[[np.ndarray], object]


def python_rows(footage: Sequence[Footage], model: str, camera_counts: Sequence[int]) -> Iterator[Row]:
    segmenter, translators = Segmenter.load(model), [Translator.load() for _ in range(max(camera_counts))]
    for each in footage:
        features: dict[str, tuple[list[Any], float]] = {
            "segment": ([segmenter] * len(translators), network_ms(segmenter, each.size)),
            "free space": ([_free_space(segmenter, each) for _ in translators], network_ms(segmenter, each.size)),
            "translate": (translators, network_ms(translators[0], each.size)),
        }
        for feature, jpeg, cameras in itertools.product(features, (False, True), camera_counts):
            works, bare = features[feature]
            times = [milliseconds(_serve, works[:cameras], message) for message in messages_of(each, jpeg)]
            yield Row(feature, each.title(jpeg, cameras), fmean(times[2:]) / cameras, bare)


def _serve(cameras: list[Work], message: Any) -> None:
    for work in cameras:
        work(message_to_rgb(message))


def _free_space(segmenter: Segmenter, footage: Footage) -> Work:
    lens = Calibration.from_fov(footage.size, 90)
    ground = GroundProjection(lens, BUILTIN_POSE.optical, segmenter.class_names, segmenter.drivable_classes)

    def work(rgb: np.ndarray) -> object:
        result = segmenter(rgb)
        return [output(result.mask, result.confidence) for output in (ground.grid, ground.scan, ground.cloud)]

    return work
