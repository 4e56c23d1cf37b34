"""Segmentation from unpaired data on CamVid test, beside plain CycleGAN and one fixed mask."""

import numpy as np
from study import Study, print_table

from road_seg_ros.evaluation.accuracy import score
from road_seg_ros.evaluation.scorecard import accuracy_figures
from road_seg_ros.sources.datasets import open_dataset

MEASURES = {"pixel_accuracy": "Pixel accuracy", "mean_accuracy": "Mean accuracy", "miou": "mIoU"}


def main() -> None:
    study = Study(__doc__)
    train, test = (open_dataset("camvid11", study.data / "camvid", [split]) for split in ("train", "test"))
    assert train.scheme
    classes, labels = train.scheme.names[:-1], np.array([load().truth for load in train.loaders])
    commonest = np.argmax([(labels == value).sum(axis=0) for value in range(len(classes))], axis=0).astype(np.uint8)
    rows = {
        "Each pixel's most common class": accuracy_figures(score(lambda _: commonest, classes, test)),
        "Plain CycleGAN": study.scores("plain", "unpaired-camvid-plain"),
        "Least squares and L2": study.scores("least-squares", "unpaired-camvid"),
    }
    print_table(["", *MEASURES.values()], ([title, *map(row.get, MEASURES)] for title, row in rows.items()))


if __name__ == "__main__":
    main()
