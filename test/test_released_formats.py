"""Each archive in released/ holds a bundle and an unfinished run of the tiny recipe, as that version wrote them."""

import shutil
from pathlib import Path

import pytest
from helpers import run_ok

from road_seg_ros import Segmenter
from road_seg_ros.evaluation.accuracy import score
from road_seg_ros.sources.datasets import builtin_dataset


@pytest.fixture(params=["0.1.0", "0.2.0", "0.3.0"])
def stored(tmp_path, request):
    shutil.unpack_archive(Path(__file__).with_name("released") / f"{request.param}.tar.gz", tmp_path)
    return tmp_path


def test_a_released_bundle_scores_what_it_did(stored):
    segmenter = Segmenter.load(stored / "bundle", "openvino")
    miou = score(lambda rgb: segmenter(rgb).mask, segmenter.class_names, builtin_dataset(range(3))).miou
    assert segmenter.drivable_classes == ["road", "lane_marking"]
    assert miou == pytest.approx(segmenter.manifest.scores[0].miou, abs=0.3)


@pytest.mark.parametrize(
    ("stored", "by_folder"), [("0.1.0", True), ("0.2.0", False), ("0.3.0", True)], indirect=["stored"]
)
def test_a_released_checkpoint_resumes(stored, by_folder):
    pytest.importorskip("accelerate")
    changes = "steps=24", "network.stage_widths=[4,8,8,8]", "network.width=8"
    words = [stored / "run"] if by_folder else ["tiny", f"out={stored / 'run'}", *changes]
    said = run_ok("road-seg-train", "run", *words)
    assert "from step 20" in said
    assert "step 24/24" in said
