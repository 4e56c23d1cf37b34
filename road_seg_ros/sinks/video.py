"""H.264 video that any browser plays."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

from ..camera import size_of
from ..storage import atomic_file


@contextmanager
def video_writer(path: Path, rate: float) -> Iterator[Callable[[np.ndarray], None]]:
    """Yields a function that appends an RGB frame. The video has the first frame's size, made even."""
    with atomic_file(path) as partial, av.open(str(partial.absolute()), "w") as container:
        stream = container.add_stream("libx264", Fraction(rate).limit_denominator(1001), {"preset": "superfast"})
        stream.pix_fmt = "yuv420p"
        started = False

        def append(rgb: np.ndarray) -> None:
            nonlocal started
            if not started:
                stream.width, stream.height = (side + side % 2 for side in size_of(rgb))
                started = True
            fitted: np.ndarray = cv2.resize(rgb, (stream.width, stream.height))
            container.mux(stream.encode(av.VideoFrame.from_ndarray(fitted, format="rgb24")))

        yield append
        if started:
            container.mux(stream.encode())
