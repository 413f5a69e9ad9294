import numpy as np
import pytest
import shapely

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses
from outlines import arc, turned
from rendering import corners

MIXED = [corners((0, 0, 50, 10)), arc((200, 200), 100, 20, 200, 340), corners((5, 20, 17, 90))]


def test_gathering_keeps_each_outline_with_its_score():
    shapes, empty = Shapes.from_polygons(MIXED, [0.25, 0.5, 0.75]), Shapes.empty()
    parts = [
        (shapes, shapes.scores > 0.3),
        (empty, empty.scores > 0),
        (shapes, shapes.scores < 0.3),
    ]
    joined = Shapes.gathered(*parts)
    assert joined.scores.tolist() == [0.5, 0.75, 0.25]
    for index, polygon in enumerate([*MIXED[1:], MIXED[0]]):
        np.testing.assert_array_equal(joined.polygon(index), polygon)
    with pytest.raises(IndexError):
        shapes.take(np.array([3]))


def test_boxes_and_heights_of_quads_and_ribbons():
    shapes = Shapes.from_polygons(MIXED)
    assert shapes.boxes[0].tolist() == [0, 0, 50, 10]
    assert courses(shapes).heights == pytest.approx([10, 20, 12], abs=0.01)
    assert shapes.thicknesses == pytest.approx([10, 20, 12], abs=0.01)


@pytest.mark.parametrize("degrees", [0, 20, -20])
def test_a_tall_character_is_as_high_as_it_stands_and_a_column_as_it_is_wide(degrees):
    shapes = Shapes.from_polygons([turned(corners((0, 0, 10, y)), degrees) for y in (20, 60)])
    assert courses(shapes).heights == pytest.approx([20, 10])
    assert shapes.thicknesses == pytest.approx([10, 10])


def test_a_ribbon_gets_a_clockwise_quad_from_the_top_left():
    shapes = Shapes.from_polygons([MIXED[1]])
    np.testing.assert_allclose(shapes.quads[0], corners(shapes.boxes[0]), atol=0.01)


def test_no_shapes_have_no_measures():
    empty = Shapes.gathered()
    assert courses(empty).heights.shape == empty.areas.shape == (0,)
    assert [len(part) for part in Shapes.from_polygons(MIXED).overlaps(empty)] == [0, 0, 0]


def random_outline(rng):
    x, y = rng.uniform(0, 400, 2)
    box = corners((x, y, x + rng.uniform(5, 200), y + rng.uniform(5, 40)))
    start = rng.uniform(0, 360)
    ribbon = arc((x, y), rng.uniform(30, 90), 20, start, start + rng.uniform(40, 300))
    return [box, turned(box, rng.uniform(-90, 90), (x, y)), ribbon][rng.integers(3)]


@pytest.mark.parametrize("offset", [0, 30_000])
def test_overlaps_and_areas_agree_with_shapely(offset):
    rng = np.random.default_rng(0)
    a, b = ([random_outline(rng) + offset for _ in range(60)] for _ in range(2))
    polygons_a, polygons_b = (np.array([shapely.Polygon(p) for p in side]) for side in (a, b))
    expected = shapely.area(shapely.intersection(polygons_a[:, None], polygons_b))
    found = np.zeros_like(expected)
    index_a, index_b, shared = Shapes.from_polygons(a).overlaps(Shapes.from_polygons(b))
    found[index_a, index_b] = shared
    np.testing.assert_allclose(found, expected, atol=0.2)
    assert expected[index_a, index_b].min() > 0
    np.testing.assert_allclose(Shapes.from_polygons(a).areas, shapely.area(polygons_a), rtol=1e-4)


def test_malformed_shapes_are_refused():
    good = Shapes.from_polygons(MIXED)
    with pytest.raises(ValueError, match=r"\(3, 2\)"):
        Shapes.from_polygons([np.zeros((3, 2))])
    with pytest.raises(ValueError, match="finite"):
        Shapes.from_polygons([corners((0, 0, np.nan, 5))]).overlaps(good)
    with pytest.raises(ValueError, match="per outline"):
        Shapes(good.points[:-1], good.starts, good.quads, good.scores).overlaps(good)
