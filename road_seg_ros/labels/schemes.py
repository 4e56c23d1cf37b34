"""A data set's numbering of its labels."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import yaml

IGNORE = 255  # void in every scheme


@dataclass(frozen=True)
class Scheme:
    name: str
    names: list[str]
    colours: list[list[int]] | None = None

    def labels_from_colours(self, rgb: np.ndarray) -> np.ndarray:
        """Colours outside the scheme, such as blended edges, are void."""
        weights = np.array([1 << 16, 1 << 8, 1], np.int32)
        known = np.array(self.colours, np.int32) @ weights
        order = known.argsort().astype(np.uint8)
        packed = rgb @ weights
        nearest = order[np.searchsorted(known[order], packed).clip(max=len(known) - 1)]
        return np.where(known[nearest] == packed, nearest, np.uint8(IGNORE))


@cache
def scheme_named(name: str) -> Scheme:
    return Scheme(name, **yaml.safe_load(Path(__file__).with_name("schemes.yaml").read_bytes())[name])
