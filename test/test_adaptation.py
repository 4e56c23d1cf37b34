import json
import time

import cv2
import numpy as np
import pytest
from helpers import run, run_ok, run_refused

pytest.importorskip("accelerate")

import torch
from safetensors.torch import load_file

from road_seg_ros import Segmenter
from road_seg_ros.bundle import Bundle
from road_seg_ros.evaluation.accuracy import score
from road_seg_ros.frame import Frame
from road_seg_ros.labels import SHIPPED_CLASSES, scheme_named
from road_seg_ros.sinks.clips import new_clip
from road_seg_ros.sinks.video import video_writer
from road_seg_ros.sources.builtin import BuiltinDrive
from road_seg_ros.sources.datasets import builtin_dataset, open_dataset
from road_seg_training.adaptation.comparison import Behaviour, signs_of_collapse
from road_seg_training.adaptation.footage import CUT_SHORT, keep_sample
from road_seg_training.adaptation.udaman import trusted
from road_seg_training.checkpoints import latest_checkpoint
from road_seg_training.data import open_choice
from road_seg_training.export import export_bundle
from road_seg_training.frames import Domain
from road_seg_training.loading import load_recipe
from road_seg_training.loop import train
from road_seg_training.methods import METHODS
from road_seg_training.scoring import score_run
from road_seg_training.segmentation.networks import build_network
from road_seg_training.segmentation.three_levels import DIRECTIONS, Sweep

SMALL_CROPS = [
    "augmentation.crop=[64,64]",
    "preprocessing.pixels=4096",
    "workers=0",
    "backbone_weights=null",
    "batch=1",
]
NARROW = "network={backbone: resnet18, visual_widths: [8], sweep_widths: [4, 4], fusion_widths: [8]}"
DRIVE = [{"layout": "builtin", "seeds": [0, 2]}]


def trained(name, overrides, **given):
    recipe = load_recipe(name, overrides, given)
    train(recipe, METHODS[recipe.method].method)
    return recipe


def save(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), pixels)


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """Two frames in each of the papers' layouts."""
    root, rng = tmp_path_factory.mktemp("published"), np.random.default_rng(0)

    def pair(image, label, values, size=(96, 64), wide=False):
        ids = cv2.resize(np.array([values], np.uint8), size, interpolation=cv2.INTER_NEAREST)
        save(root / image, rng.integers(0, 255, (*size[::-1], 3), np.uint8))
        save(root / label, np.dstack([0 * ids, 0 * ids, ids]).astype(np.uint16) if wide else ids)

    for n in (1, 2):
        pair(f"gta5/images/0000{n}.png", f"gta5/labels/0000{n}.png", [7, 26])
        pair(f"synthia/RGB/000000{n}.png", f"synthia/GT/LABELS/000000{n}.png", [3, 8], wide=True)
        size = (561, 427) if n == 1 else (96, 64)
        pair(
            f"sunrgbd/SUNRGBD-train_images/img-00000{n}.jpg",
            f"sunrgbd/sunrgbd_train_test_labels/img-00505{n}.png",
            [1, 2],
            size,
        )
        for split in ("train", "val"):
            image, label = (f"cityscapes/{part}/{split}/ulm/ulm_{n}_{part}" for part in ("leftImg8bit", "gtFine"))
            pair(f"{image}.png", f"{label}_labelIds.png", [7, 12, 22, 26])
        for split in ("train", "test"):
            pair(f"nyud/image/{split}/{n}.png", f"nyud/seg40/{split}/{n}.png", [1, 2, 40])
    return root


@pytest.fixture(scope="module")
def tiny_bundle(tiny_run, tmp_path_factory):
    return export_bundle(tiny_run, tmp_path_factory.mktemp("start") / "bundle").folder


@pytest.fixture(scope="module")
def hazy_camera(tmp_path_factory):
    """A video of the built-in drive through haze, and other streets with their labels."""
    root = tmp_path_factory.mktemp("camera")
    add = new_clip(root / "check", "hazy", scheme_named("builtin"), "test")
    with video_writer(root / "a <b> ${drive}.mp4", 10) as append:
        for number, load in enumerate(builtin_dataset(range(50, 74)).loaders):
            frame = load()
            rgb = cv2.resize(frame.rgb, (256, 128)) // 3 + np.uint8([150, 130, 110])
            if number < 18:
                append(rgb)
            else:
                add(Frame(rgb, "", truth=cv2.resize(frame.truth, (256, 128), interpolation=cv2.INTER_NEAREST)))
    return root / "a <b> ${drive}.mp4", root / "check"


