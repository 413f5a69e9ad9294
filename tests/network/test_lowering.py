"""What lowering fuses, what it refuses, and what it makes of damaged files."""

import re
from dataclasses import replace

import numpy as np
import pytest
from openvino import opset13 as ops

from engine_support import (
    NORMALISATION,
    POOL,
    Twin,
    blocks_of,
    constant,
    random_image,
    small_detector,
)
from gtd_sdk import ModelError
from gtd_sdk._native import Engine
from gtd_sdk.network import Network
from gtd_sdk.network.ir import parse_ir
from gtd_sdk.network.lowering import Lowering, UnmaskableError
from gtd_sdk.network.lowering.program import IMAGE, Step


def lower(twin, *outputs):
    return Lowering(parse_ir(*twin.ir(*outputs)), twin.block)


@pytest.fixture(scope="module")
def ir():
    """A network that uses nearly every rule."""
    twin = Twin()
    x = twin.max_pool(twin.relu(twin.stem(4, 8)), 3, 2)
    x = twin.multiply(x, twin.sigmoid(twin.conv(twin.global_mean(x), 4, (1, 1))))
    coarse = twin.conv(twin.average_pool(x, 2, 2), 4, groups=4)
    coarse = twin.apply(lambda n: ops.normalize_l2(n, [1], 1e-6, "max"), None, coarse)
    x = twin.concat(resize_like(twin, coarse, x), twin.resize(coarse, 2, "bilinear"), x)
    return twin.ir(twin.shuffle(twin.transposed(twin.conv(x, 4), 4, 4, 2), 2))


def resize_like(twin, x, model):
    def operator(node, other):
        sizes = ops.slice(ops.shape_of(other), [2], [4], [1])
        return ops.interpolate(node, sizes, "nearest", "sizes", axes=[2, 3])

    return twin.apply(
        operator, lambda t, _: t.repeat_interleave(2, 2).repeat_interleave(2, 3), x, model
    )


def test_a_detector_becomes_its_convolutions_and_one_output():
    twin = Twin()
    layers = lower(twin, small_detector(twin)).program()
    assert [layer.operation for layer in layers] == ["convolution"] * 10 + ["output"]
    assert layers[0].sources == (IMAGE,)
    assert {step.operation for layer in layers for step in layer.steps} == {
        "clamp",
        "add",
        "sigmoid",
    }


def test_linear_layers_merge_only_where_that_saves_work():
    twin = Twin()
    features = twin.relu(twin.stem(16, 4))
    for middle, count in ((64, 3), (2, 4)):
        chain = twin.conv(twin.conv(features, middle, (1, 1)), 16, (1, 1))
        assert len(lower(twin, chain).program()) == count


def test_arithmetic_is_counted_per_block():
    twin = Twin()
    network = twin.network(twin.conv(twin.relu(twin.conv(twin.image, 8, stride=2)), 4))
    assert network.macs_per_block == 16 * 16 * 9 * (3 * 8 + 8 * 4)


def test_a_size_may_come_from_another_map():
    twin = Twin()
    twin.check(resize_like(twin, twin.stem(5, 2), twin.stem(3, 4)), against_openvino=True)


def interpolate(node, target, mode, given, **settings):
    return ops.interpolate(node, target, mode, given, axes=[2, 3], **settings)


