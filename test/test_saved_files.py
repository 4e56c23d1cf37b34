"""Files as people and cameras really save them give the clean file's result, or a message with the cause."""

import codecs
import json
from fractions import Fraction
from types import SimpleNamespace

import av
import cv2
import numpy as np
import pytest
import yaml
from bag_making import FRAMES, SIZE, encoded
from helpers import QUICK, run, run_ok
from PIL import ExifTags, Image

from road_seg_ros.calibration import Calibration, calibration_file_fields, read_calibration
from road_seg_ros.errors import InputError
from road_seg_ros.messages import message_to_rgb
from road_seg_ros.sources import open_source
from road_seg_ros.sources.images import read_rgb

RGB = FRAMES[0].rgb
JPEG = encoded(RGB, ".jpg")
GREY = cv2.cvtColor(RGB, cv2.COLOR_RGB2GRAY)
INDEXED = Image.fromarray(RGB).quantize(64)


def write_video(path, times, codec="libx264", **options):
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream(codec, 10)
        encoder = stream.codec_context
        (encoder.width, encoder.height), encoder.pix_fmt = SIZE, "yuv420p"
        encoder.time_base = Fraction(1, 100 if codec == "libx264" else 10)
        for number, seconds in enumerate(times):
            picture = av.VideoFrame.from_ndarray(FRAMES[number % len(FRAMES)].rgb, format="rgb24")
            picture.pts, picture.time_base = round(100 * seconds), Fraction(1, 100)
            container.mux(stream.encode(picture))
        container.mux(stream.encode())
    return path


@pytest.mark.parametrize(
    ("name", "pixels", "expected"),
    [
        ("grey.png", GREY, np.dstack([GREY] * 3)),
        ("grey 16.PNG", GREY * np.uint16(257), np.dstack([GREY] * 3)),
        ("grey.pgm", GREY, np.dstack([GREY] * 3)),
        ("deep.png", RGB[..., ::-1] * np.uint16(257), RGB),
        ("deep.TIFF", RGB[..., ::-1] * np.uint16(257), RGB),
        ("alpha.png", cv2.cvtColor(RGB, cv2.COLOR_RGB2BGRA), RGB),
        ("道路.bmp", RGB[..., ::-1], RGB),
        ("palette.png", INDEXED, np.array(INDEXED.convert("RGB"))),
    ],
)
def test_every_kind_of_pixel_reads_like_plain_colour(tmp_path, name, pixels, expected):
    path = tmp_path / name
    pixels.save(path) if pixels is INDEXED else cv2.imencode(path.suffix.lower(), pixels)[1].tofile(path)
    (frame,) = open_source(str(tmp_path))
    assert np.array_equal(frame.rgb, expected)


@pytest.mark.parametrize(
    ("orientation", "turns", "mode"), [(1, 0, "CMYK"), (3, 2, "RGB"), (6, 1, "RGB"), (8, 3, "RGB")]
)
def test_a_photo_is_upright_whatever_its_exif_rotation(tmp_path, orientation, turns, mode):
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    Image.fromarray(np.rot90(RGB, turns)).convert(mode).save(tmp_path / "a.jpg", exif=exif, quality=98, subsampling=0)
    assert np.abs(read_rgb(tmp_path / "a.jpg").astype(int) - RGB).mean() < 2


def from_camera(data):
    return message_to_rgb(SimpleNamespace(format="jpeg", data=data))


@pytest.mark.parametrize("data", [JPEG + bytes(99), JPEG[:-2] + bytes(30) + JPEG[-2:]])
def test_a_usb_cameras_padding_changes_nothing(data):
    assert np.array_equal(from_camera(data), from_camera(JPEG))


@pytest.mark.parametrize(
    "data", [JPEG[: len(JPEG) // 2], JPEG[: len(JPEG) // 2] + JPEG[-2:], JPEG[:1000] + JPEG[3000:]]
)
def test_a_jpeg_that_lost_data_is_refused_and_not_filled_in_with_grey(tmp_path, data):
    (tmp_path / "a.jpg").write_bytes(data)
    for read in (lambda: from_camera(data), lambda: read_rgb(tmp_path / "a.jpg")):
        with pytest.raises(InputError, match=r"lost|damaged"):
            read()


@pytest.mark.parametrize(
    ("name", "options"), [("a.mp4", {"movflags": "faststart"}), ("a.MKV", {}), ("a.avi", {"codec": "mpeg4"})]
)
def test_a_truncated_video_gives_only_true_frames_and_says_so(tmp_path, name, options):
    path = write_video(tmp_path / name, np.arange(40) / 10, **options)
    whole, faults = {round(frame.seconds, 2): frame.rgb for frame in open_source(str(path))}, []
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    frames = list(open_source(str(path), on_unreadable=faults.append))
    assert 5 < len(frames) < len(whole) == 40
    assert all(np.array_equal(frame.rgb, whole[round(frame.seconds, 2)]) for frame in frames)
    assert "cut short" in str(faults[-1])


def test_what_was_translated_of_a_truncated_video_is_kept(tmp_path):
    path = write_video(tmp_path / "a.mkv", np.arange(30) / 10)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    result = run("road-seg", "translate", path, "--out", tmp_path / "out.mp4", *QUICK)
    assert (result.returncode, "cut short" in result.stderr) == (1, True)
    assert len(list(open_source(str(tmp_path / "out.mp4")))) > 5


def test_a_variable_rate_video_keeps_its_timing(tmp_path):
    times = [0, 0.03, 0.07, 0.5, 0.53, 1.4]
    run_ok(
        "road-seg", "segment", write_video(tmp_path / "a.mp4", times), "--out", tmp_path / "out", "--overlay", *QUICK
    )
    assert [frame.seconds for frame in open_source(str(tmp_path / "out/overlay.mp4"))] == pytest.approx(times)


@pytest.mark.parametrize(("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")])
def test_a_calibration_saved_on_windows_is_the_same(tmp_path, mark, encoding):
    lens = Calibration((640, 480), 500.0, 500.0, 320.0, 240.0, distortion=(0.0001, 0.0, 0.0, 0.0, 0.0))
    text = yaml.safe_dump(calibration_file_fields(lens, "前カメラ"), allow_unicode=True)
    assert "0.0001" in text
    (tmp_path / "a.yaml").write_bytes(mark + text.replace("0.0001", "1e-4").replace("\n", "\r\n").encode(encoding))
    assert read_calibration(tmp_path / "a.yaml") == lens


@pytest.mark.parametrize("words", [("bench", "--runs", 1), ("evaluate", "builtin")])
def test_json_never_replaces_a_recording(tmp_path, words):
    (tmp_path / "drive.mcap").write_text(json.dumps("precious"))
    assert "choose another name" in run("road-seg", *words, "--json", tmp_path / "drive.mcap").stderr
    assert "precious" in (tmp_path / "drive.mcap").read_text()
