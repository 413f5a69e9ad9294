import numpy as np
import pytest

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.layout.order import reading_order
from gtd_sdk.result.building import build_lines
from outlines import arc, paragraphs_of, text_of, turned
from rendering import corners

HEIGHT = 16


def shuffled(polygons):
    """The polygons, and as their scores their places in the list."""
    order = np.random.default_rng(0).permutation(len(polygons))
    return [polygons[index] for index in order], order


def line(x, y, width, height=HEIGHT):
    return (x, y, x + width, y + height)


def prose(x, y, rows, width=300, pitch=22):
    """A paragraph with a ragged right edge and a short last line."""
    widths = [width - (row * 17) % 40 for row in range(rows - 1)] + [width * 0.45]
    return [line(x, y + row * pitch, w) for row, w in enumerate(widths)]


def table(y, rows, *columns, pitch=22, sag=0):
    """Each column is (x, least width, most width)."""
    rng = np.random.default_rng(1)
    return [
        line(x, y + row * pitch + sag * index, rng.uniform(least, most))
        for row in range(rows)
        for index, (x, least, most) in enumerate(columns)
    ]


def wrapping_table(lines_in_cells):
    """Each name is centred beside the lines of its description."""
    boxes, y = [], 0
    for count in lines_in_cells:
        boxes += [line(0, y + 10 * (count - 1), 60 + 25 * count), *prose(300, y, count, 400, 20)]
        y += 20 * count + 2
    return boxes


def vertical(x, y, lengths):
    return [(x - 30 * i, y, x - 30 * i + 20, y + length) for i, length in enumerate(lengths)]


def two_columns(y):
    return prose(0, y, 6) + prose(330, y, 6)


PAGES = {
    "columns": two_columns(0),
    "columns under spanning headings": [
        *[line(150, 0, 330, 30), *two_columns(50)],
        *[line(0, 210, 500, 30), *two_columns(260)],
    ],
    "aligned paragraph gaps": [b for x in (0, 330) for y in (0, 160) for b in prose(x, y, 5)],
    "three uneven columns": prose(0, 0, 70) + prose(330, 0, 9) + prose(660, 0, 4),
    "columns off each other's baselines": prose(0, 0, 8) + prose(330, 11, 8),
    "heading over two of three columns": [line(0, 0, 600), *two_columns(40), *prose(660, 0, 9)],
    "running head and page number": [
        *[line(0, 0, 200), line(590, 0, 40)],
        *[*two_columns(60), line(0, 260, 20)],
    ],
    "short heading after columns": [*two_columns(0), line(0, 160, 90), *prose(0, 186, 4, 630)],
    "table between columns": [
        *two_columns(0),
        *table(170, 4, (0, 40, 90), (270, 70, 90), (500, 30, 60)),
        *two_columns(300),
    ],
    "side bar": [line(0, 33 * i, 90 + i % 3 * 20) for i in range(10)] + prose(200, 0, 16, 600),
    "receipt": table(0, 12, (0, 150, 260), (330, 40, 60)),
    "sagging receipt": table(0, 12, (0, 150, 260), (330, 40, 60), pitch=18, sag=8),
    "form": table(0, 8, (0, 50, 130), (160, 60, 320), pitch=30),
    "wordy table": table(0, 8, (0, 20, 30), (60, 200, 240), (330, 200, 240), (600, 40, 60)),
    "table whose cells wrap": wrapping_table([1, 2, 1, 2, 2, 2, 1, 2, 2, 1, 2, 2]),
    "form with centred labels": [
        line(150 * column, 100 * row + 22 * (place - count / 2), 60)
        for row, counts in enumerate([(2, 1, 2), (1, 3, 1), (2, 4, 1)])
        for column, count in enumerate(counts)
        for place in range(count)
    ],
    "page number under the shorter column": [*prose(0, 0, 6), *prose(330, 0, 8), line(0, 190, 20)],
    "narrow columns that break into words": [
        box
        for x in (0, 156)
        for row in range(12)
        for box in [line(x, 22 * row, 140)] * (row % 3 == 0)
        or [line(x, 22 * row, 50), line(x + 90, 22 * row, 50)]
    ],
    "numbered code": table(0, 30, (0, 18, 20), (50, 100, 600)),
    "menu bar": [*table(0, 1, *[(70 * i, 30, 50) for i in range(6)]), *prose(0, 40, 5, 600)],
    "chat": [b for turn in range(6) for b in prose(turn % 2 * 340, turn * 90, 3)],
    "uneven digits": [
        line(90 * i, 60 * row + (i + row) % 2 * 11, 9) for row in range(6) for i in range(6)
    ],
    "vertical": vertical(300, 0, [400, 380, 150, 400, 44]),
    "vertical tiers under a title": [
        line(150, 0, 180, 24),
        *vertical(300, 50, [300] * 6),
        *vertical(300, 390, [300] * 6),
    ],
    "speech bubbles in two panels": [
        box for y in (0, 350) for x in (400, 120) for box in vertical(x, y, [140, 70, 100])
    ],
    "vertical block in a page": [*prose(0, 0, 6, 600), *vertical(300, 170, [200, 120, 180])],
}


def read(polygons):
    lines, places = shuffled(polygons)
    paragraphs = paragraphs_of(text_of(lines, line_scores=places))
    return [[int(line.score) for line in paragraph.lines] for paragraph in paragraphs]


@pytest.mark.parametrize("skew", [0, 3, -10])
@pytest.mark.parametrize("name", PAGES)
def test_reading_order(name, skew):
    if name == "uneven digits":
        skew = 0  # lone characters do not show a page's skew
    paragraphs = read([turned(corners(box), skew) for box in PAGES[name]])
    assert [index for paragraph in paragraphs for index in paragraph] == [*range(len(PAGES[name]))]