def test_the_papers_full_network_takes_a_real_step_in_each_stage(published, tmp_path):
    recipe = trained("udaman-gta5", [*SMALL_CROPS, "steps=3", "stages=[1,1,1]"], data=published, out=tmp_path)
    torch.manual_seed(recipe.seed)
    first = build_network(recipe.network, recipe.classes, recipe.preprocessing).state_dict()
    last = load_file(latest_checkpoint(tmp_path).weights)
    assert last["network.visual.0.0.weight"].shape[:2] == (2048, 64 + 256 + 512 + 1024 + 2048)
    for name in ("backbone.layer3.22.conv2.weight", "sweeps.3.layers.4.weight_hh_l0", "fusion.rate.weight"):
        assert 0 < (first[f"network.{name}"] - last[f"network.{name}"]).abs().max() < 0.01, name


def test_synthia_is_scored_on_16_and_13_classes_and_under_fgsm(published, tiny_run, tmp_path):
    trained("udaman-synthia", [*SMALL_CROPS, NARROW, "steps=5"], data=published, out=tmp_path)
    (figures,) = json.loads(run_ok("road-seg-train", "score", tmp_path, "--attacker", tiny_run)).values()
    iou = {name: value for name, value in figures["iou"].items() if name not in ("terrain", "truck", "train")}
    assert figures["miou_of"]["16 classes"] == pytest.approx(np.mean(list(iou.values())))
    assert list(figures["miou_under_fgsm"]) == ["0.1", "0.25", "0.5"]
    assert np.sum(figures["confusion"]["counts"]) == 2 * 96 * 64


def test_fgsm_hurts_more_as_it_grows(tiny_run):
    (figures,) = score_run(tiny_run, attacker=tiny_run).values()
    scores = [figures["miou"], *figures["miou_under_fgsm"].values()]
    assert scores == sorted(set(scores), reverse=True)


def test_the_indoor_recipe_leaves_out_the_targets_own_frames(published, tmp_path):
    recipe = trained("udaman-sunrgbd", [*SMALL_CROPS, NARROW, "steps=5"], data=published, out=tmp_path)
    assert [load().name for load in open_choice(recipe.train[0], published).loaders] == ["img-000002"]
    (figures,) = score_run(tmp_path).values()
    assert len(recipe.classes) == 37
    assert figures["unscored_percent"] == pytest.approx(100 / 3)


def test_a_targets_labels_never_reach_training(published):
    recipe = load_recipe("udaman-gta5", given={"data": published})
    assert Domain(recipe.target, recipe, 1).frame(0, 0).truth is None


@pytest.mark.parametrize(("along_columns", "backwards"), DIRECTIONS)
def test_a_sweep_carries_a_change_one_way_along_its_own_line(along_columns, backwards):
    torch.manual_seed(0)
    sweep, features = Sweep([2, 3, 3], along_columns, backwards).eval(), torch.zeros(2, 2, 5, 7)
    changed = features.clone()
    changed[1, :, 2, 3] = 5
    reached, expected = (sweep(changed) != sweep(features)).any(1), torch.zeros(2, 5, 7, dtype=torch.bool)
    line, start = (expected[1, :, 3], 2) if along_columns else (expected[1, 2], 3)
    line[slice(start + 1) if backwards else slice(start, None)] = True
    assert torch.equal(reached, expected)


def test_a_pseudo_label_needs_both_confidences():
    likeness, confidence = torch.tensor([[0.61, 0.61, 0.59], [0.71, 0.69, 0.99]])
    assert trusted(likeness, confidence, load_recipe("udaman-gta5")).tolist() == [True, False, False]


