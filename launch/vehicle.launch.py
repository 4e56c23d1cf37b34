"""Segment a real camera."""

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument

from road_seg_ros import defaults
from road_seg_ros.nodes.launching import describe_launch
from road_seg_ros.nodes.wiring import vehicle_pipeline


def generate_launch_description() -> LaunchDescription:
    return describe_launch(
        [
            DeclareLaunchArgument("image", default_value="image_raw", description="The camera's image topic."),
            DeclareLaunchArgument("transport", default_value="auto", description=defaults.TRANSPORT_HELP),
            DeclareLaunchArgument("camera_size", default_value="", description=defaults.CAMERA_SIZE_HELP),
        ],
        lambda values, segmentation: vehicle_pipeline(
            values["image"], segmentation | {name: values[name] for name in ("transport", "camera_size")}
        ),
    )
