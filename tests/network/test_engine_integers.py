"""The integer kernels against the float ones, which other tests compare with torch."""

import numpy as np
import pytest
from openvino import opset13 as ops

from engine_support import NORMALISATION, POOL, Twin, blocks_of, masks, random_image
from gtd_sdk._native import has_integer_kernels
from gtd_sdk.network import Network, Normalisation, ThreadPool, instruction_sets

WHOLE_MEAN = Normalisation((128, 128, 128), (1 / 60, 1 / 70, 1 / 50), "rgb")


def bounded(twin, x, low=0.0):
    return twin.apply(lambda node: ops.clamp(node, low, 4.0), None, x)


def pyramid(twin):
    """Residual and enlarged sums, a gate, a signed feature, and widths that fill no vector."""
    fine = bounded(twin, twin.conv(bounded(twin, twin.stem(13, 16)), 36, stride=2))
    coarse = fine
    for width in (52, 20, 36):
        down = bounded(twin, twin.conv(coarse, width, stride=2))
        coarse = bounded(twin, twin.add(twin.conv(down, width), down))
    narrow = bounded(twin, twin.conv(coarse, 36, (1, 1)))
    merged = bounded(twin, twin.add(twin.conv(fine, 36, (1, 1)), twin.resize(narrow, 8)))
    gated = bounded(twin, twin.multiply(twin.sigmoid(twin.conv(merged, 36, (1, 1))), merged))
    signed = bounded(twin, twin.add(twin.conv(gated, 36, (3, 5)), merged), low=-4.0)
    return twin.conv(signed, 5), twin.max_pool(fine, 3, 1), twin.conv(coarse, 7, dilation=(2, 2))


@pytest.mark.parametrize("isa", list(filter(has_integer_kernels, instruction_sets())))
@pytest.mark.parametrize("normalisation", [WHOLE_MEAN, NORMALISATION])
def test_bytes_give_nearly_what_floats_do(isa, normalisation):
    twin = Twin()
    ir, image = twin.ir(*pyramid(twin)), random_image(0, 150, 201)
    exact, quick = (Network(*ir, normalisation, isa=isa, int8=on) for on in (False, True))
    assert quick.int8 and not exact.int8
    coarseness = 1.4 if isa == "avx2" else 1  # its weights have 7 bits
    # Errors count against how much each output varies, so that a constant cannot pass.
    everywhere = exact.run(image, blocks_of(np.ones((5, 7), bool)), POOL)
    spreads = [output.std((0, 2, 3)).mean() for output in everywhere]
    for mask in masks(5, 7, twin.rng)[:-1]:
        blocks = blocks_of(mask)
        found, wanted = (network.run(image, blocks, POOL) for network in (quick, exact))
        for actual, expected, spread in zip(found, wanted, spreads, strict=True):
            error = np.abs(actual - expected) / spread
            assert error.max() < 0.18 * coarseness and error.mean() < 0.035 * coarseness
        for alone, shared in zip(quick.run(image, blocks, ThreadPool(1)), found, strict=True):
            np.testing.assert_array_equal(alone, shared)


@pytest.mark.parametrize("isa", list(filter(has_integer_kernels, instruction_sets())))
@pytest.mark.parametrize(("side", "width", "low"), [(2, 96, 0), (4, 48, -6), (16, 32, 0)])
def test_winograd_on_bytes_gives_nearly_what_floats_do(isa, side, width, low):
    twin = Twin()
    first = twin.apply(lambda node: ops.clamp(node, low, 6.0), None, twin.stem(width, side))
    ir, image = twin.ir(twin.conv(first, 40)), random_image(0, 150, 201)
    exact, quick = (Network(*ir, WHOLE_MEAN, isa=isa, int8=on) for on in (False, True))
    for mask in masks(5, 7, twin.rng)[:-1]:
        actual, expected = (net.run(image, blocks_of(mask), POOL)[0] for net in (quick, exact))
        error = np.abs(actual - expected) / expected.std()
        # Noise has the sharp steps that the points clip.
        assert error.max() < 0.6 and error.mean() < (0.06 if isa == "avx2" else 0.04)


@pytest.mark.parametrize("isa", list(filter(has_integer_kernels, instruction_sets())))
@pytest.mark.parametrize("sign", [1, -1])
def test_the_largest_inputs_and_weights_overflow_no_sum(isa, sign):
    twin = Twin()

    def summed(x, channels, weight):
        weights = np.full((8, channels, 1, 1), weight, np.float32)
        return twin.apply(
            lambda n: ops.convolution(n, weights, (1, 1), (0, 0), (0, 0), (1, 1)), None, x
        )

    full = twin.apply(
        lambda node: ops.clamp(ops.add(node, np.float32(99)), 0, 4), None, twin.stem(64, 4)
    )
    network = Network(*twin.ir(summed(full, 64, sign)), WHOLE_MEAN, isa=isa, int8=True)
    (sums,) = network.run(random_image(0, 32, 32), np.zeros((1, 2), np.int32), POOL)
    np.testing.assert_allclose(sums, sign * 64 * 4, rtol=0.02)


def test_a_halo_gives_the_whole_image_s_bytes():
    twin = Twin()
    network = Network(*twin.ir(pyramid(twin)[0]), WHOLE_MEAN, int8=True)
    image, blocks = random_image(1, 96, 640), blocks_of(np.ones((3, 20), bool))
    whole = network.run(image, blocks, POOL)[0]
    np.testing.assert_array_equal(network.run(image, blocks, POOL, wanted=2)[0], whole[:2])


def test_features_without_a_bound_stay_floats():
    twin = Twin()
    ir = twin.ir(twin.conv(twin.relu(twin.stem(16, 8)), 4))
    assert not Network(*ir, WHOLE_MEAN, int8=True).int8
