"""Adaptation from labelled CARLA to unlabelled CamVid: UDAMAN-MF's ablation, and self-training over two seeds."""

import json

from study import Study, print_table

ONE_CRITIC, NO_PSEUDO_LABELS = "stages=[1,4,0]", "pseudo_labels=false"
UDAMAN = {
    "source only": ["stages=[1,0,0]", "source_optimiser.poly_power=1"],
    "visual level": ["network.levels=1", ONE_CRITIC, NO_PSEUDO_LABELS],
    "spatial level": ["network.levels=2", ONE_CRITIC, NO_PSEUDO_LABELS],
    "fusion": [ONE_CRITIC, NO_PSEUDO_LABELS],
    "pseudo-labels": [ONE_CRITIC],
    "all three critics": [],
}
DEPLOYABLE = {"source only": ["source_only_share=1", "recolour_share=0"], "self-training": []}


def main() -> None:
    study = Study(__doc__)
    rows: list[list[object]] = [[title] for title in DEPLOYABLE]
    for seed in (0, 1):
        study.scores(first := f"carla-only-{seed}", "carla-only", f"seed={seed}")
        start = f"seed={seed}", f"init={json.dumps(str(study.out / first))}"
        for row, (title, overrides) in zip(rows, DEPLOYABLE.items(), strict=True):
            row.append(study.scores(f"{title.replace(' ', '-')}-{seed}", "self-training", *start, *overrides)["miou"])
    print_table(["bisenet-r18's network", "Seed 0", "Seed 1"], rows)

    rows = []
    for title, overrides in UDAMAN.items():
        attacker = "" if overrides else "carla-only-0"
        scores = study.scores(f"udaman-{title.replace(' ', '-')}", "udaman-small", *overrides, attacker=attacker)
        rows.append([title, scores["miou"]])
        rows += [[f"under FGSM, ε = {epsilon}", miou] for epsilon, miou in scores["miou_under_fgsm"].items()]
    print_table(["UDAMAN-MF", "mIoU"], rows)


if __name__ == "__main__":
    main()
