"""CycleGAN generators: the residual one of Li et al. (2019), and CycleGAN-AD's, of Tian et al."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..architecture import GeneratorShape
from ..labels import Colour

# With a skip, colours are learnt sooner than local changes, which a short run would leave blotchy.
TONE_GAIN, DRAWN_GAIN = 4.0, 0.15
COLOUR_SHARPNESS = 12.0  # logits for each unit of squared distance; it changes the confidence, never the mask


class InstanceNorm(nn.GroupNorm):
    def __init__(self, width: int) -> None:
        super().__init__(width, width)

    def forward(self, features: Tensor) -> Tensor:
        if not self.training:
            return super().forward(features)
        # The same sums. On channels-last tensors, torch's batch norm is many times as fast as its other norms.
        alone = [functional.batch_norm(one, None, None, self.weight, self.bias, True) for one in features.split(1)]
        return torch.cat(alone) if len(alone) > 1 else alone[0]


def _layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(convolution, InstanceNorm(outputs), nn.ReLU())


class ChannelGate(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        hidden = max(width // 8, 4)
        self.perceptron = nn.Sequential(nn.Conv2d(width, hidden, 1), nn.ReLU(), nn.Conv2d(hidden, width, 1))

    def forward(self, features: Tensor) -> Tensor:
        most, mean = features.amax((2, 3), keepdim=True), features.mean((2, 3), keepdim=True)
        return features * (self.perceptron(most) + self.perceptron(mean)).sigmoid()


class Residual(nn.Module):
    def __init__(self, width: int, shape: GeneratorShape) -> None:
        super().__init__()
        self.blocks = nn.ModuleList((_layer(width, width) + _layer(width, width))[:-1] for _ in range(shape.blocks))

    def forward(self, features: Tensor) -> Tensor:
        for block in self.blocks:
            features = features + block(features)
        return features


class Dense(nn.Module):
    """Each layer sees all before it, and adds `growth` channels. A transition brings back the first width."""

    def __init__(self, width: int, shape: GeneratorShape) -> None:
        super().__init__()
        self.blocks = nn.ModuleList(_layer(width + n * shape.growth, shape.growth) for n in range(shape.blocks))
        self.transition = _layer(width + shape.blocks * shape.growth, width, 1)

    def forward(self, features: Tensor) -> Tensor:
        for block in self.blocks:
            features = torch.cat([features, block(features)], 1)
        return self.transition(features)


class Generator(nn.Module):
    """N×3×H×W pictures of -1 to 1, to others."""

    def __init__(self, shape: GeneratorShape) -> None:
        super().__init__()
        width, kernel = shape.width, shape.outer_kernel
        self.encoder = nn.Sequential(_layer(3, width, kernel), *(_layer(n, 2 * n, 3, 2) for n in (width, 2 * width)))
        self.attention = ChannelGate(4 * width) if shape.attention else nn.Identity()
        self.transformer = {"residual": Residual, "dense": Dense}[shape.transformer](4 * width, shape)
        # Enlarged and then convolved, since transposed convolutions leave a chequerboard.
        self.decoder = nn.Sequential(
            *(part for n in (2 * width, width) for part in (nn.Upsample(scale_factor=2.0), _layer(2 * n, n)))
        )
        self.colours = nn.Conv2d(width, 3, kernel, padding=kernel // 2)
        # Instance norms forget a picture's own colours, so the way past them has a colour table.
        self.tones = nn.Sequential(nn.Conv2d(3, 32, 1), nn.ReLU(), nn.Conv2d(32, 3, 1)) if shape.skip else None
        if self.tones:
            for last in (self.colours, self.tones[-1]):
                for parameter in last.parameters():
                    parameter.data *= 0.1

    def forward(self, picture: Tensor) -> Tensor:
        drawn = self.colours(self.decoder(self.transformer(self.attention(self.encoder(picture)))))
        if not self.tones:
            return drawn.tanh()
        return (picture + self.tones(picture * TONE_GAIN) + DRAWN_GAIN * drawn).clamp(-1, 1)


class Restyler(Generator):
    """Gives levels of 0-255."""

    def forward(self, picture: Tensor) -> Tensor:
        return (super().forward(picture) + 1) * 127.5


class LabelGenerator(Generator):
    """Gives logits, of which the highest is the class whose colour is nearest to the one drawn."""

    def __init__(self, shape: GeneratorShape, palette: Sequence[Colour]) -> None:
        super().__init__(shape)
        colours = torch.tensor(palette) / 127.5 - 1
        # Of -|drawn - colour|², the square of what is drawn is the same for every class.
        self.classifier = nn.Conv2d(3, len(palette), 1)
        self.classifier.load_state_dict(
            {
                "weight": 2 * COLOUR_SHARPNESS * colours[..., None, None],
                "bias": -COLOUR_SHARPNESS * colours.square().sum(1),
            }
        )

    def forward(self, picture: Tensor) -> Tensor:
        return self.classifier(super().forward(picture))
