from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from helpers import run_ok, run_refused

pytest.importorskip("accelerate")

import safetensors.numpy
import torch

from road_seg_ros import Translator
from road_seg_ros.motion import Motion, thumbnail
from road_seg_ros.sinks.video import video_writer
from road_seg_ros.sources import open_source, until
from road_seg_ros.sources.builtin import BuiltinDrive
from road_seg_training.checkpoints import latest_checkpoint
from road_seg_training.gadn.sampler import ClipSampler
from road_seg_training.gadn.unrolled import warp
from road_seg_training.loading import load_recipe
from road_seg_training.segmentation.teacher import Teacher

SMALL = ["labeller=bisenet-lite", "feature_weights=null", "crop=[96,64]", "preprocessing.pixels=8192", "critic_width=8"]


@pytest.fixture(scope="module")
def red_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "drive.mp4"
    with video_writer(path, 20) as append:
        for frame in until(BuiltinDrive(seed=2, size=(256, 128)), 0.4):
            append(frame.rgb // np.uint8([1, 4, 4]))
    return path


def test_training_warps_as_the_translator_does():
    before, now = (BuiltinDrive(seed=1, size=(256, 128)).view(seconds).rgb for seconds in (0, 0.1))
    motion = Motion(thumbnail(now, (128, 64)), thumbnail(before, (128, 64)))
    warped = warp(torch.from_numpy(before).permute(2, 0, 1)[None].float(), torch.from_numpy(motion.flow)[None])
    assert np.abs(warped[0].permute(1, 2, 0).numpy() - motion.warp(before, 2)).mean() < 0.5


def test_an_unlabelled_video_gives_a_translator_with_its_look_and_resumes_exactly(red_video, tmp_path):
    words = "road-seg-train", "run", "gadn-own", f"data={red_video}", f"out={tmp_path}", *SMALL
    words += "steps=40", "checkpoint_every=36", "optimiser.lr=5e-3", "optimiser.warmup_steps=0"
    run_ok(*words)
    rgb = next(iter(open_source(str(red_video)))).rgb  # only its labels and brightness reach the back half
    before, after = (Translator.load(name, "openvino")(rgb).mean(axis=(0, 1)) for name in ("gadn", tmp_path / "bundle"))
    assert before[0] / before[1] < 1.5 < after[0] / after[1]
    assert len(list(open_source(str(next((tmp_path / "samples").iterdir()))))) == 8

    last = latest_checkpoint(tmp_path)
    unbroken = safetensors.numpy.load_file(last.weights)
    last.folder.rename(tmp_path / "lost")
    assert "from step 36" in run_ok(*words)
    for name, values in safetensors.numpy.load_file(last.weights).items():
        assert np.array_equal(values, unbroken[name]), name


def test_a_clip_that_is_too_short_is_named(red_video, tmp_path):
    words = "run", "gadn-own", f"data={red_video}", f"out={tmp_path}", *SMALL, "frames=9"
    assert "no clip of 9 frames" in run_refused("road-seg-train", *words)


def test_sought_classes_fill_more_of_the_crops(tmp_path):
    def vehicle_share(*sought):
        given = {"data": ".", "train": [{"layout": "builtin", "seeds": [0, 4]}], "sought": sought, "frames": 1}
        recipe = load_recipe("gadn-own", ["crop=[64,64]"], given)
        sampler = ClipSampler(
            recipe,
            Teacher(
                Path("bisenet-lite"),
                recipe.classes,
                tmp_path,
                SimpleNamespace(device=torch.device("cpu"), mixed_precision="no"),
            ),
        )
        labels = np.stack([sampler(np.random.default_rng(seed))["labels"] for seed in range(200)])
        return (labels == recipe.classes.index("vehicle")).mean()

    assert vehicle_share("vehicle") > 2 * vehicle_share() > 0
