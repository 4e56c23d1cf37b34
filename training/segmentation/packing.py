"""A segmentation run as a scored bundle."""

from pathlib import Path

import numpy as np
from torch import nn

from road_seg_ros import Segmenter
from road_seg_ros.architecture import BiSeNetShape, LibraryShape, Preprocessing, SegmenterShape
from road_seg_ros.bundle import Bundle, Manifest, Score
from road_seg_ros.camera import size_of
from road_seg_ros.errors import InputError
from road_seg_ros.evaluation.accuracy import score
from road_seg_ros.labels import canonical
from road_seg_ros.resizing import resized
from road_seg_ros.sources.builtin import BuiltinDrive
from road_seg_ros.sources.datasets import Dataset

from ..appearance import coloured_like
from ..checkpoints import Checkpoint
from ..data import open_choices
from ..lineage import describe, read_lineage
from ..packing import PROBE_SIZE, Packing, calibration_frames, recipe_record
from ..recipe import DataChoice, MaskRecipe
from .networks import Trained
from .recipe import SegmentationRecipe
from .sampler import CropSampler
from .settling import settle_norms


class MaskPacking(Packing):
    def __init__(
        self,
        recipe: MaskRecipe,
        checkpoint: Checkpoint,
        network: nn.Module,
        shape: SegmenterShape,
        choices: list[DataChoice],
        datasets: list[Dataset],
    ) -> None:
        """The last two are the data that it is quantised on."""
        self.network, self._recipe, fit = network, recipe, recipe.preprocessing.fit
        self._frames = [resized(rgb, fit(size_of(rgb))) for rgb in calibration_frames(choices, datasets)]
        self._scored = open_choices(recipe.validation + recipe.test, recipe.data, recipe.own_scheme)
        own, drivable = recipe.class_file, None
        if own and own.drivable is not None:
            drivable = [name for name in recipe.classes if canonical(name) in map(canonical, own.drivable)]
        self.manifest = Manifest(
            name=recipe.name,
            network=shape,
            preprocessing=Preprocessing(**dict(recipe.preprocessing)),
            classes=recipe.classes,
            palette=recipe.palette,
            drivable=drivable,
            licence=recipe.licence,
            training_data=read_lineage(checkpoint.folder.parent) or describe(choices, datasets),
            recipe=recipe_record(recipe, checkpoint),
        )

    def probe(self) -> np.ndarray:
        """In the data's colours, or it would lie outside the ranges that the graph was quantised for."""
        sample = np.vstack([resized(rgb, PROBE_SIZE) for rgb in self._frames])
        return coloured_like(BuiltinDrive(size=PROBE_SIZE).view(0).rgb, sample)

    def calibration(self) -> list[np.ndarray]:
        return self._frames

    def finish(self, bundle: Bundle) -> None:
        scores = [entry for engine in ("openvino", "torch") for entry in self._scores(bundle.folder, engine)]
        Bundle.write(bundle.folder, bundle.manifest.model_copy(update={"scores": scores}), {})

    def _scores(self, folder: Path, engine: str) -> list[Score]:
        segmenter = Segmenter.load(folder, engine)
        precision = segmenter.engine.description.split()[0]
        scores = []
        for label, dataset in self._scored.items():
            confusion = score(lambda rgb: segmenter(rgb).mask, segmenter.class_names, dataset)
            iou = {name: round(value, 2) for name, value in confusion.iou.items()}
            frames, miou = len(dataset.loaders), round(confusion.miou, 2)
            scores.append(Score(data=label, engine=f"{engine} {precision}", frames=frames, miou=miou, iou=iou))
        return scores


class SegmentationPacking(MaskPacking):
    unquantised = "attention"  # a sliver of the work, and its softmax is the part most hurt by rounding

    def __init__(self, recipe: SegmentationRecipe, checkpoint: Checkpoint) -> None:
        run = checkpoint.folder.parent
        if not isinstance(recipe.network, BiSeNetShape | LibraryShape):
            raise InputError(f"{run} holds a teacher, too slow to deploy; distil it with teacher={run}")
        model = Trained.open(run).network()
        if choices := getattr(recipe, "target", []):  # its norms have seen both domains, and stay so
            datasets = list(open_choices(choices, recipe.data, recipe.own_scheme).values())
        else:
            sampler = CropSampler(recipe)
            settle_norms(model, recipe, sampler)
            choices, datasets = recipe.train, sampler.datasets
        super().__init__(recipe, checkpoint, model.network, recipe.network, choices, datasets)
