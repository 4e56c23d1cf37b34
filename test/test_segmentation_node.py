import os
import signal
import threading
import time

import cv2
import numpy as np
import pytest
from helpers import wait_for

pytest.importorskip("rclpy")

from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState, GetState
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_sensor_data
from ros_graph import answer, header, image, streaming
from sensor_msgs.msg import CameraInfo, CompressedImage

from road_seg_ros import Segmenter
from road_seg_ros.messages import fill_camera_info, image_view
from road_seg_ros.nodes.diagnostics import ERROR, OK
from road_seg_ros.nodes.segmentation_node import Parameters
from road_seg_ros.nodes.worker import NewestFirstWorker

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def test_outputs_are_the_segmenters_with_the_cameras_header(graph, view):
    graph.segmentation({"image": "cam/image_raw"})
    outputs = {name: graph.listen(f"segmentation/{name}") for name in ("mask", "confidence", "overlay")}
    outputs["info"] = graph.listen("segmentation/camera_info", CameraInfo)
    calibration = fill_camera_info(CameraInfo(), view.drive.calibration, header(1))
    graph.publisher("cam/camera_info", CameraInfo, LATCHED).publish(calibration)
    camera, frame = graph.publisher("cam/image_raw"), image(view.rgb, 5)
    got = {name: answer(camera, frame, received) for name, received in outputs.items()}

    expected = Segmenter.load(engine="openvino", size=(320, 160))(view.rgb)
    assert (got["mask"].encoding, got["overlay"].encoding) == ("mono8", "rgb8")
    assert np.array_equal(image_view(got["mask"]), expected.mask)
    assert np.array_equal(image_view(got["confidence"]), expected.confidence)
    assert image_view(got["overlay"]).shape == view.rgb.shape
    assert np.array_equal(got["info"].k, calibration.k)
    report = graph.report("camera", lambda report: "publish_ms" in report)
    assert report["qos"] == "reliable"
    assert float(report["segment_ms"]) > 0
    assert graph.report("model")["engine"] == "openvino"


def test_follows_the_camera_through_changes_of_qos_size_and_transport(graph, view):
    graph.segmentation()
    masks = graph.listen("segmentation/mask")
    camera = graph.publisher("image")
    assert answer(camera, image(view.rgb[:101, :333, 0], 1), masks).width == 333
    graph.node.destroy_publisher(camera)

    camera = graph.publisher("image", qos=qos_profile_sensor_data)
    full_hd = cv2.resize(view.rgb, (1920, 1080))  # best effort loses all of these without the DDS profile
    assert answer(camera, image(full_hd, 2), masks).height == 1080
    graph.report("camera", lambda report: report["qos"] == "best effort")
    graph.node.destroy_publisher(camera)

    jpeg = CompressedImage(header=header(3), format="jpeg", data=cv2.imencode(".jpg", view.rgb)[1].tobytes())
    assert answer(graph.publisher("image/compressed", CompressedImage), jpeg, masks).width == 640


def test_a_burst_ends_on_its_newest_frame_and_every_frame_is_counted(graph, view):
    graph.segmentation(size="1024x512")
    masks, camera = graph.listen("segmentation/mask"), graph.publisher("image")
    answer(camera, image(view.rgb, 1), masks)
    for number in range(100, 140):
        camera.publish(image(view.rgb[:64, :64], number))
        time.sleep(0.001)
    wait_for(lambda: masks[-1].header == header(139))
    numbers = [mask.header.stamp.sec for mask in masks]
    assert numbers == sorted(numbers)
    report = graph.report("camera", lambda report: int(report["done"]) >= len(masks))
    assert int(report["dropped"]) > 0
    assert int(report["received"]) == sum(int(report[key]) for key in ("done", "dropped", "unwanted"))


def test_no_work_without_listeners_and_bad_frames_are_skipped(graph, view):
    graph.segmentation()
    camera = graph.publisher("image")
    with streaming(camera, image(view.rgb, 1)):
        report = graph.report("camera", lambda report: int(report["unwanted"]) > 2)
    assert "decode_ms" not in report

    masks, short = graph.listen("segmentation/mask"), image(view.rgb, 2)
    short.height += 1
    with streaming(camera, short):
        report = graph.report("camera", lambda report: int(report["bad"]))
    assert "needs 321 rows" in report["message"]
    answer(camera, image(view.rgb, 3), masks)
    assert header(2) not in [mask.header for mask in masks]


