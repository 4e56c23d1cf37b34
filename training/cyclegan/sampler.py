"""One crop of each domain, drawn with no regard to each other."""

import numpy as np
from numpy.random import Generator

from road_seg_ros.camera import Size, size_of
from road_seg_ros.drawing import colourise
from road_seg_ros.errors import InputError
from road_seg_ros.frame import Frame
from road_seg_ros.labels import closest_classes

from ..appearance import random_colour
from ..augment import Crop, inner_crop
from ..frames import Domain
from .recipe import CycleGanRecipe

MOST_DRAWS = 100
JUDGE_COLOUR = 1.5  # so that the judge knows things by more than their colour in the source


class UnpairedSampler:
    def __init__(self, recipe: CycleGanRecipe) -> None:
        self._recipe = recipe
        self.source = Domain(recipe.train, recipe, recipe.scale[1], labels=bool(recipe.consistency_weight))
        self.target = Domain(recipe.target, recipe, recipe.scale[1], labels=recipe.draws_labels)
        fitted = [recipe.preprocessing.fit(size_of(side.frame(0, 0).rgb)) for side in (self.source, self.target)]
        self.size: Size = tuple(np.min([recipe.crop, *fitted], axis=0).tolist())
        schemes = [each.scheme for each in (self.target if recipe.draws_labels else self.source).datasets]
        names = [scheme.names if scheme else [] for scheme in schemes]
        self.classes = recipe.classes if recipe.draws_labels else list(dict.fromkeys(sum(names, [])))  # noqa: RUF017
        self._class_ids = [closest_classes(each, self.classes) for each in names if each]
        self._palette = np.array(recipe.palette, np.uint8)
        if recipe.draws_labels and all((ids == len(self.classes)).all() for ids in self._class_ids):
            raise InputError(f"the label maps have none of the classes {', '.join(self.classes)}")

    def frames(self, rng: Generator) -> tuple[tuple[int, Frame], tuple[int, Frame]]:
        """Photos and label maps often share their names, and then a photo must never meet its own."""
        for _ in range(MOST_DRAWS):
            source, target = self.source.draw(rng), self.target.draw(rng)
            if not self._recipe.draws_labels or _scene(source[1]) != _scene(target[1]):
                return source, target
        raise InputError(f"{source[1].name} is the only photo and the only label map; unpaired data needs more")

    def __call__(self, rng: Generator) -> dict[str, np.ndarray]:
        (source_set, source), (target_set, target) = self.frames(rng)
        source_crop, target_crop = self._crop(source, rng), self._crop(target, rng)
        sample = {"source": source_crop.picture(source.rgb)}
        if source.truth is not None:
            sample["labels"] = self._class_ids[source_set].take(source_crop.labels(source.truth))
            sample["recoloured"] = random_colour(sample["source"], JUDGE_COLOUR, rng)
        if target.truth is None:
            return sample | {"target": target_crop.picture(target.rgb)}
        ids = self._class_ids[target_set].take(target_crop.labels(target.truth, stride=1))
        return sample | {"target": colourise(ids, self._palette)}

    def _crop(self, frame: Frame, rng: Generator) -> Crop:
        return inner_crop(size_of(frame.rgb), self.size, self._recipe.scale, self._recipe.preprocessing.pixels, rng)


def _scene(frame: Frame) -> str:
    return (
        frame.name.rpartition("/")[2].removesuffix("_L").removesuffix("_leftImg8bit").removesuffix("_gtFine_labelIds")
    )
