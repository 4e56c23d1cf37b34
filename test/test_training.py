import shutil
import signal
import subprocess

import cv2
import numpy as np
import pytest
from helpers import TINY_RECIPE, TORCHRUN, command, run, run_ok, run_refused, wait_for

pytest.importorskip("accelerate")

import torch
from safetensors.torch import load_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from road_seg_ros import Segmenter
from road_seg_ros.errors import InputError
from road_seg_ros.labels import IGNORE, training_sets
from road_seg_training.augment import random_crop
from road_seg_training.checkpoints import latest_checkpoint
from road_seg_training.data import open_choice
from road_seg_training.loading import SHIPPED, load_recipe, shipped_recipes
from road_seg_training.segmentation.loss import set_losses


def weights(run_folder):
    return load_file(latest_checkpoint(run_folder).weights)


def test_a_run_stopped_and_then_killed_ends_exactly_like_an_unbroken_one(tiny_run, tmp_path):
    arguments = ["road-seg-train", "run", TINY_RECIPE, f"out={tmp_path}", "validate_every=25"]
    for number, step, status in ((signal.SIGINT, 20, 130), (signal.SIGKILL, 60, -9)):
        with subprocess.Popen(command(*arguments)) as training:
            wait_for(lambda step=step: any(path.name >= f"step-{step:08d}" for path in tmp_path.glob("step-*")), 120)
            training.send_signal(number)
        assert training.returncode == status
    assert "from step 0" not in run_ok(*arguments)
    straight, resumed = weights(tiny_run), weights(tmp_path)
    assert all(torch.equal(straight[name], resumed[name]) for name in straight)
    assert len(list(tmp_path.glob("step-*"))) == 2


def test_it_learns_and_shows_it_in_tensorboard(tiny_run):
    events = EventAccumulator(str(tiny_run / "tensorboard")).Reload()
    losses = [event.value for event in events.Scalars("train/cross_entropy")]
    assert losses[-1] < losses[0] * 0.6
    assert events.Scalars("validation/builtin seeds 0-2 mIoU")[-1].value > 15  # any constant mask scores under 5
    assert events.Tags()["images"]


def test_other_settings_never_overwrite_a_run(tiny_run):
    assert "(optimiser)" in run_refused("road-seg-train", "run", TINY_RECIPE, f"out={tiny_run}", "optimiser.lr=1")


def test_a_damaged_checkpoint_is_named(tiny_run, tmp_path):
    copy = shutil.copytree(tiny_run, tmp_path / "run")
    latest_checkpoint(copy).weights.write_bytes(b"cut short")
    assert "step-00000120 is damaged" in run_refused("road-seg-train", "run", TINY_RECIPE, f"out={copy}")


def test_a_non_finite_loss_stops_the_run_and_spoils_no_checkpoint(tmp_path):
    settings = ["optimiser.lr=1e30", "optimiser.kind=sgd", "checkpoint_every=1", "precision=fp32", f"out={tmp_path}"]
    result = run("road-seg-train", "run", TINY_RECIPE, *settings)
    assert result.returncode == 1
    assert "not finite" in result.stderr
    assert "Traceback" not in result.stderr
    assert all(tensor.isfinite().all() for tensor in weights(tmp_path).values())


def test_two_processes_in_mixed_precision_continue_a_run_with_a_frozen_part(tiny_run, tmp_path):
    settings = [f"init={tiny_run}", "frozen=[backbone.layer1]", "precision=bf16", "steps=3", f"out={tmp_path}"]
    subprocess.run([*TORCHRUN, *command("road-seg-train", "run", TINY_RECIPE, *settings)[1:]], check=True, timeout=300)
    before, after = weights(tiny_run), weights(tmp_path)
    assert {name for name in before if torch.equal(before[name], after[name])} >= {
        name for name in before if "layer1" in name
    }
    assert not torch.equal(before["network.classifier.weight"], after["network.classifier.weight"])


