"""What a teacher says about whole, unspoilt frames. It is cached, so that it is paid for once."""

import hashlib
import io
import threading
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.nn import functional

from road_seg_ros import Segmenter
from road_seg_ros.bundle import is_bundle
from road_seg_ros.camera import size_of
from road_seg_ros.errors import InputError
from road_seg_ros.resizing import resized
from road_seg_ros.storage import write_file

from ..augment import SOFT_STRIDE
from .networks import Trained, same_classes

PRECISIONS = {"no": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}


class Teacher:
    def __init__(self, model: Path, classes: list[str], run: Path, accelerator: Accelerator) -> None:
        self.trained, self._device = Trained.open(model), accelerator.device
        if not same_classes(self.trained.classes, classes):
            raise InputError(f"{model} has the classes {', '.join(self.trained.classes)}, not the recipe's")
        self._precision = PRECISIONS[accelerator.mixed_precision]
        on_cpu = is_bundle(model) and self._device.type == "cpu"
        self._quantised = Segmenter.load(str(model), "openvino") if on_cpu else None  # several times as fast
        # In the teacher's own run, all its students share the cache.
        home = run if is_bundle(model) else model
        self._cache = home / "soft-labels" / hashlib.sha256(self.trained.stored).hexdigest()[:16]
        self._cache.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()

    def __call__(self, rgb: np.ndarray) -> np.ndarray:
        """Probabilities of 0-255 as groups×h×w×4, since OpenCV warps four channels at a time."""
        digest = hashlib.sha256(np.ascontiguousarray(rgb).data).hexdigest()[:32]
        path = self._cache / f"{digest}-{len(rgb)}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.load(path)
        pixels = resized(rgb, self.trained.preprocessing.fit(size_of(rgb)))
        with self._lock:
            planes = self._predict(pixels)
        np.save(stored := io.BytesIO(), planes)
        write_file(path, stored.getbuffer())
        return planes

    @cached_property
    def network(self) -> nn.Module:
        with torch.random.fork_rng([]):  # it is built only if the cache lacks a frame, and must leave no trace
            return self.trained.network().requires_grad_(False).to(self._device)

    def _logits(self, frames: np.ndarray) -> Tensor:
        if not self._quantised:
            with torch.autocast(self._device.type, self._precision, enabled=self._precision != torch.float32):
                return self.network(torch.from_numpy(frames).to(self._device))
        program, logits = self._quantised.program(size_of(frames[0])), []
        for pixels in frames:
            program.feed(pixels)
            logits.append(torch.tensor(program.logits()))
        return torch.stack(logits)

    @torch.no_grad()
    def _predict(self, pixels: np.ndarray) -> np.ndarray:
        logits = self._logits(np.stack([pixels, pixels[:, ::-1]]))
        size = [side // SOFT_STRIDE for side in pixels.shape[:2]]
        plain, mirrored = functional.interpolate(logits.float(), size, mode="bilinear").softmax(1)
        padded = functional.pad((plain + mirrored.flip(2)) * 127.5, (0, 0, 0, 0, 0, -len(plain) % 4))
        return padded.round().byte().unflatten(0, (-1, 4)).permute(0, 2, 3, 1).contiguous().cpu().numpy()


def likeliest(planes: np.ndarray) -> np.ndarray:
    return np.dstack(list(planes)).argmax(axis=2).astype(np.uint8)
