"""Masks and ground truth in, running scores out."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import Field
from rclpy.node import Node
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from .. import defaults
from ..errors import InputError
from ..evaluation.accuracy import Confusion
from ..evaluation.scorecard import accuracy_figures
from ..labels import ClassFile, open_scheme
from ..messages import mask_view, message_to_labels
from ..settings import Settings
from ..storage import check_result_file, write_json
from .class_topics import follow_classes
from .dds import LIGHT_PROFILE
from .diagnostics import ERROR, OK, WARN, Diagnostics, Report
from .parameters import declare_parameters, read_parameters
from .runtime import run_node, steady_timer
from .stamps import StampMatcher
from .subscription import DISCOVERY_PERIOD, MatchingSubscription

WAITING_FRAMES = 30


class Parameters(Settings):
    labels: str = Field("", description=f"{defaults.LABELS_HELP} Left out, it comes from ground_truth/classes.")
    json_file: str = Field("", description="Where to write the scores when the node stops.")


class EvaluationNode(Node):
    def __init__(self) -> None:
        super().__init__("evaluation_node")
        declare_parameters(self, Parameters, read_only=True)
        self._counts = Counter(masks=0, truths=0, frames=0)
        self._confusion: Confusion | None = None
        self._classes: list[str] | None = None
        self._json_file: Path | None = None
        self._seen: Any = None
        self._trouble = ""

    def start(self) -> None:
        settings = read_parameters(self, Parameters)
        self._scheme = open_scheme(settings.labels) if settings.labels else None
        if settings.json_file:
            check_result_file(path := Path(settings.json_file).expanduser(), ".json")
            self._json_file = path
        self._pairs = StampMatcher(["masks", "truths"], self._score, WAITING_FRAMES)
        self._inputs = {
            name: MatchingSubscription(self, [(self.resolve_topic_name(topic), Image)], partial(self._on_picture, name))
            for name, topic in (("masks", "segmentation/mask"), ("truths", "ground_truth"))
        }
        follow_classes(self, "segmentation", self._on_model_classes)
        if not self._scheme:
            follow_classes(self, "ground_truth", self._on_truth_classes)
        self._diagnostics = Diagnostics(self, self._reports)
        steady_timer(self, DISCOVERY_PERIOD, self._find_publishers)

    def finished(self) -> bool:
        return False

    def destroy_node(self) -> None:
        figures = accuracy_figures(self._confusion) | self._counts
        if figures["miou"] is not None:
            self.get_logger().info(f"{figures['miou']:.2f} mIoU on {figures['frames']} of {figures['masks']} masks")
        super().destroy_node()
        if self._json_file and self._counts["masks"]:
            write_json(self._json_file, figures)

    def _find_publishers(self) -> None:
        for subscription in self._inputs.values():
            subscription.refresh()
        # Lock-step starts once this has a publisher, so it appears only when a mask can be scored.
        if not self._seen and self._classes and all(each.match for each in self._inputs.values()):
            self._seen = self.create_publisher(Header, "evaluation/seen", 10)

    def _on_model_classes(self, classes: ClassFile) -> None:
        if classes.names != self._classes:
            self._classes = classes.names
            self._start_afresh()

    def _on_truth_classes(self, classes: ClassFile) -> None:
        if (scheme := classes.labels("ground_truth")) != self._scheme:
            self._scheme = scheme
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._confusion = Confusion(self._scheme.names, self._classes) if self._scheme and self._classes else None
        self._counts["frames"] = 0

    def _on_picture(self, name: str, message: Image) -> None:
        self._counts[name] += 1
        self._pairs.add(name, message)
        if name == "masks" and self._seen:  # whether or not it has ground truth
            self._seen.publish(message.header)

    def _score(self, pair: dict[str, Any]) -> None:
        try:
            if not self._confusion or not self._scheme:
                raise InputError("class names are missing, of the model or of the ground truth; set `labels` for those")
            mask, truth = mask_view(pair["masks"]), message_to_labels(pair["truths"], self._scheme, "ground_truth")
            if mask.shape != truth.shape:
                raise InputError(
                    "ground_truth is {1}x{0} pixels, but the mask is {3}x{2}".format(*truth.shape, *mask.shape)
                )
        except InputError as error:
            self._trouble = str(error)
            return
        self._counts["frames"] += bool(self._confusion.add(truth, mask).any())
        self._trouble = ""

    def _reports(self) -> list[Report]:
        figures = accuracy_figures(self._confusion)
        values: dict[str, object] = {
            **self._counts,
            **{key: figures[key] for key in ("miou", "pixel_accuracy", "mean_accuracy")},
        }
        values |= {f"iou {name}": round(value, 2) for name, value in (figures["iou"] or {}).items()}
        if self._trouble:
            return [Report("scores", ERROR, self._trouble, values)]
        if self._counts["masks"] > WAITING_FRAMES and not self._counts["frames"]:
            return [Report("scores", WARN, "no mask has had ground truth with the same stamp", values)]
        return [Report("scores", OK, "waiting" if figures["miou"] is None else f"{figures['miou']:.2f} mIoU", values)]


def main() -> None:
    run_node(EvaluationNode, LIGHT_PROFILE)


if __name__ == "__main__":
    main()
