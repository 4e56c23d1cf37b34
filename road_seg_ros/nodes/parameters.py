"""A node's ROS parameters, declared from a validated model so that each is written once."""

import difflib
from typing import Any, TypeVar

from pydantic import ValidationError
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node

from ..errors import InputError, one_line
from ..settings import Settings

Model = TypeVar("Model", bound=Settings)


def declare_parameters(node: Node, model: type[Settings], read_only: bool = False) -> None:
    for name, field in model.model_fields.items():
        # Types are checked by the model, which takes 2 for 2.0 and explains what it refuses.
        descriptor = ParameterDescriptor(description=field.description, dynamic_typing=True, read_only=read_only)
        node.declare_parameter(name, field.default, descriptor)


def read_parameters(node: Node, model: type[Model], changes: dict[str, Any] | None = None) -> Model:
    # A shared parameter file may hold other nodes' settings, so only near misses count as mistakes.
    for name in node._parameter_overrides:
        if not node.has_parameter(name) and (meant := difflib.get_close_matches(name, model.model_fields, 1, 0.8)):
            raise InputError(f"unknown parameter {name!r}; did you mean {meant[0]!r}?")
    values = {name: node.get_parameter(name).value for name in model.model_fields} | (changes or {})
    try:
        # ROS reads an empty list as "not set".
        return model.model_validate({name: value for name, value in values.items() if value is not None})
    except ValidationError as error:
        raise InputError(f"bad parameter {one_line(error)}") from error
