"""Each feature through road-seg, on a bag for each camera. The time of a run on one frame is taken off."""

import itertools
import math
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from cases import Footage, Row, network_ms
from recorded_footage import messages_of, write_bag

from road_seg_ros import Segmenter, Translator
from road_seg_ros.evaluation.speed import milliseconds

ROAD_SEG = [sys.executable, "-m", "road_seg_ros.cli.main"]


def command_ms(*words: object, **options: object) -> float:
    """In an empty working folder."""
    with tempfile.TemporaryDirectory() as folder:
        run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL, cwd=folder, **options)
        return milliseconds(run, [*map(str, words)])


def command_rows(footage: Sequence[Footage], model: str, camera_counts: Sequence[int]) -> Iterator[Row]:
    segmenter, translator = Segmenter.load(model), Translator.load()
    model = str(segmenter.engine.bundle.folder.resolve())
    commands = {
        "segment": ["--model", model, "--out", "masks"],
        "translate": ["--out", "video.mp4"],
        "evaluate": ["--model", model, "--json", "scores.json"],
    }
    for each, jpeg in itertools.product(footage, (False, True)):
        messages = messages_of(each, jpeg, repeats=1 if math.prod(each.size) > 1e6 else 3)
        with tempfile.TemporaryDirectory() as folder:
            short = write_bag(Path(folder, "short"), messages[:1])
            bags = [write_bag(Path(folder, f"camera{number}"), messages) for number in range(max(camera_counts))]
            for name, options in commands.items():
                bare = network_ms(translator if name == "translate" else segmenter, each.size)
                start = min(command_ms(*ROAD_SEG, name, short, *options) for _ in range(2))
                for cameras in camera_counts:
                    whole = command_ms(*ROAD_SEG, name, *bags[:cameras], *options)
                    yield Row(name, each.title(jpeg, cameras), (whole - start) / (cameras * len(messages) - 1), bare)