def test_paragraphs_end_at_headings_gaps_indents_and_columns():
    indented = [line(25, 200, 275), *prose(0, 222, 3)]
    boxes = [line(0, 0, 280, 32), *prose(0, 36, 4), *prose(0, 134, 3), *indented, *prose(330, 0, 9)]
    assert [len(paragraph) for paragraph in read(list(map(corners, boxes)))] == [1, 4, 3, 4, 9]


def test_a_cell_that_nearly_touches_the_next_is_still_a_cell_and_a_bullet_is_none():
    boxes = table(0, 5, (0, 100, 150), (200, 60, 90))
    boxes[4] = line(0, 44, 188)
    bullets = [box for y in (200, 222, 244) for box in (line(0, y, 12), line(24, y, 300))]
    assert [len(paragraph) for paragraph in read(list(map(corners, boxes + bullets)))] == [
        1
    ] * 10 + [6]


def test_a_justified_line_with_wide_spaces_stays_in_its_paragraph():
    loose = [line(0, 44, 70), line(115, 44, 70), line(230, 44, 70)]
    boxes = [line(0, 0, 300), line(0, 22, 300), *loose, line(0, 66, 120)]
    assert read(list(map(corners, boxes))) == [[*range(6)]]


def word_order(words, outline):
    words, places = shuffled(words)
    (only,) = build_lines(text_of([outline], words, word_scores=places))
    return [int(word.score) for word in only.words]


@pytest.mark.parametrize("degrees", [0, 30, 70, -45, -90, -100])
def test_words_are_ordered_along_a_straight_line(degrees):
    words = [turned(corners(line(50 * i, 0, 40)), degrees) for i in range(6)]
    assert word_order(words, turned(corners(line(0, 0, 290)), degrees)) == [*range(6)]


def test_words_are_ordered_around_a_curve():
    words = [arc((0, 0), 100, 20, 120 + 50 * i, 160 + 50 * i, 3) for i in range(6)]
    assert word_order(words, arc((0, 0), 100, 20, 120, 410, 20)) == [*range(6)]


def test_lines_own_their_read_only_geometry():
    source = Shapes.from_polygons([corners(line(0, 0, 90)), arc((0, 300), 100, 20, 200, 340)])
    built = build_lines(TextShapes(source, source, np.arange(2)))
    expected = source.points.copy()
    source.points[:] = source.quads[:] = 0
    np.testing.assert_array_equal(np.concatenate([each.polygon for each in built]), expected)
    assert not any(each.polygon.flags.writeable or each.quad.flags.writeable for each in built)


@pytest.mark.parametrize("seed", range(20))
def test_any_clutter_keeps_every_word_and_line_once(seed):
    rng = np.random.default_rng(seed)

    def clutter(count):
        places = rng.integers(0, 20 + 100 * seed, (count, 2))
        sizes = rng.integers(1, (200, 30), (count, 2))
        boxes = np.concatenate([places, places + sizes], 1)
        return [turned(corners(box), rng.choice([0, 0, 0, 40, 90])) for box in boxes]

    words, places = shuffled(clutter(200))
    text = text_of(clutter(80), words, [0] * 80, places, lone_line_margin=1)
    ordered = [each for paragraph in paragraphs_of(text) for each in paragraph.lines]
    scores = sorted(word.score for each in ordered for word in each.words)
    assert scores == [*range(200)]
    assert len(ordered) == len(text.lines)


def test_nothing_gives_no_paragraphs():
    assert paragraphs_of(text_of([])) == ()


@pytest.mark.parametrize("skew", [0, 3, -10])
@pytest.mark.parametrize(
    ("name", "cells"),
    [("receipt", 2), ("wordy table", 4), ("form", 2), ("columns", 1), ("chat", 1), ("vertical", 1)],
)
def test_the_cells_of_a_table_s_row_share_its_number(name, cells, skew):
    text = text_of([turned(corners(box), skew) for box in PAGES[name]])
    rows = reading_order(text.lines.quads, text.word_counts).rows
    assert rows.tolist() == [index // cells for index in range(len(rows))]


@pytest.mark.parametrize(("counts", "by_rows"), [((4, 5) * 8, True), ((5, 6, 7, 4, 6) * 4, False)])
def test_a_listing_differs_from_prose_by_its_steady_number_of_fields(counts, by_rows):
    quads = np.array(list(map(corners, table(0, 8, (0, 280, 300), (330, 280, 300)))))
    order = reading_order(quads, np.array(counts[:16])).lines.tolist()
    assert order == ([*range(16)] if by_rows else [*range(0, 16, 2), *range(1, 16, 2)])


def test_a_listing_with_as_many_fields_on_both_sides_shows_by_its_ragged_numbers():
    boxes = np.array(table(0, 8, (0, 280, 300), (330, 280, 300)))
    boxes[1::2, 0] += [0, 30, 10, 20, 0, 30, 20, 10]
    boxes[1::2, 2] = [600, 640, 610, 650, 620, 590, 660, 630]
    order = reading_order(np.array(list(map(corners, boxes))), np.full(16, 4))
    assert order.lines.tolist() == [*range(16)]


def test_a_short_cell_with_a_tilted_outline_stays_in_its_row():
    quads = np.array([corners((x, y, x + 30, y + 11)) for y in (0, 18, 36) for x in (0, 150, 300)])
    quads[3, 1:3, 1] += 3
    assert reading_order(quads, np.ones(9, int)).rows.tolist() == [0] * 3 + [1] * 3 + [2] * 3
