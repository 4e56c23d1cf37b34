"""What a training method gives the loop."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.random import Generator


class Method(ABC):
    """All state lives in what the method hands to its Accelerator, so a checkpoint holds it whole."""

    @abstractmethod
    def initialise(self) -> None:
        """Load starting weights. A resumed run skips this."""

    @abstractmethod
    def sample(self, rng: Generator, index: int) -> dict[str, np.ndarray]:
        """One training example for step `index`, decided by that and `rng` alone."""

    @abstractmethod
    def step(self, batch: dict[str, Any], index: int) -> dict[str, float]:
        """Learn from one batch, and return the figures to log."""

    @abstractmethod
    def validate(self) -> tuple[dict[str, float], dict[str, np.ndarray]]:
        """Scores and RGB sample pictures or videos. It must leave the training state as it was."""