def test_an_adapted_network_teaches_a_bisenet_which_udaman_adapts_too(tmp_path):
    data, quick = {"train": DRIVE, "target": DRIVE, "test": []}, [*SMALL_CROPS, "steps=5"]
    trained("udaman-small", [*quick, NARROW], out=tmp_path / "teacher", **data)
    trained("tiny", ["steps=2"], out=tmp_path / "student", teacher=tmp_path / "teacher", train=DRIVE)
    shape = load_recipe("tiny").network
    trained("udaman-small", quick, out=tmp_path / "adapted", init=tmp_path / "student", network=shape, **data)
    before, after = (load_file(latest_checkpoint(tmp_path / name).weights) for name in ("student", "adapted"))
    assert 0 < (before["network.classifier.weight"] - after["network.classifier.weight"]).abs().max() < 0.02
    assert export_bundle(tmp_path / "adapted", tmp_path / "bundle").manifest.network == shape


def test_adapt_turns_a_video_into_a_bundle_and_a_true_report(tiny_bundle, hazy_camera, tmp_path):
    (video, check), out = hazy_camera, tmp_path / "new model"
    words = "--model", tiny_bundle, "--to", video, "--out", out, "--check", check
    said = run_ok("road-seg-train", "adapt", *words, "steps=30", "augmentation.crop=[128,96]")
    labelled, models = open_dataset("plain", check), [Segmenter.load(each, "openvino") for each in (tiny_bundle, out)]
    before, after = (score(lambda rgb, m=m: m(rgb).mask, m.class_names, labelled).miou for m in models)
    assert 0 < abs(after - before) < 1  # a few steps change the model, and do not wreck it
    assert f"from {before:.2f} to {after:.2f}" in said
    assert "of the change was kept" in said
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new model", "new model-report.html"]
    assert "a &lt;b&gt; ${drive}.mp4" in (tmp_path / "new model-report.html").read_text()
    assert str(video.parent) not in (out / "manifest.json").read_text()
    assert set(Bundle.open(tiny_bundle).manifest.training_data) < set(Bundle.open(out).manifest.training_data)
    assert "never overwritten" in run_refused("road-seg-train", "adapt", *words)


def test_a_collapse_is_said_and_nothing_is_exported(tiny_bundle, hazy_camera, tmp_path):
    video, labelled = hazy_camera
    ruin = (
        "steps=30",
        "optimiser.lr=0.1",
        "optimiser.warmup_steps=0",
        "optimiser.weight_decay=9",
        "augmentation.crop=[64,64]",
    )
    words = "--model", tiny_bundle, "--to", video, "--with-data", labelled, "--out", tmp_path / "model"
    result = run("road-seg-train", "adapt", *words, *ruin)
    assert (result.returncode, "the model collapsed" in result.stderr) == (1, True), result.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["model-report.html"]


@pytest.mark.parametrize(
    ("change", "sign"),
    [
        (lambda masks: masks, None),
        (lambda masks: np.where(masks == 2, 1, masks), None),
        (lambda masks: np.where(masks == 3, 4, masks), "vanished: road"),
        (lambda masks: masks[[0] * len(masks)], "same mask"),
        (np.zeros_like, "100% of all pixels are sky"),
    ],
)
def test_signs_of_collapse(change, sign):
    masks = np.stack([BuiltinDrive(seed, size=(128, 64)).view(1).labels.clip(max=11) for seed in range(4)])
    signs = signs_of_collapse(*(Behaviour(each, 90, list(SHIPPED_CLASSES)) for each in (masks, change(masks))))
    assert sign in "; ".join(signs) if sign else not signs


def test_a_deadline_that_has_passed_ends_reading_and_training_whole(hazy_camera, tmp_path):
    keep_sample(str(hazy_camera[0]), "", tmp_path / "all", 5, 1e6, np.inf)
    keep_sample(str(hazy_camera[0]), "", tmp_path / "late", 16, 1e6, 0)
    assert [int(path.stem) for path in sorted((tmp_path / "all").iterdir())] == [0, 3, 6, 12, 15]
    assert "first 4 frames" in (tmp_path / "late" / CUT_SHORT).read_text()
    recipe = load_recipe("tiny", ["steps=1000000"], {"out": tmp_path / "run", "train": DRIVE})
    assert train(recipe, METHODS["segmentation"].method, time.monotonic()) == recipe.steps
    assert latest_checkpoint(recipe.folder).step == recipe.steps
