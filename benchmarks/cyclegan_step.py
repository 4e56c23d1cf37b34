"""Times our CycleGAN step beside the usual FP32 step, on the same networks, losses and pictures."""

import argparse
import json
import tempfile
from collections.abc import Callable
from functools import partial

import numpy as np
import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.utils.data import default_collate

from road_seg_ros.evaluation.speed import milliseconds, percentiles
from road_seg_ros.memory import reuse_large_buffers
from road_seg_ros.models.generator import InstanceNorm
from road_seg_training.adversarial import least_squares
from road_seg_training.cyclegan.method import CycleGan, absolute_error
from road_seg_training.cyclegan.networks import Critics, Cycle
from road_seg_training.cyclegan.recipe import CycleGanRecipe
from road_seg_training.loading import load_recipe
from road_seg_training.loop import mixed_precision, on_cpu


def usual_step(recipe: CycleGanRecipe, source: Tensor, target: Tensor) -> Callable[[], None]:
    """One pass at a time, with torch's own instance norm and Adam."""
    cycle, critics = Cycle(recipe.network, 0), Critics(recipe.critic_width)
    for module in [*cycle.modules(), *critics.modules()]:
        for name, child in module.named_children():
            if isinstance(child, InstanceNorm):
                setattr(module, name, nn.InstanceNorm2d(child.num_channels, affine=True))
    optimisers = [torch.optim.Adam(each.to(source.device).parameters(), 2e-4) for each in (cycle, critics)]

    def update(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        loss.item()

    def step() -> None:
        made_source, made_target = cycle.back(target), cycle.there(source)
        round_trips = absolute_error(cycle.back(made_target), source) + absolute_error(cycle.there(made_source), target)
        fooling = least_squares(critics.requires_grad_(False)(made_source, made_target), 1)
        update(optimisers[0], fooling + recipe.cycle_weight * round_trips)
        on_real, on_made = (
            critics.requires_grad_(True)(source, target),
            critics(made_source.detach(), made_target.detach()),
        )
        update(optimisers[1], least_squares(on_real, 1) + least_squares(on_made, 0))

    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", nargs="?", default="cyclegan-ad")
    parser.add_argument("--runs", type=int, default=20)
    arguments = parser.parse_args()
    reuse_large_buffers(keep_megabytes=2000)
    drive = [{"layout": "builtin", "seeds": [0, 2]}]
    with tempfile.TemporaryDirectory() as folder:
        recipe = load_recipe(arguments.recipe, given={"train": drive, "target": drive, "out": folder})
        assert isinstance(recipe, CycleGanRecipe)
        accelerator = Accelerator(cpu=on_cpu(), mixed_precision=mixed_precision(recipe.precision))
        method = CycleGan(recipe, accelerator)
    samples = default_collate([method.sample(np.random.default_rng(seed), 0) for seed in range(recipe.batch)])
    batch = {name: values.to(accelerator.device) for name, values in samples.items()}
    pictures = [(batch[side].permute(0, 3, 1, 2) / 127.5 - 1).contiguous() for side in ("source", "target")]
    steps: dict[str, Callable[[], object]] = {
        "ours": partial(method.step, batch, recipe.pool),
        "usual": usual_step(recipe, *pictures),
    }
    times = np.array([[milliseconds(step) for step in steps.values()] for _ in range(arguments.runs + 2)])[2:]
    figures = {name: percentiles(column) for name, column in zip(steps, times.T, strict=True)}
    ratio = round(figures["usual"]["median_ms"] / figures["ours"]["median_ms"], 2)
    print(json.dumps({"precision": accelerator.mixed_precision, **figures, "times_as_fast": ratio}, indent=2))


if __name__ == "__main__":
    main()
