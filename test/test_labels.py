import numpy as np
import pytest

from road_seg_ros.evaluation.accuracy import Confusion
from road_seg_ros.labels import IGNORE, SHIPPED_CLASSES, scheme_named, shared_classes, training_sets
from road_seg_ros.sources.datasets import open_dataset

NOT_ROAD = set(SHIPPED_CLASSES) - {"road", "lane_marking"}


def allowed(names, label, classes=SHIPPED_CLASSES):
    return set(np.array(classes)[training_sets(names, classes)[names.index(label)]])


@pytest.mark.parametrize(
    ("scheme", "label", "expected"),
    [
        ("camvid11", "road", {"road", "lane_marking"}),
        ("camvid11", "void", set()),
        ("camvid32", "road", {"road"}),
        ("camvid32", "child", {"pedestrian"}),
        ("idda", "wall", {"building"}),
        *(("camvid32", label, NOT_ROAD) for label in ("cone", "animal")),
        *(("idda", label, NOT_ROAD) for label in ("static", "dynamic", "guard_rail")),
        *(("builtin", label, NOT_ROAD) for label in ("cone", "box")),
    ],
)
def test_a_label_stands_for_a_set_of_classes(scheme, label, expected):
    assert allowed(scheme_named(scheme).names, label) == expected


def test_a_catch_all_label_excludes_what_is_named_beside_it():
    assert allowed(["anything", "road", "vehicle"], "anything") == NOT_ROAD - {"vehicle"}


def test_synonyms_and_a_users_own_classes():
    assert allowed(["Pavement", "puddle"], "Pavement") == {"sidewalk"}
    assert allowed(["Pavement", "puddle"], "puddle", ["road", "puddle"]) == {"puddle"}
    assert allowed(["road", "sky"], "road", ["sky", "car"]) == set()


def test_scoring_uses_the_finest_shared_classes():
    assert shared_classes(scheme_named("camvid11").names, SHIPPED_CLASSES).names == list(SHIPPED_CLASSES[:11])
    assert shared_classes(["vehicle", "sky"], ["car", "truck", "sky"]).names == ["vehicle", "sky"]


def test_iou_by_hand():
    confusion = Confusion(["road", "sky", "void", "cone"], ["sky", "road", "lane_marking", "fence"])
    confusion.add(np.array([0, 0, 0, 1, 1, 2, 3, IGNORE]), np.array([1, 2, 0, 0, 3, 1, 1, 0]))
    assert confusion.iou == pytest.approx({"sky": 100 / 3, "road": 200 / 3})
    assert confusion.miou == pytest.approx(50)


def test_camvid_colours_group_like_the_published_eleven(data):
    dataset = open_dataset("camvid32", data / "camvid_960x720", ["train", "val"])
    assert len(dataset.loaders) == 66  # the other 34 are test frames
    halves = {
        frame.name: frame.truth
        for frame in (load() for load in open_dataset("camvid11", data / "camvid", ["val"]).loaders)
    }
    frame = dataset.loaders[-1]()
    grouped = shared_classes(dataset.scheme.names, SHIPPED_CLASSES[:11]).of_label[frame.truth[1::2, ::2]]
    labelled = halves[frame.name] < 11
    assert (grouped == halves[frame.name])[labelled].mean() > 0.995


def test_the_bonnet_is_ignored_and_traffic_is_not(data):
    dataset = open_dataset("idda", data / "carla_idda", ["train"])
    truths = np.array([load().truth for load in dataset.loaders[::10]])
    vehicle = dataset.scheme.names.index("vehicle")
    assert (truths[:, -40:, 400:560] == IGNORE).all()
    assert (truths[:, -40:] == vehicle).mean() < 0.005 < (truths[:, :440] == vehicle).mean()
