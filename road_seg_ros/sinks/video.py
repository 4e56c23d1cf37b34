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

TICK = Fraction(1, 90_000)
LONGEST_GAP_SECONDS = 10


@contextmanager
def video_writer(path: Path, rate: float) -> Iterator[Callable[..., None]]:
    """Yields a function that appends an RGB frame, at its time if given. The size is the first frame's, made even."""
    with atomic_file(path) as partial, av.open(str(partial.absolute()), "w") as container:
        stream = container.add_stream("libx264", Fraction(rate).limit_denominator(1001), {"preset": "superfast"})
        codec = stream.codec_context
        codec.pix_fmt, codec.time_base = "yuv420p", TICK
        before: float | None = None
        position = 0.0

        def append(rgb: np.ndarray, seconds: float = 0.0) -> None:
            nonlocal before, position
            if before is None:
                codec.width, codec.height = (side + side % 2 for side in size_of(rgb))
            else:  # a recording's clock may stand, or jump by years
                position += seconds - before if 1e-3 <= seconds - before <= LONGEST_GAP_SECONDS else 1 / rate
            if size_of(rgb) != (codec.width, codec.height):
                rgb = cv2.resize(rgb, (codec.width, codec.height))
            planes: np.ndarray = cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420)
            picture = av.VideoFrame.from_ndarray(planes, format="yuv420p")
            picture.pts, picture.time_base, before = round(position / TICK), TICK, seconds
            container.mux(stream.encode(picture))

        yield append
        if before is not None:
            container.mux(stream.encode())
