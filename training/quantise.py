"""A network as an INT8 OpenVINO graph that takes uint8 pixels of any size."""

import logging
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import openvino.opset13 as ops
import torch

from road_seg_ros.bundle import GRAPH, GRAPH_WEIGHTS
from road_seg_ros.models.pixels import FromPixels


def quantised_graph(network: torch.nn.Module, calibration: Sequence[np.ndarray], unquantised: str) -> dict[str, bytes]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # the converter traces the network, which torch warns about
        example = torch.from_numpy(calibration[0])[None]
        graph = ov.convert_model(network, example_input=example, input=[([1, -1, -1, example.shape[3]], ov.Type.u8)])
    nncf.set_log_level(logging.WARNING)
    exact = {op.get_friendly_name(): op.input_value(1).get_node().data.copy() for op in _convolutions(graph)}
    graph = nncf.quantize(
        graph,
        nncf.Dataset(calibration, lambda pixels: pixels[None]),
        subset_size=len(calibration),
        preset=nncf.QuantizationPreset.MIXED,
        ignored_scope=nncf.IgnoredScope(patterns=[rf".*\.{unquantised}[./].*"], validate=False),
        # CPUs without VNNI overflow on full 8-bit weights, and one graph must be right on every CPU.
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE, disable_bias_correction=True
        ),
    )
    for convolution in _convolutions(graph):
        _round_again(convolution, exact[convolution.get_friendly_name()])
    if isinstance(network, FromPixels):
        take_pixels_as_they_are(graph)
    with tempfile.TemporaryDirectory() as folder:
        ov.save_model(graph, Path(folder) / GRAPH, compress_to_fp16=False)
        return {name: (Path(folder) / name).read_bytes() for name in (GRAPH, GRAPH_WEIGHTS)}


def take_pixels_as_they_are(graph: ov.Model) -> None:
    """Pixels are 8-bit already. Said so, the first convolution reads the frame itself, with no pass before it.

    The runtime allows that only if all channels are normalised alike.
    """
    (pixels,), first = graph.get_parameters(), _convolutions(graph)[0].input(0)
    if (quantiser := first.get_source_output().get_node()).get_type_name() != "FakeQuantize":
        return
    normalised = quantiser.input_value(0)
    normalise = ov.compile_model(ov.Model([normalised], [pixels]), "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    shape = [max(side.min_length, 1) for side in pixels.partial_shape]
    black, white = (np.unique(normalise(np.full(shape, level, np.uint8))[0]) for level in (0, 255))
    if len(black) == len(white) == 1:
        planes = ops.convert(ops.transpose(pixels, [0, 3, 1, 2]), "f32")
        limits = [np.float32(value) for value in (0, 255, black[0], white[0])]
        first.replace_source_output(ops.fake_quantize(planes, *limits, 256).output(0))


def _convolutions(graph: ov.Model) -> list[ov.Node]:
    return [op for op in graph.get_ordered_ops() if op.get_type_name() == "Convolution"]


def _round_again(convolution: ov.Node, kernel: np.ndarray) -> None:
    """Carries each tap's rounding error on to the next, so that a kernel keeps its sum.

    Rounded one by one, the taps of an edge filter no longer cancel, and it answers to flat sky and road.
    """
    scaling = convolution.input_value(1).get_node()  # integers -> Convert -> Multiply, where NNCF quantised it
    if scaling.get_type_name() != "Multiply" or kernel[0, 0].size == 1:
        return
    to_float, step = (scaling.input_value(index).get_node() for index in (0, 1))
    running = (kernel / step.data).reshape(*kernel.shape[:2], -1).cumsum(axis=2).round()
    integers = np.diff(running, axis=2, prepend=0).clip(-64, 64).astype(np.int8).reshape(kernel.shape)
    to_float.input(0).replace_source_output(ops.constant(integers).output(0))
