"""Seeded properties of decoding, label mapping, bundles and recipes. test_ground.py has the projection's."""

import copy
import json
from contextlib import suppress
from types import SimpleNamespace

import numpy as np
import pytest
import yaml
from bag_making import FRAMES, encoded
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from road_seg_ros.bundle import MANIFEST, SHIPPED, Bundle
from road_seg_ros.errors import BundleError, InputError
from road_seg_ros.evaluation.accuracy import Confusion
from road_seg_ros.labels import road_classes, scheme_named, shared_classes, training_sets
from road_seg_ros.labels.schemes import scheme_names
from road_seg_ros.messages import message_to_rgb

KNOWN_NAMES = sorted({name for scheme in scheme_names() for name in scheme_named(scheme).names})
NAMES = st.lists(
    st.sampled_from([*KNOWN_NAMES, "lane_marking", "gravel", "道路"]), min_size=1, max_size=20, unique=True
)
SCALARS = st.none() | st.booleans() | st.integers(-3, 10**12) | st.floats() | st.text(max_size=8)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(max_size=4), SCALARS, max_size=2)
PICTURES = arrays(np.uint8, st.tuples(st.integers(1, 20), st.integers(1, 20), st.just(3)))


def decoded(data):
    return message_to_rgb(SimpleNamespace(format="", data=data))


def with_one_change(document, data):
    """A copy in which one value, at any depth, is replaced or missing."""
    changed = holder = copy.deepcopy(document)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    if data.draw(st.integers(0, 4)):
        holder[key] = data.draw(VALUES)
    else:
        del holder[key]
    return changed


@given(PICTURES, st.sampled_from([".png", ".bmp", ".tif", ".ppm"]))
def test_a_lossless_picture_comes_back_as_it_was(rgb, kind):
    assert np.array_equal(decoded(encoded(rgb, kind)), rgb)


@pytest.mark.filterwarnings("ignore")
@settings(max_examples=300)
@given(st.sampled_from([".jpg", ".png", ".tif", ".bmp"]), st.integers(0, 700), st.integers(0, 9), st.binary(max_size=4))
def test_a_damaged_picture_decodes_or_is_refused(kind, at, cut, inserted):
    data = encoded(FRAMES[0].rgb[:24, :32], kind)
    with suppress(InputError):
        rgb = decoded(data[:at] + inserted + data[at + cut :])
        assert (rgb.dtype, rgb.shape[2]) == (np.uint8, 3)


@given(NAMES, NAMES, st.randoms())
def test_label_mapping_does_not_depend_on_order_or_capitals(labels, classes, random):
    order = random.sample(range(len(classes)), len(classes))
    shuffled = training_sets([name.upper() for name in labels], [classes[index] for index in order])
    assert np.array_equal(shuffled, training_sets(labels, classes)[:, order])


@given(NAMES, NAMES)
def test_what_is_scored_as_right_includes_all_that_training_rewards(labels, classes):
    shared, sets = shared_classes(labels, classes), training_sets(labels, classes)
    for label, class_ in np.argwhere(sets):
        assert shared.of_label[label] in (shared.of_class[class_], len(shared.names))


@given(NAMES, st.sampled_from(["pedestrian", "car", "cone", "gravel"]))
def test_no_obstacle_is_ever_trained_as_road(classes, obstacle):
    rewarded = [name for name, right in zip(classes, training_sets([obstacle], classes)[0], strict=True) if right]
    assert not road_classes(rewarded)


@given(NAMES, st.integers(0, 99))
def test_labels_score_perfectly_against_themselves(names, seed):
    labels, confusion = (
        np.random.default_rng(seed).integers(len(names), size=(9, 9), dtype=np.uint8),
        Confusion(names, names),
    )
    counts = confusion.add(labels, labels)
    assert counts.sum() == counts.trace()


@settings(max_examples=150)
@given(st.data())
def test_a_changed_manifest_is_refused_or_survives_writing(tmp_path_factory, data):
    folder = tmp_path_factory.mktemp("bundle")
    fields = with_one_change(json.loads((SHIPPED / "bisenet-lite" / MANIFEST).read_bytes()), data)
    (folder / MANIFEST).write_text(json.dumps(fields))
    try:
        manifest = Bundle.open(folder).manifest
    except BundleError as error:
        assert str(folder) in str(error)
    else:
        assert Bundle.open(Bundle.write(folder, manifest, {}).folder).manifest.classes == manifest.classes


@given(st.binary(min_size=1, max_size=99), st.integers(0, 999))
def test_any_flipped_bit_of_a_bundles_file_is_noticed(tmp_path_factory, content, bit):
    bundle = Bundle.write(tmp_path_factory.mktemp("bundle"), Bundle.open("bisenet-lite").manifest, {"file": content})
    assert Bundle.open(bundle.folder).read("file") == content
    (spoilt := bytearray(content))[bit // 8 % len(content)] ^= 1 << bit % 8
    (bundle.folder / "file").write_bytes(spoilt)
    with pytest.raises(BundleError, match="damaged"):
        bundle.read("file")


@settings(max_examples=150)
@given(st.sampled_from(["tiny", "gadn-draft", "cyclegan-ad", "udaman-small", "self-training"]), st.data())
def test_a_changed_recipe_is_refused_in_a_line_or_survives_a_checkpoint(tmp_path_factory, name, data):
    loading = pytest.importorskip("road_seg_training.loading")
    fields = with_one_change(yaml.safe_load((loading.SHIPPED / f"{name}.yaml").read_bytes()), data)
    (path := tmp_path_factory.mktemp("recipe") / "a.yaml").write_text(yaml.safe_dump(fields))
    try:
        recipe = loading.load_recipe(str(path))
    except InputError as error:
        assert "a.yaml" in str(error)
        assert "\n" not in str(error)
    else:
        assert loading.validate_recipe(json.loads(json.dumps(recipe.model_dump(mode="json"))), "") == recipe
