"""Simulator video in, realistic video out. It erases what its front half misses, so it is never for a vehicle."""

from typing import Any

from pydantic import Field

from .. import defaults
from ..errors import InputError
from ..messages import message_to_rgb, nanoseconds
from ..translator import Translator
from .camera_input import CameraInput
from .camera_node import CameraNode, Outputs, Parameters
from .picture_topics import PictureTopics
from .runtime import run_node
from .truth_input import TruthInput


class TranslationParameters(Parameters):
    model: str = Field(defaults.DEFAULT_TRANSLATOR, description=defaults.MODEL_HELP)
    true_labels: bool = Field(False, description="Paint from ground_truth, in place of the front half.")


class TranslationOutputs:
    def __init__(self, node: CameraNode, prefix: str, translator: Translator, true_labels: bool) -> None:
        if true_labels and not translator.front:
            raise InputError(f"true_labels: {translator.manifest.name} restyles pictures, and takes no labels")
        self.model = translator
        self._truth = TruthInput(node, f"{prefix}ground_truth", translator.class_names) if true_labels else None
        self._topics = PictureTopics(node, f"{prefix}translated", ["image"])

    def process(self, camera: CameraInput, message: Any) -> bool:
        if not self._topics.any_wanted():
            return False
        with camera.stage("decode"):
            rgb, stamp = message_to_rgb(message), nanoseconds(message.header.stamp)
            labels = self._truth.labels_at(stamp) if self._truth else None
        with camera.stage("translate"):
            frame = self.model(rgb, labels, stamp / 1e9)
        with camera.stage("publish"):
            self._topics.publish_info(message.header, camera.info)  # first, as a camera driver does
            self._topics.publish(message.header, image=lambda: frame)
        return True

    def close(self) -> None:
        self._topics.close()
        if self._truth:
            self._truth.close()


class TranslationNode(CameraNode):
    parameter_model = TranslationParameters

    def __init__(self) -> None:
        super().__init__("translation_node")

    def open_outputs(self, settings: Parameters, prefixes: list[str]) -> list[Outputs]:
        assert isinstance(settings, TranslationParameters)
        return [
            TranslationOutputs(self, each, Translator.load(*settings.loading), settings.true_labels)
            for each in prefixes
        ]


def main() -> None:
    run_node(TranslationNode)


if __name__ == "__main__":
    main()
