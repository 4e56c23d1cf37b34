"""Video files."""

from collections.abc import Callable, Iterator
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer

from ..camera import check_size
from ..errors import InputError
from ..frame import Frame
from ..labels import Scheme

MOST_MISSING_SECONDS = 0.5  # of the length that the header gives; whole files are often a few frames short of it


class VideoFile:
    scheme: Scheme | None = None

    def __init__(self, path: Path, on_unreadable: Callable[[InputError], None]) -> None:
        self._path, self._on_unreadable = path, on_unreadable
        with self._open() as container:
            stream = container.streams.video[0]
            self.rate = float(stream.guessed_rate or stream.average_rate or 25)
            self.frames: int | None = stream.frames or None
            check_size((stream.codec_context.width or 1, stream.codec_context.height or 1))

    def _open(self) -> InputContainer:
        try:
            # A playlist could otherwise send FFmpeg to the network.
            container = av.open(str(self._path.absolute()), options={"protocol_whitelist": "file"})
        except av.FFmpegError as error:
            raise InputError(f"{self._path} is not a readable video or image: {error.strerror}") from error
        if not container.streams.video:
            container.close()
            raise InputError(f"{self._path} holds no video")
        return container

    def __iter__(self) -> Iterator[Frame]:
        start = None
        with self._open() as container:
            for number, picture in enumerate(self._pictures(container)):
                seconds = number / self.rate if picture.time is None else picture.time
                start = seconds if start is None else start
                if picture.is_corrupt:
                    self._on_unreadable(InputError(f"{self._path} is damaged or cut short at frame {number}"))
                    continue
                upright = np.rot90(picture.to_ndarray(format="rgb24"), round(picture.rotation / 90))
                yield Frame(np.ascontiguousarray(upright), f"{self._path.stem}_{number:06d}", seconds - start)
        if start is None:
            raise InputError(f"{self._path} holds no frames")

    def _pictures(self, container: InputContainer) -> Iterator[av.VideoFrame]:
        """FFmpeg ends a file that is cut short as if it were whole, after patching up its last picture."""
        stream, end, fault = container.streams.video[0], 0.0, ""
        stream.codec_context.thread_type = "NONE"  # with threads, damage goes unreported
        try:
            for packet in container.demux():  # all streams, since the header's length is the longest one's
                if packet.pts is not None and packet.time_base:
                    end = max(end, float((packet.pts + (packet.duration or 0)) * packet.time_base))
                if packet.stream.index == stream.index:
                    if packet.is_corrupt:
                        fault = "a frame is incomplete"
                    else:
                        yield from stream.decode(packet)
        except av.FFmpegError as error:
            fault = error.strerror or "it cannot be decoded"
        length = (container.duration or 0) / av.time_base
        if not fault and end and length - end > MOST_MISSING_SECONDS + 2 / self.rate:
            fault = f"it ends after {end:.1f} of {length:.1f} s"
        if fault:
            self._on_unreadable(InputError(f"{self._path} is damaged or cut short: {fault}"))
