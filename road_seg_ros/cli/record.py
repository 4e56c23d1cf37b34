"""road-seg record."""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from .. import defaults
from ..errors import InputError
from .options import Seed, text_option


def record(
    out: Annotated[Path, typer.Option(help="The data set's folder. Clips are added to those in it.")],
    source: Annotated[str, typer.Argument(help="carla, or builtin for the synthetic drive.")] = "carla",
    clips: Annotated[int, typer.Option(min=1, help="How many clips, for each camera.")] = 1,
    frames: Annotated[int, typer.Option(min=1, help="Consecutive frames in each clip.")] = 100,
    gap: Annotated[int, typer.Option(min=0, help="Ticks to drive on between two clips.")] = 200,
    config: Annotated[str, text_option("FILE", defaults.CARLA_CONFIG_HELP)] = "",
    host: Annotated[str, text_option("NAME", "The server's, in place of the one in --config.")] = "",
    port: Annotated[int, typer.Option(help="Likewise.", show_default=False)] = 0,
    seed: Seed = 0,
) -> None:
    """Record labelled clips, which the trainers and `evaluate` read as they are. Needs no ROS."""
    from ..recording import builtin_instants, carla_instants, record_clips
    from ..sources.carla.config import read_config
    from .progress import frame_counter

    if source not in ("carla", defaults.BUILTIN):
        raise InputError(f"cannot record {source!r}: give carla or {defaults.BUILTIN}")
    if source == defaults.BUILTIN:
        instants, gap = builtin_instants(seed, frames), 0
    else:
        instants = carla_instants(read_config(config, host=host, port=port), print)
    count = 0
    with suppress(KeyboardInterrupt), closing(instants), frame_counter(clips * frames) as count_frame:
        for _ in record_clips(instants, out, clips, frames, gap):
            count_frame()
            count += 1
    print(f"Recorded {count} frames to {out}")
