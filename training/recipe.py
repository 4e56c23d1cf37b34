"""The settings that every training method shares."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from road_seg_ros.architecture import Preprocessing
from road_seg_ros.labels import SHIPPED_CLASSES, VOID, ClassFile, Colour, Scheme, canonical, palette_for
from road_seg_ros.settings import Settings, read_settings
from road_seg_ros.sources.datasets import LAYOUTS

# These change how a run is watched or where its files lie, not what it computes, so a resumed run may differ in them.
BOOKKEEPING = {
    "out",
    "data",
    "front",
    "export",
    "workers",
    "memory_gb",
    "log_every",
    "checkpoint_every",
    "validate_every",
}


class Optimiser(Settings):
    kind: Literal["adamw", "sgd"] = "adamw"
    lr: PositiveFloat = 1e-3
    momentum: float = Field(0.9, ge=0, lt=1)
    weight_decay: NonNegativeFloat = 0.01
    warmup_steps: NonNegativeInt = 0
    poly_power: NonNegativeFloat = 0.9
    hold_share: float = Field(0.0, ge=0, lt=1)  # of the steps, before the rate starts to fall
    max_gradient_norm: PositiveFloat = 5.0


def _adversarial_defaults(given: Any) -> Any:
    return {"momentum": 0.5, "weight_decay": 0} | given if isinstance(given, dict) else given


AdversarialOptimiser = Annotated[Optimiser, BeforeValidator(_adversarial_defaults)]


class DataChoice(Settings):
    """Frames of one data set. `part` divides them into those trained on and those held out."""

    layout: str = "auto"
    path: Path | None = None
    splits: list[str] = []
    seeds: tuple[NonNegativeInt, NonNegativeInt] | None = None
    part: Literal["all", "kept", "held_out"] = "all"
    hold_out: Literal["frames", "clips"] = "frames"
    most_frames: PositiveInt | None = None  # spread evenly
    without_size: tuple[PositiveInt, PositiveInt] | None = None  # frames of this size are left out
    share: PositiveFloat = 1.0
    taught: bool = True  # by the recipe's teacher, if it has one
    consecutive: bool = False  # each clip's frames follow each other as in a video
    labels: str | None = None
    title: str | None = None
    terms: str | None = None

    @model_validator(mode="after")
    def _names_its_frames(self) -> "DataChoice":
        if self.layout not in (layouts := ["auto", *LAYOUTS, "builtin", "unlabelled", "label_maps"]):
            raise ValueError(f"layout must be one of {', '.join(layouts)}")
        if self.layout == "builtin" and not (self.seeds and 0 < self.seeds[1] - self.seeds[0] <= 1_000_000):
            raise ValueError("the built-in drive needs seeds: [first, end], at most a million")
        return self

    @property
    def label(self) -> str:
        frames = f"seeds {self.seeds[0]}-{self.seeds[1] - 1}" if self.seeds else "+".join(self.splits)
        name = (
            self.layout
            if self.layout not in ("auto", "plain", "unlabelled", "label_maps")
            else self.title or "own data"
        )
        if self.layout == "unlabelled":
            frames = "(model-labelled)"
        return f"{name} {frames}".strip() + ("" if self.part == "all" else f" ({self.part})")


class Recipe(Settings):
    method: str
    name: str = Field(pattern=r"^[^./\\][^/\\]*$")  # it names the run's folder
    out: Path | None = None
    data: Path = Path("data")
    seed: NonNegativeInt = 0
    steps: PositiveInt
    batch: PositiveInt
    precision: Literal["auto", "fp32", "bf16", "fp16"] = "auto"
    workers: NonNegativeInt = 0
    memory_gb: NonNegativeFloat = 1.0  # of each data set stay decoded
    export: bool = False  # at the end, to bundle/ in the run's folder
    log_every: PositiveInt = 20
    checkpoint_every: PositiveInt = 200
    validate_every: PositiveInt = 1000
    train: list[DataChoice] = Field(min_length=1)
    validation: list[DataChoice] = []
    licence: str = "not stated; see the terms of the training data"

    @property
    def learnt_from(self) -> list[DataChoice]:
        return self.train

    def _may_be_label_maps(self) -> list[DataChoice]:
        return []

    @model_validator(mode="after")
    def _uses_its_data_rightly(self) -> "Recipe":
        for choice in self.learnt_from + self.validation + getattr(self, "test", []):
            if choice.layout == "label_maps" and not any(choice is each for each in self._may_be_label_maps()):
                raise ValueError("label maps without photos can only be the `target` of a label generator")
        for choice in self.learnt_from + self.validation:
            if any(split.startswith("test") for split in choice.splits):
                raise ValueError(f"{choice.label}: a test split belongs under `test`, for the final score only")
        return self

    @property
    def folder(self) -> Path:
        return self.out or Path("runs") / self.name


class MaskRecipe(Recipe):
    """Of a method whose network can give masks."""

    classes: list[str] = Field(list(SHIPPED_CLASSES), min_length=2, max_length=255)
    class_file: ClassFile | None = None  # what `classes=FILE` held
    preprocessing: Preprocessing = Preprocessing()
    test: list[DataChoice] = []  # scored by `export` and `score` only
    means_without: dict[str, list[str]] = {}  # further means for `score`, each without some classes

    @property
    def own_scheme(self) -> Scheme | None:
        return self.class_file.labels("class file") if self.class_file else None

    @property
    def palette(self) -> list[Colour]:
        own = dict(zip(self.class_file.classes, self.class_file.palette or [], strict=False)) if self.class_file else {}
        return [own.get(*pair) for pair in zip(self.classes, palette_for(self.classes), strict=True)]

    @model_validator(mode="before")
    @classmethod
    def _from_the_class_file(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if isinstance(path := fields.get("classes"), str):
            class_file = read_settings(Path(path), ClassFile)
            distinct = {canonical(name): name for name in class_file.names if canonical(name) != VOID}
            fields = fields | {"classes": list(distinct.values()), "class_file": class_file}
        return fields

    @model_validator(mode="after")
    def _can_be_scored(self) -> "MaskRecipe":
        if len({canonical(name) for name in self.classes}) < len(self.classes):
            raise ValueError("classes: two names mean the same class")
        if any(choice.layout == "unlabelled" for choice in self.validation + self.test):
            raise ValueError("unlabelled frames cannot be scored")
        return self
