"""From a run's checkpoint to a bundle."""

from pathlib import Path

import safetensors.numpy

from road_seg_ros.bundle import PROBE, WEIGHTS, Bundle
from road_seg_ros.camera import size_of
from road_seg_ros.engines.openvino import OpenVinoEngine
from road_seg_ros.engines.torch import run_on_cpu
from road_seg_ros.errors import EngineError, InputError
from road_seg_ros.models.deploy import load_network
from road_seg_ros.storage import is_taken, new_folder

from .loading import open_run
from .methods import METHODS
from .packing import stored_weights
from .quantise import quantised_graph


def export_bundle(run: Path, out: Path, data: Path | None = None, front: Path | None = None) -> Bundle:
    recipe, checkpoint = open_run(run, data=data, front=front)
    if is_taken(out):
        raise InputError(f"{out} already exists; a bundle is never overwritten")
    packing = METHODS[recipe.method].packing(recipe, checkpoint)
    with new_folder(out) as folder:
        # The graph and the probe are made from the weights as stored, so that all three agree.
        bundle = Bundle.write(folder, packing.manifest, {WEIGHTS: stored_weights(packing.network)})
        network, pixels = load_network(bundle), packing.probe()
        probe = safetensors.numpy.save({"pixels": pixels, "logits": run_on_cpu(network, pixels).copy()})
        frames = packing.calibration()
        graph = quantised_graph(network, frames, packing.unquantised)
        bundle = Bundle.write(folder, bundle.manifest, graph | {PROBE: probe})
        try:
            OpenVinoEngine(bundle).build(size_of(pixels))
        except EngineError:  # very plain data gives ranges too narrow for any other picture
            graph = quantised_graph(network, frames + [pixels] * len(frames), packing.unquantised)
            bundle = Bundle.write(folder, bundle.manifest, graph)
        packing.finish(bundle)
    return Bundle.open(out)
