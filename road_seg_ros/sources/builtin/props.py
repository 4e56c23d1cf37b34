"""The things in the street. Each is drawn at a place, and takes its looks from a random generator."""

import numpy as np
from numpy.random import Generator

from .shapes import Sketch

DARK = np.array([24.0, 24, 27])
GLASS = np.array([48.0, 64, 82])
WALLS = [(176, 104, 82), (214, 198, 168), (158, 160, 166), (226, 222, 212), (132, 92, 74), (188, 164, 122)]
PAINTS = [(178, 32, 36), (228, 228, 230), (36, 62, 140), (44, 46, 52), (150, 156, 162), (222, 176, 44), (44, 104, 76)]


def building(sketch: Sketch, rng: Generator, along: float, left: float, length: float) -> None:
    storeys, outward = int(rng.integers(2, 6)), np.sign(left)
    colour = rng.choice(WALLS) * rng.uniform(0.8, 1.05)
    # Ordered by its far end, so that whatever stands beside it is painted over it.
    sketch.begin("building", along + length)
    for up, shade in (((0, storeys * 3 + 0.8), 1), ((0, 0.6), 0.7), ((storeys * 3 + 0.4, storeys * 3 + 0.8), 0.7)):
        sketch.front(along, (left, left + outward * 10), up, colour * shade)
        sketch.side((along, along + length), left, up, colour * shade * 0.82)
    for sill in np.arange(storeys) * 3 + 1.1:
        for start in np.arange(along + 1, along + length - 1.8, 2.8):
            sketch.side((start, start + 1.4), left, (sill, sill + 1.5), GLASS * rng.uniform(0.7, 1.6))
        for inset in (1.2, 4.3, 7.4):
            edge = left + outward * inset
            sketch.front(along, (edge, edge + outward * 1.4), (sill, sill + 1.5), GLASS * rng.uniform(0.8, 1.8))


def tree(sketch: Sketch, rng: Generator, along: float, left: float) -> None:
    trunk, radius = rng.uniform(2, 3), rng.uniform(1.3, 2.3)
    green = np.array([rng.uniform(48, 90), rng.uniform(95, 130), rng.uniform(35, 58)])
    sketch.begin("vegetation", along)
    sketch.front(along, (left - 0.17, left + 0.17), (0, trunk + radius), (84, 62, 44))
    sketch.disc((along, left, trunk + radius), (radius, radius), green * 0.62)
    for angle, reach, size, shade in rng.uniform((0, 0.1, 0.18, 0.7), (2 * np.pi, 0.95, 0.4, 1.1), (22, 4)):
        across, up = radius * reach**0.5 * np.cos(angle), radius * reach**0.5 * np.sin(angle)
        sketch.disc((along, left + across, trunk + radius + up), (size * radius,) * 2, green * (shade + 0.08 * up))


def fence(sketch: Sketch, rng: Generator, along: float, left: float, length: float) -> None:
    height, colour = rng.uniform(1, 1.6), rng.choice([(150, 112, 74), (214, 212, 204), (84, 92, 88)])
    for index, start in enumerate(np.arange(along, along + length - 0.5, 0.5)):
        sketch.begin("fence", start + 0.5)
        sketch.side((start, start + 0.5), left, (0, height - 0.08 * (index % 2)), colour * (1 - 0.22 * (index % 2)))


def lamp(sketch: Sketch, rng: Generator, along: float, left: float) -> None:
    height, colour, tip = rng.uniform(5.5, 7), np.full(3, rng.uniform(60, 150)), left - np.sign(left) * 1.4
    sketch.begin("pole", along)
    sketch.front(along, (left - 0.09, left + 0.09), (0, height), colour)
    sketch.front(along, (left, tip), (height - 0.14, height), colour)


def sign(sketch: Sketch, rng: Generator, along: float, left: float) -> None:
    sketch.begin("pole", along)
    sketch.front(along, (left - 0.05, left + 0.05), (0, 2.5), (128, 130, 134))
    sketch.begin("sign", along)
    colour, triangular = rng.choice([(204, 30, 34), (28, 78, 184), (236, 190, 30)]), rng.random() < 0.4
    for radius, paint in ((0.48, colour), (0.27, (240, 240, 236))):
        if triangular:
            corners = [(-1.2, -0.7), (1.2, -0.7), (0, 1.3)]
            sketch.polygon([(along, left + a * radius, 2.7 + b * radius) for a, b in corners], paint)
        else:
            sketch.disc((along, left, 2.7), (radius, radius), paint)


