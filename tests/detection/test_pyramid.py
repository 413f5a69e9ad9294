import numpy as np
import pytest

from gtd_sdk.detection.pyramid import Pyramid
from gtd_sdk.detection.selection import Selection, SelectionSettings
from gtd_sdk.geometry.shapes import Shapes
from rendering import corners


def merged(fine, coarse, fine_score=0.95, coarse_score=1, **settings):
    """Both lists hold boxes in image pixels."""
    levels = [
        Shapes.from_polygons([corners(box) for box in fine], [fine_score] * len(fine)),
        Shapes.from_polygons([corners(box) / 4 for box in coarse], [coarse_score] * len(coarse)),
    ]
    candidates = [(Shapes.empty(), lines, (4**i, 4**i), 0) for i, lines in enumerate(levels)]
    text = Selection(SelectionSettings(**settings), 0.8, 0, 0, None).select(
        candidates, (900, 900), (0, 0)
    )
    return list(map(tuple, text.lines.boxes.tolist()))


@pytest.mark.parametrize(
    ("min_text_height", "scales"),
    [(None, [1, 4, 16]), (12, [1, 4, 16]), (45, [4, 16]), (5, [0.5, 2, 8])],
)
def test_levels_go_on_until_any_text_fits(min_text_height, scales):
    levels = Pyramid().levels(np.zeros((720, 1280, 3), np.uint8), min_text_height)
    assert [level.scale[0] for level in levels] == scales
    assert [level.image.shape[1] for level in levels] == [1280 / scale for scale in scales]
    assert [level.guides[0].band for level in levels] == [0] + [1] * (len(scales) - 1)


def test_only_what_is_mostly_paper_and_one_ink_gets_a_frame_of_that_paper():
    image = np.full((40, 90, 3), (200, 230, 10), np.uint8)
    image[2:-2, 2:-2] = 0
    (level,) = Pyramid(frame=True).levels(image, None)
    assert level.framed and level.image[0, 0].tolist() == [200, 230, 10]
    image[2:-2, 2:-2] = np.random.default_rng(0).integers(0, 256, (36, 86, 3))
    assert not Pyramid(frame=True).levels(image, None)[0].framed


def test_large_text_replaces_its_pieces():
    assert merged([(0, 0, 90, 100), (100, 0, 190, 100)], [(0, 0, 400, 100)]) == [(0, 0, 400, 100)]


def test_large_text_under_the_bar_replaces_only_weaker_pieces():
    pieces, whole = [(0, 0, 190, 100), (200, 0, 400, 100)], [(0, 0, 400, 100)]
    assert merged(pieces, whole, fine_score=0.7, coarse_score=0.6) == pieces
    assert merged(pieces, whole, fine_score=0.5, coarse_score=0.6) == whole


def test_small_text_is_the_fine_level_s():
    assert merged([(0, 0, 200, 60)], [(0, 0, 204, 64)]) == [(0, 0, 200, 60)]
    assert merged([], [(0, 0, 200, 30)]) == []


def test_a_loose_box_from_afar_does_not_replace_the_line_inside_it():
    line, loose = (16, 16, 300, 46), (0, 0, 308, 64)
    assert merged([line], [loose], 0.85, stand_in_share=0.4) == [line]
    assert merged([line], [loose], 0.85) == [loose]  # as bundles before format 5 have it


def test_a_coarse_level_stands_in_near_the_edge_of_its_band():
    assert merged([], [(0, 0, 200, 60)]) == [(0, 0, 200, 60)]


def test_a_clear_caption_inside_a_heading_s_box_stays():
    caption, heading = (20, 150, 120, 170), (0, 0, 800, 200)
    assert merged([caption], [heading]) == [caption, heading]
    assert merged([caption], [heading], fine_score=0.7) == [heading]


def test_a_paragraph_is_not_one_large_word():
    rows = [(0, top, 400, top + 26) for top in (0, 36, 72)]
    assert merged(rows, [(0, 0, 400, 100)]) == rows
