"""The settings of a segmentation run."""

from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import Field, NonNegativeFloat, PositiveFloat, PositiveInt, field_validator, model_validator

from road_seg_ros.architecture import BiSeNetShape, LibraryShape, check_network_size
from road_seg_ros.bundle import Bundle, is_bundle
from road_seg_ros.settings import Settings

from ..augment import Augmentation
from ..recipe import MaskRecipe, Optimiser


class Dinov2Shape(Settings):
    """6 heads is DINOv2-small, and 12 is base."""

    kind: Literal["dinov2"]
    heads: PositiveInt = 12
    depth: int = Field(12, ge=4)
    width: int = Field(128, ge=4, multiple_of=4)


class ThreeLevelShape(Settings):
    """UDAMAN-MF's. With fewer levels, it stops after the visual or the spatial one."""

    kind: Literal["udaman"]
    backbone: Literal["resnet18", "resnet34", "resnet50", "resnet101"] = "resnet101"
    levels: Literal[1, 2, 3] = 3
    stride: Literal[4, 8, 16] = 8
    visual_widths: list[PositiveInt] = Field([2048, 1024, 512], min_length=1)
    sweep_widths: list[PositiveInt] = Field([512, 256, 128, 256, 512], min_length=1)
    fusion_widths: list[PositiveInt] = Field([512, 256, 256], min_length=1)


Shape = BiSeNetShape | LibraryShape | Dinov2Shape | ThreeLevelShape
SHAPES: dict[str, type[Settings]] = {
    kind: shape for shape in get_args(Shape) for kind in get_args(shape.model_fields["kind"].annotation)
}


class SegmentationRecipe(MaskRecipe):
    method: Literal["segmentation"]
    network: Shape = BiSeNetShape()
    backbone_weights: str | None = None
    init: Path | None = None  # a model or an earlier run; it takes the place of backbone_weights
    teacher: Path | None = None
    teacher_weight: PositiveFloat = 1.0
    frozen: list[str] = []
    backbone_lr_factor: PositiveFloat = 1.0
    optimiser: Optimiser = Optimiser()
    dice_weight: NonNegativeFloat = 1.0
    augmentation: Augmentation = Augmentation()

    @model_validator(mode="before")
    @classmethod
    def _from_the_starting_model(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if isinstance(init := fields.get("init"), str) and is_bundle(Path(init)):
            start = Bundle.open(init).manifest
            licence = f"It continues {start.name}, whose terms apply too. {start.licence}"
            fields = {"classes": start.classes, "licence": licence} | fields
            for key in ("network", "preprocessing"):
                if isinstance(changes := fields.get(key, {}), dict):
                    fields[key] = getattr(start, key).model_dump() | changes
        return fields

    @field_validator("network", mode="before")
    @classmethod
    def _by_kind(cls, shape: Any) -> Any:
        """Chosen here, so that an error is about the one kind that was meant."""
        kind = str(shape.get("kind", "bisenet") if isinstance(shape, dict) else getattr(shape, "kind", "bisenet"))
        if kind not in SHAPES:
            raise ValueError(f"kind must be one of {', '.join(SHAPES)}")
        return SHAPES[kind].model_validate(shape)

    @model_validator(mode="after")
    def _is_consistent(self) -> "SegmentationRecipe":
        check_network_size(self.augmentation.crop)
        if any(choice.layout == "unlabelled" and not (self.teacher and choice.taught) for choice in self.train):
            raise ValueError("unlabelled frames need a teacher")
        return self
