import json
import shutil

import cv2
import numpy as np
import pytest
from helpers import run_ok, run_refused

pytest.importorskip("accelerate")

import torch

from road_seg_ros import Segmenter, Translator
from road_seg_ros.architecture import GeneratorShape
from road_seg_ros.errors import InputError
from road_seg_ros.labels import SHIPPED_CLASSES, palette_for
from road_seg_ros.models.generator import Generator, InstanceNorm, LabelGenerator
from road_seg_ros.sinks.images import write_png
from road_seg_ros.sources.builtin import BuiltinDrive
from road_seg_ros.sources.images import read_rgb
from road_seg_training.cyclegan.history import History
from road_seg_training.cyclegan.method import l2_norm
from road_seg_training.cyclegan.sampler import UnpairedSampler
from road_seg_training.export import export_bundle
from road_seg_training.loading import load_recipe
from road_seg_training.loop import train
from road_seg_training.methods import METHODS

SMALL = ["network.width=8", "network.blocks=1", "critic_width=8", "preprocessing.pixels=4096"]


@pytest.fixture
def unpaired(tmp_path):
    """Photos and label maps that share their names."""
    for part in ("photos", "labels"):
        (tmp_path / part).mkdir()
    for seed in range(3):
        view = BuiltinDrive(seed, size=(128, 64)).view(1)
        write_png(tmp_path / "photos" / f"{seed}.png", view.rgb)
        write_png(tmp_path / "labels" / f"{seed}.png", view.labels)
    (tmp_path / "classes.yaml").write_text("scheme: builtin")
    return [f"data={tmp_path}", f"classes={tmp_path / 'classes.yaml'}", f"out={tmp_path / 'run'}", *SMALL]


