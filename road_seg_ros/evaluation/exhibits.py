"""The report's pictures of a frame."""

import base64

import cv2
import numpy as np

from ..drawing import colourise
from ..labels import Colour, palette_for
from .scorecard import Exhibit, Scorecard

WIDTH = 560
WRONG, UNSCORED = (255, 64, 48), (0, 0, 0)


def shared_palette(card: Scorecard, palette: list[Colour]) -> list[Colour]:
    """A shared class takes the colour of the model's first class in it."""
    assert card.confusion
    shared = card.confusion.shared
    own = dict(zip(shared.of_class[: len(palette)][::-1].tolist(), palette[::-1], strict=True))
    return [own.get(index, colour) for index, colour in enumerate(palette_for(shared.names))]


def panels(exhibit: Exhibit, card: Scorecard, palette: list[Colour]) -> dict[str, str]:
    """By title, as data URLs."""
    frame = exhibit.frame
    size = WIDTH, int(np.clip(WIDTH * frame.rgb.shape[0] // frame.rgb.shape[1], 1, 2 * WIDTH))
    rgb = cv2.resize(frame.rgb, size, interpolation=cv2.INTER_AREA)
    mask: np.ndarray = cv2.resize(exhibit.mask, size, interpolation=cv2.INTER_NEAREST_EXACT)
    if frame.truth is None or not card.confusion:
        return {
            "Image": data_url(rgb, "jpeg"),
            "Prediction": data_url(colourise(mask, np.array(palette, np.uint8)), "png"),
        }
    shared, colours = card.confusion.shared, np.array(shared_palette(card, palette), np.uint8).reshape(-1, 3)
    labels: np.ndarray = cv2.resize(frame.truth, size, interpolation=cv2.INTER_NEAREST_EXACT)
    truth = shared.of_label.take(labels).astype(np.uint8)
    predicted, unscored = shared.of_class.take(mask).astype(np.uint8), truth == len(shared.names)
    errors = cv2.cvtColor(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY) // 2 + 40, cv2.COLOR_GRAY2RGB)
    errors[truth != predicted], errors[unscored] = WRONG, UNSCORED
    own = colourise(mask, np.array(palette, np.uint8))
    return {
        "Image": data_url(rgb, "jpeg"),
        "Truth": data_url(colourise(truth, colours), "png"),
        "Prediction": data_url(
            np.where(predicted[..., None] < len(colours), colourise(predicted, colours), own), "png"
        ),
        "Error": data_url(errors, "jpeg"),
    }


def data_url(rgb: np.ndarray, kind: str) -> str:
    encoded = cv2.imencode(
        f".{kind}", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, 82] * (kind == "jpeg")
    )[1]
    return f"data:image/{kind};base64,{base64.b64encode(encoded.data).decode()}"
