"""Class names, data sets' label schemes, and how the two meet."""

from .palette import SHIPPED_CLASSES, palette_for
from .schemes import IGNORE, Scheme, scheme_named
from .tree import shared_classes, training_sets

__all__ = ["IGNORE", "SHIPPED_CLASSES", "Scheme", "palette_for", "scheme_named", "shared_classes", "training_sets"]
