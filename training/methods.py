"""Each method's parts, by the name that a recipe gives it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from accelerate import Accelerator

from .adaptation.self_training import SelfTraining
from .adaptation.udaman import Udaman
from .checkpoints import Checkpoint
from .cyclegan.method import CycleGan
from .cyclegan.packing import CycleGanPacking
from .gadn.method import Gadn
from .gadn.packing import GadnPacking
from .method import Method
from .packing import Packing
from .segmentation.method import Segmentation
from .segmentation.packing import SegmentationPacking


class Parts(NamedTuple):
    method: Callable[[Any, Accelerator], Method]
    packing: Callable[[Any, Checkpoint], Packing]


METHODS = {
    "segmentation": Parts(Segmentation, SegmentationPacking),
    "gadn": Parts(Gadn, GadnPacking),
    "cyclegan": Parts(CycleGan, CycleGanPacking),
    "udaman": Parts(Udaman, SegmentationPacking),
    "self_training": Parts(SelfTraining, SegmentationPacking),
}
