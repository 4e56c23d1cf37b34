"""The real nodes as child processes, over real DDS, without `ros2 launch`."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..bundle import Bundle
from ..calibration import Calibration
from ..camera import size_of
from ..defaults import BUILTIN
from ..errors import InputError, RoadSegError
from ..ground import GroundProjection
from ..poses import Mounting
from ..sinks.showreel import PICTURE, VIDEO, Showreel, showreel
from ..sources import Selection, open_source, peek
from ..stopping import note_stop_requests
from ..storage import write_json
from . import diagnostics
from .dds import LIGHT_PROFILE
from .processes import keep_to_this_machine, running
from .recorder import Recorder
from .runtime import ros_context, spin_until
from .wiring import BUILTIN_POSE, NodeSpec, drivable_area, playback_pipeline, with_translation


def run_demo(
    player: dict[str, Any],
    segmentation: dict[str, Any],
    translator: str,
    pose: str,
    fov: float,
    out: Path,
    on_frame: Callable[[], None],
) -> dict[str, Any]:
    """Writes a video, a picture and summary.json, and returns the summary. Ctrl-C ends it early, with all three."""
    name = player["source"]
    source = open_source(name, player["seed"], lambda _: None, Selection(topic=player["topic"]))
    first, manifest = peek(source, name)[0], Bundle.open(segmentation["model"]).manifest
    mounting = Mounting.parse(pose) if pose else BUILTIN_POSE if name == BUILTIN else None
    if mounting:  # a bad pose is better found now than by the node, which would wait for a good one
        if not (calibration := Calibration.from_fov(size_of(first.rgb), fov) if fov else first.calibration):
            raise InputError(f"{name} has no calibration, so a grid also needs --fov")
        GroundProjection(
            calibration.scaled(size_of(first.rgb)),
            mounting.optical,
            manifest.classes,
            manifest.class_file.drivable_names,
        )
    if Path(name).resolve() in (out.resolve(), (out / VIDEO).resolve(), (out / PICTURE).resolve()):
        raise InputError(f"--out {out} would write over the source; choose another folder")
    out.mkdir(parents=True, exist_ok=True)
    title = "Built-in drive (synthetic)" if name == BUILTIN else Path(name).resolve().name
    specs = playback_pipeline(
        player | {"subscribers": 2, "publish_clock": False},
        segmentation | {"camera_size": "{}x{}".format(*size_of(first.rgb)), "camera_timeout": 10.0},
        drivable_area(mounting, {"fov": fov, "max_age": 0.0, "timeout": 10.0}) if mounting else None,
    )
    specs = with_translation(specs, translator) if translator else specs

    keep_to_this_machine()  # a demo must neither disturb a running robot nor send its frames to the network
    namespace = f"/road_seg_demo_{os.getpid()}"
    with showreel(out, source.rate, title, manifest) as reel, ros_context([], LIGHT_PROFILE):
        reports = _record(specs, namespace, reel, on_frame)
        if not reel.frames:
            raise RoadSegError("no mask arrived; `road-seg doctor` checks the usual causes")
    summary = _summary(name, reel, reports)
    write_json(out / "summary.json", summary)
    return summary


def _record(specs: list[NodeSpec], namespace: str, reel: Showreel, on_frame: Callable[[], None]) -> dict[str, Any]:
    def on_results(rgb: Any, mask: Any, grid: Any, translated: Any) -> None:
        reel.add(rgb, mask, grid, translated)
        on_frame()

    recorder, stop_requests = Recorder(namespace, {spec.executable for spec in specs}, on_results), list[int]()
    note_stop_requests(stop_requests)
    try:
        with running(specs, namespace) as processes:
            spin_until(recorder, lambda: bool(stop_requests) or any(child.poll() is not None for child in processes))
            for spec, child in zip(specs, processes, strict=True):
                if child.returncode and not stop_requests:
                    raise RoadSegError(f"{spec.executable} stopped with status {child.returncode}; see its line above")
            final_report = time.monotonic() + diagnostics.PERIOD * 1.2
            spin_until(recorder, lambda: time.monotonic() > final_report)
        return recorder.reports
    finally:
        recorder.destroy_node()


def _summary(source: str, reel: Showreel, reports: dict[str, dict[str, str]]) -> dict[str, Any]:
    model, camera, player = (reports.get(subject, {}) for subject in ("model", "camera", "player"))
    return {
        "source": source,
        "synthetic": source == BUILTIN,
        **{key: model.get(key) for key in ("model", "engine", "device", "engine_reason")},
        "frames": reel.frames,
        "frames_sent": int(player.get("sent", 0)),
        "frames_failed": int(player.get("failed", 0)),
        "frames_per_second": reel.frames_per_second,
        "stage_ms": {key.removesuffix("_ms"): float(value) for key, value in camera.items() if key.endswith("_ms")},
        "class_percent": reel.class_percent,
    }
