"""How a network is run: halos, inputs, threads, forks and memory."""

import multiprocessing
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from openvino import opset13 as ops

from engine_support import (
    FLOAT_ISAS,
    NORMALISATION,
    POOL,
    Twin,
    assert_close,
    blocks_of,
    constant,
    cut_into_blocks,
    masks,
    random_image,
    small_detector,
)
from gtd_sdk.network import Network, ThreadPool

IMAGE = random_image(0, 300, 400)
EVERY_BLOCK = blocks_of(np.ones((10, 13)))


@pytest.fixture(scope="module")
def network():
    twin = Twin()
    return twin.network(small_detector(twin))


def fill_with_nan(pool):
    twin = Twin()
    huge = twin.apply(lambda n: ops.clamp(n, 3e38, 3.1e38), None, twin.stem(64, 16))
    infinite = twin.add(huge, huge)
    nan = twin.apply(lambda n: ops.multiply(ops.relu(n), constant(0)), None, infinite)
    (result,) = twin.network(twin.conv(nan, 1, (2, 2))).run(IMAGE, EVERY_BLOCK, pool)
    assert np.isnan(result).all()


@pytest.mark.parametrize("isa", FLOAT_ISAS)
def test_a_shrinking_mask_over_buffers_full_of_nan(isa):
    twin, pool = Twin(), ThreadPool(2)
    output = small_detector(twin)
    network = twin.network(output, isa=isa)
    assert network.isa == isa
    for mask in masks(10, 13, twin.rng):
        blocks, (expected,) = blocks_of(mask), twin.oracle([output], IMAGE, mask)
        for wanted in (len(blocks), len(blocks) // 8):
            fill_with_nan(pool)
            (actual,) = network.run(IMAGE, blocks, pool, wanted=wanted)
            assert_close(actual, cut_into_blocks(expected, blocks[:wanted], 10))


@pytest.mark.parametrize("seed", range(12))
def test_a_tile_with_its_halo_matches_the_whole(seed):
    twin = Twin(seed, block=8)
    x = twin.conv(twin.stem(6, 4), 6, (4, 2), before=[seed % 4, seed % 2], dilation=(1, 1 + seed))
    coarse = twin.conv(twin.max_pool(twin.conv(x, 6, stride=2), 3, 2), 6)
    output = twin.conv(twin.add(x, twin.resize(coarse, 4, ["nearest", "bilinear"][seed % 2])), 2)
    network, image = twin.network(output), random_image(seed, 200, 200)
    mask = twin.rng.random((25, 25)) < 0.9
    mask[12, 12] = True
    blocks = blocks_of(mask)
    distance = np.abs(blocks - 12).max(1)
    tile = blocks[np.argsort(distance)][: (distance <= network.halo).sum()]
    assert network.halo < 10
    expected = cut_into_blocks(twin.oracle([output], image, mask)[0], tile[:1], 25)
    assert_close(network.run(image, tile, POOL, wanted=1)[0], expected)


def test_the_halo_is_no_wider_than_the_receptive_field():
    twin = Twin()
    x = twin.conv(twin.image, 4, (8, 8), stride=8, before=[0, 0])
    halos = [twin.network(x).halo]
    for _ in range(5):
        x = twin.conv(x, 4)
        halos.append(twin.network(x).halo)
    assert halos == [0, 1, 1, 1, 1, 2]


def test_global_pooling_counts_halo_blocks():
    twin = Twin()
    features = twin.stem(8, 2)
    network = twin.network(twin.add(features, twin.global_mean(features)))
    (whole,) = network.run(IMAGE, EVERY_BLOCK, POOL)
    assert_close(network.run(IMAGE, EVERY_BLOCK, POOL, wanted=2)[0], whole[:2])


@pytest.mark.parametrize("isa", FLOAT_ISAS)
def test_bytes_are_the_clamped_and_rounded_floats(isa):
    twin = Twin()
    network = twin.network(twin.stem(3, 8), twin.stem(3, 1), isa=isa)
    assert network.outputs == [(3, 8), (3, 1)]
    floats = network.run(IMAGE, EVERY_BLOCK, POOL)
    rounded = network.run(IMAGE, EVERY_BLOCK, POOL, as_bytes=True)
    for actual, exact in zip(rounded, floats, strict=True):
        np.testing.assert_array_equal(
            actual, np.uint8(np.rint(255 * exact.clip(0, 1))), strict=True
        )


def test_channel_orders_agree():
    twin = Twin()
    ir = twin.ir(twin.stem(4, 8))
    (rgb,) = Network(*ir, NORMALISATION).run(IMAGE, EVERY_BLOCK, POOL)
    swapped = Network(*ir, replace(NORMALISATION, channels="bgr"))
    assert_close(swapped.run(IMAGE[:, :, ::-1].copy(), EVERY_BLOCK, POOL)[0], rgb)


@pytest.mark.parametrize("view", [IMAGE[7:90, 11:111], IMAGE[::-2], IMAGE[:1, :1], IMAGE[:, 5:7]])
def test_views_give_what_their_copies_do(network, view):
    view.flags.writeable = False
    blocks = blocks_of(np.ones([-(-side // 32) for side in view.shape[:2]]))
    (expected,) = network.run(view.copy(), blocks.copy(), POOL)
    np.testing.assert_array_equal(network.run(view, np.asfortranarray(blocks), POOL)[0], expected)


@pytest.mark.parametrize(
    ("image", "blocks", "wanted", "cause"),
    [
        (IMAGE.astype(np.float32), EVERY_BLOCK, None, "uint8"),
        (IMAGE[:, :, 0], EVERY_BLOCK, None, "height, width, 3"),
        (IMAGE[:, ::-1], EVERY_BLOCK, None, "packed"),
        (IMAGE[:, :, ::-1], EVERY_BLOCK, None, "packed"),
        (IMAGE, EVERY_BLOCK.astype(np.int64), None, "int32"),
        (IMAGE, EVERY_BLOCK.ravel(), None, "count, 2"),
        (IMAGE, np.int32([[10, 0]]), None, r"\(10, 0\) is outside"),
        (IMAGE, np.int32([[0, -1]]), None, "outside"),
        (IMAGE[:0], np.int32([[0, 0]]), None, "outside"),
        (IMAGE, np.int32([[1, 2], [1, 2]]), None, "twice"),
        (IMAGE, EVERY_BLOCK, 131, "wanted"),
        (IMAGE, EVERY_BLOCK, -1, "wanted"),
        (IMAGE, EVERY_BLOCK, 1.5, "integer"),
    ],
)
def test_a_bad_request_raises(network, image, blocks, wanted, cause):
    with pytest.raises(ValueError, match=cause):
        network.run(image, blocks, POOL, wanted=wanted)


@pytest.mark.parametrize("threads", [0, -1, 100_000])
def test_a_bad_thread_count_raises(threads):
    with pytest.raises(ValueError, match="threads"):
        ThreadPool(threads)


def test_results_do_not_depend_on_threads_callers_or_order(network):
    (serial,) = network.run(IMAGE, EVERY_BLOCK, ThreadPool(1))
    pools = [ThreadPool(threads) for threads in (2, 3, 7)]

    def differs(seed):
        order = np.random.default_rng(seed).permutation(len(EVERY_BLOCK))
        return (network.run(IMAGE, EVERY_BLOCK[order], pools[seed % 3])[0] != serial[order]).any()

    with ThreadPoolExecutor(8) as callers:
        assert not any(callers.map(differs, range(48)))


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_pool_survives_forks_while_it_is_busy(network):
    (expected,) = network.run(IMAGE, EVERY_BLOCK, POOL)

    def child():
        os._exit(int((network.run(IMAGE, EVERY_BLOCK, POOL)[0] != expected).any()))

    with ThreadPoolExecutor(1) as other:
        busy = [other.submit(network.run, IMAGE, EVERY_BLOCK, POOL) for _ in range(20)]
        for _ in range(3):
            process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
            process.start()
            process.join(60)
            assert process.exitcode == 0
    assert all((future.result()[0] == expected).all() for future in busy)


def test_memory_is_reused_and_a_large_arena_is_given_back(network):
    pool = ThreadPool(1)
    network.run(IMAGE, EVERY_BLOCK, pool)
    kept = pool.kept_bytes
    assert 0 < kept < 2 * len(EVERY_BLOCK) * network.bytes_per_block
    network.run(IMAGE, EVERY_BLOCK[:50], pool)
    assert pool.kept_bytes == kept
    rows = (80 << 20) // network.bytes_per_block // 10
    tall = np.broadcast_to(IMAGE[:1], (rows * 32, 400, 3))
    network.run(tall, blocks_of(np.ones((rows, 13))), pool, wanted=1)
    assert pool.kept_bytes <= kept
