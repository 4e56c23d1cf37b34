"""Flat convex facets in street coordinates: metres along the street, to its left, and up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...labels import scheme_named

CORNERS = 8
GROUND_ORDER = 1e9  # the ground is painted before all that stands on it
Span = tuple[float, float]


class Facets(NamedTuple):
    corners: np.ndarray  # N×CORNERS×3; a facet with fewer repeats its last
    colour: np.ndarray  # N×3
    label: np.ndarray
    order: np.ndarray  # painted from high to low; equal ones as they were added


class Sketch:
    """Collects facets. `begin` names the class of those that follow, and how far along the street they lie."""

    def __init__(self) -> None:
        self._rows: list[tuple[list[Sequence[float]], ArrayLike, int, float]] = []
        self._label, self._order = 0, 0.0

    def begin(self, class_name: str, order: float) -> None:
        self._label, self._order = scheme_named("builtin").names.index(class_name), order

    def polygon(self, corners: Sequence[Sequence[float]], colour: ArrayLike) -> None:
        padded = [*corners, *[corners[-1]] * (CORNERS - len(corners))]
        self._rows.append((padded, colour, self._label, self._order))

    def floor(self, along: Span, left: Span, colour: ArrayLike, up: float = 0.0) -> None:
        self.polygon([(a, b, up) for a, b in _rectangle(along, left)], colour)

    def front(self, along: float, left: Span, up: Span, colour: ArrayLike) -> None:
        self.polygon([(along, a, b) for a, b in _rectangle(left, up)], colour)

    def side(self, along: Span, left: float, up: Span, colour: ArrayLike) -> None:
        self.polygon([(a, left, b) for a, b in _rectangle(along, up)], colour)

    def disc(self, centre: Sequence[float], radii: Span, colour: ArrayLike, sideways: bool = False) -> None:
        angles = (np.arange(CORNERS) + 0.5) * 2 * np.pi / CORNERS
        across = [1, 0, 0] if sideways else [0, 1, 0]
        ring = np.outer(radii[0] * np.cos(angles), across) + np.outer(radii[1] * np.sin(angles), [0, 0, 1])
        self.polygon((ring + centre).tolist(), colour)

    def box(self, along: Span, left: Span, up: Span, colour: np.ndarray) -> None:
        """The faces that a camera behind it, near the middle of the street, can see."""
        self.floor(along, left, colour * 1.1, up[1])
        for edge in sorted(left, key=abs, reverse=True):
            self.side(along, edge, up, colour * 0.78)
        self.front(along[0], left, up, colour)

    def facets(self) -> Facets:
        corners, colour, label, order = zip(*self._rows, strict=True) if self._rows else ((), (), (), ())
        return Facets(
            np.array(corners, float).reshape(-1, CORNERS, 3),
            np.array(colour, float).reshape(-1, 3),
            np.array(label, np.uint8),
            np.array(order, float),
        )


def _rectangle(first: Span, second: Span) -> list[Span]:
    return [(first[0], second[0]), (first[1], second[0]), (first[1], second[1]), (first[0], second[1])]
