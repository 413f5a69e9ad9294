import cv2
import numpy as np
import pytest
import shapely

from gtd_sdk import _native
from gtd_sdk.detection.decoders.kernels import KernelDecoder
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.geometry.blocks import listed
from gtd_training.sources import Polygons
from gtd_training.targets import level_targets

SIZE = 320


def cut_into_blocks(maps, side=16):
    channels, height, width = maps.shape
    grid = maps.reshape(channels, height // side, side, width // side, side)
    blocks = listed(np.ones((height // side, width // side), bool))
    return np.ascontiguousarray(grid[:, blocks[:, 0], :, blocks[:, 1]]), blocks


def round_trip(*polygons):
    """What the decoder makes of the very maps that training asks for."""
    labels = Polygons.from_regions([Region(np.float32(polygon), False) for polygon in polygons])
    maps = np.round(level_targets(labels, SIZE)[[0, 2, 0, 2]] * 255).astype(np.uint8)
    return KernelDecoder().decode(*cut_into_blocks(maps), 32)[0]


def iou(a, b):
    a, b = shapely.Polygon(a), shapely.Polygon(b)
    return a.intersection(b).area / a.union(b).area


def arc(degrees, radius=110, thickness=26):
    angles = np.radians(np.linspace(-degrees / 2, degrees / 2, 24) - 90)
    rays = np.column_stack([np.cos(angles), np.sin(angles)])
    return SIZE / 2 + np.concatenate([rays * (radius + thickness), rays[::-1] * radius])


@pytest.mark.parametrize("degrees", [0, 7, 30, 60, 90, -20])
@pytest.mark.parametrize("size", [(200, 12), (120, 40), (60, 30), (30, 9), (180, 90)])
def test_a_box_comes_back_at_any_angle(size, degrees):
    box = cv2.boxPoints(((161.3, 158.6), size, degrees))
    found = round_trip(box)
    assert len(found) == 1
    assert iou(found.polygon(0), box) > 0.85
    quad = found.quads[0]
    assert np.array_equal(quad, found.polygon(0))
    assert shapely.is_ccw(shapely.LinearRing(quad))  # clockwise, with y pointing down
    assert quad[1, 0] - quad[0, 0] >= abs(quad[1, 1] - quad[0, 1])


@pytest.mark.parametrize("degrees", [70, 140, 270])
def test_a_ribbon_follows_an_arc_from_left_to_right(degrees):
    ribbon = round_trip(arc(degrees)).polygon(0)
    assert iou(ribbon, arc(degrees)) > 0.8
    assert shapely.is_ccw(shapely.LinearRing(ribbon))
    assert ribbon[0, 0] < ribbon[len(ribbon) // 2, 0]


def test_touching_words_stay_apart():
    boxes = [cv2.boxPoints(((x, y), (40, 10), 0)) for y in (100, 110) for x in (100, 140)]
    found = round_trip(*boxes)
    assert [iou(found.polygon(i), box) > 0.8 for i, box in enumerate(boxes)] == [True] * 4


@pytest.mark.parametrize("seed", range(10))
def test_components_match_opencv_in_any_block_order(seed):
    random = np.random.default_rng(seed)
    on = random.random((64, 96)) < random.uniform(0.2, 0.6)
    active = random.random((4, 6)) < 0.7
    maps, blocks = cut_into_blocks(np.stack([on * 255, on * 60] * 2).astype(np.uint8))
    order = random.permutation(np.flatnonzero(active))
    found = KernelDecoder().decode(maps[order], blocks[order], 32)[0]

    visible = (on & np.kron(active, np.ones((16, 16), bool))).astype(np.uint8)
    areas = cv2.connectedComponentsWithStats(visible, connectivity=4)[2][1:, cv2.CC_STAT_AREA]
    assert len(found) == np.count_nonzero(areas >= 2)
    assert np.isfinite(found.points).all()


@pytest.mark.parametrize(
    ("shape", "blocks"),
    [
        ((1, 4, 4, 5), [[0, 0]]),
        ((2, 4, 4, 4), [[0, 0]]),
        ((1, 4, 4, 4), [[-1, 0]]),
        ((1, 3, 4, 4), [[0, 0]]),
    ],
)
def test_the_binding_refuses_maps_that_do_not_fit(shape, blocks):
    maps, depths = np.zeros(shape, np.uint8), np.ones(256, np.float32)
    with pytest.raises(ValueError):
        _native.grow_kernels(maps, np.int32(blocks), depths, 9, (0, 0), 2, 0, None)


def test_the_text_map_lifts_a_soft_kernel_on_text_and_sinks_a_sharp_one_beside_it():
    maps = np.zeros((5, 32, 32), np.uint8)
    maps[[1, 3]] = 110
    maps[[0, 2], 4:7, 4:28], maps[4, :16] = 204, 255
    maps[[0, 2], 22:25, 4:28], maps[4, 16:] = 255, 51
    words, lines = KernelDecoder(text_share=0.5).decode(*cut_into_blocks(maps), 32)
    for shapes in (words, lines):
        assert shapes.scores.tolist() == pytest.approx([0.9]) and shapes.boxes[0, 3] < 32
