"""From a process's start until it is of use, with engines to build and with them cached."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial

from cases import Row
from probe import nodes, seconds_until_active
from through_commands import ROAD_SEG, command_ms

from road_seg_ros.bundle import Bundle
from road_seg_ros.nodes.wiring import NodeSpec

RUNS = 3
ROAD_SEG_TRAIN = [sys.executable, "-m", "road_seg_training.cli"]


def start_up_rows(model: str) -> Iterator[Row]:
    model, python = str(Bundle.open(model).folder.resolve()), [sys.executable, "-c"]
    for name, words in {"road-seg": ROAD_SEG, "road-seg-train": ROAD_SEG_TRAIN}.items():
        yield Row(f"{name} --help", "", min(command_ms(*words, "--help") for _ in range(RUNS)))
    loading = "import sys, road_seg_ros; road_seg_ros.{}.load(*sys.argv[1:])"
    starts = {
        "Segmenter.load": partial(command_ms, *python, loading.format("Segmenter"), model),
        "Translator.load": partial(command_ms, *python, loading.format("Translator")),
        "road-seg segment, one frame": partial(
            command_ms, *ROAD_SEG, "segment", "builtin", "--seconds=0.01", "--out=masks", "--model", model
        ),
        "segmentation_node": partial(_node_ms, NodeSpec("segmentation_node", {"model": model})),
        "translation_node": partial(_node_ms, NodeSpec("translation_node", {})),
    }
    for name, start in starts.items():
        with tempfile.TemporaryDirectory() as cache:
            cold, *warm = (start(env=os.environ | {"ROAD_SEG_CACHE": cache}) for _ in range(1 + RUNS))
        yield from (Row(name, "engine build", cold), Row(name, "cached", min(warm)))


def _node_ms(spec: NodeSpec, env: dict[str, str]) -> float:
    with nodes([spec], stderr=subprocess.PIPE, text=True, env=env) as (node,):
        return 1000 * seconds_until_active(node)
