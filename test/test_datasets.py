import cv2
import numpy as np
import pytest
from PIL import Image

from road_seg_ros.errors import InputError
from road_seg_ros.labels import open_scheme, scheme_named
from road_seg_ros.labels.schemes import scheme_names
from road_seg_ros.sources import Selection, open_source
from road_seg_ros.sources.datasets import recognise
from road_seg_ros.sources.label_images import read_labels

RGB = np.random.default_rng(0).integers(0, 255, (40, 60, 3), np.uint8)


def two(first, second):
    return np.repeat(np.array([first, second], np.uint8), 20)[:, None].repeat(60, 1)


def coloured(scheme, ids):
    return np.array(scheme_named(scheme).colours, np.uint8)[ids]


def indexed(ids, palette):
    picture = Image.fromarray(ids).convert("P")
    picture.putpalette(np.array(palette, np.uint8).tobytes())
    return picture


def save(folder, files):
    for name, content in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            path.write_text(content)
        elif isinstance(content, Image.Image):
            content.save(path)
        else:
            cv2.imwrite(str(path), content[..., ::-1] if content.ndim == 3 else content)
    return folder


def read(folder, **choices):
    source = open_source(str(folder), selection=Selection(with_truth=True, **choices))
    return source.scheme, list(source)


CITY = "val/bonn/bonn_000001_000019"
GTA = indexed(two(7, 26), scheme_named("cityscapes").colours)
PUBLISHED = [
    ("cityscapes", {f"leftImg8bit/{CITY}_leftImg8bit.png": RGB, f"gtFine/{CITY}_gtFine_labelIds.png": two(7, 26)}),
    ("gta5", {"images/00001.png": RGB, "labels/00001.png": GTA}),
    ("gta5", {"images/00001.png": RGB, "labels/00001.png": GTA.resize((61, 40))}),
    (
        "synthia",
        {"RGB/0000000.png": RGB, "GT/LABELS/0000000.png": np.dstack([two(3, 8), two(0, 9) * np.uint16(99), two(0, 0)])},
    ),
    ("bdd100k", {"images/10k/val/a-b.jpg": RGB, "labels/sem_seg/masks/val/a-b.png": two(0, 13)}),
    ("kitti", {"training/image_2/000000_10.png": RGB, "training/semantic/000000_10.png": two(7, 26)}),
    ("plain", {"CameraRGB/0.png": RGB, "CameraSeg/0.png": two(1, 14), "classes.yaml": "scheme: carla"}),
    (
        "camvid32",
        {"701_StillsRaw_full/a_1.png": RGB, "LabeledApproved_full/a_1_L.png": coloured("camvid32", two(17, 5))},
    ),
    (
        "plain",
        {
            "images/A 1.JPG": RGB,
            "labels/A 1.PNG": two(5, 9),
            "images/Thumbs.db": "",
            "classes.yaml": "classes: {5: road, 9: car}",
        },
    ),
    (
        "plain",
        {"x/images/1.png": RGB, "x/labels/1.png": coloured("carla", two(1, 14)), "x/classes.yaml": "scheme: carla"},
    ),
]


@pytest.mark.parametrize(("layout", "files"), PUBLISHED)
def test_each_layout_is_recognised_and_its_numbers_mean_the_same(tmp_path, layout, files):
    scheme, (frame,) = read(save(tmp_path, files))
    assert recognise(tmp_path) == layout
    assert [scheme.names[value] for value in frame.truth[[0, -1], 0]] == ["road", "car"]
    assert frame.truth.shape == frame.rgb.shape[:2]


def test_the_indoor_sets(tmp_path):
    images = {f"SUNRGBD-{split}_images/img-000001.jpg": RGB for split in ("train", "test")}
    labels = {
        f"sunrgbd_train_test_labels/img-{number:06d}.png": two(value, 0) for number, value in ((1, 2), (5051, 37))
    }
    sun = save(tmp_path / "sun", images | labels)
    nyu = save(tmp_path / "nyu", {"RGB/7.jpg": RGB, "Label/7.png": two(40, 0), "test.txt": "RGB/7.jpg Label/7.png"})
    by_split = save(tmp_path / "nyu2", {"image/test/7.png": RGB, "seg40/test/7.png": two(1, 0)})
    found = [read(sun), read(sun, split="train"), read(nyu), read(by_split)]
    assert [scheme.names[frames[0].truth[0, 0]] for scheme, frames in found] == ["floor", "bag", "other_prop", "wall"]


