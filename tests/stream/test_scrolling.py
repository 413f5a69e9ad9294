import numpy as np
import pytest

from gtd_sdk.stream.scrolling import find_scroll, shift_down
from judging import agreement
from rendering import Page

WORDS = "north window garden system paper stone water light morning between history".split()  # noqa: SIM905
PANE = np.s_[50:910, 230:780]


def document():
    page, random = Page.blank(550, 1600), np.random.default_rng(0)
    for top in range(8, 1570, 29):
        page.write(" ".join(random.choice(WORDS, random.integers(2, 7))), 20, top, 18)
    return page.bgr


def window():
    page = Page.blank(800, 960, "gainsboro").write("A title above the pane", 240, 10, 18)
    for row, word in enumerate(WORDS):
        page.write(f"{word} folder", 20, 90 + 70 * row, 18)
    return page.bgr


DOCUMENT, WINDOW = document(), window()


def frame(offset):
    pixels = WINDOW.copy()
    pixels[PANE] = DOCUMENT[offset : offset + 860]
    return pixels


@pytest.mark.parametrize("by", [-40, -3, 0, 1, 33, 99])
def test_rows_shift_in_place(by):
    rows = np.arange(100)
    shift_down(rows, by)
    assert rows.tolist() == [row - by if 0 <= row - by < 100 else row for row in range(100)]


@pytest.mark.parametrize("by", [-150, -29, 1, 58])  # two are whole rows of text
def test_a_pane_s_scroll_is_found_to_the_pixel(by):
    changed = np.zeros((30, 25), bool)
    changed[1:29, 7:24] = changed[0, 0] = True
    scroll = find_scroll(frame(300 - by), frame(300), changed)
    assert (scroll.rows, scroll.columns, scroll.by) == (slice(1, 29), slice(7, 24), by)
    assert find_scroll(frame(300)[::-1], frame(300), changed) is None


@pytest.mark.parametrize("steps", [[3] * 12, [29, 7, 64, -13, -40, 1, 90]])
def test_a_scrolling_pane_is_carried_along_and_its_lines_keep_their_ids(detector, steps):
    stream, owners = detector.stream(), {}
    stream.update(frame(200))
    for offset in 200 + np.cumsum(steps):
        result = stream.update(frame(offset))
        assert 0 < result.stats.recomputed < 0.5 * result.stats.coverage
        for line in result.lines:
            x0, y0, _, y1 = line.box
            if x0 > 230 and y0 > 55 and y1 < 905:
                owners.setdefault(int((y0 + y1) / 2 + offset - 54) // 29, set()).add(line.id)
    assert agreement(result, detector.detect(frame(offset))).f > 0.96
    assert len(owners) > 27 and sum(map(len, owners.values())) <= len(owners) + 2

    emptied = frame(offset)
    top = 50 + 6 + 17 * 29 - offset  # between two rows: a sliver of one may or may not be found
    emptied[top : top + 4 * 29, 230:780] = 255
    assert len(stream.update(emptied).lines) == len(detector.detect(emptied).lines)
