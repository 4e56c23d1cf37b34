import json
import subprocess
import sys
from array import array
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from rosbags.highlevel import AnyReader

from road_seg_ros.errors import InputError
from road_seg_ros.messages import fill_image, message_to_rgb

CHANNELS = (
    {f"{name}{bits}": len(name) for name in ("rgb", "bgr", "rgba", "bgra") for bits in (8, 16)}
    | {f"bayer_{order}{bits}": 1 for order in ("rggb", "bggr", "gbrg", "grbg") for bits in (8, 16)}
    | {"mono8": 1, "mono16": 1, "yuv422": 2}
)


def message(pixels, encoding, padding=0, big_endian=False, height=None):
    rows = pixels.astype(pixels.dtype.newbyteorder(">" if big_endian else "<")).reshape(len(pixels), -1).view(np.uint8)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=99)
    size = {"height": height or len(pixels), "width": pixels.shape[1], "step": rows.shape[1]}
    return SimpleNamespace(**size, encoding=encoding, is_bigendian=int(big_endian), data=rows.tobytes())


def noise(encoding, height=12, width=16):
    dtype = np.uint16 if encoding.endswith("16") else np.uint8
    return np.random.default_rng(0).integers(0, np.iinfo(dtype).max, (height, width, CHANNELS[encoding]), dtype)


def compressed(pixels, extension, described):
    return SimpleNamespace(format=described, data=cv2.imencode(extension, pixels)[1].tobytes())


@pytest.fixture
def cv_bridge(tmp_path):
    """Debian's cv_bridge needs NumPy 1, so it runs in the system's Python."""
    for python in ([sys.executable], ["env", "-i", "/usr/bin/python3"]):
        if (
            subprocess.run([*python, "-c", "import cv_bridge.boost.cv_bridge_boost"], capture_output=True).returncode
            == 0
        ):
            break
    else:
        pytest.skip("needs cv_bridge: apt install python3-cv-bridge python3-opencv python3-sensor-msgs")

    def convert(messages, wanted):
        for index, item in enumerate(messages):
            fields = {key: getattr(item, key) for key in ("height", "width", "step", "encoding", "is_bigendian")}
            (tmp_path / f"{index}.json").write_text(json.dumps(fields | {"wanted": wanted}))
            (tmp_path / f"{index}.data").write_bytes(bytes(item.data))
        subprocess.run([*python, Path(__file__).with_name("cv_bridge_oracle.py"), tmp_path], check=True)
        return [np.load(tmp_path / f"{index}.npy") for index in range(len(messages))]

    return convert


def test_decoding_agrees_with_cv_bridge(cv_bridge):
    messages = [message(noise(encoding), encoding) for encoding in CHANNELS]
    for item, expected in zip(messages, cv_bridge(messages, "rgb8"), strict=True):
        assert np.abs(message_to_rgb(item).astype(int) - expected).max() <= 1, item.encoding


def test_cv_bridge_reads_our_output(cv_bridge, view):
    pictures = [view.labels[:33, :77], view.rgb[:33, :77]]
    messages = [fill_image(SimpleNamespace(data=array("B"), is_bigendian=0), pixels, None) for pixels in pictures]
    assert all(map(np.array_equal, cv_bridge(messages, "passthrough"), pictures))
    assert np.array_equal(cv_bridge(messages[1:], "bgr8")[0], pictures[1][..., ::-1])


@given(st.sampled_from(list(CHANNELS)), st.integers(2, 9), st.integers(2, 9), st.integers(0, 9), st.booleans())
def test_padding_and_byte_order_change_nothing(encoding, rows, columns, padding, big_endian):
    pixels = noise(encoding, 2 * rows, 2 * columns)
    rgb = message_to_rgb(message(pixels, encoding, padding, big_endian))
    assert (rgb.shape, rgb.dtype) == ((2 * rows, 2 * columns, 3), np.uint8)
    assert np.array_equal(rgb, message_to_rgb(message(pixels, encoding)))