@pytest.mark.parametrize("scheme", ["carla", "carla-0.9.10", "carla-0.8"])
def test_labels_read_alike_however_they_were_saved(tmp_path, scheme):
    ids = np.arange(2400).reshape(40, 60).astype(np.uint8) % len(scheme_named(scheme).names)
    zeros, colours = np.zeros_like(ids), coloured(scheme, ids)
    ways = [ids, ids.astype(np.uint16), np.dstack([ids] * 3), np.dstack([ids, zeros, zeros]), colours]
    ways += [np.dstack([ids, RGB[..., 1] | 1, RGB[..., 2]]), Image.fromarray(colours).convert("RGBA")]
    for each in (np.dstack([ids] * 3), colours):  # as an optimiser saves them, with a palette in an order of its own
        palette, indices = np.unique(each.reshape(-1, 3), axis=0, return_inverse=True)
        ways.append(indexed((len(palette) - 1 - indices).reshape(ids.shape).astype(np.uint8), palette[::-1]))
    ways += [indexed(ids, RGB.reshape(-1, 3)[:256] | 128), Image.fromarray(ids).convert("LA")]
    for number, picture in enumerate(ways):
        save(tmp_path, {"label.png": picture})
        assert np.array_equal(read_labels(tmp_path / "label.png", scheme_named(scheme)), ids), number


def test_every_scheme_has_a_colour_for_each_name_or_none():
    schemes = map(scheme_named, scheme_names())
    assert all(len(scheme.colours) == len(scheme.names) for scheme in schemes if scheme.colours)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"labels/1.png": two(0, 1), "classes.yaml": None}, "which label scheme .* carla-0.9.10"),
        ({"labels/1.png": two(0, 2)}, r"1.png holds the value 2"),
        ({"labels/1.png": RGB}, r"1.png is in colours"),
        ({"labels/1.png": two(0, 1)[:30]}, r"1.png is \(60, 30\) pixels"),
        ({"labels/1.jpg": two(0, 1)}, r"1.jpg is a JPEG"),
        ({"labels/2.png": two(0, 1)}, r"1.png is missing"),
        ({"labels/1.png": "not a picture"}, r"1.png is not a readable image"),
    ],
)
def test_a_bad_data_set_names_the_file_and_the_cause(tmp_path, files, cause):
    files = {"images/1.png": RGB, "classes.yaml": "classes: [road, car]"} | files
    with pytest.raises(InputError, match=cause):
        read(save(tmp_path, {name: content for name, content in files.items() if content is not None}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[road, car]", "must be a mapping"),
        ("clases: [road]", "clases"),
        ("classes: {0: road, 0: car}", "duplicate key"),
        ("classes: {255: road}", "always void"),
        ("classes: [road]\ndrivable: [track]", "'track' is not among"),
        ("scheme: carla-2", "not one of the label schemes"),
        ("#" * 2**21, "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_class_file_names_its_fault(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        open_scheme(save(tmp_path, {"classes.yaml": text}) / "classes.yaml")


def test_a_class_file_reads_alike_as_people_save_it(tmp_path):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        (tmp_path / "c.yaml").write_bytes("classes:\r\n  - straße\r\n  - no\r\n  - 30\r\n".encode(encoding))
        assert open_scheme(tmp_path / "c.yaml").names == ["straße", "no", "30"]


@pytest.mark.parametrize(
    ("name", "choices", "frames"),
    [
        ("camvid", {}, 233),
        ("camvid", {"split": "val"}, 101),
        ("camvid_960x720", {}, 34),
        ("camvid_960x720/original_sample", {}, 5),
        ("carla_idda", {}, 160),
        ("carla_town10", {}, 4),
        ("carla_video/lyft", {"labels": "lyft"}, 30),
    ],
)
def test_the_real_sets_show_road_ahead(data, name, choices, frames):
    source = open_source(str(data / name), selection=Selection(with_truth=True, **choices))
    truth = next(iter(source)).truth
    ahead = truth[len(truth) * 7 // 10 : len(truth) * 8 // 10]
    assert source.frames == frames
    assert (np.array(source.scheme.names + ["void"] * 256)[ahead] == "road").mean() > 0.15


def test_carlas_three_encodings_agree(data):
    scheme, stem = scheme_named("carla"), data / "carla_town10/Town10HD_000033_5026200"
    ids, colours, instances = (
        read_labels(type(stem)(f"{stem}_{kind}.png"), scheme) for kind in ("labelIds", "color", "instance")
    )
    assert np.array_equal(ids, colours)
    assert (ids == instances).mean() > 0.96