ONES = np.ones((4, 4, 3, 3), np.float32)
UNMASKABLE = [
    ("SoftMax", lambda n: ops.softmax(n, 2)),
    ("Transpose", lambda n: ops.transpose(n, [0, 1, 3, 2])),
    ("Concat", lambda n: ops.concat([n, n], 2)),
    ("Convolution", lambda n: ops.convolution(n, ONES, [1, 1], [0, 0], [0, 0], [1, 1])),
    ("Convolution", lambda n: ops.convolution(n, ONES, [1, 2], [1, 1], [1, 1], [1, 1])),
    ("Convolution", lambda n: ops.convolution(n, ONES, [4, 4], [1, 1], [1, 1], [1, 1])),
    ("AvgPool", lambda n: ops.avg_pool(n, [1, 1], [1, 1], [1, 1], [3, 3], True)),
    ("ReduceMean", lambda n: ops.reduce_mean(n, [3], True)),
    ("Interpolate", lambda n: interpolate(n, constant([3, 3]), "nearest", "scales")),
    ("Interpolate", lambda n: interpolate(n, np.array([64, 64]), "nearest", "sizes")),
    (
        "Interpolate",
        lambda n: interpolate(
            n, constant([2, 2]), "linear", "scales", coordinate_transformation_mode="align_corners"
        ),
    ),
    ("Divide", lambda n: ops.divide(n, ops.convert(ops.gather(ops.shape_of(n), 2, 0), "f32"))),
]


@pytest.mark.parametrize(("kind", "operator"), UNMASKABLE)
def test_an_unmaskable_operator_is_named(kind, operator):
    twin = Twin()
    output = twin.relu(twin.apply(operator, None, twin.stem(4, 2)))
    with pytest.raises(UnmaskableError, match=f"(?i){kind} '.*' cannot be masked"):
        twin.network(output)


def test_the_part_before_an_unmaskable_operator_can_be_lowered():
    twin = Twin()
    features = twin.relu(twin.stem(4, 2))
    nodes = parse_ir(*twin.ir(twin.relu(twin.apply(UNMASKABLE[0][1], None, features))))
    lowering = Lowering(nodes, 32)
    tail = [node for node in nodes if node.id in lowering.refused]
    cut = [port for node in tail for port in node.inputs if port in lowering.features]
    assert [node.type.lower() for node in tail] == ["softmax", "relu"]
    assert [layer.operation for layer in lowering.program(cut)] == ["convolution", "output"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda xml, weights: (b"", weights), "not XML"),
        (lambda xml, weights: (xml[: len(xml) // 2], weights), "damaged"),
        (lambda xml, weights: (weights, xml), "not XML"),
        (lambda xml, weights: (b"<html/>", weights), "not OpenVINO IR"),
        (
            lambda xml, weights: (b'<!DOCTYPE net [<!ENTITY a "b">]><net/>', weights),
            "document type",
        ),
        (
            lambda xml, weights: (xml.replace(b'version="11"', b'version="12"'), weights),
            "version 12",
        ),
        (lambda xml, weights: (xml, weights[:-1]), "cut short"),
        (lambda xml, weights: (xml.replace(b"1,3,?,?", b"1,1,?,?"), weights), "1, 3, height"),
        (lambda xml, weights: (xml.replace(b"<edge ", b"<lost ", 1), weights), "no earlier source"),
        (lambda xml, weights: (xml, b"\xff" * 8 + weights[8:]), "not finite"),
    ],
)
def test_damage_is_named(ir, damage, cause):
    with pytest.raises(ModelError, match=cause):
        Network(*damage(*ir), NORMALISATION)


@pytest.mark.parametrize("block", [0, -32, 24, 1 << 40])
def test_a_bad_block_size_is_named(ir, block):
    with pytest.raises(ModelError, match=f"block size {block}"):
        Network(*ir, NORMALISATION, block)


def test_a_small_file_cannot_ask_for_much_memory():
    twin = Twin()
    row = np.arange(100_000, dtype=np.float32)
    square = ops.add(constant(row), constant(row[:, None]))
    output = twin.apply(lambda n: ops.add(n, ops.reduce_sum(square, [0, 1])), None, twin.stem(4, 2))
    with pytest.raises(ModelError, match="too large"):
        twin.network(output)


ODD_VALUES = [
    *(b"", b"0", b"1", b"-1", b"2", b"7", b"300", b"2147483648", b"9" * 30, b"nan", b"1e400", b"x"),
    *(b"0, 0", b"1, 1", b"2, 2", b"4, 4", b"-1, 3", b"127, 127", b"1, 1, 1", b"f16", b"i64", b"u4"),
]


def mutate(xml, weights, rng):
    values = list(re.finditer(rb'(?<!name)(?<!precision)="([^"]*)"', xml))
    chosen = values[rng.integers(len(values))]
    key = xml[chosen.start() - 4 : chosen.start()]
    peers = [match[1] for match in values if xml[match.start() - 4 : match.start()] == key]
    choice = rng.integers(10)
    if choice == 0:
        start = rng.integers(len(weights))
        return xml, weights[:start] + rng.bytes(8) + weights[start + 8 :]
    if choice == 1:
        return xml[: chosen.start()] + b"_" + xml[chosen.start() :], weights
    options = ODD_VALUES if choice < 5 else peers
    return xml[: chosen.start(1)] + options[rng.integers(len(options))] + xml[
        chosen.end(1) :
    ], weights


@pytest.mark.filterwarnings("error")
def test_a_mutated_network_raises_model_error_or_runs(ir):
    rng, image, blocks = np.random.default_rng(0), random_image(0, 40, 40), blocks_of(np.eye(2))
    refused = 0
    for _ in range(800):
        files = ir
        for _ in range(rng.integers(1, 3)):
            files = mutate(*files, rng)
        try:
            network = Network(*files, NORMALISATION)
        except ModelError:
            refused += 1
        else:
            assert [part.shape[1:3] for part in network.run(image, blocks, POOL)] == network.outputs
    assert 250 < refused < 750


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"sources": (5,)}, "not an earlier layer"),
        ({"sources": ()}, "number of sources"),
        ({"channels": 0}, "channels"),
        ({"channels": 1 << 40}, "32-bit"),
        ({"side": 3}, "power of two"),
        ({"side": 32}, "stride"),
        ({"kernel": (3, 5)}, "weights"),
        ({"kernel": (3,)}, "2 values"),
        ({"pad": (-1, 1)}, "padding"),
        ({"dilation": (1, 1 << 30)}, "span"),
        ({"groups": 3}, "groups"),
        ({"bias": np.zeros(1)}, "bias"),
        ({"operation": "teleport"}, "no operation"),
        ({"steps": (Step("add", 0),)}, "operand"),
        ({"steps": (Step("add"),)}, "not an earlier layer"),
        ({"steps": (Step("affine"),)}, "scale and shift"),
    ],
)
def test_the_engine_checks_a_program_itself(change, cause):
    twin = Twin()
    layers = lower(twin, small_detector(twin)).program()
    layers[1] = replace(layers[1], **change)
    with pytest.raises(ValueError, match=cause):
        Engine(layers, 32, (0, 0, 0), (1, 1, 1), "portable")


