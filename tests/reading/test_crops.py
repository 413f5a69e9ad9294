import cv2
import numpy as np
import pytest

from gtd_sdk import _native
from outlines import arc, padded, result_of, turned
from rendering import Page, corners


def likeness(a, b):
    """The correlation of two crops' ink, each cut to its bounds."""

    def ink(crop):
        x, y, width, height = cv2.boundingRect((crop[..., 0] < 128).astype(np.uint8))
        cut = crop[y : y + height, x : x + width, 0]
        return cv2.GaussianBlur(cv2.resize(cut, (160, 24), interpolation=cv2.INTER_AREA), (5, 5), 0)

    return np.corrcoef(ink(a).ravel(), ink(b).ravel())[0, 1]


@pytest.fixture
def page():
    return Page.blank(500, 500).write("Today I buy 1 loaf", 120, 230)


@pytest.mark.parametrize("degrees", [0, 25, 60, -60, -90])
def test_turned_lines_and_their_words_come_out_upright(page, degrees):
    matrix = cv2.getRotationMatrix2D((250, 250), degrees, 1)
    image = cv2.warpAffine(page.bgr, matrix, (500, 500), borderValue=(255, 255, 255))
    first_corner = round(degrees / 90)  # the decoder starts at the top left as seen
    lines, words = (
        [np.roll(turned(quad, degrees, (250, 250)), -first_corner, 0) for quad in padded(boxes, 3)]
        for boxes in (page.lines, page.words)
    )
    result = result_of(image, lines, words)
    assert likeness(result.crops(image)[0], page.bgr) > 0.9
    crops = result.crops(image, level="word")
    assert [crop.shape[1] > crop.shape[0] for crop in crops] == [True, False, True, False, True]
    x0, y0, x1, y1 = page.words[0]
    assert likeness(crops[0], page.bgr[y0:y1, x0:x1]) > 0.9


@pytest.mark.parametrize("size", [(1, 1), (9, 30), (32, 131)])
@pytest.mark.parametrize("first_corner", [0, 2])
def test_a_level_rectangle_is_cut_as_one_that_is_nearly_level(size, first_corner):
    image = cv2.blur(np.random.default_rng(0).integers(0, 256, (20, 47, 3), np.uint8), (3, 3))
    right, bottom = (3.3, 3.4) if size == (1, 1) else (42.2, 14.9)
    level = np.roll(np.float32(corners((2.6, 2.7, right, bottom))), first_corner, 0)
    tilted = level + np.float32([(0, 1e-4), (0, 0), (0, 0), (0, 0)])
    cuts = np.zeros((2, *size, 3), np.uint8)
    for ribbon, canvas in zip((level, tilted), cuts, strict=True):
        _native.straighten(image, ribbon, canvas)
    gaps = np.abs(np.subtract(*cuts, dtype=int))
    assert gaps.max() <= 4 and gaps.mean() < 0.05


@pytest.mark.parametrize("size", [(40, 90), (13, 21), (5, 9)])
def test_a_cut_across_the_edge_equals_one_from_a_framed_image(size):
    image = np.full((30, 60, 3), (9, 99, 199), np.uint8)
    image[2:-2:3, 1:20] = np.random.default_rng(0).integers(0, 256, (9, 19, 3))
    framed = cv2.copyMakeBorder(image, *[16] * 4, cv2.BORDER_CONSTANT, value=(9, 99, 199))
    ribbon = np.float32([(-6, -3), (63, 2), (61, 34), (-8, 29)])
    cuts = np.zeros((2, *size, 3), np.uint8)
    _native.straighten(image, ribbon, cuts[0])
    _native.straighten(framed, ribbon + 16, cuts[1])
    assert cuts.std((1, 2)).min() > 1 and np.abs(np.subtract(*cuts, dtype=int)).mean() < 0.05


def test_curved_text_is_straightened(page):
    x0, y0, x1, y1 = np.add(page.lines[0], (-3, -3, 3, 3))
    y, x = np.mgrid[:500, :500].astype(np.float32) - 249.5
    along, across = np.arctan2(x, -y) * 120, 120 - np.hypot(x, y)
    maps = [
        (at + middle - 0.5).astype(np.float32)
        for at, middle in ((along, (x0 + x1) / 2), (across, (y0 + y1) / 2))
    ]
    image = cv2.remap(page.bgr, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    half = np.degrees((x1 - x0) / 2 / 120)
    result = result_of(image, [arc((250, 250), 120, y1 - y0, 270 - half, 270 + half)])
    assert likeness(result.crops(image)[0], page.bgr) > 0.9


@pytest.mark.parametrize("ink, paper", [("black", "white"), ("white", "navy")])
@pytest.mark.parametrize("character", "1Ili!(")
def test_a_lone_tall_character_is_not_turned(character, ink, paper):
    page = Page.blank(80, 80, paper).write(character, 30, 20, ink=ink)
    (crop,) = result_of(page.bgr, padded(page.lines, 3)).crops(page.bgr)
    assert crop.shape[0] > crop.shape[1]


def test_a_column_of_two_characters_is_turned_so_that_its_top_comes_left():
    page = Page.blank(80, 120).write("M", 25, 20, ink="red").write("W", 25, 50, ink="blue")
    (crop,) = result_of(page.bgr, [corners((22, 25, 58, 85))]).crops(page.bgr)
    left, right = np.array_split(crop, 2, axis=1)
    assert crop.shape[1] > crop.shape[0]
    assert left[..., 2].min() > 200 and right[..., 0].min() > 200


def test_text_at_the_edge_is_padded_with_background(page):
    x0, y0, x1, y1 = page.lines[0]
    image = page.bgr[y0:y1, x0:x1]
    (crop,) = result_of(image, [corners((-3, -3, x1 - x0 + 3, y1 - y0 + 3))]).crops(image)
    assert all((edge == 255).all() for edge in (crop[0], crop[-1], crop[:, 0], crop[:, -1]))
    assert likeness(crop, image) > 0.99


def test_huge_text_is_reduced():
    page = Page.blank(1500, 900).write("Big", 50, 0, size=700)
    (crop,) = result_of(page.bgr, padded(page.lines, 70)).crops(page.bgr)
    assert crop.shape[0] == 192
    assert likeness(crop, page.bgr) > 0.99


def test_a_line_longer_than_opencv_can_warp():
    image = np.random.default_rng(0).integers(0, 256, (40, 40_000, 3), np.uint8)
    (crop,) = result_of(image, [corners((20, 10, 39_980, 30))]).crops(image)
    pad_x, pad_y = (crop.shape[1] - 39_960) // 2, (crop.shape[0] - 20) // 2
    np.testing.assert_array_equal(crop, image[10 - pad_y : 30 + pad_y, 20 - pad_x : 39_980 + pad_x])


def test_outlines_with_no_area_or_outside_the_image_still_give_crops(page):
    boxes = [(5, 5, 5, 5), (9, 30, 9, 60), (600, 600, 700, 620), (-90, -50, -10, -30)]
    crops = result_of(page.bgr, list(map(corners, boxes))).crops(page.bgr, level="word")
    assert [crop.min() for crop in crops] == [255] * 4


def test_small_print_is_padded_by_whole_pixels(page):
    (crop,) = result_of(page.bgr, [corners((20, 20, 80, 30))]).crops(page.bgr)
    assert crop.shape == (12, 64, 3)
