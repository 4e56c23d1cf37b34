"""Networks as a recipe describes them, and as a run or a bundle has trained them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import safetensors.torch
import timm
import torch
from safetensors import SafetensorError
from torch import Tensor, nn

from road_seg_ros.architecture import PainterShape, Preprocessing, SegmenterShape
from road_seg_ros.bundle import WEIGHTS, Bundle, TrainingData, is_bundle
from road_seg_ros.errors import InputError
from road_seg_ros.labels import canonical, closest_classes, palette_for
from road_seg_ros.models.deploy import new_network
from road_seg_ros.models.pixels import FromPixels

from ..checkpoints import damaged, latest_checkpoint
from ..lineage import read_lineage
from ..loading import open_run
from .dinov2 import Dinov2Segmenter
from .recipe import Dinov2Shape, SegmentationRecipe, ThreeLevelShape
from .three_levels import ThreeLevels

Shape = SegmenterShape | Dinov2Shape | ThreeLevelShape


def build_network(
    shape: Shape, classes: Sequence[str], preprocessing: Preprocessing, wrapper: type[FromPixels] = FromPixels
) -> FromPixels:
    network: nn.Module
    if isinstance(shape, Dinov2Shape):
        network = Dinov2Segmenter(shape, len(classes))
    elif isinstance(shape, ThreeLevelShape):
        network = ThreeLevels(shape, len(classes))
    else:
        network = new_network(shape, palette_for(classes))
    return wrapper(network, preprocessing).to(memory_format=torch.channels_last)  # type: ignore[call-overload]


def load_backbone(network: nn.Module, source: str) -> None:
    """From a timm model's name, which is downloaded; or from its safetensors file, or a bundle."""
    if is_bundle(Path(source)):
        weights = safetensors.torch.load(Bundle.open(source).read(WEIGHTS))
        published = {name.removeprefix("backbone."): tensor for name, tensor in weights.items()}
    elif source.endswith(".safetensors"):
        published = safetensors.torch.load_file(Path(source).expanduser())
    else:
        published = timm.create_model(source, pretrained=True).state_dict()
    backbone = network.get_submodule("backbone")
    backbone.load_state_dict({name: published[name] for name in backbone.state_dict()})


def same_classes(first: Sequence[str], second: Sequence[str]) -> bool:
    return [*map(canonical, first)] == [*map(canonical, second)]


@dataclass(frozen=True)
class Trained:
    shape: Shape
    classes: list[str]
    preprocessing: Preprocessing
    stored: bytes  # safetensors
    data: list[TrainingData]

    @classmethod
    def open(cls, model: Path) -> "Trained":
        """A shipped model's name, a bundle or a run's folder."""
        if is_bundle(model):
            bundle = Bundle.open(str(model))
            about = bundle.manifest
            if isinstance(about.network, PainterShape) or about.translates:
                raise InputError(f"{model} translates video, and is no segmentation model")
            return cls(about.network, about.classes, about.preprocessing, bundle.read(WEIGHTS), about.training_data)
        if not latest_checkpoint(model):
            raise InputError(f"{model} is no shipped model or bundle, and holds no checkpoint")
        recipe, checkpoint = open_run(model)
        if not isinstance(recipe, SegmentationRecipe):
            raise InputError(f"{model} is no segmentation run")
        try:
            with safetensors.safe_open(checkpoint.weights, "pt"):
                stored = checkpoint.weights.read_bytes()
        except (OSError, SafetensorError) as error:
            raise damaged(checkpoint.folder, error) from error
        return cls(recipe.network, recipe.classes, recipe.preprocessing, stored, read_lineage(model))

    def network(self) -> FromPixels:
        model = build_network(self.shape, self.classes, self.preprocessing)
        model.network.load_state_dict(self._weights())
        return model.eval()

    def start(self, network: nn.Module, classes: Sequence[str]) -> None:
        """A class keeps its row of the classifier, or takes that of the known class that it is a kind of."""
        weights, fresh = self._weights(), network.state_dict()
        closest = torch.from_numpy(closest_classes(classes, self.classes)[: len(classes)]).long()
        known = closest < len(self.classes)
        for name in [name for name in fresh if "classifier" in name]:
            rows = fresh[name].cpu().clone()
            rows[known] = weights[name][closest[known]].to(rows.dtype)
            weights[name] = rows
        network.load_state_dict(weights)

    def _weights(self) -> dict[str, Tensor]:
        return {name.removeprefix("network."): tensor for name, tensor in safetensors.torch.load(self.stored).items()}
