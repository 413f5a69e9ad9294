from collections import defaultdict

import cv2
import numpy as np
import pytest

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from judging import agreement
from rendering import Page, corners

WORDS = "north window garden system paper stone water light morning between history".split()  # noqa: SIM905
LEFT, TOP, RIGHT, BOTTOM = PANE = 230, 50, 780, 910


def document():
    page, random = Page.blank(900, 1600), np.random.default_rng(0)
    for row, top in enumerate(range(8, 1570, 29)):
        words = " ".join(random.choice(WORDS, random.integers(2, 5)))
        page.write(f"{words} {row}", 170 + 41 * (row % 4), top, 18)
    return page


def window():
    page = Page.blank(800, 960, "gainsboro").write("A title above the pane", 240, 10, 18)
    for row, word in enumerate(WORDS):
        page.write(f"{word} folder", 20, 90 + 70 * row, 18)
    return page.bgr


DOCUMENT, WINDOW = document(), window()
PAPER = DOCUMENT.bgr


def frame(down, right=150):
    pixels = WINDOW.copy()
    pixels[TOP:BOTTOM, LEFT:RIGHT] = PAPER[down:, right:][: BOTTOM - TOP, : RIGHT - LEFT]
    return pixels


def true_boxes(down, right=150):
    return np.add(DOCUMENT.lines, (LEFT - right, TOP - down) * 2)


def line_at(result, box):
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    lines = (o for o in result.lines if o.box[0] < x < o.box[2] and o.box[1] < y < o.box[3])
    return next(lines, None)


def carried(changes, *boxes):
    shapes = Shapes.from_polygons(list(map(corners, boxes)))
    return Shapes(*changes.carry(shapes, (1, 1), 0)[0]).boxes.tolist()


@pytest.mark.parametrize(("x", "y"), [(0, -150), (0, -29), (0, 1), (0, 58), (90, 0), (-7, 12)])
def test_a_pane_s_shift_is_found_to_the_pixel(x, y):
    changes = _native.Reference(frame(300)).update(frame(300 - y, 150 - x))
    line, beside = true_boxes(300)[25], [20, 440, 130, 460]
    assert carried(changes, line, beside) == [np.add(line, (x, y, x, y)).tolist(), beside]
    assert changes.stale.sum() < 0.3 * changes.changed.sum()


def test_two_panes_may_scroll_at_once():
    before, after = (np.hstack([frame(300 + by), frame(300 - 2 * by)]) for by in (0, 9))
    boxes = true_boxes(300)[25] + [(0, 0, 0, 0), (800, 0, 800, 0)]
    moved = carried(_native.Reference(before).update(after), *boxes)
    assert (moved - boxes)[:, 1].tolist() == [-9, 18]


def test_another_picture_is_no_motion():
    reference = _native.Reference(frame(300))
    assert not any(reference.update(frame(300)[::step].copy()).moving for step in (-1, 1, -1))


@pytest.mark.parametrize(("x", "y"), [(0, 1), (0, -1), (1, -3), (-1, 0)])
def test_maps_follow_slow_motion_without_rounding_errors_adding_up(x, y):
    reference, maps = _native.Reference(frame(300)), np.zeros((30, 25, 2, 8, 8), np.float32)
    maps[15, 14, 1, 0, 0] = 1
    for step in range(1, 41):
        reference.update(frame(300 - y * step, 150 - x * step)).move(maps, (32, 32))
    plane = maps[:, :, 1].swapaxes(1, 2).reshape(240, 200)
    assert np.argwhere(plane).tolist() == [[15 * 8 + 10 * y, 14 * 8 + 10 * x]]


def test_text_that_fades_in_as_it_scrolls_is_noticed():
    def faded(step):
        pixels, top = frame(300 + 2 * step), 400 - 2 * step
        part = pixels[top : top + 60, LEFT:RIGHT]
        part[:] = 255 - (255 - part) * (step / 40)
        return pixels

    reference = _native.Reference(faded(0))
    assert sum(reference.update(faded(step)).stale[10:15].any() for step in range(1, 30)) > 4


@pytest.mark.parametrize(
    "steps",
    [[(3, 0)] * 14, [(y, 0) for y in (29, 7, 64, -13, -40, 1, 90)], [(0, -5), (0, -21), (0, 9)]],
)
def test_a_scrolling_pane_is_carried_along_and_its_lines_keep_their_ids(detector, steps):
    stream, ids = detector.stream(), defaultdict(set)
    stream.update(frame(200))
    for place in np.cumsum([(200, 150), *steps], axis=0)[1:]:
        result = stream.update(frame(*place))
        assert result.stats.recomputed < 0.5 * result.stats.coverage
        for row, box in enumerate(true_boxes(*place)):
            if box[1] > TOP and box[3] < BOTTOM and (line := line_at(result, box)):
                ids[row].add(line.id)
    assert agreement(result, detector.detect(frame(*place))).f > 0.93
    assert len(ids) > 27 and sum(map(len, ids.values())) <= len(ids) + 1

    emptied = frame(*place)
    emptied[300:420, LEFT:RIGHT] = 255
    assert not any(310 < line.box[1] < 400 < line.box[2] for line in stream.update(emptied).lines)


