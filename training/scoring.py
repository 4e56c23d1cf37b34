"""Final scores of a run as it is, which is the only way for a network that cannot be exported."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.torch
import torch

from road_seg_ros.camera import size_of
from road_seg_ros.errors import InputError
from road_seg_ros.evaluation.accuracy import Confusion
from road_seg_ros.evaluation.scorecard import accuracy_figures
from road_seg_ros.frame import Frame
from road_seg_ros.labels import canonical, training_sets
from road_seg_ros.models.pixels import FromPixels
from road_seg_ros.resizing import resized
from road_seg_ros.sources.datasets import Dataset

from .cyclegan.method import deployed
from .cyclegan.recipe import CycleGanRecipe
from .data import open_choices
from .loading import open_run
from .recipe import MaskRecipe
from .segmentation.loss import set_losses
from .segmentation.networks import Trained
from .segmentation.validation import predict

EPSILONS = (0.1, 0.25, 0.5)
LEVELS_PER_UNIT = 58.0  # ε is in standard deviations of an ImageNet picture


def score_run(run: Path, data: Path | None = None, attacker: Path | None = None) -> dict[str, dict[str, Any]]:
    recipe, checkpoint = open_run(run, data=data)
    if not isinstance(recipe, MaskRecipe) or not recipe.test + recipe.validation:
        raise InputError(f"{run} has no `test` or `validation` data to score masks on")
    if isinstance(recipe, CycleGanRecipe):
        network = deployed(recipe, safetensors.torch.load_file(checkpoint.weights))
    else:
        network = Trained.open(run).network()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    noise = Fgsm(Trained.open(attacker), device) if attacker else None
    datasets = open_choices(recipe.test or recipe.validation, recipe.data, recipe.own_scheme)
    return {label: _figures(network.to(device), recipe, dataset, noise) for label, dataset in datasets.items()}


class Fgsm:
    """The direction in which each level of a picture most raises another network's loss."""

    def __init__(self, attacker: Trained, device: str) -> None:
        self._attacker, self._device = attacker, device
        self._network = attacker.network().to(device).requires_grad_(False)

    def signs(self, rgb: np.ndarray, truth: np.ndarray, label_names: Sequence[str]) -> np.ndarray:
        sets = torch.from_numpy(training_sets(label_names, self._attacker.classes)).to(self._device)
        pixels = torch.from_numpy(rgb)[None].to(self._device, torch.float).requires_grad_()
        with torch.backends.cudnn.flags(enabled=False):  # its LSTMs give no gradient outside training
            loss, _ = set_losses(self._network(pixels), torch.from_numpy(truth)[None].to(self._device), sets)
            return torch.autograd.grad(loss, pixels)[0][0].sign().cpu().numpy()


def _figures(network: FromPixels, recipe: MaskRecipe, dataset: Dataset, noise: Fgsm | None) -> dict[str, Any]:
    assert dataset.scheme
    names = dataset.scheme.names
    confusions = {epsilon: Confusion(names, recipe.classes) for epsilon in (0, *(EPSILONS if noise else ()))}
    for load in dataset.loaders:
        frame: Frame = load()
        assert frame.truth is not None
        pixels = resized(frame.rgb, recipe.preprocessing.fit(size_of(frame.rgb)))
        signs = noise.signs(pixels, frame.truth, names) if noise else 0
        for epsilon, confusion in confusions.items():
            seen = np.rint(pixels + epsilon * LEVELS_PER_UNIT * signs).clip(0, 255).astype(np.uint8)
            confusion.add(frame.truth, predict(network, seen, size_of(frame.rgb)))
    clean = confusions.pop(0)
    subsets = {
        title: float(
            np.mean([iou for name, iou in clean.iou.items() if canonical(name) not in map(canonical, omitted)])
        )
        for title, omitted in recipe.means_without.items()
    }
    attacked = {str(epsilon): confusion.miou for epsilon, confusion in confusions.items()}
    return {"frames": len(dataset.loaders), **accuracy_figures(clean), "miou_of": subsets, "miou_under_fgsm": attacked}
