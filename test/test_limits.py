"""Input past a stated limit is refused by a command that has neither the memory nor the time to take it in."""

import resource
import struct
import zlib

import pytest
from bag_making import FRAMES, encoded, write_bag
from helpers import QUICK, run

MEMORY, CPU_SECONDS = 1 << 30, 20
LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
MERGES = "a0: &a0 {k: v}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(60))
YAML = {
    "long": "# " + "x" * (1 << 20),
    "many": "classes: [" + "a, " * 300_000 + "]",
    "deep": "[" * 500_000,
    "aliases": LAUGHS,
    "merges": MERGES,
    "endless": "classes: &a [*a]",
}


def refusal(*words):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))

    result = run(*words, preexec_fn=cap)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False), result.stderr
    return result.stderr


def claiming(kind, width, height):
    """A small picture whose header gives another size."""
    data = encoded(FRAMES[0].rgb, kind)
    if kind == ".jpg":
        at = data.index(b"\xff\xc0") + 5
        return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(("kind", "size"), [(".png", (30000, 30000)), (".jpg", (16000, 16000)), (".jpg", (20000, 64))])
def test_a_huge_picture_in_a_file_or_a_message(tmp_path, kind, size):
    (tmp_path / f"a{kind}").write_bytes(data := claiming(kind, *size))
    for source in (tmp_path / f"a{kind}", write_bag(tmp_path / "bag", [("/camera/compressed", 0, data)])):
        assert "the limit of" in refusal("road-seg", "segment", source, "--out", tmp_path / "out", *QUICK)


@pytest.mark.parametrize("name", YAML)
def test_huge_yaml_as_a_class_file_or_a_recipe(tmp_path, name):
    (tmp_path / "a.png").write_bytes(encoded(FRAMES[0].rgb))
    (path := tmp_path / "file.yaml").write_text(YAML[name])
    assert "the limit of" in refusal("road-seg", "evaluate", tmp_path / "a.png", "--truth", tmp_path, "--labels", path)
    pytest.importorskip("omegaconf")
    assert "the limit of" in refusal("road-seg-train", "run", path)


@pytest.mark.parametrize(
    ("override", "limit"),
    [
        (f"classes=[{','.join(f'c{n}' for n in range(256))}]", "255"),
        ("network.width=1000000000", "8192"),
        ("augmentation.crop=[32768,32768]", "9,437,184"),
    ],
    ids=["classes", "width", "crop"],
)
def test_a_huge_network(override, limit):
    pytest.importorskip("omegaconf")
    assert limit in refusal("road-seg-train", "run", "tiny", override)


def test_a_huge_manifest_or_network_size(tmp_path):
    (tmp_path / "manifest.json").symlink_to("/dev/zero")
    assert "neither a shipped model" in refusal("road-seg", "bench", "--model", tmp_path)
    (tmp_path / "manifest.json").unlink()
    (tmp_path / "manifest.json").write_text("[" * (1 << 21))
    assert "the limit of" in refusal("road-seg", "bench", "--model", tmp_path)
    assert "the limit of" in refusal("road-seg", "bench", "--size", "16384x16384")
