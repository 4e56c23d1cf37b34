"""A back half's run and a front half's bundle, as one translator."""

import shutil

import cv2
import numpy as np
import safetensors.torch

from road_seg_ros import Segmenter, Translator
from road_seg_ros.bundle import FRONT, MANIFEST, Bundle, Manifest
from road_seg_ros.camera import Size, size_of
from road_seg_ros.errors import InputError
from road_seg_ros.motion import Motion
from road_seg_ros.painting import Scene, hints
from road_seg_ros.resizing import resized
from road_seg_ros.sources.builtin import BuiltinDrive

from ..checkpoints import Checkpoint
from ..data import open_choice
from ..lineage import read_lineage
from ..packing import Packing, calibration_frames, recipe_record
from ..segmentation.networks import same_classes
from .recipe import GadnRecipe
from .unrolled import Unrolled

PROBE_SIZE = (128, 64)  # its output has the input's size, not an eighth of it


class GadnPacking(Packing):
    unquantised = "blend"  # its rounding errors would be remembered, and add up

    def __init__(self, recipe: GadnRecipe, checkpoint: Checkpoint) -> None:
        self._recipe, self._front = recipe, Bundle.open(str(recipe.front))
        if self._front.manifest.translates:
            self._front = Bundle.open(self._front.folder / FRONT)
        self._segmenter = Segmenter.load(self._front.folder, "openvino")
        front, classes = self._front.manifest, recipe.classes
        if not same_classes(front.classes, classes):
            raise InputError(f"front: {recipe.front} has the classes {', '.join(front.classes)}, not the recipe's")
        trained = Unrolled(recipe)
        trained.load_state_dict(safetensors.torch.load_file(checkpoint.weights))
        self.network = trained.network
        self.manifest = Manifest(
            name=recipe.name,
            network=recipe.network,
            preprocessing=recipe.preprocessing,
            classes=front.classes,
            palette=front.palette,
            drivable=front.drivable,
            licence=recipe.licence,
            training_data=list(dict.fromkeys(read_lineage(checkpoint.folder.parent) + front.training_data)),
            recipe=recipe_record(recipe, checkpoint),
        )

    def probe(self) -> np.ndarray:
        return self._hints(BuiltinDrive().view(0).rgb, PROBE_SIZE)

    def calibration(self) -> list[np.ndarray]:
        recipe = self._recipe
        frames = calibration_frames(recipe.train, [open_choice(choice, recipe.data) for choice in recipe.train])
        # It will paint a simulator's layouts, which the real frames may not cover.
        simulated = [BuiltinDrive(seed).view(0).rgb for seed in range(1000, 1008)]
        return [self._hints(rgb, recipe.preprocessing.fit(size_of(rgb))) for rgb in [*frames, *simulated]]

    def _hints(self, rgb: np.ndarray, size: Size) -> np.ndarray:
        """Of a scene that stands still, with the frame itself as the painting before."""
        scene = Scene.of(rgb, self._segmenter(rgb, size).mask)
        history = scene, Motion(scene.grey, scene.grey)
        return cv2.merge([*hints(scene, len(self.manifest.classes), history), resized(rgb, size)])

    def finish(self, bundle: Bundle) -> None:
        (bundle.folder / FRONT).mkdir()
        for name in (MANIFEST, *self._front.manifest.sha256):
            shutil.copyfile(self._front.folder / name, bundle.folder / FRONT / name)
        for engine in ("openvino", "torch"):
            Translator.load(bundle.folder, engine)
