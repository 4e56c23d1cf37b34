"""Times each feature through each interface, then start-up and each trainer's step. Times are a frame's."""

import argparse
from collections.abc import Callable, Iterator

from cases import Footage, Row
from start_up import start_up_rows
from study import print_table
from through_commands import command_rows
from through_python import python_rows
from through_topics import topic_rows

from road_seg_ros import defaults
from road_seg_ros.camera import parse_size
from road_seg_ros.memory import reuse_large_buffers

SIZES = [(320, 240), (1241, 376), (1920, 1080), (3840, 2160)]
PARTS = ["python", "commands", "topics", "start-up", "training"]


def _trainer_rows() -> Iterator[Row]:
    from trainer_steps import trainer_rows  # only this part needs torch

    return trainer_rows()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", default=defaults.BUILTIN, help=defaults.SOURCE_HELP)
    parser.add_argument("--model", default=defaults.DEFAULT_MODEL, help=defaults.MODEL_HELP)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--sizes", nargs="+", type=parse_size, default=SIZES)
    parser.add_argument("--cameras", nargs="+", type=int, default=[1, 4])
    parser.add_argument("--frames", type=int, default=20, help="For each camera.")
    arguments = parser.parse_args()
    reuse_large_buffers()
    footage = [Footage(arguments.source, size, max(arguments.frames, 4)) for size in arguments.sizes]
    cases = footage, arguments.model, arguments.cameras
    parts: dict[str, Callable[[], Iterator[Row]]] = {
        "python": lambda: python_rows(*cases),
        "commands": lambda: command_rows(*cases),
        "topics": lambda: topic_rows(*cases),
        "start-up": lambda: start_up_rows(arguments.model),
        "training": _trainer_rows,
    }
    for name in arguments.parts:
        print_table([name, "case × cameras", "ms", "outside the network"], map(Row.cells, parts[name]()))


if __name__ == "__main__":
    main()
