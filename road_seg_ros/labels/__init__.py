"""Class names, data sets' label schemes, and how the two meet."""

from .class_file import ClassFile, open_scheme, scheme_beside, unclear_scheme
from .palette import SHIPPED_CLASSES, Colour, palette_for
from .schemes import IGNORE, Scheme, scheme_named
from .tree import VOID, canonical, closest_classes, flat_classes, road_classes, shared_classes, training_sets

__all__ = [
    "IGNORE",
    "SHIPPED_CLASSES",
    "VOID",
    "ClassFile",
    "Colour",
    "Scheme",
    "canonical",
    "closest_classes",
    "flat_classes",
    "open_scheme",
    "palette_for",
    "road_classes",
    "scheme_beside",
    "scheme_named",
    "shared_classes",
    "training_sets",
    "unclear_scheme",
]
