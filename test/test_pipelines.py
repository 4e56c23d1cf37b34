import itertools
import json
import signal
import subprocess
import time
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers import command, run, run_ok, wait_for

pytest.importorskip("rclpy")

from nav_msgs.msg import OccupancyGrid
from ros_graph import SMALL, answer, header, image
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image

from road_seg_ros import Translator
from road_seg_ros.frame import Frame
from road_seg_ros.labels import scheme_named
from road_seg_ros.messages import image_view
from road_seg_ros.nodes import dds
from road_seg_ros.nodes.camera_output import CameraOutput
from road_seg_ros.sources import open_source
from road_seg_ros.sources.builtin import BuiltinDrive


def test_lock_step_loses_no_frame_however_fast_the_source(graph):
    masks, truths = graph.listen("segmentation/mask"), graph.listen("ground_truth")
    infos, clock = graph.listen("camera_info", CameraInfo), graph.listen("/clock", Clock)
    player = graph.start("player_node", seed=4, rate=1000, seconds=0.025)
    graph.report("player", lambda report: report["message"] == "waiting for subscribers")
    graph.segmentation()
    assert player.wait(60) == 0
    wait_for(lambda: len(masks) == 25)
    stamps = [mask.header.stamp for mask in masks]
    assert stamps == [item.header.stamp for item in truths] == [item.header.stamp for item in infos]
    assert stamps == [tick.clock for tick in clock]
    assert np.array_equal(image_view(truths[0]), BuiltinDrive(4).view(0).labels)
    assert (infos[0].width, infos[0].k[0]) == (1024, pytest.approx(512))


def test_an_unanswered_frame_counts_as_failed_and_a_loop_keeps_time_rising(graph, view, tmp_path):
    picture = tmp_path / "it's: a #1 [ünï].png"
    cv2.imwrite(str(picture), view.rgb)
    images = graph.listen("image")
    graph.publisher("segmentation/mask", Image)
    player = graph.start("player_node", source=str(picture), loop=True, seconds=0.3, timeout=0.2)
    assert player.wait(60) == 0
    assert "3 frames sent, 3 failed" in player.log.read_text()
    times = [(item.header.stamp.sec, item.header.stamp.nanosec) for item in images]
    assert len(times) == 3
    assert times == sorted(set(times))


def test_demo_leaves_a_video_a_picture_and_a_summary(tmp_path):
    run_ok("road-seg", "demo", "--seconds", 0.5, "--out", tmp_path)
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["frames"], summary["frames_sent"], summary["frames_failed"]) == (10, 10, 0)
    assert summary["synthetic"]
    assert summary["class_percent"]["road"] > 20
    frames = list(open_source(str(tmp_path / "demo.mp4")))
    assert len(frames) == 10
    assert cv2.imread(str(tmp_path / "demo.png")).shape == frames[0].rgb.shape


def test_demo_on_a_real_dashcam(data, tmp_path):
    run_ok("road-seg", "demo", data / "dashcam/solidWhiteRight.mp4", "--seconds", 0.4, "--out", tmp_path)
    shares = json.loads((tmp_path / "summary.json").read_text())["class_percent"]
    assert shares["sky"] > 30
    assert shares["road"] > 25


def test_an_interrupted_demo_keeps_what_it_has(tmp_path):
    words = command("road-seg", "demo", "--seconds", 1000, "--size", SMALL, "--out", tmp_path)
    with subprocess.Popen(words) as demo:
        try:
            wait_for(lambda: list(tmp_path.glob(".demo*")))
        finally:
            demo.send_signal(signal.SIGINT)
    assert demo.returncode == 0
    assert json.loads((tmp_path / "summary.json").read_text())["frames"] == len(
        list(open_source(f"{tmp_path}/demo.mp4"))
    )


def test_demo_fails_when_a_node_does(tmp_path):
    result = run("road-seg", "demo", "--size", "33x33", "--out", tmp_path)
    assert result.returncode == 1
    assert "multiple of 32" in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_users_own_dds_profile_is_left_alone(monkeypatch):
    for variable in dds.VARIABLES:
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv(dds.VARIABLE, str(dds.LIGHT_PROFILE))  # as the demo's nodes inherit it
    assert dds.profile_environment(dds.PROFILE) == {dds.VARIABLE: str(dds.PROFILE)}
    monkeypatch.setenv("FASTRTPS_DEFAULT_PROFILES_FILE", "mine.xml")
    assert dds.profile_environment(dds.PROFILE) == {}


