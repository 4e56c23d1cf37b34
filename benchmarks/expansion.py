"""What sample expansion is worth, from CARLA to CamVid: FID and KID, then what a segmenter learns."""

import json
from pathlib import Path
from typing import Any

from study import Study, print_table

from road_seg_ros.evaluation.realism import Realism
from road_seg_ros.sources.datasets import open_dataset

GENERATORS = {
    "CycleGAN": ("cyclegan", ["--recipe", "cyclegan"]),
    "CycleGAN-AD": ("cyclegan-ad", []),
    "CycleGAN-AD with consistency": ("cyclegan-ad-consistent", ["consistency_weight=0.5"]),
}
REAL = {"layout": "camvid11", "path": "camvid", "splits": ["train"]}
RESTYLED_FRAMES = 400


def main() -> None:
    study = Study(__doc__)
    carla, camvid = study.data / "carla_idda", study.data / "camvid"
    sets: dict[str, tuple[Path, list[str]]] = {"Raw CARLA": (carla, ["train"])}
    for title, (name, options) in GENERATORS.items():
        if not (study.out / name).exists():
            study.command("expand", carla, camvid / "train", "--out", study.out / name, *options, *study.overrides)
        sets[title] = study.out / name, []

    def miou(name: str, *train: dict[str, Any]) -> float:
        return study.scores(f"on-{name}", "expansion-student", f"train={json.dumps(train)}")["miou"]

    realism, rows = Realism(load().rgb for load in open_dataset("camvid11", camvid, ["test"]).loaders), []
    for title, (folder, splits) in sets.items():
        looks = realism.figures([realism.features(load().rgb) for load in open_dataset("idda", folder, splits).loaders])
        rows.append([title, looks["fid"], looks["kid"], miou(folder.name, {"path": str(folder), "splits": splits})])
    print_table(["Trained on", "FID", "KID", "mIoU"], rows)

    mixes = [["Real alone", miou("real", REAL)]]
    for ratio in range(1, 5):
        restyled = {"path": str(sets["CycleGAN-AD"][0]), "share": ratio}
        mixes.append([f"{ratio}:1", miou(f"mix-{ratio}", restyled, REAL | {"most_frames": RESTYLED_FRAMES // ratio})])
    print_table(["CycleGAN-AD : real", "mIoU"], mixes)


if __name__ == "__main__":
    main()
