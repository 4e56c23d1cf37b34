import pytest

torch = pytest.importorskip("torch")

from road_seg_ros.architecture import BiSeNetShape  # noqa: E402
from road_seg_ros.models.attention import ChannelAttention, DualAttention  # noqa: E402
from road_seg_ros.models.bisenet import BiSeNet  # noqa: E402

ABLATIONS = [
    {},
    {"detail": False, "semantic": False},
    {"detail": False},
    {"semantic": False},
    {"semantic_skip": False},
    *({"attention": mode} for mode in ("none", "position", "channel", "series")),
    *({"fusion": mode} for mode in ("sum", "concat")),
]


def test_each_ablation_is_a_different_network_that_trains_all_its_weights():
    outputs = set()
    for switches in ABLATIONS:
        torch.manual_seed(0)
        network = BiSeNet(BiSeNetShape(stage_widths=(8, 8, 16, 16), width=8, **switches), 5)
        for name, parameter in network.named_parameters():
            if name.endswith("gain"):
                parameter.data.fill_(1)
        logits = network(torch.randn(2, 3, 64, 96))
        logits.square().sum().backward()
        assert logits.shape == (2, 5, 8, 12)
        assert all(parameter.grad is not None for parameter in network.parameters()), switches
        outputs.add(logits.sum().item())
    assert len(outputs) == len(ABLATIONS)


def test_attention_starts_as_the_identity():
    features = torch.randn(1, 8, 4, 4)
    assert torch.equal(DualAttention(8, "parallel")(features), features)


def test_channel_attention_does_not_overflow_fp16_on_a_large_map():
    attention = ChannelAttention()
    attention.gain.data.fill_(1)
    assert attention.half()(torch.full((1, 4, 128, 64), 30.0).half()).isfinite().all()
