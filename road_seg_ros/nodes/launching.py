"""The wiring as a launch description."""

from collections.abc import Callable
from typing import Any

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from .. import defaults
from .dds import profile_environment
from .wiring import PACKAGE, NodeSpec

SEGMENTATION_ARGUMENTS = {
    "model": (defaults.DEFAULT_MODEL, defaults.MODEL_HELP),
    "engine": ("auto", defaults.ENGINE_HELP),
    "size": ("", defaults.SIZE_HELP),
}

Pipeline = Callable[[dict[str, str], dict[str, Any]], list[NodeSpec]]


def describe_launch(arguments: list[Any], pipeline: Pipeline) -> Any:
    """`pipeline` gets every argument's value, and the segmentation parameters among them."""
    shared = SEGMENTATION_ARGUMENTS | {"namespace": ("", "A namespace for every node and relative topic.")}

    def nodes(context: Any) -> list[Any]:
        values = context.launch_configurations
        specs = pipeline(values, {name: values[name] for name in SEGMENTATION_ARGUMENTS})
        return [_node(spec, values["namespace"]) for spec in specs]

    declared = [
        DeclareLaunchArgument(name, default_value=value, description=text) for name, (value, text) in shared.items()
    ]
    return LaunchDescription([*arguments, *declared, OpaqueFunction(function=nodes)])


def _node(spec: NodeSpec, namespace: str) -> Any:
    # launch would read a bare text as YAML, and turn a model named 007 into a number.
    parameters = {
        name: ParameterValue(value, value_type=str) if isinstance(value, str) else value
        for name, value in spec.parameters.items()
    }
    return Node(
        package=PACKAGE,
        executable=spec.executable,
        namespace=namespace or None,
        parameters=[parameters],
        remappings=list(spec.remappings.items()),
        additional_env=profile_environment(),
        output="screen",
        on_exit=Shutdown(),
    )
