"""road-seg-train expand: a labelled synthetic data set, restyled to look like real frames."""

import shutil
from pathlib import Path
from typing import Any

import cv2
import yaml
from rich.progress import track

from road_seg_ros import Translator
from road_seg_ros.camera import size_of
from road_seg_ros.errors import InputError
from road_seg_ros.labels import ClassFile
from road_seg_ros.sinks.images import write_png
from road_seg_ros.sources.datasets import Dataset
from road_seg_ros.sources.images import read_image
from road_seg_ros.storage import is_taken, new_folder

from ..data import open_choice
from ..loading import load_recipe
from ..recipe import Recipe
from .recipe import CycleGanRecipe


def expansion_recipe(name: str, synthetic: dict[str, Any], real: Path, out: Path, overrides: list[str]) -> Recipe:
    if is_taken(out):
        raise InputError(f"{out} already exists; choose another --out")
    data = {"train": [synthetic], "target": [{"layout": "unlabelled", "path": real.expanduser().resolve()}]}
    recipe = load_recipe(name, overrides, data | {"out": f"{out.resolve()}-run", "export": True})
    if not isinstance(recipe, CycleGanRecipe) or recipe.draws_labels:
        raise InputError(f"{name} is no recipe of a restyler")
    return recipe


def write_restyled(recipe: Recipe, model: Path, out: Path) -> int:
    dataset = open_choice(recipe.train[0], recipe.data)
    assert dataset.scheme
    translator = Translator.load(model, camera=size_of(dataset.loaders[0]().rgb))
    with new_folder(out) as folder:
        classes = ClassFile.describing(dataset.scheme).model_dump(mode="json", exclude_defaults=True)
        (folder / "classes.yaml").write_text(yaml.safe_dump(classes), encoding="utf-8")
        for index in track(range(len(dataset.loaders)), "restyling", transient=True):
            _write_frame(dataset, index, translator, folder)
    return len(dataset.loaders)


def _write_frame(dataset: Dataset, index: int, translator: Translator, folder: Path) -> None:
    frame, original = dataset.loaders[index](), dataset.label_files[index]
    *clip, name = Path(frame.name).parts
    images, labels = (folder / part / "-".join(clip) for part in ("images", "labels"))
    if (images / f"{name}.png").exists():
        raise InputError(f"two frames of {dataset.title} are named {frame.name}")
    for place in (images, labels):
        place.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(original, labels / f"{name}{original.suffix}")
    # GTA5 has labels that are a few pixels off their image's size.
    size = size_of(read_image(original, cv2.IMREAD_UNCHANGED))
    write_png(images / f"{name}.png", translator(cv2.resize(frame.rgb, size)))