@pytest.mark.parametrize("read", [False, True])
@pytest.mark.parametrize("step", [7, -7])
def test_most_frames_of_a_slow_scroll_compute_nothing_and_the_last_catches_up(detector, step, read):
    stream, roi, events, free = detector.stream(read), (3, 5, 800, 960), [], 0
    for down in range(300, 300 + 15 * step, step):
        result = stream.update(frame(down), roi=roi)
        events += [line.id for line in result.appeared]
        free += not result.stats.recomputed
        line = line_at(result, true_boxes(down)[25])
        assert abs(line.box[1] - true_boxes(down)[25][1]) < 7
        assert all(crop.size for crop in result.crops(frame(down), "word"))
    assert free >= 7 and len(events) == len(set(events))
    settled = stream.update(frame(down), roi=roi)
    whole = [box for box in true_boxes(down) if box[1] > TOP and box[3] < BOTTOM]
    assert all(line_at(settled, box) for box in whole)


@pytest.mark.parametrize("row", [22, 25])
def test_an_edit_shows_at_once_while_lines_glide(detector, row):
    stream = detector.stream()
    before = [stream.update(frame(down)) for down in (300, 305, 310)][-1]
    edited, box = frame(315), true_boxes(315)[row].astype(int)
    edited[box[1] : box[3] + 1, box[2] - 10 : box[2] + 1] = 255
    after = line_at(stream.update(edited), box)
    assert not before.stats.recomputed and after.id != line_at(before, true_boxes(310)[row]).id


def test_a_glide_that_is_undone_puts_the_lines_back(detector):
    stream = detector.stream()
    results = [stream.update(frame(down)) for down in (300, 305, 310, 305)]
    before, after = ({line.id: line.box for line in results[i].lines} for i in (1, 3))
    assert not results[2].stats.recomputed and before.items() <= after.items()


def test_rows_that_begin_alike_move_as_a_whole():
    def log(first):
        page = Page.blank(900, 600)
        for row in range(20):
            words = (WORDS[(first + row) * step % 11] for step in (1, 2, 3, 5))
            page.write("2027-01-02 INFO worker served: " + " ".join(words), 20, 10 + 29 * row, 18)
        return page

    changes = _native.Reference(log(0).bgr).update(log(1).bgr)
    line = log(0).lines[10]
    assert carried(changes, line) == [np.add(line, (0, -29, 0, -29)).tolist()]


def test_a_line_that_slides_into_a_pane_appears_once_and_whole(detector):
    stream, appeared = detector.stream(), []
    for down in range(200, 290, 2):
        appeared += stream.update(frame(down)).appeared * (down > 204)
    entering = [line for line in appeared if line.box[1] > BOTTOM - 40]
    assert 2 <= len(entering) <= 3 and not any(line.cut_off for line in entering)


def test_lines_at_a_pane_s_edges_are_cut_off_once_it_has_scrolled(detector):
    # Both edges then hide the outer third of a line. Nothing draws them.
    def seen(down):
        pixels = np.full_like(WINDOW, 255)
        pixels[TOP : TOP + 6 * 29 + 7] = frame(down)[TOP : TOP + 6 * 29 + 7]
        pixels[:, :LEFT] = pixels[:, RIGHT:] = 255
        return pixels

    stream, last = detector.stream(), DOCUMENT.lines[10][1] + 4
    for down in (*range(last - 40, last + 1, 5), last):
        result = stream.update(seen(down))
    assert [line.cut_off for line in result.lines] == [True, *[False] * 5, True]


def test_a_dragged_window_costs_next_to_nothing(detector):
    def desktop(x, y):
        pixels = np.full((700, 900, 3), 120, np.uint8)
        pixels[y : y + 400, x : x + 600] = PAPER[:400, 140:740]
        return pixels

    stream = detector.stream()
    first = stream.update(desktop(50, 60))
    for x, y in ((57, 71), (90, 75), (101, 130)):
        result = stream.update(desktop(x, y))
        assert result.stats.recomputed < 0.2 * result.stats.coverage
        assert not (result.appeared or result.ended or any(line.cut_off for line in result.lines))
    moved = [np.add(line.box, (51, 70) * 2) for line in first.lines]
    np.testing.assert_allclose([line.box for line in result.lines], moved, atol=2)


