"""The built-in drive: a synthetic street with exact labels, depth, flow and calibration."""

from .drive import BuiltinDrive, View

__all__ = ["BuiltinDrive", "View"]
