"""Any source as a camera."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from pydantic import Field
from rclpy.node import Node
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from .. import defaults
from ..frame import Frame
from ..messages import fill_camera_info, fill_image
from ..settings import Settings
from ..sources import Source, open_source
from .diagnostics import OK, WARN, Diagnostics, Report
from .pacer import Pacer
from .parameters import declare_parameters, read_parameters
from .runtime import run_node

QUEUE_DEPTH = 5


class Parameters(Settings):
    source: str = Field(defaults.BUILTIN, description=defaults.SOURCE_HELP)
    seed: int = Field(0, ge=0, description=defaults.SEED_HELP)
    rate: float = Field(0.0, ge=0, description="Frames a second; 0 keeps the source's own timing.")
    seconds: float = Field(0.0, ge=0, description="Stop after this much of the source; 0 plays all of it.")
    loop: bool = Field(False, description="Start again at the end. Stamps keep rising.")
    lock_step: bool = Field(True, description="Hold each frame until the one before is answered on `wait_for`.")
    wait_for: str = Field(
        "segmentation/mask", pattern=r"^/?[A-Za-z]\w*(/[A-Za-z]\w*)*$", description="The last stage's Image topic."
    )
    timeout: float = Field(10.0, gt=0, description="Seconds before an unanswered frame counts as failed.")
    subscribers: int = Field(1, ge=0, description="Play only while `image` has this many subscribers.")
    frame_id: str = Field("camera_optical", description="The frame named in each header.")
    publish_clock: bool = Field(True, description="Publish each frame's stamp on /clock.")


class PlayerNode(Node):
    def __init__(self) -> None:
        super().__init__("player_node")
        declare_parameters(self, Parameters, read_only=True)
        self._thread = ThreadPoolExecutor(1)
        self._playing: Future[None] | None = None
        self._state = "starting"
        self._failed_reported = 0

    def start(self) -> None:
        self._settings = settings = read_parameters(self, Parameters)
        source = open_source(settings.source, settings.seed, lambda error: self._skip(str(error)))
        self._image = self.create_publisher(Image, "image", QUEUE_DEPTH)
        self._info = self.create_publisher(CameraInfo, "camera_info", QUEUE_DEPTH)
        self._truth = self.create_publisher(Image, "ground_truth", QUEUE_DEPTH)
        self._time = self.create_publisher(Clock, "/clock", QUEUE_DEPTH) if settings.publish_clock else None
        self._pacer = Pacer(self, settings.wait_for if settings.lock_step else None, settings.timeout)
        self._diagnostics = Diagnostics(self, self._reports)
        name = "the synthetic built-in drive" if settings.source == defaults.BUILTIN else settings.source
        pace = f", in lock-step with {self._pacer.answer_topic}" if settings.lock_step else ""
        self.get_logger().info(f"playing {name} once {self._image.topic_name} has a subscriber{pace}")
        self._playing = self._thread.submit(self._play, source)

    def finished(self) -> bool:
        if not self._playing or not self._playing.done():
            return False
        self._state = "finished"
        self._diagnostics.publish()
        self._playing.result()
        self.get_logger().info("finished: {sent} frames sent, {failed} failed".format_map(self._pacer.counts))
        return True

    def destroy_node(self) -> None:
        if self._playing:
            self._pacer.stopping.set()
        self._thread.shutdown()
        super().destroy_node()

    def _skip(self, reason: str) -> None:
        self.get_logger().warning(f"skipped: {reason}")

    def _timeline(self, source: Source) -> Iterator[tuple[float, Frame]]:
        """Stamps identify frames, so these times rise strictly whatever the file says."""
        settings, seconds, count = self._settings, 0.0, 0
        interval = 1 / (settings.rate or source.rate)
        while True:
            before = None
            for frame in source:
                gap = 0.0 if before is None or settings.rate else frame.seconds - before
                seconds += (gap if gap > 0 else interval) if count else 0
                if settings.seconds and seconds > settings.seconds - 1e-6:
                    return
                yield seconds, frame
                before, count = frame.seconds, count + 1
            if not settings.loop or before is None:
                return

    def _play(self, source: Source) -> None:
        pacer, start = self._pacer, 0
        # The next frame is read while the pipeline works on this one.
        for seconds, frame in self._timeline(source):
            pacer.wait_for_answer()
            self._state = "waiting for subscribers"
            pacer.wait_for_subscribers(self._image, self._settings.subscribers)
            self._state, start = "playing", start or time.time_ns()
            stamp = Time(nanoseconds=start + round(seconds * 1e9)).to_msg()
            pacer.begin_frame(seconds, stamp)
            if pacer.stopping.is_set():
                return
            self._publish(frame, Header(stamp=stamp, frame_id=self._settings.frame_id))
        pacer.wait_for_answer()
        pacer.stopping.wait(0.5)  # the last frame may still be on its way, and dies with its publisher

    def _publish(self, frame: Frame, header: Header) -> None:
        if self._time:
            self._time.publish(Clock(clock=header.stamp))
        if frame.calibration:
            self._info.publish(fill_camera_info(CameraInfo(), frame.calibration, header))
        if frame.truth is not None and self._truth.get_subscription_count():
            self._truth.publish(fill_image(Image(), frame.truth, header))
        self._image.publish(fill_image(Image(), frame.rgb, header))

    def _reports(self) -> list[Report]:
        counts, level, message = self._pacer.counts, OK, self._state
        if counts["failed"] > self._failed_reported:
            self._failed_reported = counts["failed"]
            level, message = WARN, f"no answer on {self._pacer.answer_topic} within {self._settings.timeout:g} s"
        return [Report("player", level, message, {"source": self._settings.source, **counts})]


def main() -> None:
    run_node(PlayerNode)


if __name__ == "__main__":
    main()