def car(sketch: Sketch, rng: Generator, along: float, left: float, oncoming: bool = False) -> None:
    length, roof, paint = rng.uniform(3.9, 4.8), rng.uniform(1.4, 1.9), rng.choice(PAINTS) * rng.uniform(0.8, 1.05)
    inner, cabin = left - np.sign(left) * 0.88, (along + 0.6, along + length - 1)
    sketch.begin("vehicle", along)
    sketch.floor((along + 0.1, along + length), (left - 0.85, left + 0.85), DARK)
    for edge in (-0.86, 0.6):
        sketch.front(along + 0.1, (left + edge, left + edge + 0.26), (0, 0.5), DARK * 0.6)
    sketch.box((along, along + length), (left - 0.88, left + 0.88), (0.25, 0.95), paint)
    sketch.box(cabin, (left - 0.78, left + 0.78), (0.95, roof), paint)
    sketch.front(cabin[0], (left - 0.68, left + 0.68), (1.02, roof - 0.08), GLASS)
    if abs(left) > 1.5:
        sketch.side((cabin[0] + 0.2, cabin[1] - 0.2), left - np.sign(left) * 0.78, (1.02, roof - 0.08), GLASS)
        for axle in (along + 0.8, along + length - 0.8):
            sketch.disc((axle, inner, 0.32), (0.35, 0.35), DARK, sideways=True)
            sketch.disc((axle, inner, 0.32), (0.18, 0.18), (150, 150, 154), sideways=True)
    for edge in (-0.84, 0.48):
        lights = (250, 246, 220) if oncoming else (214, 28, 24)
        sketch.front(along, (left + edge, left + edge + 0.36), (0.68, 0.84), lights)
    sketch.front(along, (left - 0.26, left + 0.26), (0.42, 0.54), (228, 226, 210))


def person(sketch: Sketch, rng: Generator, along: float, left: float, cycling: bool = False) -> None:
    unit, seat = rng.uniform(0.7, 1.08), 0.2 * cycling
    shirt, trousers = rng.uniform(25, 215, 3), rng.uniform(20, 80, 3)
    skin = np.array([226, 176, 146]) * rng.uniform(0.45, 1.05)
    sketch.begin("cyclist" if cycling else "pedestrian", along)
    if cycling:
        for hub in (along + 1.0, along):
            sketch.disc((hub, left, 0.32), (0.35, 0.35), DARK, sideways=True)
        sketch.front(along, (left - 0.04, left + 0.04), (0, 1), DARK)
        sketch.front(along, (left - 0.33, left + 0.33), (1, 1.05), DARK)
    for way in (-unit, unit):
        sketch.front(along, (left + 0.02 * way, left + 0.19 * way), (seat * 1.5, seat + 0.9 * unit), trousers)
        sketch.front(
            along, (left + 0.22 * way, left + 0.32 * way), (seat + 0.8 * unit, seat + 1.42 * unit), shirt * 0.8
        )
    sketch.front(along, (left - 0.22 * unit, left + 0.22 * unit), (seat + 0.85 * unit, seat + 1.48 * unit), shirt)
    sketch.disc((along, left, seat + 1.63 * unit), (0.12 * unit, 0.13 * unit), DARK * 2)
    sketch.disc((along, left, seat + 1.58 * unit), (0.1 * unit, 0.12 * unit), skin)


def cone(sketch: Sketch, rng: Generator, along: float, left: float) -> None:
    height = rng.uniform(0.55, 0.8)
    sketch.begin("cone", along)
    for low, high, colour in ((0, 1, (240, 98, 22)), (0.45, 0.65, (238, 238, 232))):
        outline = [(-1, low), (1, low), (1, high), (-1, high)]
        sketch.polygon([(along, left + way * (0.22 - 0.18 * up), up * height) for way, up in outline], colour)


def crate(sketch: Sketch, rng: Generator, along: float, left: float) -> None:
    length, half_width, height = rng.uniform((0.5, 0.3, 0.4), (1.1, 0.55, 1.0))
    colour = np.array([178.0, 138, 90]) * rng.uniform(0.6, 1.1) if rng.random() < 0.6 else rng.uniform(30, 220, 3)
    sketch.begin("box", along)
    sketch.box((along, along + length), (left - half_width, left + half_width), (0, height), colour)
