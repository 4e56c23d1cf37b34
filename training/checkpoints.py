"""A run's checkpoints: folders named step-N that appear whole or not at all."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError

from road_seg_ros.errors import InputError, one_line
from road_seg_ros.storage import publish_folder

from .recipe import BOOKKEEPING, Recipe

if TYPE_CHECKING:  # reading a recipe should not wait for torch
    from accelerate import Accelerator

FORMAT_VERSION = 3  # earlier formats lack some methods, and keys whose defaults describe it
RECORD = "run.json"
KEPT = 2


@dataclass(frozen=True)
class Checkpoint:
    folder: Path
    step: int
    recipe: dict[str, Any]

    @property
    def weights(self) -> Path:
        return self.folder / "model.safetensors"

    def restore(self, accelerator: "Accelerator") -> None:
        try:
            accelerator.load_state(str(self.folder))
        except (OSError, RuntimeError, EOFError, SafetensorError) as error:
            raise damaged(self.folder, error) from error

    def check_continues(self, recipe: Recipe) -> None:
        before, now = type(recipe).model_validate(self.recipe), recipe
        changed = [key for key, value in now if key not in BOOKKEEPING and value != getattr(before, key)]
        if changed:
            raise InputError(
                f"{self.folder.parent} holds a run with other settings ({', '.join(changed)}); "
                f"resume it with `road-seg-train run {self.folder.parent}`, or choose another out=FOLDER"
            )


def damaged(folder: Path, error: Exception) -> InputError:
    return InputError(f"checkpoint {folder} is damaged ({one_line(error)[:200]}); remove it to use the one before")


def _saved(run: Path) -> list[Path]:
    return sorted(run.glob("step-" + "[0-9]" * 8))


def latest_checkpoint(run: Path) -> Checkpoint | None:
    if not (saved := _saved(run)):
        return None
    try:
        record = json.loads((saved[-1] / RECORD).read_bytes())
        if record["format_version"] <= FORMAT_VERSION:
            return Checkpoint(saved[-1], int(record["step"]), dict(record["recipe"]))
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise damaged(saved[-1], error) from error
    raise InputError(f"{saved[-1]} was written by a newer road_seg_ros; upgrade to read it")


def save_checkpoint(accelerator: "Accelerator", recipe: Recipe, step: int) -> None:
    partial = recipe.folder / ".partial"
    try:
        accelerator.save_state(str(partial))
    except (OSError, RuntimeError, SafetensorError) as error:  # torch's message for a full disk does not say so
        room = shutil.disk_usage(recipe.folder).free >> 20
        shutil.rmtree(partial, ignore_errors=True)
        raise OSError(
            f"cannot write the checkpoint of step {step} in {recipe.folder}, which has {room} MB free; "
            f"earlier ones are kept ({one_line(error)[:120]})"
        ) from error
    accelerator.wait_for_everyone()
    if accelerator.is_main_process:
        absolute = recipe.model_copy(update={"data": recipe.data.resolve()})
        record = {"format_version": FORMAT_VERSION, "step": step, "recipe": absolute.model_dump(mode="json")}
        (partial / RECORD).write_text(json.dumps(record, indent=2))
        publish_folder(partial, recipe.folder / f"step-{step:08d}")
        for old in _saved(recipe.folder)[:-KEPT]:
            shutil.rmtree(old)
    accelerator.wait_for_everyone()
