"""The settings that every training method shares."""

from pathlib import Path
from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from road_seg_ros.settings import Settings

# These change how a run is watched or where its files lie, not what it computes, so a resumed run may differ in them.
BOOKKEEPING = {"out", "data", "workers", "log_every", "checkpoint_every", "validate_every"}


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
    log_every: PositiveInt = 20
    checkpoint_every: PositiveInt = 200
    validate_every: PositiveInt = 1000

    @property
    def folder(self) -> Path:
        return self.out or Path("runs") / self.name


class Optimiser(Settings):
    kind: Literal["adamw", "sgd"] = "adamw"
    lr: PositiveFloat = 1e-3
    momentum: float = Field(0.9, ge=0, lt=1)
    weight_decay: NonNegativeFloat = 0.01
    warmup_steps: NonNegativeInt = 0
    poly_power: NonNegativeFloat = 0.9
    max_gradient_norm: PositiveFloat = 5.0


class DataChoice(Settings):
    """Frames of one data set. `part` divides them for tuning: every tenth frame is held out."""

    layout: Literal["camvid11", "camvid32", "idda", "builtin"]
    path: Path | None = None
    splits: list[str] = []
    seeds: tuple[NonNegativeInt, NonNegativeInt] | None = None
    part: Literal["all", "kept", "held_out"] = "all"
    share: PositiveFloat = 1.0

    @model_validator(mode="after")
    def _names_its_frames(self) -> "DataChoice":
        if self.layout == "builtin":
            if not self.seeds or not 0 < self.seeds[1] - self.seeds[0] <= 1_000_000:
                raise ValueError("the built-in drive needs seeds: [first, end], at most a million")
        elif self.path is None or not self.splits:
            raise ValueError(f"{self.layout} needs a path and splits")
        return self

    @property
    def label(self) -> str:
        frames = f"seeds {self.seeds[0]}-{self.seeds[1] - 1}" if self.seeds else "+".join(self.splits)
        return f"{self.layout} {frames}" + ("" if self.part == "all" else f" ({self.part})")
