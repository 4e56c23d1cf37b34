"""What the benchmarks share: their arguments, frames and segmenter."""

import argparse
import itertools

import cv2
import numpy as np

from road_seg_ros import Segmenter, defaults
from road_seg_ros.camera import Size, parse_size
from road_seg_ros.evaluation.speed import DISTINCT_FRAMES
from road_seg_ros.sources import open_source


def argument_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--source", default=defaults.BUILTIN, help=defaults.SOURCE_HELP)
    parser.add_argument("--model", default=defaults.DEFAULT_MODEL, help=defaults.MODEL_HELP)
    parser.add_argument("--engine", default="auto", help=defaults.ENGINE_HELP)
    parser.add_argument("--size", default="1024x512", help="What the network sees.")
    parser.add_argument("--camera", default="1024x512", help="The size that frames are brought to beforehand.")
    parser.add_argument("--runs", type=int, default=100)
    return parser


def frames_of(source: str, size: Size, count: int = DISTINCT_FRAMES) -> list[np.ndarray]:
    return [cv2.resize(frame.rgb, size) for frame in itertools.islice(open_source(source), count)]


def prepare(arguments: argparse.Namespace) -> tuple[Segmenter, list[np.ndarray]]:
    segmenter = Segmenter.load(arguments.model, arguments.engine, parse_size(arguments.size))
    return segmenter, frames_of(arguments.source, parse_size(arguments.camera))
