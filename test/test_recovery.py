"""A running pipeline whose parts die, stall and jump in time."""

import signal
import subprocess
import time
from pathlib import Path

import cv2
import numpy as np
import pytest
from helpers import QUICK, command, wait_for

pytest.importorskip("rclpy")

from nav_msgs.msg import OccupancyGrid
from ros_graph import FAST, answer, cells_of, header, image, streaming
from sensor_msgs.msg import CompressedImage

from road_seg_ros.messages import image_view, nanoseconds
from road_seg_ros.nodes import wiring

PLAYER = {"lock_step": False, "rate": 5.0, "publish_clock": False}
SMALL_CAMERA = {"fov": 90.0, "max_age": 0.0, "timeout": 2.0}


def shows_road(grid):
    return (cells_of(grid) == 0).any()


def segments_of(pid):
    """Its own are those whose lock it holds open."""
    opened = [str(link.resolve()) for link in Path(f"/proc/{pid}/fd").iterdir()]
    return [Path(name.removesuffix("_el")) for name in opened if name.startswith("/dev/shm") and name.endswith("_el")]


def kill(process):
    left = segments_of(process.pid)
    process.kill()
    process.wait()
    for path in left:
        if "port" not in path.name:
            path.unlink(missing_ok=True)


def is_alive(pid):
    stat = Path(f"/proc/{pid}/stat")
    return stat.exists() and ") Z " not in stat.read_text()


def test_each_process_is_killed_and_restarted_and_no_old_grid_passes_for_new(graph):
    ground = wiring.drivable_area(wiring.BUILTIN_POSE, {"timeout": 1.0, "max_age": 0.0})
    specs = wiring.with_translation(wiring.playback_pipeline(PLAYER, FAST, ground), "gadn")
    processes, grids = graph.pipeline(specs), graph.listen("drivable/grid", OccupancyGrid)
    wait_for(lambda: grids and shows_road(grids[-1]))
    for number, spec in enumerate(specs):
        kill(processes[number])
        if spec is not ground:
            wait_for(lambda: (cells_of(grids[-1]) == -1).all())
        time.sleep(0.1)
        grids.clear()
        (processes[number],) = graph.pipeline([spec])
        wait_for(lambda: grids and shows_road(grids[-1]), 60)

    segments = [path for process in processes for path in segments_of(process.pid) if "port" not in path.name]
    for process in processes:
        process.send_signal(signal.SIGINT)
    assert [process.wait(30) for process in processes] == [0] * 4
    assert len(segments) >= 4
    assert not [path for path in segments if path.exists()]


def test_results_follow_their_own_frame_through_a_jump_back_and_new_sizes_and_encodings(graph, view):
    specs = wiring.playback_pipeline({}, FAST, wiring.drivable_area(wiring.BUILTIN_POSE, SMALL_CAMERA))
    graph.pipeline(wiring.with_translation(specs, "gadn")[1:])
    camera, grids = graph.publisher("image"), graph.listen("drivable/grid", OccupancyGrid)
    masks, paintings = graph.listen("segmentation/mask"), graph.listen("translated/image")

    def results(message):
        stamp, number = nanoseconds(message.header.stamp), message.header.stamp.sec
        with streaming(camera, message, 0.3):
            wait_for(lambda: any(nanoseconds(grid.header.stamp) == stamp for grid in grids))
        return [
            wait_for(lambda each=each: [m for m in each if m.header == header(number)])[0]
            for each in (paintings, masks)
        ]

    results(image(view.rgb[::-1], 1000))  # the first outlasts discovery
    first, _ = results(image(view.rgb, 500))
    bgr = image(view.rgb[..., ::-1], 499)
    bgr.encoding = "bgr8"
    assert np.array_equal(image_view(results(bgr)[0]), image_view(first))  # and so painted with no memory
    grey = cv2.resize(cv2.cvtColor(view.rgb, cv2.COLOR_RGB2GRAY), (333, 167))
    assert [(each.width, each.height) for each in results(image(grey, 3))] == [(333, 167)] * 2


def test_a_stalled_subscriber_holds_up_no_other(graph, view):
    graph.segmentation()
    stalled = graph.pipeline([wiring.drivable_area(wiring.BUILTIN_POSE, SMALL_CAMERA)])[0]
    camera, masks = graph.publisher("image"), graph.listen("segmentation/mask")
    grids, frame = graph.listen("drivable/grid", OccupancyGrid), cv2.resize(view.rgb, (1280, 640))
    with streaming(camera, image(frame, 1)):
        wait_for(lambda: grids)
    stalled.send_signal(signal.SIGSTOP)
    try:
        for number in range(2, 32):  # three times what the sender's segment holds
            camera.publish(image(frame, number))
            wait_for(lambda number=number: masks[-1].header == header(number))
    finally:
        stalled.send_signal(signal.SIGCONT)
    answer(camera, image(frame, 99), masks)
    wait_for(lambda: any(grid.header.stamp.sec == 99 for grid in grids))


def test_a_jpeg_that_lost_data_gets_no_mask(graph, view):
    graph.segmentation()
    camera, masks = graph.publisher("image", CompressedImage), graph.listen("segmentation/mask")
    data = cv2.imencode(".jpg", view.rgb)[1].tobytes()
    with streaming(camera, CompressedImage(format="jpeg", data=data[:5000] + data[-2:])):
        assert "lost" in graph.report("camera", lambda report: int(report["bad"]))["message"]
    assert not masks


def test_a_killed_demo_takes_its_nodes_with_it(tmp_path):
    words = command("road-seg", "demo", "--seconds", 1e4, "--out", tmp_path, *QUICK)
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True) as demo:
        assert any("active, on" in line for line in demo.stderr)
        nodes = Path(f"/proc/{demo.pid}/task/{demo.pid}/children").read_text().split()
        kill(demo)
        assert len(nodes) == 3
        wait_for(lambda: not any(map(is_alive, nodes)))
