import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.reading.reader import Reader
from rendering import Page

LINES = "Train to Leeds", "Platform seven", "Now boarding", "Mind the doors"


def board(*texts, shift=0):
    page = Page.blank(480, 320)
    for row, text in enumerate(texts):
        page.write(text, 40, 60 + 56 * row - shift, 28)
    return page.bgr


@pytest.fixture
def counts(monkeypatch):
    """How many lines the reader was given, call by call."""
    seen, read = [], Reader.read

    def counting(self, image, bearings):
        seen.append(len(bearings.lines))
        return read(self, image, bearings)

    monkeypatch.setattr(Reader, "read", counting)
    return seen


def test_each_line_is_read_once_and_its_characters_move_with_it(counts):
    with Detector().stream(read=True) as stream:
        first = stream.update(board(*LINES[:3]))
        moved = stream.update(board(*LINES, shift=16))
    assert (moved.text.split("\n"), counts) == (list(LINES), [3, 1])
    before, after = (result.words[0].characters[0].box for result in (first, moved))
    np.testing.assert_allclose(np.subtract(before, after), (0, 16, 0, 16), atol=3)


def test_events_name_the_lines_that_began_and_ended():
    def events(*texts):
        result = stream.update(board(*texts))
        return [line.text for line in result.appeared], [line.text for line in result.ended]

    with Detector().stream(read=True) as stream:
        assert events(*LINES[:2]) == (list(LINES[:2]), [])
        assert events(*LINES[:2]) == ([], [])
        assert stream.update(board(*LINES[:2])).text == "\n".join(LINES[:2])
        assert events(LINES[0], LINES[2]) == ([LINES[2]], [LINES[1]])
        assert events() == ([], [LINES[0], LINES[2]])


def test_a_line_at_the_edge_is_cut_off():
    with Detector().stream() as stream:
        lines = stream.update(board(*LINES[:2], shift=68)).lines
    assert [line.cut_off for line in lines] == [True, False]
