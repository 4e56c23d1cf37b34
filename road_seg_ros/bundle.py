"""A model as it is stored: a folder with a manifest, weights, a quantised CPU graph and a known-good output."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from pydantic import Field, model_validator

from .architecture import PainterShape, Preprocessing, SegmenterShape
from .errors import BundleError, one_line
from .labels import ClassFile, Colour
from .settings import Settings, read_limited

FORMAT_VERSION = 3  # earlier formats lack some kinds of network, and keys whose defaults describe them
SHIPPED = Path(__file__).with_name("weights")
MANIFEST = "manifest.json"
WEIGHTS = "weights.safetensors"
GRAPH, GRAPH_WEIGHTS = "cpu_int8.xml", "cpu_int8.bin"
PROBE = "probe.safetensors"
FRONT = "front"  # in a translator's bundle, the bundle of its front half


class TrainingData(Settings):
    title: str
    part: str
    frames: int
    terms: str


class Score(Settings):
    data: str
    engine: str
    frames: int
    miou: float
    iou: dict[str, float]


class Manifest(Settings):
    format_version: int = FORMAT_VERSION
    name: str
    network: SegmenterShape | PainterShape = Field(discriminator="kind")
    preprocessing: Preprocessing
    classes: list[str] = Field(max_length=255)  # a restyler has none
    palette: list[Colour]
    drivable: list[str] | None = None  # None: road, and what lies below it in the class tree
    licence: str
    training_data: list[TrainingData] = []
    recipe: dict[str, Any] = {}
    scores: list[Score] = []
    sha256: dict[str, str] = {}

    @model_validator(mode="after")
    def _colours_every_class(self) -> "Manifest":
        if len(self.classes) < 2 and self.network.kind != "restyler":
            raise ValueError("classes: a model needs two or more")
        if len(self.palette) != len(self.classes):
            raise ValueError(f"{len(self.classes)} classes but {len(self.palette)} palette colours")
        if strangers := set(self.drivable or []) - set(self.classes):
            raise ValueError(f"drivable: {min(strangers)!r} is not among the classes")
        return self

    @property
    def translates(self) -> bool:
        return self.network.kind in ("painter", "restyler")

    @property
    def class_file(self) -> ClassFile:
        return ClassFile(classes=self.classes, palette=self.palette, drivable=self.drivable)


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, model: str | Path) -> "Bundle":
        folder = SHIPPED / model if model in shipped_models() else Path(model).expanduser()
        if not (folder / MANIFEST).is_file():
            raise BundleError(
                f"model {str(model)!r} is neither a shipped model ({', '.join(shipped_models())}) "
                f"nor a folder with a {MANIFEST}"
            )
        try:
            fields = json.loads(read_limited(folder / MANIFEST))
            if (version := fields["format_version"]) > FORMAT_VERSION:
                raise BundleError(f"{folder} has format {version}, newer than {FORMAT_VERSION}; upgrade road_seg_ros")
            return cls(folder, Manifest.model_validate(fields))
        except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise BundleError(f"{folder / MANIFEST} is not a valid manifest: {one_line(error)}") from error

    @classmethod
    def write(cls, folder: Path, manifest: Manifest, files: Mapping[str, bytes]) -> "Bundle":
        """Adds `files` and the manifest to `folder`."""
        for name, data in files.items():
            (folder / name).write_bytes(data)
        digests = manifest.sha256 | {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        manifest = manifest.model_copy(update={"sha256": digests})
        (folder / MANIFEST).write_text(manifest.model_dump_json(indent=1) + "\n", encoding="utf-8")
        return cls(folder, manifest)

    def read(self, name: str) -> bytes:
        try:
            data = (self.folder / name).read_bytes()
        except OSError as error:
            raise BundleError(f"cannot read {self.folder / name}: {error.strerror}") from error
        if hashlib.sha256(data).hexdigest() != self.manifest.sha256.get(name):
            raise BundleError(f"{self.folder / name} is damaged: its checksum is not the manifest's")
        return data

    def probe(self) -> tuple[np.ndarray, np.ndarray]:
        """A small picture, and the logits that the FP32 network gave for it at export."""
        arrays = safetensors.numpy.load(self.read(PROBE))
        return arrays["pixels"], arrays["logits"]


def is_bundle(model: Path) -> bool:
    return str(model) in shipped_models() or (model.expanduser() / MANIFEST).is_file()


def shipped_models() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}"))
