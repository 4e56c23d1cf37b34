"""Scores and sample pictures of a network in training."""

from collections.abc import Callable

import cv2
import numpy as np
import torch

from road_seg_ros.camera import Size, size_of
from road_seg_ros.drawing import colourise, overlay
from road_seg_ros.engines.sparse_mask import sparse_mask
from road_seg_ros.evaluation.accuracy import score
from road_seg_ros.labels import training_sets
from road_seg_ros.resizing import resized
from road_seg_ros.sources.datasets import Dataset

from ..data import open_choices
from ..monitor import SAMPLE_FRAMES
from ..recipe import MaskRecipe

PICTURES = 3
PICTURE_WIDTH = 1440


@torch.no_grad()
def predict(network: torch.nn.Module, pixels: np.ndarray, size: Size) -> np.ndarray:
    logits = network(torch.from_numpy(pixels)[None].to(next(network.parameters()).device))
    return sparse_mask(logits[0].float().contiguous().cpu().numpy(), size)[0]


class Validation:
    def __init__(self, recipe: MaskRecipe) -> None:
        self._recipe = recipe
        self._scored = open_choices(recipe.validation, recipe.data, recipe.own_scheme)
        labelled = [choice for choice in recipe.train if choice.layout != "unlabelled"]
        self._shown = self._scored or open_choices(labelled, recipe.data, recipe.own_scheme)
        self._videos = [choice.consecutive for choice in recipe.validation or labelled]
        for dataset in self._scored.values():
            for load in dataset.loaders:
                load()  # a bad file is better found now than after the training

    def __call__(self, network: torch.nn.Module) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        def mask_of(rgb: np.ndarray) -> np.ndarray:
            return predict(network, resized(rgb, self._recipe.preprocessing.fit(size_of(rgb))), size_of(rgb))

        modes = {module: module.training for module in network.modules()}
        network.eval()
        scores = {
            f"{label} mIoU": score(mask_of, self._recipe.classes, dataset).miou
            for label, dataset in self._scored.items()
        }
        pictures = {
            label: self._sample(mask_of, dataset, as_video)
            for (label, dataset), as_video in zip(self._shown.items(), self._videos, strict=True)
        }
        for module, training in modes.items():
            module.training = training
        return scores, pictures

    def _sample(self, mask_of: Callable[[np.ndarray], np.ndarray], dataset: Dataset, as_video: bool) -> np.ndarray:
        """Rows of image, truth and prediction, one below the other or one after the other."""
        assert dataset.scheme
        palette = np.array(self._recipe.palette, np.uint8)
        sets = training_sets(dataset.scheme.names, self._recipe.classes)
        few = sets.any(axis=1) & (sets.sum(axis=1) <= 2)  # void and "anything but road" stay black
        label_palette = palette[sets.argmax(axis=1)] * few[:, None]
        rows = []
        spread = dataset.loaders[:: max(len(dataset.loaders) // PICTURES, 1)][:PICTURES]
        for load in dataset.loaders[:SAMPLE_FRAMES] if as_video else spread:
            frame = load()
            assert frame.truth is not None
            predicted = overlay(frame.rgb, mask_of(frame.rgb), palette)
            row = np.hstack([frame.rgb, colourise(frame.truth, label_palette), predicted])
            rows.append(cv2.resize(row, (PICTURE_WIDTH, row.shape[0] * PICTURE_WIDTH // row.shape[1])))
        return np.stack(rows) if as_video else np.vstack(rows)