def test_each_dead_camera_gets_its_cause_and_stalls_no_other(graph, view):
    # Simulated time never starts here, and the diagnostics must come anyway.
    graph.segmentation(cameras=["live", "absent", "mute", "gone"], camera_timeout=1, use_sim_time=True)
    live, gone = graph.publisher("live/image"), graph.publisher("gone/image")
    graph.publisher("mute/image")
    answer(gone, image(view.rgb, 1), graph.listen("gone/segmentation/mask"))
    graph.report("gone", lambda report: "stalled" in report["message"])
    graph.node.destroy_publisher(gone)

    masks = graph.listen("live/segmentation/mask")
    with streaming(live, image(view.rgb, 2)):
        wait_for(lambda: len(masks) > 5)
        graph.report("live", lambda report: report["level"] == OK and float(report["rate_hz"]) > 0)
    for name, cause in {"absent": "nothing publishes", "mute": "PROFILES_FILE", "gone": "has gone"}.items():
        assert graph.report(name, lambda report, cause=cause: cause in report["message"])["level"] == ERROR


def test_a_busy_camera_cannot_starve_another():
    worker, gate, served = NewestFirstWorker(), threading.Event(), []
    worker.offer("blocker", gate.wait)
    jobs = [("front", 1), ("rear", 1), ("front", 2), ("front", 3)]
    replaced = [worker.offer(job[0], lambda job=job: served.append(job)) for job in jobs]
    gate.set()
    wait_for(lambda: len(served) == 2)
    worker.stop()
    assert served == [("front", 3), ("rear", 1)]
    assert replaced == [False, False, True, True]


def test_a_lifecycle_manager_can_drive_it(graph, view):
    def change(transition):
        return graph.call(ChangeState, "segmentation_node/change_state", transition=Transition(id=transition)).success

    def set_parameter(name, value):
        parameters = [Parameter(name, value=value).to_parameter_msg()]
        return graph.call(SetParameters, "segmentation_node/set_parameters", parameters=parameters).results[0]

    graph.segmentation(autostart=False, model="missing")
    assert graph.call(GetState, "segmentation_node/get_state").current_state.label == "unconfigured"
    names = list(Parameters.model_fields)
    described = graph.call(DescribeParameters, "segmentation_node/describe_parameters", names=names).descriptors
    assert [bool(item.description) for item in described] == [True] * len(names)
    assert not change(Transition.TRANSITION_CONFIGURE)
    assert "transport" in set_parameter("transport", "pigeon").reason
    assert set_parameter("model", "bisenet-r18").successful

    masks, camera = graph.listen("segmentation/mask"), graph.publisher("image")
    for number in (1, 2):
        assert change(Transition.TRANSITION_CONFIGURE)
        assert change(Transition.TRANSITION_ACTIVATE)
        answer(camera, image(view.rgb, number), masks)
        assert not set_parameter("size", "64x64").successful
        assert change(Transition.TRANSITION_DEACTIVATE)
        wait_for(lambda: camera.get_subscription_count() == 0)
        assert change(Transition.TRANSITION_CLEANUP)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"model": "no-such-model"}, "neither a shipped model"),
        ({"size": "100x100"}, "multiple of 32"),
        ({"size": 512}, "size"),
        ({"engine": "fast"}, "not one of"),
        ({"cameras": ["front left"]}, "cameras"),
        ({"camera_timout": 3}, "did you mean 'camera_timeout'"),
    ],
)
def test_a_bad_setting_fails_start_up_with_one_line(graph, parameters, cause):
    node = graph.segmentation(**parameters)
    assert node.wait(40) == 1
    (line,) = node.log.read_text().splitlines()
    assert cause in line


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stops_cleanly_while_working(graph, view, number):
    node = graph.segmentation()
    masks = graph.listen("segmentation/mask")
    with streaming(graph.publisher("image"), image(view.rgb, 1), interval=0.005):
        wait_for(lambda: len(masks) > 3)
        with open(f"/proc/{node.pid}/maps") as maps:
            mapped = {line.split()[-1] for line in maps}
        node.send_signal(number)
        assert node.wait(20) == 0
    assert "Traceback" not in node.log.read_text()
    assert not any("libtorch" in path for path in mapped)
    large = [path for path in mapped if path.startswith("/dev/shm") and os.path.exists(path)]
    assert sum(os.path.getsize(path) > 16e6 for path in large) <= 1  # the test's own segment


def test_label_info_is_latched(graph):
    messages = pytest.importorskip("vision_msgs.msg", reason="vision_msgs comes with a ROS 2 install")
    graph.segmentation()
    graph.report("model")
    received = graph.listen("segmentation/label_info", messages.LabelInfo, LATCHED)
    assert wait_for(lambda: received)[0].class_map[3].class_name == "road"
