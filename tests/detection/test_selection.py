import cv2
import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.detection.selection import Selection, SelectionSettings
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.result.building import build_lines
from outlines import turned
from rendering import Page, corners

SETTINGS = read_bundle(DEFAULT_BUNDLE).manifest.detector.selection


def box(x, y, width, height=16):
    return (x, y, x + width, y + height)


def selected(*levels, threshold=0.8, settings=SETTINGS, size=(4000, 4000), origin=(0, 0)):
    """Each level is its words and its lines, as boxes with their scores."""
    found = [
        tuple(Shapes.from_polygons(list(map(corners, kind)), [*kind.values()]) for kind in level)
        for level in levels
    ]
    candidates = [(*level, (4**index,) * 2, 0) for index, level in enumerate(found)]
    text = Selection(settings, 0.8, 0.1, threshold, None).select(candidates, size, origin)
    return {line.box: {word.box: word.score for word in line.words} for line in build_lines(text)}


def boxes(found):
    return {line: [*words] for line, words in found.items()}


def test_disagreeing_heads_are_reconciled():
    lines = {
        box(0, 0, 200): 0.85,  # kept for its words
        box(0, 12, 200): 0.85,
        box(0, 3, 62): 0.95,  # covered by a word of the first line
        box(0, 100, 80): 0.95,
        box(0, 200, 80): 0.85,
    }
    words = {
        box(0, 0, 60): 0.9,
        box(100, 9, 60): 0.9,  # mostly in the second line
        box(190, 0, 60): 0.9,  # barely touches a line
        box(400, 0, 60): 0.7,
    }
    assert boxes(selected((words, lines), settings=SelectionSettings())) == {
        box(0, 0, 200): [box(0, 0, 60)],
        box(0, 12, 200): [box(100, 9, 60)],
        box(0, 100, 80): [box(0, 100, 80)],
        box(190, 0, 60): [box(190, 0, 60)],
    }


@pytest.mark.parametrize(
    ("word", "line", "expected"), [(0.7, 0.98, 0.88), (0.62, 0.98, 0.82), (0.7, 0.85, None)]
)
def test_a_sure_line_speaks_for_a_weak_word(word, line, expected):
    words = {box(0, 0, 20): word, box(30, 0, 100): 0.99}
    (found,) = selected((words, {box(0, 0, 130): line})).values()
    assert found.get(box(0, 0, 20)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("others", "side", "expected"), [(3, 20, 0.75), (30, 20, 0.825), (30, 36, 0.75)]
)
def test_a_lone_mark_is_surer_among_much_text_of_its_size(others, side, expected):
    mark = box(0, 0, side, side)
    words = {mark: 0.75} | {box(0, 50 + 40 * row, 20, 20): 0.95 for row in range(others)}
    assert selected((words, {}), threshold=0.5)[mark][mark] == pytest.approx(expected)


def test_dust_on_a_page_is_dropped_and_a_lone_digit_is_not():
    rows = [box(100, 100 * row, 800, 60) for row in range(8)]
    digit, dust = box(950, 0, 25, 55), box(1200, 300, 12, 15)

    def kept(found):
        return [*selected((dict.fromkeys(found, 0.85),) * 2)]

    assert kept([*rows, digit, dust]) == [*rows, digit]
    assert kept([*rows[:2], dust]) == [*rows[:2], dust]


@pytest.mark.parametrize(
    ("row_height", "score", "kept"), [(30, 0.85, True), (60, 0.85, False), (60, 0.97, True)]
)
def test_small_print_is_dust_only_if_it_is_unclear_and_on_a_fine_scan(row_height, score, kept):
    digit = box(950, 0, 0.25 * row_height, 0.4 * row_height)
    found = {box(100, 100 * row, 800, row_height): 0.99 for row in range(8)} | {digit: score}
    assert (digit in selected((found, {**found, digit: 0.85}))) == kept


