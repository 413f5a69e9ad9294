"""Each operator against the masked oracle, for each instruction set and kind of mask."""

import numpy as np
import pytest
import torch
from openvino import opset13 as ops
from torch.nn import functional as F

from engine_support import Twin, constant, small_detector

SIDES = [1, 2, 4, 8, 16]


@pytest.mark.parametrize("seed", range(40))
def test_convolution_of_any_shape(seed):
    twin = Twin(seed, block=16)
    pick = lambda *choices: choices[twin.rng.integers(len(choices))]  # noqa: E731
    side, groups = pick(*SIDES), pick(1, 1, 1, 2, 3)
    inputs, outputs = (groups * pick(1, 3, 8, 16, 21, 50) for _ in range(2))
    kernel = pick(1, 2, 3, 4, 5), pick(1, 2, 3, 4, 5)
    dilation = pick(1, 1, 2, 3), pick(1, 1, 2, 3)
    before = [
        int(twin.rng.integers((k - 1) * d + 1)) for k, d in zip(kernel, dilation, strict=True)
    ]
    stride = min(pick(1, 1, 2, 4), side)
    twin.check(
        twin.conv(twin.stem(inputs, side), outputs, kernel, stride, dilation, groups, before)
    )


@pytest.mark.parametrize("side", [1, 2, 4, 8, 32])
@pytest.mark.parametrize("stride", [1, 2])
@pytest.mark.parametrize("channels", [(4, 1, 1), (17, 33, 1), (32, 64, 1), (24, 40, 2)])
def test_three_by_three_with_residual(side, stride, channels):
    inputs, outputs, groups = channels
    twin = Twin(side, block=64)
    result = twin.conv(twin.stem(inputs, side * stride), outputs, stride=stride, groups=groups)
    twin.check(twin.relu(twin.add(result, twin.stem(outputs, side))), grid=(3, 3))


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("kernel", "stride"), [(3, 1), (3, 2), (5, 1), (5, 2), (7, 1), (2, 1)])
def test_depthwise(side, kernel, stride):
    twin, channels = Twin(side), 40 + kernel
    features = twin.stem(channels, side * stride)
    twin.check(twin.relu(twin.conv(features, channels, (kernel, kernel), stride, groups=channels)))


@pytest.mark.parametrize(
    ("kernel", "stride", "groups"),
    [(2, 2, 1), (3, 2, 1), (4, 2, 1), (3, 1, 1), (8, 4, 6), (4, 2, 2)],
)
@pytest.mark.parametrize("channels", [6, 18])
def test_transposed_convolution(kernel, stride, groups, channels):
    twin = Twin(kernel)
    larger = twin.relu(twin.transposed(twin.stem(6, 2), channels, kernel, stride, groups))
    twin.check(larger, twin.conv(larger, 3), against_openvino=True)


@pytest.mark.parametrize("pool", [Twin.max_pool, Twin.average_pool])
@pytest.mark.parametrize(
    ("kernel", "stride", "side"), [(2, 2, 2), (3, 2, 8), (3, 1, 16), (5, 1, 1)]
)
def test_pooling(pool, kernel, stride, side):
    twin = Twin(kernel)
    twin.check(pool(twin, twin.stem(35, side), kernel, stride), against_openvino=True)


@pytest.mark.parametrize("mode", ["nearest", "bilinear"])
@pytest.mark.parametrize(("side", "factor"), [(1, 2), (2, 8), (8, 2), (32, 2)])
def test_resize(mode, side, factor):
    twin = Twin(side)
    twin.check(twin.resize(twin.stem(19, side), factor, mode), against_openvino=True)


@pytest.mark.parametrize("mode", ["depth_first", "blocks_first"])
def test_depth_to_space_inside_and_at_the_end(mode):
    twin = Twin()
    inner = twin.scale(twin.relu(twin.shuffle(twin.stem(80, 4), 2, mode)))
    twin.check(twin.shuffle(twin.conv(inner, 32), 4, mode), against_openvino=True)


def test_concat_of_odd_widths_and_sizes():
    twin = Twin()
    parts = twin.stem(5, 8), twin.resize(twin.stem(16, 2), 4), twin.stem(23, 8)
    twin.check(twin.conv(twin.relu(twin.concat(*parts, parts[0])), 7))


def test_squeeze_and_excitation_pools_over_the_active_blocks():
    twin = Twin()
    features = twin.stem(24, 4)
    squeezed = twin.relu(twin.conv(twin.global_mean(features), 6, (1, 1)))
    gate = twin.sigmoid(twin.conv(squeezed, 24, (1, 1)))
    result = twin.conv(twin.add(features, twin.multiply(gate, features)), 5)
    twin.check(result, against_openvino=True)
    assert twin.network(result).pools_globally
    assert not twin.network(features).pools_globally


def test_one_channel_gates_many():
    twin = Twin()
    features = twin.stem(20, 4)
    twin.check(twin.multiply(twin.sigmoid(twin.conv(features, 1)), features))


