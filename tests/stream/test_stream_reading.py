import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.reader import Reader
from gtd_sdk.reading.strips import Letters
from gtd_sdk.stream.readings import Readings
from rendering import Page, corners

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


@pytest.mark.parametrize(
    ("readings", "shown"),
    [
        ([("Gate 8", 0.95)], ["Gate 8"]),
        ([("Gate 8", 0.6), ("Gate 3", 0.7), ("Gate 8", 0.6), ("Gate 8", 0.6)], ["Gate 8"]),
        ([("Gate 3", 0.5), ("Gate 8", 0.8), ("Gate 8", 0.8)], ["Gate 3", "Gate 8"]),
        ([("Gale", 0.2), ("Gate 8", 0.99), ("Gate 8", 0.99)], ["Gale", "Gate 8"]),
    ],
)
def test_readings_of_a_doubtful_line_vote_and_a_new_text_has_a_new_id(readings, shown):
    def look_at(lines, _):
        text, confidence = readings.pop(0)
        codes, none = np.array(list(map(ord, text)), np.uint32), np.zeros(1, bool)
        chances = np.full(len(text), confidence ** (1 / len(text)))
        letters = Letters(np.zeros(len(text), int), codes, np.zeros((len(text), 2)), chances)
        return Look(Bearings(lines, courses(lines), courses(lines).directions, none, none), letters)

    known, ids, texts = Readings(lambda line_id: line_id + 1), [0], set()
    line, readings = Shapes.from_polygons([corners((0, 0, 90, 20))]), list(readings)
    for _ in range(16):
        known.take(line, ids, known.due(ids, ids), look_at)
        letters = known.look(line, ids, np.ones(1, bool)).letters
        texts.add((ids[0], "".join(map(chr, letters.codes))))
    assert not readings and sorted(texts) == list(enumerate(shown))


def test_a_line_that_comes_back_has_a_new_id_and_is_not_read_again(counts):
    with Detector().stream(read=True) as stream:
        texts = [f"Gate {number} is open" for number in (1, 2, 3, 4, 5, 6, 7, 1, 2)]
        lines = [stream.update(board(text)).lines[0] for text in texts]
    assert [line.text for line in lines] == texts
    assert len({line.id for line in lines}) == 9 and counts == [1] * 7


def test_a_line_that_was_missed_for_a_frame_is_not_read_again(counts):
    with Detector().stream(read=True) as stream:
        results = [stream.update(board(*texts)) for texts in (LINES[:2], LINES[:1], LINES[:2])]
    assert counts == [2] and results[2].text == results[0].text


def test_a_caret_that_goes_on_blinking_makes_no_events(counts):
    page = Page.blank(480, 160).write("Train to Leeds", 40, 60, 20)
    bare, marked, (_, top, right, bottom) = page.bgr, page.bgr.copy(), page.words[1]
    marked[top - 6 : bottom + 6, right - 1] = 150  # it touches the "o"
    with Detector().stream(read=True) as stream:
        results = [stream.update(frame) for frame in (bare, marked) * 5]
    assert [len(result.appeared) for result in results] == [1, 1] + [0] * 8
    assert {result.text for result in results} == {"Train to Leeds"} and counts == [1, 1]