@pytest.fixture(scope="module")
def welds(tmp_path_factory):
    """Two classes on 512×128 pictures: grey synthetic ones with labels, and red real ones without."""
    root, rng = tmp_path_factory.mktemp("welds"), np.random.default_rng(0)
    for folder in ("synthetic/images", "synthetic/labels", "real"):
        (root / folder).mkdir(parents=True)
    for number in range(12):
        seam = cv2.circle(np.zeros((128, 512), np.uint8), (int(rng.integers(60, 450)), 64), 45, 1, -1)
        grey = np.dstack([70 + 110 * seam] * 3)
        if number % 2:
            write_png(root / "real" / f"{number}.png", grey // np.uint8([1, 2, 2]))
        else:
            write_png(root / "synthetic/images" / f"part {number}.png", grey)
            write_png(root / "synthetic/labels" / f"part {number}.png", seam)
    (root / "synthetic/classes.yaml").write_text("classes: [plate, seam]")
    return root


@pytest.fixture(scope="module")
def restyled(welds):
    quick = "steps=120", "optimiser.lr=3e-3", "cycle_weight=1", "consistency_weight=0.2"
    run_ok("road-seg-train", "expand", welds / "synthetic", welds / "real", "--out", welds / "new", *SMALL, *quick)
    return welds / "new"


def test_a_photo_never_meets_its_own_label_map_but_meets_every_other(unpaired):
    sampler = UnpairedSampler(load_recipe("unpaired", unpaired))
    draws = (sampler.frames(np.random.default_rng(seed)) for seed in range(200))
    met = {(photo.name, label_map.name, photo.truth is None) for (_, photo), (_, label_map) in draws}
    assert met == {(a, b, True) for a in "012" for b in "012" if a != b}


def test_unpaired_folders_give_a_bundle_that_evaluate_scores(unpaired, tmp_path, view):
    run_ok("road-seg-train", "run", "unpaired", *unpaired, "steps=30")
    bundle, scores = tmp_path / "run" / "bundle", tmp_path / "scores.json"
    quantised, reference = (Segmenter.load(bundle, engine)(view.rgb).mask for engine in ("openvino", "torch"))
    assert quantised.shape == view.labels.shape
    assert (quantised == reference).mean() > 0.85
    run_ok("road-seg", "evaluate", "builtin", "--seconds", 0.2, "--model", bundle, "--json", scores)
    assert json.loads(scores.read_text())["miou"] > 0


def test_a_label_generators_class_is_the_nearest_colour():
    torch.manual_seed(0)
    palette, picture = palette_for(SHIPPED_CLASSES), torch.randn(1, 3, 32, 32)
    network = LabelGenerator(GeneratorShape(width=4, blocks=1), palette).eval()
    drawn = (Generator.forward(network, picture)[0].flatten(1).T + 1) * 127.5
    nearest = torch.cdist(drawn, torch.tensor(palette).float()).argmin(1)
    assert len(nearest.unique()) > 2
    assert (network(picture)[0].argmax(0).flatten() == nearest).float().mean() > 0.995


def test_the_fast_norm_of_training_is_an_instance_norm():
    features = torch.randn(3, 4, 8, 8) * torch.arange(1.0, 4).view(3, 1, 1, 1)
    for norm in (InstanceNorm(4).train(), InstanceNorm(4).eval()):
        assert torch.allclose(norm(features), torch.nn.functional.instance_norm(features), atol=1e-5)


def test_the_l2_cycle_loss_is_not_squared():
    assert l2_norm(torch.full((2, 3, 4, 4), 0.5), torch.zeros(2, 3, 4, 4)).item() == pytest.approx(0.5)


def test_the_history_shows_each_picture_once_and_half_of_them_late():
    history, rng = History(5, (1,)), np.random.default_rng(0)
    shown = [history.exchange(torch.tensor([[float(n)]]), n, rng).item() for n in range(205)][5:]
    assert len(set(shown)) == 200
    assert 80 < sum(picture != n for n, picture in enumerate(shown, 5)) < 120


def test_expand_restyles_wide_two_class_pictures_and_leaves_their_labels(welds, restyled):
    for original in (welds / "synthetic/labels").iterdir():
        assert (restyled / "labels" / original.name).read_bytes() == original.read_bytes()
        rgb, seam = read_rgb(restyled / "images" / original.name), cv2.imread(str(original), 0) > 0
        assert rgb[..., 0].mean() > 1.3 * rgb[..., 1].mean()
        assert ((rgb[..., 0] > (rgb[seam, 0].mean() + rgb[~seam, 0].mean()) / 2) == seam).mean() > 0.98
    words = "road-seg-train", "expand", welds / "synthetic", welds / "real", "--out", restyled
    assert "already exists" in run_refused(*words)


def test_the_restyler_is_a_translator_for_every_interface(welds, restyled, tmp_path):
    model, rgb = welds / "new-run" / "bundle", read_rgb(welds / "synthetic/images/part 0.png")
    quantised, reference = (Translator.load(model, engine) for engine in ("openvino", "torch"))
    assert cv2.absdiff(quantised(rgb), reference(rgb)).mean() < 3
    with pytest.raises(InputError, match="takes no labels"):
        quantised(rgb, rgb[..., 0].copy())
    run_ok(
        "road-seg",
        "translate",
        welds / "synthetic",
        "--model",
        model,
        "--true-labels",
        "--with-labels",
        "--out",
        tmp_path,
    )
    first = (tmp_path / "translated_000/labels/000000.png", welds / "synthetic/labels/part 0.png")
    assert np.array_equal(*(cv2.imread(str(path), 0) for path in first))
    scores = tmp_path / "scores.json"
    run_ok(
        "road-seg",
        "evaluate",
        "builtin",
        "--seconds",
        0.1,
        "--model",
        "bisenet-lite",
        "--translator",
        model,
        "--json",
        scores,
    )
    assert len(json.loads(scores.read_text())["sources"][0]["models"]) == 2


@pytest.mark.parametrize("kind", ["unet", "deeplabv3plus"])
def test_library_networks_learn_from_a_mix_and_export(kind, welds, restyled, tmp_path, monkeypatch):
    monkeypatch.setattr("road_seg_training.segmentation.settling.BATCH", 2)
    mix = [{"path": restyled, "share": 3}, {"path": welds / "synthetic", "most_frames": 2}]
    given = {
        "network": {"kind": kind},
        "train": mix,
        "validation": mix[:1],
        "classes": ["plate", "seam"],
        "out": tmp_path,
    }
    recipe = load_recipe(
        "tiny", ["steps=20", "optimiser.lr=2e-3", "augmentation.crop=[64,64]", "preprocessing.pixels=16384"], given
    )
    train(recipe, METHODS["segmentation"].method)
    manifest = export_bundle(tmp_path, tmp_path / "bundle").manifest
    assert [entry.frames for entry in manifest.training_data] == [6, 2]
    assert min(score.miou for score in manifest.scores) > 70


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda root: [path.unlink() for path in (root / "real").iterdir()], "holds no images"),
        (lambda root: (root / "real/11.png").write_text("cut"), "11.png is not a readable image"),
        (
            lambda root: write_png(root / "synthetic/labels/part 8.png", np.zeros((9, 9), np.uint8)),
            r"is \(9, 9\) pixels",
        ),
    ],
)
def test_bad_data_is_named_before_training(welds, tmp_path, spoil, cause):
    for part in ("synthetic", "real"):
        shutil.copytree(welds / part, tmp_path / part)
    spoil(tmp_path)
    given = {"data": tmp_path, "train": [{"path": "synthetic"}], "target": [{"layout": "unlabelled", "path": "real"}]}
    with pytest.raises(InputError, match=cause):
        UnpairedSampler(load_recipe("cyclegan-ad", given=given))
