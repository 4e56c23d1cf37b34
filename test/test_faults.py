"""Commands on a machine that fails them. A limit on the size of files stands in for a full disk."""

import os
import re
import resource
import shutil
import signal
import subprocess

import pytest
from bag_making import drive, write_bag
from helpers import QUICK, TINY_RECIPE, capped, command, run, run_ok, run_refused, wait_for

from road_seg_ros import Segmenter


def full_disk(after_bytes):
    return capped(resource.RLIMIT_FSIZE, after_bytes)


def contents(folder):
    kept = (path for path in folder.rglob("*") if path.is_file() and "tensorboard" not in path.parts)
    return {path: path.read_bytes() for path in kept}


def test_a_full_disk_spoils_neither_a_run_nor_its_export(tiny_run, tmp_path):
    folder = shutil.copytree(tiny_run, tmp_path / "run")
    shutil.rmtree(folder / "step-00000120")
    before, resume = contents(tmp_path), ("road-seg-train", "run", TINY_RECIPE, f"out={folder}")
    assert "cannot write the checkpoint of step 120" in run_refused(*resume, **full_disk(100_000))
    export = "road-seg-train", "export", folder, "--out", tmp_path / "bundle"
    assert f"cannot write {tmp_path / 'bundle'}" in run_refused(*export, **full_disk(20_000))
    assert contents(tmp_path) == before
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_a_full_disk_leaves_no_part_of_a_bag_or_video_and_costs_no_earlier_result(tmp_path):
    bag = write_bag(tmp_path / "bag", drive())
    masks = "segment", bag, "--out", tmp_path / "masks", "--overlay"
    report = "evaluate", bag, "--json", tmp_path / "scores.json"
    for words in (masks, report):
        run_ok("road-seg", *words, *QUICK)
    before = contents(tmp_path)
    for words in (masks, report, ("segment", bag, "--bag", tmp_path / "new")):
        assert f"cannot write {tmp_path}/" in run_refused("road-seg", *words, *QUICK, **full_disk(20))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_stopped_command_leaves_no_hidden_file(tmp_path, number):
    words = command("road-seg", "segment", "builtin", "--seconds", 1e4, "--out", tmp_path, "--overlay", *QUICK)
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as process:
        wait_for(lambda: list(tmp_path.glob(".overlay*")))
        process.send_signal(number)
        assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode
    assert not list(tmp_path.glob(".*"))


def test_two_processes_build_one_engine_at_once(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("ROAD_SEG_CACHE", str(tmp_path))
    words = command("road-seg", "bench", "--runs", 1, *QUICK)
    processes = [subprocess.Popen(words, stderr=subprocess.PIPE) for _ in range(2)]
    assert [(process.communicate()[1], process.returncode) for process in processes] == [(b"", 0)] * 2
    (entry,) = tmp_path.iterdir()
    written = entry.stat().st_mtime_ns
    Segmenter.load(engine="openvino", size=(128, 64))
    assert (entry.stat().st_mtime_ns, caplog.text) == (written, "")


def test_the_nodes_run_from_a_home_that_cannot_be_written(tmp_path):
    pytest.importorskip("rclpy")
    (tmp_path / "home").touch()  # a file, since permissions do not bind root
    unset = {"ROAD_SEG_CACHE", "ROS_LOG_DIR", "ROS_HOME", "XDG_CACHE_HOME"}
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    home = environment | {"HOME": str(tmp_path / "home")}
    result = run("road-seg", "demo", "--seconds", 0.2, "--out", tmp_path / "out", *QUICK, env=home)
    assert "4 frames segmented" in result.stdout, result.stderr
    assert "ROS_LOG_DIR" in result.stderr
    assert "ROAD_SEG_CACHE" in result.stderr


def addresses_reached(folder, *words, **environment):
    """By native code too, and with nothing in the environment or the home folder to opt out of telemetry."""
    if not shutil.which("strace"):
        pytest.skip("needs strace")
    quiet = re.compile("TELEMETRY|OFFLINE|^CI$|^HF_|^XDG_")
    plain = {name: value for name, value in os.environ.items() if not quiet.search(name)} | {"HOME": str(folder)}
    tracing = ["strace", "-f", "--seccomp-bpf", "-e", "connect,sendto,sendmsg,sendmmsg", "-o", folder / "trace"]
    subprocess.run([*tracing, *command(*words)], check=True, cwd=folder, env=plain | environment, timeout=400)
    found = re.findall(r'(?:htons\((\d+)\).*?)(?:inet_addr\(|AF_INET6, )"([^"]+)"', (folder / "trace").read_text())
    return {"a name server" if port == "53" else address for port, address in found}


def test_the_demo_stays_on_this_machine_although_sourcing_ros_widens_the_range(tmp_path):
    pytest.importorskip("rclpy")
    words = "road-seg", "demo", "--seconds", 0.2, "--translate", *QUICK
    assert addresses_reached(tmp_path, *words, ROS_AUTOMATIC_DISCOVERY_RANGE="SUBNET") <= {"127.0.0.1"}


@pytest.mark.parametrize(
    "words",
    [
        ("road-seg", "evaluate", "builtin", "--seconds", 0.1, "--translator", "gadn", "--report", "a.html", *QUICK),
        ("road-seg-train", "run", "gadn-own", "data=.", "train=[{layout: builtin, seeds: [0, 1]}]", "steps=1")
        + ("crop=[64,32]", "preprocessing.pixels=4096"),
    ],
    ids=["evaluate", "train and export"],
)
def test_no_command_opens_a_connection_unasked(tmp_path, words):
    if words[0] == "road-seg-train":
        pytest.importorskip("accelerate")
    assert addresses_reached(tmp_path, *words) == set()
