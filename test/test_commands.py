import json
import shutil

import cv2
import numpy as np
import pytest
from helpers import QUICK, run, run_ok, run_refused

from road_seg_ros.errors import InputError
from road_seg_ros.sinks.video import video_writer
from road_seg_ros.sources import open_source


@pytest.fixture
def stills(tmp_path, view):
    folder = tmp_path / "my frames"
    folder.mkdir()
    for name in ("10.png", "2.PNG", "straße 1.jpg", "straße 1.png"):
        cv2.imwrite(str(folder / name), view.rgb[..., ::-1])
    (folder / "notes.txt").write_text("no image")
    (folder / "._2.png").write_text("a macOS stub")
    return folder


@pytest.fixture
def clip(tmp_path, view):
    with video_writer(tmp_path / "clip.mp4", 10) as append:
        for shift in range(5):
            append(np.roll(view.rgb, 8 * shift, axis=1)[:319, :639])
    return tmp_path / "clip.mp4"


def test_a_folder_plays_in_natural_order_with_distinct_names(stills):
    assert [frame.name for frame in open_source(str(stills))] == ["2", "10", "straße 1.jpg", "straße 1.png"]


def test_segment_writes_the_apis_masks_and_goes_on_past_a_bad_file(stills, tmp_path, segmenter, view):
    (stills / "3.png").write_bytes(b"")
    result = run("road-seg", "segment", stills, "--out", tmp_path / "out", "--engine", "openvino")
    assert result.returncode == 1
    assert "3.png is not a readable image" in result.stderr
    assert len(list((tmp_path / "out").glob("*.png"))) == 4
    assert np.array_equal(cv2.imread(str(tmp_path / "out/10.png"), cv2.IMREAD_UNCHANGED), segmenter(view.rgb).mask)
    assert json.loads((tmp_path / "out/classes.json").read_text())["classes"] == segmenter.class_names


def test_segment_a_video_twice_with_an_overlay(clip, tmp_path):
    for _ in range(2):
        run_ok("road-seg", "segment", clip, "--out", tmp_path / "out", "--overlay", *QUICK)
    assert sorted(path.stem for path in (tmp_path / "out").glob("*.png")) == [
        f"clip_00000{index}" for index in range(5)
    ]
    times = [frame.seconds for frame in open_source(str(tmp_path / "out/overlay.mp4"))]
    assert times == pytest.approx([0, 0.1, 0.2, 0.3, 0.4])


def test_segment_overwrites_neither_inputs_nor_other_pngs(stills, tmp_path):
    labels, before = shutil.copytree(stills, tmp_path / "labels"), (stills / "10.png").read_bytes()
    for source, out in ((stills, stills), (stills / "10.png", stills), (stills, labels)):
        assert "choose another" in run_refused("road-seg", "segment", source, "--out", out, *QUICK)
    assert (stills / "10.png").read_bytes() == (labels / "10.png").read_bytes() == before


def test_unusable_sources_name_their_cause(clip, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "cut.mp4").write_bytes(clip.read_bytes()[:3000])
    for name, cause in {"gone.mp4": "does not exist", "empty": "holds no images", "cut.mp4": "not a readable"}.items():
        with pytest.raises(InputError, match=cause):
            open_source(str(tmp_path / name))


def test_a_clip_whose_header_overstates_its_length(data):
    assert sum(1 for _ in open_source(str(data / "dashcam/test_small1.mp4"))) == 88


def test_bench_reports_both_timings(tmp_path):
    assert "frames/s" in run_ok("road-seg", "bench", "--runs", 3, "--json", tmp_path / "bench.json", *QUICK)
    figures = json.loads((tmp_path / "bench.json").read_text())
    assert figures["network_size"] == [128, 64]
    assert min(figures[name]["median_ms"] for name in ("segmenter", "network")) > 0


def test_doctor_states_the_engine_and_the_terms_and_fails_on_a_problem():
    said = run("road-seg", "doctor", *QUICK).stdout
    assert "openvino, INT8" in said
    assert "non-commercial" in said
    result = run("road-seg", "doctor", "--model", "missing")
    assert result.returncode == 1
    assert "neither a shipped model" in result.stdout
