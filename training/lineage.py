"""All the data behind a run, that of the models it learns from included. Their terms carry over."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import TypeAdapter

from road_seg_ros.bundle import TrainingData
from road_seg_ros.sources.datasets import Dataset
from road_seg_ros.storage import write_file

from .recipe import DataChoice

FILE = "data.json"
_ENTRIES = TypeAdapter(list[TrainingData])


def describe(choices: Iterable[DataChoice], datasets: Iterable[Dataset], labelled: bool = True) -> list[TrainingData]:
    """`labelled` is whether frames without labels were given some by a model."""
    return [
        TrainingData(
            title=dataset.title,
            part=choice.label if labelled else choice.label.replace("model-labelled", "unlabelled"),
            frames=len(dataset.loaders),
            terms=dataset.terms,
        )
        for choice, dataset in zip(choices, datasets, strict=True)
    ]


def write_lineage(run: Path, entries: Iterable[TrainingData]) -> None:
    write_file(run / FILE, _ENTRIES.dump_json(list(dict.fromkeys(entries)), indent=1))


def read_lineage(run: Path) -> list[TrainingData]:
    return _ENTRIES.validate_json((run / FILE).read_bytes()) if (run / FILE).exists() else []
