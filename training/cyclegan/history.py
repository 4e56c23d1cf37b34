"""CycleGAN's image pool. The critics see older pictures too, so that they do not chase the generators in circles."""

import torch
from numpy.random import Generator
from torch import Tensor, nn


class History(nn.Module):
    """A module, so that it is part of each checkpoint."""

    kept: Tensor

    def __init__(self, length: int, shape: tuple[int, ...]) -> None:
        super().__init__()
        self.register_buffer("kept", torch.zeros(length, *shape, dtype=torch.half))

    def exchange(self, pictures: Tensor, seen: int, rng: Generator) -> Tensor:
        """Once it is full, half of the pictures are swapped for kept ones. `seen` came before these."""
        shown = pictures.clone()
        for number, picture in enumerate(pictures):
            if seen + number < len(self.kept):
                self.kept[seen + number] = picture
            elif len(self.kept) and rng.random() < 0.5:
                slot = int(rng.integers(len(self.kept)))
                shown[number], self.kept[slot] = self.kept[slot].clone(), picture
        return shown
