import cv2
import numpy as np
import pytest
import shapely
from rapidocr.ch_ppocr_det.utils import DBPostProcess

from gtd_sdk.detection.decoders.db import DbDecoder
from gtd_sdk.geometry.blocks import listed


def decode(plane, side=32, mask=None, **settings):
    blocks = plane.reshape(len(plane) // side, side, -1, side).swapaxes(1, 2)
    mask = np.ones(blocks.shape[:2], bool) if mask is None else mask
    words, lines = DbDecoder(**settings).decode(blocks[mask][:, None].copy(), listed(mask), 32)
    assert not len(words)
    return lines


@pytest.mark.parametrize("dilate", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_boxes_and_scores_are_rapidocr_s(seed, dilate):
    random, plane = np.random.default_rng(seed), np.zeros((512, 512), np.uint8)
    for centre in np.ndindex(4, 4):
        angle = random.choice([0, random.uniform(-90, 90)])
        box = (np.multiply(centre, 120) + 75.0, random.uniform((30, 8), (80, 24)), angle)
        cv2.fillPoly(plane, [cv2.boxPoints(box).astype(np.int32)], int(random.integers(190, 256)))
    plane = cv2.GaussianBlur(plane, (3, 3), 0)
    peer = DBPostProcess(box_thresh=0.5, unclip_ratio=1.6, use_dilation=dilate)
    quads, scores = peer(plane[None, None] / 255, plane.shape)

    lines = decode(plane, dilate=dilate)
    assert len(lines) == len(quads) == 16
    for quad, score in zip(quads, scores, strict=True):
        distances = shapely.hausdorff_distance(shapely.Polygon(quad), shapely.polygons(lines.quads))
        assert distances.min() < 3
        assert lines.scores[distances.argmin()] == pytest.approx(score, abs=0.04)


@pytest.mark.parametrize("dilate", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_regions_join_as_after_opencv_s_dilation(seed, dilate):
    dots = np.random.default_rng(seed).random((96, 128)) < (0.004 if dilate else 0.005)
    plane = cv2.dilate(dots.astype(np.uint8) * 255, np.ones((5, 5), np.uint8))
    grown = cv2.dilate(plane, np.ones((2, 2), np.uint8)) if dilate else plane
    # At 4 pixels a sample no region is too thin to count.
    lines = decode(plane, side=8, dilate=dilate, cut=0.001, threshold=0.001)
    assert len(lines) == cv2.connectedComponents(grown, connectivity=8)[0] - 1


def test_a_box_grows_by_its_area_over_its_perimeter_at_any_stride():
    plane = np.zeros((64, 128), np.uint8)
    plane[24:40, 20:100] = 204
    growth = 2 * 79 * 15 / (2 * (79 + 15))
    expected = [[20 - growth, 24 - growth, 99 + growth, 39 + growth]]
    for stride in (1, 4):
        lines = decode(plane[::stride, ::stride], 32 // stride, dilate=False, unclip=2)
        np.testing.assert_allclose(lines.boxes, expected, atol=1e-3)
        np.testing.assert_allclose(lines.quads[0, 0], expected[0][:2], atol=1e-3)
        np.testing.assert_allclose(lines.scores, [0.8])


def test_faint_and_thin_regions_are_dropped():
    plane = np.zeros((64, 64), np.uint8)
    plane[5:15, 5:60], plane[30:32, 5:60], plane[50, 50] = 100, 255, 255
    assert not len(decode(plane))
    assert len(decode(plane, threshold=0.3)) == 1


def test_a_shape_depends_only_on_its_own_blocks():
    plane = np.zeros((128, 160), np.uint8)
    cv2.line(plane, (40, 45), (120, 80), 255, 12)
    mask = np.zeros((4, 5), bool)
    mask[1:3, 1:4] = True
    whole, part = decode(plane), decode(plane, mask=mask)
    assert len(whole) == 1
    assert (whole.quads == part.quads).all() and (whole.scores == part.scores).all()