def truncating_divide(left, right):
    node = ops.divide(left, right)
    node.set_attribute("m_pythondiv", False)
    return node


@pytest.mark.parametrize(
    ("number", "expected"),
    [
        (lambda: ops.divide(ops.constant(-7, np.int64), ops.constant(2, np.int64)), -4),
        (lambda: truncating_divide(ops.constant(-7, np.int64), ops.constant(2, np.int64)), -3),
        (lambda: ops.divide(constant(-7), constant(2)), -3.5),
        (lambda: ops.convert(constant(5), "boolean"), 1),
        (lambda: ops.convert(constant(0.5), "boolean"), 1),
    ],
)
def test_constants_are_folded_as_openvino_computes_them(number, expected):
    twin = Twin()
    x = twin.apply(
        lambda n: ops.multiply(n, ops.convert(number(), "f32")),
        lambda t: t * expected,
        twin.stem(4, 8),
    )
    twin.check(x)


@pytest.mark.parametrize("kind", [np.uint8, np.uint32, np.uint64])
def test_axes_may_be_unsigned(kind):
    twin = Twin()
    axes = ops.constant(np.array([2, 3], kind))
    x = twin.stem(4, 8)
    mean = twin.apply(lambda n: ops.reduce_mean(n, axes, True), None, x)
    assert lower(twin, twin.multiply(x, mean)).program()[-1].operation == "output"
