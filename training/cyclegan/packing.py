"""A CycleGAN run as a bundle: a label generator's is a Segmenter's, and a restyler's is a Translator's."""

import safetensors.torch

from road_seg_ros import Translator
from road_seg_ros.bundle import Bundle

from ..checkpoints import Checkpoint
from ..data import open_choices
from ..segmentation.packing import MaskPacking
from .method import deployed
from .recipe import CycleGanRecipe


class CycleGanPacking(MaskPacking):
    unquantised = "(attention|colours|tones|classifier)"  # little of the work, and their rounding would show as banding

    def __init__(self, recipe: CycleGanRecipe, checkpoint: Checkpoint) -> None:
        network = deployed(recipe, safetensors.torch.load_file(checkpoint.weights)).network
        datasets = list(open_choices(recipe.train, recipe.data, recipe.own_scheme).values())
        super().__init__(recipe, checkpoint, network, recipe.network, recipe.train, datasets)
        if self.manifest.translates:
            self.manifest = self.manifest.model_copy(update={"classes": [], "palette": [], "drivable": None})

    def finish(self, bundle: Bundle) -> None:
        if not self.manifest.translates:
            super().finish(bundle)
            return
        for engine in ("openvino", "torch"):
            Translator.load(bundle.folder, engine)