def test_the_image_may_feed_any_operator():
    twin = Twin()
    twin.check(twin.conv(twin.shift(twin.image), 4), twin.max_pool(twin.image, 2, 2), twin.image)


def normalize_by_maximum(node):
    result = ops.normalize_l2(node, [1], 400.0, "max")
    result.set_attribute("eps_mode", "max")  # the factory drops its argument
    return result


SLOPES = np.linspace(-1, 2, 21, dtype=np.float32)
POINTWISE = {
    "clamp": (lambda n: ops.clamp(n, -1.0, 6.0), lambda t: t.clamp(-1, 6)),
    "divide": (lambda n: ops.divide(n, constant(4)), lambda t: t / 4),
    "gelu": (lambda n: ops.gelu(n, "erf"), F.gelu),
    "gelu_tanh": (lambda n: ops.gelu(n, "tanh"), lambda t: F.gelu(t, approximate="tanh")),
    "hard_sigmoid": (
        lambda n: ops.hard_sigmoid(n, constant(0.2), constant(0.4)),
        lambda t: (0.2 * t + 0.4).clamp(0, 1),
    ),
    "hsigmoid": (ops.hsigmoid, F.hardsigmoid),
    "hswish": (ops.hswish, F.hardswish),
    "maximum": (lambda n: ops.maximum(constant(0.5), n), lambda t: t.clamp(min=0.5)),
    "minimum": (lambda n: ops.minimum(n, constant(0.5)), lambda t: t.clamp(max=0.5)),
    "normalize_add": (
        lambda n: ops.normalize_l2(n, [1], 2.0, "add"),
        lambda t: t / (t.square().sum(1, keepdim=True) + 2).sqrt(),
    ),
    "normalize_max": (
        normalize_by_maximum,
        lambda t: F.normalize(t, eps=20),
    ),
    "prelu": (lambda n: ops.prelu(n, SLOPES), lambda t: F.prelu(t, torch.tensor(SLOPES).double())),
    "sigmoid": (ops.sigmoid, torch.sigmoid),
    "subtract": (lambda n: ops.subtract(ops.relu(n), n), lambda t: t.relu() - t),
    "subtract_from": (lambda n: ops.subtract(constant(1), n), lambda t: 1 - t),
    "swish": (ops.swish, F.silu),
    "tanh": (ops.tanh, torch.tanh),
    "batch_norm": (
        lambda n: ops.batch_norm_inference(n, SLOPES, SLOPES + 1, -SLOPES, SLOPES + 2, 0.1),
        lambda t: F.batch_norm(
            t, *torch.tensor(np.float64([-SLOPES, SLOPES + 2, SLOPES, SLOPES + 1])), eps=0.1
        ),
    ),
}


@pytest.mark.parametrize("name", POINTWISE)
@pytest.mark.parametrize("gain", [4.0, 300.0])
def test_pointwise(name, gain):
    twin = Twin()
    wide = twin.apply(
        lambda n: ops.multiply(n, constant(gain)), lambda t: t * gain, twin.stem(21, 16)
    )
    result = twin.apply(*POINTWISE[name], wide)
    if gain > 100:  # an output that saturates magnifies its input's rounding
        result = twin.concat(result, wide)
    twin.check(result, against_openvino=gain < 100)


@pytest.mark.parametrize("block", [32, 64])
def test_a_whole_detector(block):
    twin = Twin(block=block)
    twin.check(small_detector(twin), grid=(7, 9))


@pytest.mark.parametrize("seed", range(40))
def test_random_graphs_survive_fusion_and_buffer_reuse(seed):
    twin = Twin(seed, block=8)
    pick = lambda choices: choices[twin.rng.integers(len(choices))]  # noqa: E731
    maps = [(twin.stem(12, 4), 4)]
    for _ in range(14):
        x, side = pick(maps[-3:])
        y, other = pick([entry for entry in maps if entry[1] <= side])
        y = y if other == side else twin.resize(y, side // other)
        choices = [
            (twin.conv(x, 12), side),
            (twin.conv(x, 12, (1, 1)), side),
            (twin.conv(twin.conv(x, 30, (1, 1)), 12, (1, 1)), side),
            (twin.conv(twin.concat(y, x), 12, (1, 1)), side),
            (twin.relu(x), side),
            (twin.shift(twin.scale(x)), side),
            (twin.add(x, y), side),
            (twin.add(y, x), side),
            (twin.multiply(twin.sigmoid(y), x), side),
            (twin.add(twin.global_mean(y), x), side),
        ]
        if side > 1:
            choices += [(twin.conv(x, 12, stride=2), side // 2)]
        if side < 8:
            choices += [(twin.transposed(x, 12, 2, 2), side * 2), (twin.resize(x, 2), side * 2)]
        maps.append(pick(choices))
    twin.check(maps[-1][0], pick(maps[:-1])[0])