def test_a_pipeline_fits_dockers_shared_memory_and_too_little_is_named(tmp_path):
    assert dds.shared_memory_needed(dds.PIPELINE) < 64 << 20
    assert "--shm-size" in dds.shared_memory_problem(folder=str(tmp_path / "none"))


@pytest.mark.parametrize(("node", "profile"), [("player_node", dds.PROFILE), ("evaluation_node", dds.LIGHT_PROFILE)])
def test_a_node_takes_the_shared_memory_that_is_counted_for_it(graph, node, profile):
    locks = Path(f"/proc/{graph.start(node).pid}/fd")
    wait_for(lambda: graph.reports)
    # A process holds a lock file, NAME_el, for each segment and port that it owns.
    owned = [str(each.resolve()) for each in locks.iterdir()]
    taken = sum(Path(name.removesuffix("_el")).stat().st_size for name in owned if name.endswith("_el"))
    assert 0 <= dds.shared_memory_needed([profile]) - taken < dds.OVERHEAD


def test_launch_builtin_pipeline(graph, launch):
    launch("carla_pipeline.launch.py", "source:=builtin", "seed:=2")
    masks = graph.listen("segmentation/mask")
    wait_for(lambda: len(masks) > 5)
    assert (masks[0].width, masks[0].height) == (1024, 512)


def test_launch_vehicle(graph, launch, view):
    launch("vehicle.launch.py", "image:=front/image_raw")
    assert (
        answer(graph.publisher("front/image_raw"), image(view.rgb, 1), graph.listen("segmentation/mask")).width == 640
    )


def test_demo_shows_the_translation_and_loses_no_frame(tmp_path):
    run_ok("road-seg", "demo", "--translate", "--seconds", 0.3, "--out", tmp_path)
    summary = json.loads((tmp_path / "summary.json").read_text())
    assert (summary["model"], summary["frames"], summary["frames_failed"]) == ("bisenet-r18", 6, 0)
    assert cv2.imread(str(tmp_path / "demo.png")).shape[1] > 3 * 768


def test_translation_node_keeps_a_memory_for_each_camera(graph, view):
    graph.start("translation_node", cameras=["left", "right"], engine="openvino")
    frames, translator = {"left": view.rgb, "right": view.rgb[:, ::-1].copy()}, Translator.load(engine="openvino")
    ends = {name: (graph.publisher(f"{name}/image"), graph.listen(f"{name}/translated/image")) for name in frames}
    for publisher, received in ends.values():
        answer(publisher, image(view.rgb, 1), received)
    for number, (name, rgb) in enumerate(frames.items(), start=5):  # seconds later, which resets the memory
        translator.reset()
        painted = answer(ends[name][0], image(rgb, number), ends[name][1])
        assert np.array_equal(image_view(painted), translator(rgb))


def test_translation_node_paints_from_true_labels(graph, view):
    graph.start("translation_node", true_labels=True, engine="openvino")
    camera, received = CameraOutput(graph.node), graph.listen("translated/image")
    camera.name_the_truth(scheme_named("builtin"))
    truth, translator = np.full_like(view.labels, 5), Translator.load(engine="openvino")  # all vegetation
    expected, numbers = translator(view.rgb, truth), itertools.count()

    def painted_from_the_truth():
        camera.publish(Frame(view.rgb, "", truth=truth), header(next(numbers)))
        time.sleep(0.2)
        return received and np.array_equal(image_view(received[-1]), expected)

    wait_for(painted_from_the_truth)
    translator.reset()
    assert np.array_equal(image_view(answer(camera.image, image(view.rgb, 9999), received)), translator(view.rgb))


def test_launch_with_translation(graph, launch):
    launch("carla_pipeline.launch.py", "source:=builtin", "translate:=true")
    translated, grids = graph.listen("translated/image"), graph.listen("drivable/grid", OccupancyGrid)
    wait_for(lambda: len(translated) > 5 and len(grids) > 5)
    assert (translated[0].width, translated[0].encoding) == (1024, "rgb8")
    assert graph.report("player")["failed"] == "0"
