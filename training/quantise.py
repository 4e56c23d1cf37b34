"""A network as an INT8 OpenVINO graph that takes uint8 pixels of any size."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch

from road_seg_ros.bundle import GRAPH, GRAPH_WEIGHTS


def quantised_graph(network: torch.nn.Module, calibration: Sequence[np.ndarray]) -> dict[str, bytes]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", torch.jit.TracerWarning)
        example = torch.from_numpy(calibration[0])[None]
        graph = ov.convert_model(network, example_input=example, input=[([1, -1, -1, 3], ov.Type.u8)])
    nncf.set_log_level(logging.WARNING)
    graph = nncf.quantize(
        graph,
        nncf.Dataset(calibration, lambda pixels: pixels[None]),
        subset_size=len(calibration),
        preset=nncf.QuantizationPreset.MIXED,
        # Attention is a sliver of the work, and its softmax is the part most hurt by rounding.
        ignored_scope=nncf.IgnoredScope(patterns=[r".*\.attention[./].*"], validate=False),
        # CPUs without VNNI overflow on full 8-bit weights, and one graph must be right on every CPU.
        advanced_parameters=nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE),
    )
    with tempfile.TemporaryDirectory() as folder:
        ov.save_model(graph, Path(folder) / GRAPH, compress_to_fp16=False)
        return {name: (Path(folder) / name).read_bytes() for name in (GRAPH, GRAPH_WEIGHTS)}