def test_shapes_are_held_inside_the_image_and_those_beside_it_dropped():
    words = dict.fromkeys([box(-5, 0, 60), box(0, 100, 30)], 0.9)
    assert [*selected((words, {}), size=(40, 60), origin=(100, 7))] == [(100, 7, 140, 23)]


def justified(left, top, random, width=300):
    """The words of a line whose spaces are all alike."""
    count, space = random.integers(4, 7), random.choice([3, 4, 6, 12])
    cuts = np.sort(random.choice(np.arange(40, width - 30, 30), count - 1, replace=False))
    cuts += random.integers(-7, 8, count - 1)
    starts, ends = [0, *cuts + space], [*cuts, width]
    return [box(left + int(x0), top, int(x1 - x0)) for x0, x1 in zip(starts, ends, strict=True)]


@pytest.mark.parametrize("seed", range(5))
def test_lines_part_at_a_narrow_gutter_and_join_across_a_wide_space(seed):
    random = np.random.default_rng(seed)
    rows = [justified(0, 20 * row, random) + justified(308, 20 * row, random) for row in range(8)]
    lines = [box(0, 20 * row, 608) for row in range(1, 8)]
    lines += [(0, 0, rows[0][1][2], 16), (rows[0][2][0], 0, 608, 16)]
    words = dict.fromkeys((word for row in rows for word in row), 0.99)
    level = words, dict.fromkeys(lines, 0.99)
    columns = [box(x, 20 * row, 300) for x in (0, 308) for row in range(8)]
    assert sorted(tuple(map(round, line)) for line in selected(level)) == columns
    assert {*selected(level, settings=SelectionSettings())} == {*lines}


def test_a_gutter_is_known_beyond_a_picture_and_after_a_short_word():
    words = [box(x, 20 * row, 148) for row in range(6) for x in (0, 152, 312, 464)]
    lines = [box(x, 20 * row, 300) for row in range(6) for x in (0, 312)]
    bridged = [box(280, 300, 20), box(312, 300, 200)]
    level = dict.fromkeys(words + bridged, 0.99), dict.fromkeys([*lines, box(280, 300, 232)], 0.99)
    assert sorted(selected(level)) == sorted(lines + bridged)


@pytest.mark.parametrize("rows_of_prose", [0, 8])
def test_the_aligned_spaces_of_a_typewriter_are_no_gutter(rows_of_prose):
    words = {box(68 * column, 20 * row, 60): 0.99 for column in range(4) for row in range(8)}
    words |= {box(x, 200 + 20 * row, 131): 0.99 for row in range(rows_of_prose) for x in (0, 133)}
    lines = {box(0, word[1], 264): 0.99 for word in words}
    assert [*selected((words, lines))] == [*lines]


@pytest.mark.parametrize(
    ("left", "right", "border"), [(104, 88, 100), (135, 120, 127.5), (145, 128, 130)]
)
def test_lines_side_by_side_stop_between_their_words(left, right, border):
    words = {box(0, 0, 100): 0.95, box(130, 0, 70): 0.95}
    lines = {(0, 0, left, 16): 0.95, (right, 0, 200, 16): 0.95}
    assert boxes(selected((words, lines))) == {
        (0, 0, border, 16): [box(0, 0, 100)],
        (border, 0, 200, 16): [box(130, 0, 70)],
    }


def test_letters_one_under_the_other_are_a_word_unless_they_stand_in_rows_of_text():
    letters = {box(100, 60 * row, 32, 34): 0.95 for row in range(4)}
    small_print, column = box(400, 70, 90, 10), (100, 0, 132, 214)
    found = boxes(selected((letters | {small_print: 0.9},) * 2))
    assert found == {column: [column], small_print: [small_print]}
    for other in (box(900, 60, 200, 34), box(90, 240, 60, 34)):
        assert len(selected((letters | {other: 0.9},) * 2)) == 5
    digits = {box(100, 60 * row, 26, 34): 0.95 for row in range(4)}
    assert len(selected((digits, digits))) == 4


