"""Proof that a newly built program computes the bundle's network.

A bundle holds the right output for one small picture. That vouches for a slower path that takes any size,
and this path in turn gives the right output at the size being built.
"""

from collections.abc import Callable

import numpy as np

from ..bundle import Bundle
from ..camera import Size
from ..errors import EngineError
from ..resizing import resized
from .base import Program

# Of the logits' spread. Quantisation stays well under it; wrong weights or channel order go far over.
TOLERANCE = 0.2


def known_good_logits(bundle: Bundle, size: Size, any_size: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
    pixels, stored = bundle.probe()
    _compare(any_size(pixels), stored)
    return any_size(resized(pixels, size))


def check_program(bundle: Bundle, program: Program, expected: np.ndarray) -> Program:
    program.feed(bundle.probe()[0])
    _compare(program.logits(), expected)
    return program


def _compare(logits: np.ndarray, expected: np.ndarray) -> None:
    if logits.shape != expected.shape:
        raise EngineError(f"its output has shape {logits.shape}, not {expected.shape}")
    error = np.sqrt(np.square(logits - expected).mean()) / expected.std()
    if not error <= TOLERANCE:  # also when it is NaN
        raise EngineError(f"its output is {error:.0%} off the known-good output")
