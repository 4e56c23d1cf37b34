"""Run under torchrun: trains with every method, and saves what each rank ends with. It dies once in each run."""

import os
import signal
import sys
from pathlib import Path

import torch

from road_seg_training.loading import load_recipe
from road_seg_training.loop import train
from road_seg_training.methods import METHODS

DRIVE = [{"layout": "builtin", "seeds": [0, 2]}]
OTHER = [{"layout": "builtin", "seeds": [2, 4]}]
QUICK = ["steps=6", "checkpoint_every=3", "batch=2", "preprocessing.pixels=4096", "precision=fp32"]
CROP = "augmentation.crop=[64,64]"
NARROW = {"stage_widths": [4, 8, 8, 8], "width": 8}
LEVELS = {"kind": "udaman", "backbone": "resnet18", "visual_widths": [8], "sweep_widths": [4], "fusion_widths": [8]}
FROM_SCRATCH = {"target": OTHER, "backbone_weights": None, "init": None}
RUNS = {
    "segmentation": ("tiny", [CROP], {"network": NARROW}),
    "gadn": (
        "gadn-own",
        ["labeller=bisenet-lite", "feature_weights=null", "crop=[64,32]", "critic_width=4"],
        {"sought": ["vehicle"], "weights": {"reading": 1}},
    ),
    "cyclegan": (
        "cyclegan-ad",
        ["network.width=4", "critic_width=4", "pool=3", "consistency_weight=1", "cycle_noise=0.1"],
        {"target": OTHER},
    ),
    "udaman": ("udaman-small", [CROP, "least_likeness=0", "least_confidence=0"], FROM_SCRATCH | {"network": LEVELS}),
    "self_training": (
        "self-training",
        [CROP, "least_confidence=0", "fixed_norms=false", "source_only_share=0.3"],
        FROM_SCRATCH | {"network": NARROW},
    ),
}


def run(name, folder, die):
    shipped, overrides, given = RUNS[name]
    recipe = load_recipe(
        shipped, QUICK + overrides, given | {"train": DRIVE, "validation": [], "data": ".", "out": folder}
    )
    models = []

    def build(recipe, accelerator):
        method = METHODS[name].method(recipe, accelerator)
        models.extend(accelerator._models)
        step = method.step

        def step_or_die(batch, index):
            if die and index == 4 and accelerator.process_index == 1:
                (folder / "killed").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return step(batch, index)

        method.step = step_or_die
        return method

    train(recipe, build)
    weights = torch.cat([each.detach().flatten() for model in models for each in model.parameters()])
    torch.save(weights, folder / f"rank-{os.environ['RANK']}.pt")


if __name__ == "__main__":
    for name in RUNS:
        for kind in ("unbroken", "broken"):
            folder = Path(sys.argv[1]) / name / kind
            if not all((folder / f"rank-{rank}.pt").exists() for rank in (0, 1)):
                run(name, folder, die=kind == "broken" and not (folder / "killed").exists())
