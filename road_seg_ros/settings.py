"""The base of everything that users write in files."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from .errors import InputError, one_line

MAX_BYTES, MAX_VALUES, MAX_DEPTH = 1 << 20, 20_000, 32  # of a YAML file


class Settings(BaseModel):
    """A misspelt key is an error, never a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Model = TypeVar("Model", bound=BaseModel)


def read_limited(path: Path) -> bytes:
    with path.expanduser().open("rb") as file:
        text = file.read(MAX_BYTES + 1)
    if len(text) > MAX_BYTES:
        raise InputError(f"it is over the limit of {MAX_BYTES:,} bytes")
    return text


def read_yaml(path: Path) -> Any:
    """As YAML 1.2, where 1e-4 is a number, `no` is a word and a repeated key is an error. JSON is YAML too."""
    from ruamel.yaml import YAML, YAMLError

    try:
        text = read_limited(path)
        _check_extent(YAML(typ="safe", pure=True).parse(text))
        return YAML(typ="safe", pure=True).load(text)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except (YAMLError, ValueError, TypeError) as error:
        raise InputError(f"{path}: {one_line(error)[:300]}") from error


def _check_extent(events: Iterable[Any]) -> None:
    """An alias counts as all that it stands for: a few lines of them can stand for billions of values."""
    from ruamel.yaml.events import AliasEvent, CollectionEndEvent, CollectionStartEvent, ScalarEvent

    count, sizes, enclosing = 0, dict[str, int](), list[tuple[str, int]]()
    for event in events:
        if isinstance(event, CollectionStartEvent):
            enclosing.append((event.anchor, count))
            sizes[event.anchor] = MAX_VALUES  # until it ends, or it could hold itself
        elif isinstance(event, CollectionEndEvent):
            anchor, before = enclosing.pop()
            sizes[anchor] = count - before
        if isinstance(event, AliasEvent | CollectionStartEvent | ScalarEvent):
            count += sizes.get(event.anchor, 1) if isinstance(event, AliasEvent) else 1
        if count > MAX_VALUES or len(enclosing) > MAX_DEPTH:
            raise InputError(f"it is over the limit of {MAX_VALUES:,} values, nested {MAX_DEPTH} deep")


def read_settings(path: Path, model: type[Model]) -> Model:
    fields = read_yaml(path)
    if not isinstance(fields, dict):
        raise InputError(f"{path} must be a mapping with the keys {', '.join(model.model_fields)}")
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{path}: {one_line(error)[:500]}") from error
