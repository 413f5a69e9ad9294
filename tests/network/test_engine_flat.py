"""Layers that are one pixel high for each block, as a reader's are."""

import numpy as np
import pytest
import torch
from openvino import opset13 as ops
from torch.nn import functional as F

from engine_support import POOL, Twin, assert_close, blocks_of, masks, random_image
from gtd_sdk.network import Network, Normalisation, UnmaskableError, instruction_sets


def folded(twin, x, channels, kernel, strides, pad=(0, 0)):
    weights = twin.normal(
        channels, x.channels, *kernel, scale=(x.channels * np.prod(kernel)) ** -0.5
    )
    return twin.apply(
        lambda node: ops.convolution(node, weights, strides, pad, pad, (1, 1)),
        lambda tensor: F.conv2d(tensor, torch.tensor(weights).double(), None, strides, pad),
        x,
    )


def bounded(twin, x):
    return twin.apply(lambda node: ops.clamp(node, 0, 4), lambda tensor: tensor.clamp(0, 4), x)


def reader(twin, kernel=(4, 1), strides=(4, 1), pad=(0, 0)):
    row = bounded(twin, folded(twin, bounded(twin, twin.stem(20, 4)), 37, kernel, strides, pad))
    row = bounded(twin, twin.add(twin.conv(row, 37, (1, 5)), row))
    return twin.conv(twin.add(twin.conv(row, 37, (3, 3)), row), 9, (1, 1))


@pytest.mark.parametrize("fold", [(), ((4, 3), (4, 2), (0, 1)), ((6, 3), (4, 1), (1, 1))])
def test_flat_layers_give_torch_s_result_under_any_mask(fold):
    twin = Twin()
    result, image = reader(twin, *fold), random_image(0, 90, 150)
    for mask in masks(3, 5, twin.rng):
        blocks, (planes,) = blocks_of(mask), twin.oracle([result], image, mask)
        expected = planes.reshape(9, 3, 1, 5, -1)[:, blocks[:, 0], :, blocks[:, 1]]
        for isa in instruction_sets():
            assert_close(twin.network(result, isa=isa).run(image, blocks, POOL)[0], expected)


@pytest.mark.parametrize("isa", instruction_sets())
def test_flat_bytes_give_nearly_what_floats_do_and_need_only_their_halo(isa):
    twin, image = Twin(), random_image(1, 256, 256)
    ir, normalisation = twin.ir(reader(twin)), Normalisation((128,) * 3, (1 / 64,) * 3, "bgr")
    exact, quick = (Network(*ir, normalisation, isa=isa, int8=on) for on in (False, True))
    blocks = blocks_of(np.ones((8, 8), bool))
    whole = quick.run(image, blocks, POOL)[0]
    assert np.abs(whole - exact.run(image, blocks, POOL)[0]).max() < (
        0.2 if isa == "avx2" else 0.15
    )
    np.testing.assert_array_equal(quick.run(image, blocks, POOL, wanted=1)[0], whole[:1])


@pytest.mark.parametrize("isa", instruction_sets())
def test_winograd_along_one_row_gives_nearly_what_floats_do(isa):
    twin, image = Twin(), random_image(2, 96, 330)
    row = bounded(twin, folded(twin, bounded(twin, twin.stem(20, 4)), 48, (4, 1), (4, 1)))
    row = bounded(twin, twin.add(twin.conv(row, 48, (1, 3)), row))
    ir = twin.ir(twin.conv(row, 35, (1, 3)))
    normalisation = Normalisation((128,) * 3, (1 / 64,) * 3, "bgr")
    exact, quick = (Network(*ir, normalisation, isa=isa, int8=on) for on in (False, True))
    for mask in masks(3, 11, twin.rng)[:-1]:
        actual, expected = (net.run(image, blocks_of(mask), POOL)[0] for net in (quick, exact))
        assert np.abs(actual - expected).mean() < 0.04 * expected.std()


def test_an_operator_that_needs_square_blocks_is_refused():
    twin = Twin()
    with pytest.raises(UnmaskableError, match="one row"):
        twin.network(twin.max_pool(reader(twin), 3, 1))
