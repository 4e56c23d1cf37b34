"""An endless street, laid out block by block from a seed. The ego lane's centre is at left = 0."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.random import Generator

from . import props
from .shapes import GROUND_ORDER, Facets, Sketch

BLOCK = 36.0
STRIP = 3.0
SIGHT = 125.0
EGO_SPEED = 8.0
Layout = Callable[[Sketch, Generator, float], None]


class Street:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        rng = np.random.default_rng(seed)
        self._bends = rng.uniform((3, 55, 0), (10, 110, 2 * np.pi), (2, 3))  # amplitude, length, phase
        self.lane = rng.uniform(3.2, 3.7)
        self.kerbs = (-self.lane / 2 - 3.9, self.lane * 1.5 + 0.3)
        self.pavement_width = rng.uniform(2.2, 3.6)
        self.asphalt = rng.uniform(62, 118) + rng.uniform(-3, 3, 3)
        self.paving = rng.uniform(135, 185) + np.array([1, 0, -1]) * rng.uniform(0, 12)
        self.grass = rng.uniform((70, 105, 45), (115, 135, 70))
        self.centre_line = (232, 190, 50) if rng.random() < 0.4 else (232, 232, 226)
        self.built_up = rng.uniform(0.35, 0.85)
        self.light = rng.uniform(0.72, 1.08) * (1 + np.array([1, 0, -1]) * rng.uniform(-0.04, 0.09))
        self.zenith = np.array([78, 138, 218]) + rng.random() * np.array([105, 55, -8])  # from clear to overcast
        self.haze = np.array([208, 218, 230]) * rng.uniform(0.95, 1.05)
        # Each layout slides along the street at its own speed.
        self._layouts: list[tuple[float, Layout]] = [
            (0.0, self._scenery),
            (-9.0, self._oncoming_cars),
            (EGO_SPEED, self._car_ahead),
            (4.0, self._cyclists),
            (1.3, self._walkers),
            (-1.1, self._walkers),
        ]
        self._block = lru_cache(maxsize=64)(self._draw_block)

    def centre(self, along: np.ndarray | float) -> np.ndarray:
        """How far the street has swung to the left."""
        return np.sum([size * np.sin(along / length + phase) for size, length, phase in self._bends], axis=0)

    def facets(self, seconds: float) -> tuple[Facets, np.ndarray]:
        """All in sight of the ego vehicle, in world coordinates and painting order, and each facet's speed."""
        parts, speeds = [], []
        for index, (speed, _) in enumerate(self._layouts):
            travelled, ego = speed * seconds, (EGO_SPEED - speed) * seconds
            for number in range(int((ego - 6) // BLOCK), int((ego + SIGHT) // BLOCK) + 1):
                block = self._block(index, number)
                parts.append(block._replace(corners=block.corners + [travelled, 0, 0], order=block.order + travelled))
                speeds.append(np.full(len(block.label), speed))
        facets = Facets(*map(np.concatenate, zip(*parts, strict=True)))
        facets.corners[..., 1] += self.centre(facets.corners[..., 0])
        order = np.argsort(-facets.order, kind="stable")
        return Facets(*(column[order] for column in facets)), np.concatenate(speeds)[order]

    def _draw_block(self, layout: int, number: int) -> Facets:
        sketch = Sketch()
        self._layouts[layout][1](sketch, np.random.default_rng([self.seed, layout, number % 2**32]), number * BLOCK)
        return sketch.facets()

    def _scenery(self, sketch: Sketch, rng: Generator, start: float) -> None:
        self._surface(sketch, rng, start)
        for kerb in self.kerbs:
            self._roadside(sketch, rng, start, kerb)
        for along in np.arange(start + 1, start + BLOCK, 9):
            kind = rng.choice(["car", "cones", "crate", "free"], p=[0.25, 0.17, 0.18, 0.4])
            if kind == "car":
                props.car(sketch, rng, along, self.kerbs[0] + 1.15)
            elif kind == "crate":
                props.crate(sketch, rng, along, self.kerbs[0] + rng.uniform(0.8, 2.5))
            elif kind == "cones":
                for step in range(3):
                    props.cone(sketch, rng, along + 2.2 * step, self.kerbs[0] + 0.9 + 0.9 * step)

    def _surface(self, sketch: Sketch, rng: Generator, start: float) -> None:
        for index, near in enumerate(np.arange(start, start + BLOCK, STRIP)):
            along = (near, near + STRIP)
            sketch.begin("road", GROUND_ORDER * 2)
            sketch.floor(along, self.kerbs, self.asphalt)
            sketch.begin("sidewalk", GROUND_ORDER)
            for kerb in self.kerbs:
                outward = np.sign(kerb)
                sketch.floor(along, (kerb, kerb + outward * self.pavement_width), self.paving * rng.uniform(0.95, 1.03))
                sketch.floor(along, (kerb, kerb + outward * 0.22), self.paving * 1.2)
            sketch.begin("lane_marking", GROUND_ORDER)
            sketch.floor(along, (-self.lane / 2 - 0.07, -self.lane / 2 + 0.07), (232, 232, 226))
            if index % 2:
                sketch.floor(along, (self.lane / 2 - 0.08, self.lane / 2 + 0.08), self.centre_line)

    def _roadside(self, sketch: Sketch, rng: Generator, start: float, kerb: float) -> None:
        outward, plot = np.sign(kerb), BLOCK / 3
        verge = kerb + outward * self.pavement_width
        for along in np.arange(start, start + BLOCK, plot):
            if rng.random() < self.built_up:
                props.building(sketch, rng, along, verge + outward * rng.uniform(0, 1.5), plot - rng.uniform(0, 2))
                continue
            if rng.random() < 0.55:
                props.fence(sketch, rng, along, verge, plot)
            for ahead, inset in rng.uniform((1, 1.5), (plot - 1, 9), (2, 2)):
                props.tree(sketch, rng, along + ahead, verge + outward * inset)
        props.lamp(sketch, rng, start + rng.uniform(2, 14), kerb + outward * 0.45)
        if rng.random() < 0.7:
            props.sign(sketch, rng, start + rng.uniform(18, 34), kerb + outward * 0.55)

    def _oncoming_cars(self, sketch: Sketch, rng: Generator, start: float) -> None:
        if rng.random() < 0.75:
            props.car(sketch, rng, start + rng.uniform(0, BLOCK - 8), self.lane, oncoming=True)

    def _car_ahead(self, sketch: Sketch, rng: Generator, start: float) -> None:
        if start == 0 and rng.random() < 0.75:
            props.car(sketch, rng, rng.uniform(9, 28), rng.uniform(-0.3, 0.3))

    def _cyclists(self, sketch: Sketch, rng: Generator, start: float) -> None:
        if rng.random() < 0.45:
            props.person(sketch, rng, start + rng.uniform(0, BLOCK - 2), -self.lane / 2 - 0.45, cycling=True)

    def _walkers(self, sketch: Sketch, rng: Generator, start: float) -> None:
        for kerb in self.kerbs:
            if rng.random() < 0.7:
                left = kerb + np.sign(kerb) * rng.uniform(0.9, self.pavement_width - 0.4)
                props.person(sketch, rng, start + rng.uniform(0, BLOCK), left)
