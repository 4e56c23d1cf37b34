"""What a network looks like and expects, described without importing torch."""

import math
from typing import Annotated, ClassVar, Literal

from pydantic import Field, PositiveFloat

from .camera import Size
from .errors import InputError
from .settings import Settings

SIZE_STEP = 32  # the deepest feature map's stride
MAX_NETWORK_PIXELS = 4096 * 2304
CODE_CHANNELS = 4
MAX_WIDTH, MAX_BLOCKS = 8192, 256

Width = Annotated[int, Field(ge=1, le=MAX_WIDTH)]
Blocks = Annotated[int, Field(ge=1, le=MAX_BLOCKS)]


class BiSeNetShape(Settings):
    channels: ClassVar[int] = 3
    kind: Literal["bisenet"] = "bisenet"
    stage_widths: tuple[Width, Width, Width, Width] = (64, 128, 256, 512)
    stage_blocks: tuple[Annotated[int, Field(ge=0, le=MAX_BLOCKS)], Blocks, Blocks, Blocks] = (2, 2, 2, 2)
    stem: Literal["resnet", "light"] = "resnet"
    width: Width = 96
    detail: bool = True
    semantic: bool = True
    semantic_skip: bool = True
    attention: Literal["none", "position", "channel", "series", "parallel"] = "parallel"
    fusion: Literal["sum", "concat", "two_way"] = "two_way"


class PainterShape(Settings):
    """GADN's back half. Its hints: the labels' code, exposure, changed labels, flow mismatch, the warped frame."""

    channels: ClassVar[int] = CODE_CHANNELS + 1 + 1 + 1 + 3
    kind: Literal["painter"] = "painter"
    widths: tuple[Width, Width, Width, Width, Width] = (48, 64, 96, 112, 128)
    blocks: tuple[Blocks, Blocks, Blocks, Blocks, Blocks] = (1, 2, 2, 1, 1)
    least_draft: float = Field(0.15, gt=0, le=1)


class LibraryShape(Settings):
    channels: ClassVar[int] = 3
    kind: Literal["unet", "deeplabv3plus"]
    encoder: Literal["resnet18", "resnet34", "resnet50", "resnet101"] = "resnet18"


class GeneratorShape(Settings):
    """A CycleGAN generator. A restyler draws pictures; a label generator draws class colours."""

    channels: ClassVar[int] = 3
    kind: Literal["restyler", "label_generator"] = "restyler"
    width: Width = 64
    outer_kernel: Literal[3, 5, 7] = 7
    attention: bool = False
    transformer: Literal["residual", "dense"] = "residual"
    blocks: Blocks = 6
    growth: Width = 64
    skip: bool = False  # it draws only the change to its input


SegmenterShape = BiSeNetShape | LibraryShape | GeneratorShape


class Preprocessing(Settings):
    """RGB values of 0-255 become (value - mean) / std, in a picture of about `pixels` pixels."""

    mean: tuple[float, float, float] = (123.675, 116.28, 103.53)
    std: tuple[PositiveFloat, PositiveFloat, PositiveFloat] = (58.395, 57.12, 57.375)
    pixels: int = Field(1024 * 512, ge=SIZE_STEP**2, le=MAX_NETWORK_PIXELS)

    def fit(self, camera: Size) -> Size:
        """The network size within the pixel budget whose aspect is nearest the camera's."""
        cells = self.pixels // SIZE_STEP**2
        rows = min(max(round(math.sqrt(cells * camera[1] / camera[0])), 1), cells)
        return cells // rows * SIZE_STEP, rows * SIZE_STEP


def check_network_size(size: Size) -> Size:
    width, height = size
    if min(size) < SIZE_STEP or width % SIZE_STEP or height % SIZE_STEP:
        raise InputError(f"network size {width}x{height}: each side must be a multiple of {SIZE_STEP}, as in 1024x512")
    if width * height > MAX_NETWORK_PIXELS:
        raise InputError(f"network size {width}x{height} is over the limit of {MAX_NETWORK_PIXELS:,} pixels")
    return width, height
