"""Runtimes behind one small interface. A runtime's library is imported only when it is tried."""

from .base import Engine, Program
from .choice import choose_engine

__all__ = ["Engine", "Program", "choose_engine"]