def test_export_writes_a_bundle_that_every_cpu_engine_runs(tiny_run, tmp_path, view):
    folder = tmp_path / "my bundle"
    assert "mIoU" in run_ok("road-seg-train", "export", tiny_run, "--out", folder)
    assert {path.suffix for path in folder.iterdir()} == {".json", ".safetensors", ".xml", ".bin"}
    assert str(tiny_run.parent) not in (folder / "manifest.json").read_text()
    quantised, reference = (Segmenter.load(folder, engine) for engine in ("openvino", "torch"))
    assert (quantised(view.rgb).mask == reference(view.rgb).mask).mean() > 0.95
    trained = EventAccumulator(str(tiny_run / "tensorboard")).Reload().Scalars("validation/builtin seeds 0-2 mIoU")
    assert [score.miou for score in reference.manifest.scores] == pytest.approx([trained[-1].value] * 2, abs=1.5)
    assert "never overwritten" in run_refused("road-seg-train", "export", tiny_run, "--out", folder)


def test_the_loss_is_content_with_any_class_of_a_set_and_ignores_void():
    sets = torch.from_numpy(training_sets(["road", "cone"], ["road", "lane_marking", "sky"]))

    def loss(label, predicted):
        logits = 20 * torch.eye(3)[predicted].view(1, 3, 1, 1)
        return sum(set_losses(logits, torch.full((1, 4, 4), label), sets)).item()

    right = [[loss(label, predicted) < 0.01 for predicted in range(3)] for label in (0, 1, IGNORE)]
    assert right == [[True, True, False], [False, False, True], [True, True, True]]


@pytest.mark.parametrize("seed", range(8))
def test_crops_keep_labels_on_their_pixels_and_hold_their_focus(seed):
    labels = np.zeros((200, 300), np.uint8)
    labels[20:60, 230:280] = 1
    crop = random_crop((300, 200), (128, 96), (0.3, 2), 60000, (250, 40), np.random.default_rng(seed))
    bright = cv2.resize(crop.picture(np.dstack([labels * 255] * 3))[..., 0], (32, 24)) > 127
    soft = crop.soft(cv2.resize(np.dstack([labels * 255] * 4), (100, 50), interpolation=cv2.INTER_AREA)[None])
    assert (crop.labels(labels) == 1).any()
    assert (bright == (crop.labels(labels) == 1)).mean() > 0.98
    assert (bright == (soft[0, ..., 3] > 127)).mean() > 0.98


def test_tuning_validates_on_frames_that_it_does_not_train_on(data):
    recipe = load_recipe("bisenet-r18-tune")

    def names(choices):
        datasets = [open_choice(choice, data) for choice in choices if choice.layout != "builtin"]
        return {load.args[0].image.stem for dataset in datasets for load in dataset.loaders}

    assert (len(names(recipe.train)), len(names(recipe.validation))) == (367 + 360, 101 + 40)
    assert not names(recipe.train) & names(recipe.validation)


@pytest.mark.parametrize("name", shipped_recipes())
def test_a_recipe_saved_on_windows_is_the_same_recipe(name, tmp_path):
    text = (SHIPPED / f"{name}.yaml").read_text().replace(".0e-", "e-").replace("\n", "\r\n")
    given = ["data=here", "classes=[road,cone]"]
    for encoding in ("utf-8-sig", "utf-16"):
        (tmp_path / "recipe.yaml").write_bytes(text.encode(encoding))
        assert load_recipe(str(tmp_path / "recipe.yaml"), given) == load_recipe(name, given)


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ("stpes=3", "stpes"),
        ("steps=0", "steps"),
        ("steps", "key=value"),
        ("steps=[", "recipe tiny"),
        ("train.9.share=1", "recipe tiny"),
        ("train=[{layout: unlabelled, path: clips}]", "need a teacher"),
        ("network={kind: dinov2, heads: 0}", "network.heads"),
        ("classes=missing.yaml", "cannot read missing.yaml"),
        ("method=magic", "method"),
        ("network.fusion=glue", "network.fusion"),
        ("augmentation.crop=[100,100]", "multiple of 32"),
        ("classes=[sidewalk,Pavement]", "same class"),
        ("train=[{layout: camvid11, path: camvid, splits: [test]}]", "final score"),
    ],
)
def test_a_bad_recipe_names_its_fault(override, cause):
    with pytest.raises(InputError, match=cause):
        load_recipe(TINY_RECIPE, [override])
