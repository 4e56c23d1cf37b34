"""Self-training only adds noise to a model that knows the camera already, so a small change is mostly taken back."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import safetensors.torch
import torch

from road_seg_ros.camera import size_of
from road_seg_ros.resizing import resized

from .. import lineage
from ..checkpoints import RECORD
from ..loading import open_run
from ..segmentation.networks import Trained
from ..segmentation.validation import predict
from .comparison import SIZE

WHOLE_FROM = 8.0  # percent of the pixels that change class


def write_restrained(start: Path, run: Path, frames: Sequence[np.ndarray], masks: np.ndarray, out: Path) -> float:
    """Writes a run whose weights lie between the two, and returns how far along. `masks` are the start's."""
    _, checkpoint = open_run(run)
    adapted = Trained.open(run)
    network = adapted.network()
    now = [predict(network, resized(rgb, adapted.preprocessing.fit(size_of(rgb))), SIZE) for rgb in frames]
    share = min(float(100 * np.mean(np.array(now) != masks)) / WHOLE_FROM, 1)
    first = Trained.open(start).network().state_dict()
    weights = {
        name: (torch.lerp(first[name], last, share) if last.is_floating_point() else last).contiguous()
        for name, last in network.state_dict().items()
    }
    (folder := out / checkpoint.folder.name).mkdir(parents=True)
    safetensors.torch.save_file(weights, folder / checkpoint.weights.name)
    shutil.copy(checkpoint.folder / RECORD, folder)
    shutil.copy(run / lineage.FILE, out)
    return share
