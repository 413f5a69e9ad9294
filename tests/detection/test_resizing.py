import numpy as np
import pytest
from rapidocr.ch_ppocr_det.utils import DetPreProcess
from rapidocr.utils.process_img import resize_image_within_bounds

from gtd_sdk.detection.resizing import Resize
from gtd_sdk.geometry.blocks import grid_shape


@pytest.mark.parametrize(
    "size", [(1280, 720), (1920, 1080), (754, 1000), (300, 200), (4032, 3024), (3000, 500)]
)
def test_sizes_are_rapidocr_s(size):
    bounded = resize_image_within_bounds(np.zeros(size[::-1], np.uint8), 30, 2000)[0]
    assert Resize().size_for(*size, None) == DetPreProcess().resize(bounded).shape[::-1]


@pytest.mark.parametrize("min_text_height", [None, 3, 500])
@pytest.mark.parametrize(
    "size", [(1, 1), (2000, 2), (2, 2000), (800, 100), (1, 10**7), (30000, 30000), (253, 14400)]
)
def test_no_shape_gives_an_unbounded_size(size, min_text_height):
    width, height = Resize().size_for(*size, min_text_height)
    assert width % 32 == height % 32 == 0
    assert 0 < width * height < (25e6 if min_text_height == 3 else 6e6)


def test_a_strip_is_not_shrunk_and_min_text_height_sets_the_scale():
    assert Resize().size_for(256, 14400, None) == (256, 14400)
    assert Resize().size_for(1920, 1088, 40) == (960, 544)
    assert Resize().size_for(1920, 1088, 5) == (3840, 2176)


@pytest.mark.parametrize(("size", "zooms"), [((1280, 720), [1, 4, 16]), ((300, 200), [2, 8, 32])])
def test_guides_start_near_the_image_s_own_scale_and_cover_the_level(size, zooms):
    (level,) = Resize().levels(np.zeros((*size[::-1], 3), np.uint8), None)
    assert [(guide.zoom, guide.band) for guide in level.guides] == list(
        zip(zooms, (0, 1, 1), strict=True)
    )
    for guide in level.guides:
        assert grid_shape(guide.image, 16) == grid_shape(level.image, 32 * guide.zoom)
