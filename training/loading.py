"""From a recipe's name or path, and key=value overrides, to validated settings."""

import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException
from pydantic import ValidationError

from road_seg_ros.errors import InputError, one_line
from road_seg_ros.settings import read_yaml

from .adaptation.recipe import SelfTrainingRecipe, UdamanRecipe
from .checkpoints import Checkpoint, latest_checkpoint
from .cyclegan.recipe import CycleGanRecipe
from .gadn.recipe import GadnRecipe
from .recipe import Recipe
from .segmentation.recipe import SegmentationRecipe

SHIPPED = Path(__file__).with_name("recipes")
RECIPE_TYPES: dict[str, type[Recipe]] = {
    "segmentation": SegmentationRecipe,
    "gadn": GadnRecipe,
    "cyclegan": CycleGanRecipe,
    "udaman": UdamanRecipe,
    "self_training": SelfTrainingRecipe,
}


def shipped_recipes() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


def load_recipe(name: str, overrides: Sequence[str] = (), given: dict[str, Any] | None = None) -> Recipe:
    """`given` holds what a command has worked out. It is taken as it is, so a path is never read as YAML."""
    if malformed := [override for override in overrides if "=" not in override]:
        raise InputError(f"override {malformed[0]!r} is not key=value")
    try:
        settings = _read(name)
        settings.merge_with_dotlist(list(overrides))
        settings = OmegaConf.masked_copy(settings, [key for key in settings if key not in (given or {})])
        if missing := sorted(OmegaConf.missing_keys(settings)):
            raise InputError(f"give {' '.join(f'{key}=...' for key in missing)}")
        fields: Any = OmegaConf.to_container(settings)
    except (yaml.YAMLError, OmegaConfBaseException, OSError, ValueError, TypeError) as error:
        raise InputError(f"recipe {name}: {one_line(error)}") from error
    return validate_recipe(fields | (given or {}), f"recipe {name}")


def open_run(run: Path, **moved: Path | None) -> tuple[Recipe, Checkpoint]:
    if not (checkpoint := latest_checkpoint(run)):
        raise InputError(f"{run} holds no checkpoint")
    fields = checkpoint.recipe | {key: path for key, path in moved.items() if path}
    return validate_recipe(fields, str(checkpoint.folder)), checkpoint


def _read(name: str) -> Any:
    path = SHIPPED / f"{name}.yaml" if name in shipped_recipes() else Path(name).expanduser()
    if path.is_dir() and (checkpoint := latest_checkpoint(path)):
        return OmegaConf.create(checkpoint.recipe | {"out": str(path)})
    if not path.is_file():
        raise InputError(f"it is neither a file, nor a run, nor one of {', '.join(shipped_recipes())}")
    if not isinstance(read_yaml(path), dict):  # which also holds it to the limits
        raise InputError("it must be a mapping of keys to values")
    settings: Any = OmegaConf.load(io.BytesIO(path.read_bytes()))
    if (base := settings.pop("extends", None)) is None:
        return settings
    if base not in shipped_recipes():
        raise InputError(f"extends must be one of {', '.join(shipped_recipes())}")
    return OmegaConf.merge(_read(base), settings)


def validate_recipe(fields: Any, origin: str) -> Recipe:
    recipe_type = RECIPE_TYPES.get(str(fields.get("method")))
    if recipe_type is None:
        raise InputError(f"{origin}: method must be one of {', '.join(RECIPE_TYPES)}")
    try:
        return recipe_type.model_validate(fields)
    except ValidationError as error:
        raise InputError(f"{origin}: {one_line(error)}") from error
