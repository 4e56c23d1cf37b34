"""Which engine runs, and why."""

import ctypes
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ..bundle import Bundle
from ..camera import Size
from ..defaults import ENGINE_CHOICES
from ..errors import BundleError, EngineError, InputError, one_line
from .base import Engine, Program


class Choice(NamedTuple):
    engine: Engine
    program: Program
    reason: str


def has_nvidia_gpu() -> bool:
    """Asks the driver, since importing torch to ask would cost seconds and hundreds of megabytes."""
    count = ctypes.c_int(0)
    with suppress(OSError):
        driver = ctypes.CDLL("libcuda.so.1")
        if driver.cuInit(0) == 0:
            driver.cuDeviceGetCount(ctypes.byref(count))
    return count.value > 0


def _require_gpu() -> None:
    if not has_nvidia_gpu():
        raise EngineError("no NVIDIA GPU")


def _tensorrt(bundle: Bundle) -> Engine:
    _require_gpu()
    from .tensorrt import TensorRTEngine

    return TensorRTEngine(bundle)


def _torch_gpu(bundle: Bundle) -> Engine:
    _require_gpu()
    from .torch import TorchGpuEngine

    return TorchGpuEngine(bundle)


def _openvino(bundle: Bundle) -> Engine:
    from .openvino import OpenVinoEngine

    return OpenVinoEngine(bundle)


def _torch_cpu(bundle: Bundle) -> Engine:
    from .torch import TorchCpuEngine

    return TorchCpuEngine(bundle)


def _torch(bundle: Bundle) -> Engine:
    import torch

    return _torch_gpu(bundle) if torch.cuda.is_available() else _torch_cpu(bundle)


Factories = dict[str, Callable[[Bundle], Engine]]
BY_NAME: Factories = {"tensorrt": _tensorrt, "torch": _torch, "openvino": _openvino}
FASTEST_FIRST: Factories = {
    "tensorrt": _tensorrt,
    "torch on a GPU": _torch_gpu,
    "openvino": _openvino,
    "torch on a CPU": _torch_cpu,
}


def choose_engine(bundle: Bundle, name: str, size: Size) -> Choice:
    """An engine works if it builds a program of `size` that passes its check."""
    if name not in ENGINE_CHOICES:
        raise InputError(f"engine {name!r} is not one of {', '.join(ENGINE_CHOICES)}")
    failures: list[str] = []
    for label, create in (FASTEST_FIRST if name == "auto" else {name: BY_NAME[name]}).items():
        try:
            engine = create(bundle)
            program = engine.build(size)
        except BundleError:
            raise
        except Exception as error:  # a GPU stack can fail anywhere, from its import onwards
            failures.append(f"{label}: {one_line(error)}")
            continue
        why = "the fastest that works" if name == "auto" else "asked for by name"
        return Choice(engine, program, f"{why} ({'; '.join(failures)})" if failures else why)
    raise EngineError(f"cannot run {'any engine: ' if name == 'auto' else 'engine '}{'; '.join(failures)}")
