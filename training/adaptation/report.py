"""The before-and-after report: one HTML file, with no scripts and nothing to fetch."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import jinja2
import numpy as np

from road_seg_ros import Segmenter
from road_seg_ros.drawing import overlay
from road_seg_ros.evaluation.exhibits import WIDTH, data_url
from road_seg_ros.storage import atomic_file

from ..data import spread

TEMPLATE = Path(__file__).with_name("report.html")
PICTURES = 6


def write_report(path: Path, models: Sequence[Segmenter], frames: Sequence[np.ndarray], **facts: Any) -> None:
    rows = []
    for rgb in spread(frames, PICTURES):
        size = WIDTH, max(WIDTH * rgb.shape[0] // rgb.shape[1], 1)
        small = cv2.resize(rgb, size, interpolation=cv2.INTER_AREA)
        overlays = [overlay(small, model(rgb, size).mask, model.palette) for model in models]
        rows.append([data_url(picture, "jpeg") for picture in (small, *overlays)])
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    page = environment.from_string(TEMPLATE.read_text(encoding="utf-8"))
    with atomic_file(path) as partial:
        text = page.render(rows=rows, palette=models[0].manifest.palette, **facts)
        partial.write_text(text, encoding="utf-8", errors="replace")
