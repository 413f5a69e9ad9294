import cv2
import numpy as np
import pytest

from gtd_sdk import _native
from gtd_sdk.geometry.blocks import regridded, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from rendering import Page, corners, render


@pytest.mark.parametrize("shape", [(1, 1), (2, 7), (9, 2), (33, 65), (64, 100)])
def test_halving_averages_and_repeats_an_odd_edge(shape):
    height, width = shape
    image = np.random.default_rng(0).integers(0, 256, (height, width + 5, 3), np.uint8)[:, 2:-3]
    even = np.pad(image, ((0, height % 2), (0, width % 2), (0, 0)), "edge")
    expected = cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    assert np.array_equal(_native.halve(image), expected)


def test_threads_change_neither_halving_nor_comparing():
    random, pool = np.random.default_rng(0), _native.ThreadPool(3)
    image = random.integers(0, 256, (1001, 701, 3), np.uint8)
    assert np.array_equal(_native.halve(image, pool), _native.halve(image))
    frame = image.copy()
    frame[[5, 500, 1000], [700, 300, 0]] ^= 128
    changed = _native.Reference(image).update(frame, pool).changed
    assert np.argwhere(changed).tolist() == [[0, 21], [15, 9], [31, 0]]


@pytest.mark.parametrize("channels", [1, 3])
def test_sensor_noise_is_no_change(channels):
    random, scene = np.random.default_rng(0), render(paper="gray").bgr

    def frame():
        return (scene + random.normal(0, 3, (*scene.shape[:2], channels))).clip(0, 255).astype("u1")

    reference = _native.Reference(frame())
    assert not any(reference.update(frame()).changed.any() for _ in range(30))


def test_a_full_stop_changes_its_own_block_only():
    page = Page.blank(200, 100).write("Done", 10, 40, 11)
    reference = _native.Reference(page.bgr)
    page.write(".", 70, 40, 11)
    assert np.argwhere(reference.update(page.bgr).changed).tolist() == [[1, 2]]
    assert not reference.update(page.bgr).changed.any()


def test_a_tick_of_the_faintest_clock_is_a_change():
    pages = (Page.blank(240, 120, (220,) * 3) for _ in range(2))
    before, after = (
        p.write(f"18:55:0{5 + i}", 30, 40, 20, (205,) * 3) for i, p in enumerate(pages)
    )
    assert _native.Reference(before.bgr).update(after.bgr).changed.any()


def test_compression_is_no_change():
    reference = render().bgr
    frame = cv2.imdecode(cv2.imencode(".jpg", reference, [cv2.IMWRITE_JPEG_QUALITY, 80])[1], 1)
    assert cv2.absdiff(frame, reference).max() > 20
    assert not _native.Reference(reference).update(frame).changed.any()


def test_a_slow_fade_is_never_far_behind():
    reference, noticed = _native.Reference(Page.blank(200, 64).bgr), 255
    for gray in range(255, 150, -1):
        frame = Page.blank(200, 64).write("Fading", 10, 10, ink=(gray,) * 3).bgr
        noticed = gray if reference.update(frame).changed[0, 0] else noticed
        assert noticed - gray <= 30


def test_frames_of_two_sizes_are_refused():
    with pytest.raises(ValueError, match="differ in size"):
        _native.Reference(np.zeros((4, 4, 3), np.uint8)).update(np.zeros((4, 5, 3), np.uint8))


def test_a_mask_moves_between_grids():
    fine = np.zeros((5, 9), bool)
    fine[4, 3] = True
    coarse = regridded(fine, (4, 4), (2, 3))
    assert np.argwhere(coarse).tolist() == [[1, 0]]
    assert np.argwhere(regridded(coarse, (0.25, 0.25), (5, 9))).tolist() == [
        [4, x] for x in range(4)
    ]


def test_shapes_touch_the_blocks_under_them():
    boxes = [(10, 10, 70, 20), (-9, 70, 5, 500), (100, 40, 110, 50)]
    mask = np.zeros((3, 4), bool)
    mask[0, 1] = mask[2, 0] = True
    touching, under = shapes_on(Shapes.from_polygons(list(map(corners, boxes))), mask, 0)
    assert touching.tolist() == [True, True, False]
    assert np.argwhere(under).tolist() == [[0, 0], [0, 1], [0, 2], [2, 0]]