def test_neighbouring_lines_give_up_the_margins_that_they_share():
    lines = {box(0, 18 * row, 300, 20): 0.99 for row in range(3)}
    assert [*selected(({}, lines))] == [(0, 0, 300, 19), (0, 19, 300, 37), (0, 37, 300, 56)]


def above(found, threshold):
    lines = {
        line: {word: score for word, score in words.items() if score >= np.float32(threshold)}
        for line, words in found.items()
    }
    return {line: words for line, words in lines.items() if words}


@pytest.mark.parametrize("seed", range(20))
def test_weak_clutter_changes_nothing_for_what_reaches_the_bar(seed):
    random = np.random.default_rng(seed)

    def clutter(side):
        sizes = random.uniform((0, 0, 15, 10), (side, side, 90, 30), (40, 4)).round()
        return {box(*size): random.uniform(0.3, 1) for size in sizes.tolist()}

    levels = [(clutter(side), clutter(side)) for side in (400, 300)]
    hopeful = [
        [
            {b: s for b, s in kind.items() if s >= least}
            for kind, least in zip(level, (0.6, 0.8), strict=True)
        ]
        for level in levels
    ]
    strong, everything = selected(*hopeful), selected(*levels, threshold=0)
    assert 10 < len(strong) < len(everything)
    assert above(everything, 0.8) == strong


@pytest.mark.parametrize("degrees, rows, is_level", [(12, 6, True), (12, 2, False), (35, 6, False)])
def test_a_short_word_that_tilts_a_little_takes_the_slope_of_its_page(degrees, rows, is_level):
    quads = [corners(box(0, 30 * row, 300)) for row in range(rows)]
    quads.append(turned(corners(box(-14, -8, 28)), degrees) + np.float32((100, 300)))
    shapes = Shapes.from_polygons(quads, [0.95] * len(quads))
    selection = Selection(SETTINGS, 0.8, 0.1, 0.8, None)
    text = selection.select([(shapes, shapes, (1, 1), 0)], (400, 400), (0, 0))
    expected = corners(box(86, 292, 28)) if is_level else quads[-1]
    for found in (text.lines, text.words):
        np.testing.assert_allclose(found.polygon(rows), expected, atol=0.01)


def test_a_higher_threshold_keeps_exactly_what_scores_that_much():
    page = Page.blank(520, 260)
    for row, text in enumerate(["total = 3 { a | b };", "if x < 7 - y", "1", "- o -", "Sum & 9"]):
        page.write(text, 20, 15 + 45 * row, 11 + 2 * row, (40 * row,) * 3)
    image = cv2.GaussianBlur(page.bgr, (0, 0), 0.9)

    def found(threshold):
        lines = Detector(threshold=threshold, threads=1).detect(image).lines
        assert all(line.score == max(word.score for word in line.words) for line in lines)
        return {line.box: {word.box: word.score for word in line.words} for line in lines}

    everything, counts = found(0), set()
    for threshold in (0.3, 0.7, 0.8, 0.9, 0.95, 0.98):
        assert found(threshold) == above(everything, threshold)
        counts.add(sum(map(len, above(everything, threshold).values())))
    assert len(counts) >= 4


@pytest.mark.parametrize("character", "1Il")
def test_min_text_height_keeps_a_narrow_character_that_is_tall_enough(character):
    page = Page.blank(300, 200).write(character, 120, 50, 50).write("small print", 20, 160, 16)
    height = page.lines[0][3] - page.lines[0][1]
    # A bare stroke scores near the default threshold, which is not what is tested.
    (line,) = (
        Detector(min_text_height=0.9 * height, threshold=0.6, threads=1).detect(page.bgr).lines
    )
    assert line.box[3] < 150
    assert not Detector(min_text_height=2 * height, threshold=0.6, threads=1).detect(page.bgr).lines
