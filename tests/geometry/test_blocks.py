import cv2
import numpy as np
import pytest

from gtd_sdk.geometry.blocks import grown, has_run, listed, regridded


def masks():
    rng = np.random.default_rng(0)
    for _ in range(60):
        mask = rng.random(rng.integers(1, 14, 2)) < rng.random()
        yield mask[::-1, ::2] if rng.random() < 0.3 else mask


@pytest.mark.parametrize("blocks", [0, 1, 3, 40])
def test_growing_is_a_square_dilation(blocks):
    for mask in masks():
        square = np.ones((2 * blocks + 1,) * 2, np.uint8)
        np.testing.assert_array_equal(grown(mask, blocks), cv2.dilate(np.uint8(mask), square))


def test_blocks_are_listed_in_raster_order():
    for mask in masks():
        np.testing.assert_array_equal(listed(mask), np.argwhere(mask))


@pytest.mark.parametrize("length", [1, 3, 6])
def test_a_run_may_go_across_or_down(length):
    for mask in masks():
        rows = ("".join("#" if mark else " " for mark in row) for row in (*mask, *mask.T))
        assert has_run(mask, length) == any("#" * length in row for row in rows)


def test_regridding_marks_each_block_that_touches_a_marked_one():
    for mask in masks():
        rows, columns = mask.shape
        finer = regridded(mask, (1 / 4, 1 / 2), (2 * rows, 4 * columns))
        np.testing.assert_array_equal(finer, mask.repeat(2, 0).repeat(4, 1))
        np.testing.assert_array_equal(regridded(finer, (4, 2), mask.shape), mask)
    middle = np.array([[False, True, False, False, False, False]])
    assert regridded(middle, (1.5, 1), (1, 4)).tolist() == [[True, True, False, False]]
