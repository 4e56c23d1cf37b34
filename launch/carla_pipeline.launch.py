"""Segment a simulated camera, in lock-step and on simulated time."""

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument

from road_seg_ros import defaults
from road_seg_ros.nodes.launching import describe_launch
from road_seg_ros.nodes.wiring import playback_pipeline


def generate_launch_description() -> LaunchDescription:
    return describe_launch(
        [
            # No default: synthetic frames must never stand in for a simulator unasked.
            DeclareLaunchArgument("source", choices=[defaults.BUILTIN], description="builtin is the synthetic drive."),
            DeclareLaunchArgument("seed", default_value="0", description=defaults.SEED_HELP),
        ],
        lambda values, segmentation: playback_pipeline(
            {"source": values["source"], "seed": values["seed"]},
            segmentation | {"use_sim_time": True, "camera_size": "{}x{}".format(*defaults.BUILTIN_SIZE)},
        ),
    )