def camera_frame(step, sign=False):
    scene = cv2.resize(
        np.random.default_rng(0).integers(90, 256, (60, 80, 3), np.uint8), (800, 600)
    )
    page = (
        Page.blank(800, 600).write("Central Station", 200, 150, 40).write("Tickets", 250, 260, 30)
    )
    page = page.write("Closed today", 200, 400, 36) if sign else page
    scene[120:480, 170:560] = page.bgr[120:480, 170:560]
    matrix = cv2.getRotationMatrix2D((400, 300), 0.2 * step, 1 + 0.002 * step)
    matrix[:, 2] += (-3.4 * step, 1.3 * step)
    return cv2.warpAffine(scene, matrix, (800, 600), borderMode=cv2.BORDER_REFLECT)


def test_a_panning_camera_is_followed_and_new_text_shows_at_once(detector):
    stream, shares = detector.stream(), []
    for step in range(12):
        result = stream.update(camera_frame(step, sign=step >= 8))
        assert agreement(result, detector.detect(camera_frame(step, sign=step >= 8))).f == 1
        assert len(result.appeared) == {0: 2, 8: 1}.get(step, 0)
        shares.append(result.stats.recomputed / result.stats.coverage)
    assert np.mean(shares[2:]) < 0.6
    assert [stream.update(camera_frame(11, True)).stats.recomputed for _ in range(3)][-1] == 0


def test_the_last_line_of_a_log_shows_at_once_and_is_not_cut_off(detector):
    stream = detector.stream()
    for first in range(5):
        page = Page.blank(600, 400)
        for row in range(10):
            page.write(
                f"{WORDS[(first + row) % 11]} was served {first + row}", 30, 30 + 29 * row, 18
            )
        result = stream.update(page.bgr)
        assert len(result.appeared) == (1 if first else 10)
        assert not any(line.cut_off for line in result.lines)


@pytest.mark.parametrize("header", [0, 70])
def test_lines_keep_their_ids_as_a_page_scrolls_by_parts_of_a_pixel(detector, header):
    stream, appeared = detector.stream(), []
    for step in range(50):
        shift = np.array([[1, 0, -140], [0, 1, -9.0 - 1.3 * step]])
        view = cv2.warpAffine(PAPER, shift, (560, 330))
        result = stream.update(np.vstack([np.full((header, 560, 3), 255, np.uint8), view]))
        appeared += result.appeared * (step > 0)
    assert 2 <= len(appeared) <= 3 and not any(line.cut_off for line in appeared)


def test_a_subtitle_does_not_drift_with_the_picture():
    scenery = np.random.default_rng(0).integers(0, 256, (40, 90, 3), np.uint8)
    scenery, reference = cv2.resize(scenery, (900, 400)), None
    for step in range(3):
        pixels = np.full((320, 704, 3), 255, np.uint8)
        turn = cv2.getRotationMatrix2D((450, 200), 0.6 * step, 1) - [[0, 0, 5 * step], [0, 0, 0]]
        pixels[:, 64:] = cv2.warpAffine(scenery, turn, (640, 320), borderMode=cv2.BORDER_REFLECT)
        pixels[192:224, 192:512] = PAPER[4:36, 160:480]
        reference = reference or _native.Reference(pixels)
        changes = reference.update(pixels)
    subtitle = [192, 190, 510, 226]
    assert changes.moving and carried(changes, subtitle) == [subtitle]


def blurred_frame(down):
    pixels, shift = WINDOW.copy(), np.array([[1, 0, -150], [0, 1, -down]])
    pixels[TOP:BOTTOM, LEFT:RIGHT] = cv2.warpAffine(PAPER, shift, (RIGHT - LEFT, BOTTOM - TOP))
    return pixels


def test_a_fast_blurred_scroll_leaves_no_line_above_the_pane_and_holds_only_the_last(detector):
    stream = detector.stream()
    for down in 200 + 90.5 * np.arange(4):
        result = stream.update(blurred_frame(down))
        assert sum(line.box[3] < TOP for line in result.lines) == 1  # the title
        whole = [box for box in true_boxes(down) if box[1] > TOP + 29 and box[3] < BOTTOM - 29]
        assert all(line_at(result, box) for box in whole)


def test_a_faint_word_on_its_own_is_not_lost_as_it_scrolls(detector):
    page = Page.blank(1024, 1200, (30,) * 3).write("Save", 760, 700, 14, (60,) * 3)
    for top in range(0, 1170, 24):
        page.write(f"line number {top} of the text that fills the left", 20, top, 15, (60,) * 3)
    stream, (left, top, right, bottom) = detector.stream(), page.lines[0]
    for down in (0, 35, 82, 119, 175, 206, 252, 308):
        result = stream.update(page.bgr[down : down + 640])
    assert line_at(result, (left, top - down, right, bottom - down))
