import json
import subprocess
from pathlib import Path

import pytest
from helpers import TORCHRUN, command, run_ok, run_refused

pytest.importorskip("accelerate")

import torch
from each_rank import RUNS

from road_seg_ros.labels import scheme_named
from road_seg_ros.sinks.clips import new_clip
from road_seg_ros.sources import until
from road_seg_ros.sources.builtin import BuiltinDrive
from road_seg_training.methods import METHODS

LITE = "--model", "bisenet-lite", "--size", "256x128"


def on_two_ranks(*words):
    return subprocess.run([*TORCHRUN, *command(*words)[1:]], capture_output=True, text=True, timeout=300)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    for _ in range(len(RUNS) + 1):
        words = [*TORCHRUN, Path(__file__).with_name("each_rank.py"), folder]
        result = subprocess.run(words, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="module")
def clips(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clips")
    for seed in range(3):
        add = new_clip(folder, "drive", scheme_named("builtin"), "test")
        for frame in until(BuiltinDrive(seed, size=(256, 128)), 0.1 + seed / 10):
            add(frame)
    return sorted(folder.iterdir())


def files(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.png")}


@pytest.mark.parametrize("method", METHODS)
def test_all_ranks_end_with_the_same_weights_and_a_killed_run_with_them_too(runs, method):
    first, *others = (
        torch.load(runs / method / kind / f"rank-{n}.pt") for kind in ("unbroken", "broken") for n in (0, 1)
    )
    assert (runs / method / "broken" / "killed").exists()
    assert [torch.equal(first, other) for other in others] == [True] * 3


def test_merged_scores_are_a_single_processs(clips, tmp_path):
    alone, shared = tmp_path / "alone.json", tmp_path / "shared.json"
    run_ok("road-seg", "evaluate", *clips, *LITE, "--json", alone)
    result = on_two_ranks("road-seg", "evaluate", *clips, *LITE, "--json", shared, "--report", tmp_path / "report.html")
    assert result.returncode == 0, result.stderr
    figures = [json.loads(path.read_text()) for path in (alone, shared)]
    for model in (model for each in figures for source in each["sources"] for model in source["models"]):
        del model["latency_ms"], model["timeline"]["latency_ms"]
    assert figures[0] == figures[1]
    assert (tmp_path / "report.html").read_text().count("drive_002") > 0


@pytest.mark.parametrize("words", [("segment", *LITE), ("translate", "--size", "128x64")])
def test_ranks_write_what_one_process_does_although_a_recording_is_missing(words, clips, tmp_path):
    run_ok("road-seg", *words, *clips, "--out", tmp_path / "alone")
    result = on_two_ranks("road-seg", *words, "lost.mp4", *clips, "--out", tmp_path / "shared")
    assert result.returncode == 1
    assert "'lost.mp4' does not exist" in result.stderr
    assert {path.parts[0] for path in files(tmp_path / "alone")} == {clip.name for clip in clips}
    assert files(tmp_path / "shared") == files(tmp_path / "alone")


def test_another_tools_rank_is_not_taken_for_torchruns(clips, tmp_path, monkeypatch):
    monkeypatch.setenv("RANK", "1")
    monkeypatch.setenv("WORLD_SIZE", "2")
    assert run_ok("road-seg", "segment", *clips, *LITE, "--out", tmp_path).count("Wrote") == 3


def test_recordings_of_one_name_are_refused(tmp_path):
    assert "both be named run" in run_refused("road-seg", "segment", "a/run.mp4", "b/run.mp4", "--out", tmp_path)
