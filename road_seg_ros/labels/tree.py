"""The class tree, where a data set's labels meet a model's classes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

VOID = "void"
ROOT = "anything"


@cache
def _definition() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("tree.yaml").read_bytes())


@cache
def _lineages() -> dict[str, tuple[str, ...]]:
    """Each name, followed by its ancestors from nearest to the root."""

    def walk(branch: dict[str, Any], ancestors: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
        found = {}
        for name, children in branch.items():
            found[name] = (name, *ancestors)
            found |= walk(children or {}, found[name])
        return found

    return walk(_definition()["tree"], ())


def canonical(name: str) -> str:
    plain = re.sub(r"[\s-]+", "_", name.strip().casefold())
    return _definition()["synonyms"].get(plain, plain)


def _lineage(name: str) -> tuple[str, ...]:
    return _lineages().get(name, (name, ROOT))


def _overlap(label_names: Sequence[str], class_names: Sequence[str]) -> np.ndarray:
    """labels × classes: whether some thing would get both that label and that class."""
    labels, classes = [canonical(name) for name in label_names], [canonical(name) for name in class_names]
    overlap = np.zeros((len(labels), len(classes)), bool)
    for thing in {*_lineages(), *labels, *classes} - {VOID}:
        label, class_ = (next((name for name in _lineage(thing) if name in side), None) for side in (labels, classes))
        overlap |= np.outer([name == label for name in labels], [name == class_ for name in classes])
    return overlap


def road_classes(class_names: Sequence[str]) -> list[str]:
    return [name for name in class_names if "road" in _lineage(canonical(name))]


def flat_classes(class_names: Sequence[str]) -> list[str]:
    """Those that lie on the ground, and so hide none of it."""
    return [name for name in class_names if set(_definition()["flat"]) & set(_lineage(canonical(name)))]


def training_sets(label_names: Sequence[str], class_names: Sequence[str]) -> np.ndarray:
    """256 label values × classes: the classes that count as right. An empty row is not trained on."""
    sets = np.zeros((256, len(class_names)), bool)
    sets[: len(label_names)] = _overlap(label_names, class_names)
    not_road = ~np.isin(class_names, road_classes(class_names))
    for value, name in enumerate(map(canonical, label_names)):
        if not sets[value].any() and name != VOID and not road_classes([name]) and not not_road.all():
            sets[value] = not_road  # a thing with no class of its own must never become free space
    return sets


def closest_classes(label_names: Sequence[str], class_names: Sequence[str]) -> np.ndarray:
    """For 256 label values, the class of the same name, or the only one that counts as right; else len(class_names)."""
    sets, known = training_sets(label_names, class_names), [canonical(name) for name in class_names]
    closest = np.where(sets.sum(axis=1) == 1, sets.argmax(axis=1), len(known)).astype(np.uint8)
    for value, name in enumerate(map(canonical, label_names)):
        if name in known:
            closest[value] = known.index(name)
    return closest


@dataclass(frozen=True)
class SharedClasses:
    """The finest classes that a model and a data set share. Index len(names) means "none of them"."""

    names: list[str]
    of_label: np.ndarray  # 256 entries
    of_class: np.ndarray  # 256 entries


def shared_classes(label_names: Sequence[str], class_names: Sequence[str]) -> SharedClasses:
    overlap = _overlap(label_names, class_names)
    groups: list[set[int]] = []
    for row in overlap[overlap.any(axis=1)]:
        members = set(np.flatnonzero(row).tolist())
        touching = [group for group in groups if group & members]
        groups = [group for group in groups if not group & members] + [members.union(*touching)]
    groups.sort(key=min)

    of_label, of_class = np.full((2, 256), len(groups))
    names = []
    for index, group in enumerate(groups):
        classes = sorted(group)
        labels = np.flatnonzero(overlap[:, classes].any(axis=1))
        of_class[classes] = of_label[labels] = index
        candidates = [class_names[i] for i in classes] + [label_names[i] for i in labels.tolist()]
        names.append(min(candidates, key=lambda name: len(_lineage(canonical(name)))))
    return SharedClasses(names, of_label, of_class)
