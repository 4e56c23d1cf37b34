"""Adaptation from labelled CARLA to unlabelled CamVid: UDAMAN-MF's ablation, and self-training over two seeds."""

import json

from study import Study, print_table

FIRST_STAGE, LATER_STEPS = ["stages=[1,0,0]", "steps=1600"], "steps=400"  # rows with equal levels share the first
ONE_CRITIC, NO_PSEUDO_LABELS = "stages=[0,1,0]", "pseudo_labels=false"
UDAMAN = {
    "source only": (3, ["stages=[1,0,0]", "source_optimiser={lr: 3.0e-4, warmup_steps: 10, hold_share: 0}"]),
    "visual level": (1, [ONE_CRITIC, NO_PSEUDO_LABELS]),
    "spatial level": (2, [ONE_CRITIC, NO_PSEUDO_LABELS]),
    "fusion": (3, [ONE_CRITIC, NO_PSEUDO_LABELS]),
    "pseudo-labels": (3, [ONE_CRITIC]),
    "all three critics": (3, ["stages=[0,1,1]"]),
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
    for title, (levels, overrides) in UDAMAN.items():
        recipe, attacker = ("udaman-small", f"network.levels={levels}"), "carla-only-0" * title.startswith("all")
        study.scores(first := f"udaman-first-stage-{levels}", *recipe, *FIRST_STAGE)
        later = f"init={json.dumps(str(study.out / first))}", LATER_STEPS, *overrides
        scores = study.scores(f"udaman-{title.replace(' ', '-')}", *recipe, *later, attacker=attacker)
        rows.append([title, scores["miou"]])
        rows += [[f"under FGSM, ε = {epsilon}", miou] for epsilon, miou in scores["miou_under_fgsm"].items()]
    print_table(["UDAMAN-MF", "mIoU"], rows)


if __name__ == "__main__":
    main()
