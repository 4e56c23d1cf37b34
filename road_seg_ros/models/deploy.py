"""The form in which a trained network is run."""

import itertools
from collections.abc import Sequence

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..architecture import BiSeNetShape, LibraryShape, PainterShape, SegmenterShape
from ..bundle import WEIGHTS, Bundle
from ..errors import BundleError, one_line
from ..labels import Colour
from .bisenet import BiSeNet
from .generator import LabelGenerator, Restyler
from .library import LibraryNetwork
from .painter import Painter
from .pixels import FromPixels


def new_network(shape: SegmenterShape | PainterShape, palette: Sequence[Colour]) -> nn.Module:
    """`palette` has a colour for each class."""
    if isinstance(shape, BiSeNetShape):
        return BiSeNet(shape, len(palette))
    if isinstance(shape, LibraryShape):
        return LibraryNetwork(shape, len(palette))
    if isinstance(shape, PainterShape):
        return Painter(shape)
    return Restyler(shape) if shape.kind == "restyler" else LabelGenerator(shape, palette)


def load_network(bundle: Bundle) -> nn.Module:
    """In FP32, with batch norm folded away: folded after a cast to FP16, it would lose precision."""
    manifest = bundle.manifest
    network = new_network(manifest.network, manifest.palette)
    try:
        network.load_state_dict(safetensors.torch.load(bundle.read(WEIGHTS)))
    except RuntimeError as error:
        raise BundleError(f"{bundle.folder}: the weights do not fit the manifest: {one_line(error)[:300]}") from error
    for module in list(network.eval().modules()):
        # In these networks, a norm is registered straight after the convolution that feeds it.
        for (conv_name, conv), (norm_name, norm) in itertools.pairwise(list(module.named_children())):
            if isinstance(conv, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(module, conv_name, nn.utils.fuse_conv_bn_eval(conv, norm))
                setattr(module, norm_name, nn.Identity())
    whole = network if isinstance(network, Painter) else FromPixels(network, manifest.preprocessing)
    return whole.eval().requires_grad_(False)


def dense_mask(logits: Tensor, size: tuple[int, int]) -> Tensor:
    """The definition of the result: uint8 2×H×W, the mask and then its confidence."""
    enlarged = functional.interpolate(logits, size[::-1], mode="bilinear")[0]
    best, mask = enlarged.max(0)
    confidence = (255 / (enlarged - best).exp().sum(0)).round()
    return torch.stack([mask.to(torch.uint8), confidence.to(torch.uint8)])
