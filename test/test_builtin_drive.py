import cv2
import numpy as np
import pytest

from road_seg_ros.sources.builtin import BuiltinDrive

SIZE = (512, 256)


def test_a_seed_decides_the_street():
    first, again, other = (BuiltinDrive(seed, SIZE).view(3).rgb for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert np.abs(first.astype(int) - other).mean() > 10


def test_every_class_turns_up():
    drive = BuiltinDrive(0, SIZE)
    seen = np.unique([drive.view(seconds).labels for seconds in range(0, 20, 2)])
    assert seen.tolist() == list(range(len(drive.scheme.names)))


@pytest.mark.parametrize(("height", "pitch", "fov"), [(1.5, 0, 90), (2.4, 9, 60)])
def test_depth_and_calibration_put_the_road_on_the_ground_and_cars_above_it(height, pitch, fov):
    drive = BuiltinDrive(5, SIZE, fov_degrees=fov, height=height, pitch_degrees=pitch)
    view, camera, tilt = drive.view(4), drive.calibration, np.radians(pitch)
    down = (np.arange(SIZE[1])[:, None] - camera.cy) / camera.fy
    up = height - view.depth * (down * np.cos(tilt) + np.sin(tilt))
    is_a = {name: view.labels == index for index, name in enumerate(drive.scheme.names)}
    assert np.abs(up[is_a["road"]]).max() < 1e-3
    assert 0.4 < np.median(up[is_a["vehicle"]]) < 1.5
    assert np.array_equal(np.isinf(view.depth), is_a["sky"])


def test_flow_carries_each_pixel_to_the_next_frame():
    drive = BuiltinDrive(0, (1024, 512))
    now, later = drive.view(3), drive.view(3.15)
    targets = now.flow(0.15) + np.dstack(np.meshgrid(np.arange(1024), np.arange(512))).astype(np.float32)
    arrived = cv2.remap(later.labels, targets, None, cv2.INTER_NEAREST, borderValue=255)
    for name in ("vehicle", "pedestrian", "building", "lane_marking"):
        label = drive.scheme.names.index(name)
        pixels = (now.labels == label) & (arrived != 255)
        assert (arrived[pixels] == label).mean() > 0.8, name
    covered = (cv2.remap(later.depth, targets, None, cv2.INTER_NEAREST) < 0.9 * now.depth - 2.6) | (arrived == 255)
    assert (arrived != now.labels)[~covered].mean() < 0.01 < (later.labels != now.labels)[~covered].mean() / 3