@pytest.mark.parametrize("padding", [0, 6])
def test_every_yuv_layout_gives_the_same_colours(padding):
    rgb = np.random.default_rng(0).integers(30, 220, (3, 4, 3), np.uint8).repeat(2, 0).repeat(2, 1)
    planar = cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420)
    y, (u, v) = planar[:6], planar[6:].reshape(2, 3, 4)
    uv, vu = np.dstack([u, v]).reshape(3, 8), np.dstack([v, u]).reshape(3, 8)
    full_chroma = np.pad(np.dstack([u, v]).repeat(2, 0).repeat(2, 1).reshape(6, 16), ((0, 0), (0, 2 * padding)))
    nv24 = message(y, "nv24", padding)
    nv24.data += full_chroma.tobytes()
    for item in [
        message(np.vstack([y, uv]), "nv12", padding, height=6),
        message(np.vstack([y, uv]), "nv12", padding),  # a height that counts the chroma rows
        message(np.vstack([y, vu]), "nv21", padding, height=6),
        *(message(np.dstack([y, uv.repeat(2, 0)]), name, padding) for name in ("yuyv", "yuv422_yuy2")),
        message(np.dstack([uv.repeat(2, 0), y]), "uyvy", padding),
        nv24,
    ]:
        assert np.abs(message_to_rgb(item).astype(int) - rgb).max() <= 3, item.encoding


def test_compressed_formats():
    rgb, mosaic = noise("rgb8"), noise("bayer_rggb8")[..., 0]
    for item, expected in [
        (compressed(rgb[..., ::-1], ".png", "png"), rgb),
        (compressed(rgb[..., ::-1], ".png", "rgb8; png compressed bgr8"), rgb),
        (compressed(rgb, ".png", "rgb8; png compressed rgb8"), rgb),
        (compressed(rgb[..., ::-1] * np.uint16(257), ".png", "rgb16; png compressed bgr16"), rgb),
        (compressed(mosaic, ".png", "mono8; png compressed "), np.dstack([mosaic] * 3)),
        (compressed(mosaic, ".png", "bayer_rggb8; png compressed "), message_to_rgb(message(mosaic, "bayer_rggb8"))),
    ]:
        assert np.array_equal(message_to_rgb(item), expected), item.format


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        (message(noise("mono16"), "16UC1"), "depth"),
        (message(np.zeros((4, 4), np.float32), "32FC1"), "depth"),
        (message(noise("mono8"), "rainbow"), "rainbow"),
        (message(noise("mono8"), "rgb8"), "step 16"),
        (message(noise("mono8"), "mono8", height=10**6), "limit"),
        (SimpleNamespace(format="jpeg", data=b""), "cannot decode"),
        (SimpleNamespace(format="16UC1; compressedDepth png", data=b"x"), "depth"),
    ],
)
def test_a_bad_frame_names_its_cause(item, cause):
    with pytest.raises(InputError, match=cause):
        message_to_rgb(item)


@given(
    st.sampled_from([*CHANNELS, "nv12", "nv24", "8UC3", ""]),
    *[st.integers(0, 9)] * 2,
    st.integers(0, 40),
    st.integers(0, 400),
)
def test_any_message_decodes_or_is_refused(encoding, width, height, step, length):
    item = SimpleNamespace(encoding=encoding, width=width, height=height, step=step, is_bigendian=0, data=bytes(length))
    with suppress(InputError):
        assert message_to_rgb(item).shape[1:] == (width, 3)


def test_a_real_cameras_raw_and_compressed_frames_agree(data):
    def decoded(bag, topic):
        with AnyReader([data / "rosbags/ros1" / bag]) as reader:
            connection, _, raw = next(reader.messages([item for item in reader.connections if item.topic == topic]))
            return message_to_rgb(reader.deserialize(raw, connection.msgtype)).astype(int)

    for topic in ("/spot/camera/hand_color/image", "/spot/camera/frontleft/image"):
        raw, jpeg = decoded("spot_raw.bag", topic), decoded("spot_compressed.bag", f"{topic}/compressed")
        assert np.abs((raw - jpeg).mean(axis=(0, 1))).max() < 1
        assert np.abs(raw - jpeg).mean() < 8  # JPEG's own error
