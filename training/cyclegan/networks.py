"""The networks that only training needs around the generator."""

import torch
from torch import Tensor, nn

from road_seg_ros.architecture import BiSeNetShape, GeneratorShape
from road_seg_ros.models.generator import Generator, InstanceNorm

JUDGE = BiSeNetShape(stem="light", stage_widths=(16, 32, 48, 64), stage_blocks=(0, 1, 1, 1), width=24, attention="none")


class Cycle(nn.Module):
    def __init__(self, shape: GeneratorShape, noise: float) -> None:
        super().__init__()
        self._noise = noise
        self.there, self.back = Generator(shape), Generator(shape)

    def forward(self, source: Tensor, target: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """A made source and a made target, then each input after its round trip."""
        made_target = self.there(source)
        made_source, source_again = self.back(torch.cat([target, self._noisy(made_target)])).chunk(2)
        return made_source, made_target, source_again, self.there(self._noisy(made_source))

    def _noisy(self, made: Tensor) -> Tensor:
        """Noise drowns what a generator would hide in faint patterns, to spare itself a true translation."""
        return made + self._noise * torch.randn_like(made) if self._noise else made


def new_critic(width: int) -> nn.Module:
    """CycleGAN's PatchGAN of five convolutions."""
    layers: list[nn.Module] = [nn.Conv2d(3, width, 4, 2, 1), nn.LeakyReLU(0.2)]
    for inputs, kernel, stride in ((width, 4, 2), (2 * width, 4, 2), (4 * width, 3, 1)):
        layers += [
            nn.Conv2d(inputs, 2 * inputs, kernel, stride, 1, bias=False),
            InstanceNorm(2 * inputs),
            nn.LeakyReLU(0.2),
        ]
    return nn.Sequential(*layers, nn.Conv2d(8 * width, 1, 3, padding=1))


class Critics(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.of_source, self.of_target = new_critic(width), new_critic(width)

    def forward(self, source: Tensor, target: Tensor) -> list[Tensor]:
        return [self.of_source(source), self.of_target(target)]
