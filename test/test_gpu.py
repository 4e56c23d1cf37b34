import threading

import numpy as np
import pytest
from helpers import TINY_RECIPE, run_ok

from road_seg_ros import Segmenter, Translator
from road_seg_ros.bundle import Bundle
from road_seg_ros.camera import size_of

torch = pytest.importorskip("torch")
pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")


@pytest.mark.parametrize("model", ["bisenet-r18", "bisenet-lite"])
@pytest.mark.parametrize("engine", ["torch", "tensorrt"])
def test_gpu_engines_agree_with_fp32_on_the_cpu(view, engine, model):
    from road_seg_ros.engines.torch import TorchCpuEngine

    if engine == "tensorrt":
        pytest.importorskip("torch_tensorrt")
    size = (1024, 512)
    reference = TorchCpuEngine(Bundle.open(model)).build(size)
    large = view.rgb.repeat(2, 0).repeat(2, 1)
    frames = [view.rgb, view.rgb[:, ::-1], view.rgb[::2, 1::2], large[:512, :1024], large[-512:, :1024].copy()]
    for _ in ("built", "cached"):
        on_gpu = Segmenter.load(model, engine, size)
        assert "FP16" in on_gpu.engine.description
        # All at once, since a later frame must not change an earlier result.
        for frame, result in zip(frames, [on_gpu(frame) for frame in frames], strict=True):
            reference.feed(frame)
            mask, confidence = reference.segment(size_of(frame))
            assert (result.mask == mask).mean() > 0.995
            assert np.abs(result.confidence.astype(int) - confidence).mean() < 1


def test_auto_takes_the_gpu_and_serves_another_thread_as_the_node_needs(view):
    segmenter, results = Segmenter.load(size=(1024, 512)), []
    assert "FP16" in segmenter.describe()
    worker = threading.Thread(target=lambda: results.append(segmenter(view.rgb)))
    worker.start()
    worker.join()
    assert np.array_equal(results[0].mask, segmenter(view.rgb).mask)


def test_the_translator_paints_on_the_gpu_what_it_does_on_the_cpu(view):
    from road_seg_ros.engines.torch import TorchCpuEngine

    translator = Translator.load(size=(512, 256))
    assert "FP16" in translator.describe()
    assert translator(view.rgb).std() > 10
    program, reference = translator.program((512, 256)), TorchCpuEngine(Bundle.open("gadn")).build((512, 256))
    reference.feed(program.pixels)
    assert np.abs(program.logits() - reference.logits()).mean() < 1


def test_training_takes_the_gpu_in_mixed_precision(tmp_path):
    pytest.importorskip("accelerate")
    said = run_ok("road-seg-train", "run", TINY_RECIPE, f"out={tmp_path}", "workers=2")
    assert "on cuda" in said
    assert "mixed precision: no" not in said
    assert float(said.split("mIoU ")[-1].split()[0]) > 15
