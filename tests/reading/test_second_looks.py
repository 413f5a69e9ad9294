"""Which phrases are read again and how they vote, with a network that says what it is told."""

import numpy as np
import pytest

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.reading.reader import calibrated
from gtd_sdk.reading.second_looks import Round, SecondLooks, View, look_again
from gtd_sdk.reading.strips import NO_LETTERS, Letters
from rendering import corners

HEIGHT = PITCH = 10
ONCE = (Round(0.9, (View(),)),)


def letters_of(text, chances, line=0):
    spans = PITCH * (np.arange(len(text), dtype=np.float32)[:, None] + (0, 1))
    codes = np.array(list(map(ord, text)), np.uint32)
    return Letters(np.full(len(text), line), codes, spans, np.broadcast_to(chances, len(text)))


class Scripted:
    def __init__(self, *answers):
        self.answers, self.seen = list(answers), []

    def run(self, image, pieces, views):
        self.seen += pieces.boxes[:, ::2].round().tolist()
        said = [letters_of(*self.answers.pop(0), line) for line in range(len(pieces))]
        return None, Letters.joined([NO_LETTERS, *said])


def reviewed(text, doubts, network, **settings):
    """`doubts` has the chances that are not 1, by position."""
    track = Shapes.from_polygons([corners((0, 0, PITCH * len(text), HEIGHT))])
    first = letters_of(text, [doubts.get(index, 1.0) for index in range(len(text))])
    settings = SecondLooks(**{"rounds": ONCE, "first_weight": 0.5} | settings)
    last = look_again(lambda: network, settings, None, track, first, np.ones(1, bool))
    return "".join(map(chr, last.codes)), last


def test_only_the_doubtful_word_is_read_again_and_it_keeps_its_place():
    network = Scripted(("barn", 0.99))
    text, letters = reviewed("the bam door", {6: 0.6}, network)
    assert (text, network.seen) == ("the barn door", [[35, 75]])
    assert letters.spans[4].tolist() == [35, 45] and letters.chances[:4].min() == 1
    votes = 0.99**4
    assert letters.chances.prod() == pytest.approx(votes / (1.5 * (votes + 0.3)) ** 0.5, 1e-4)


def test_sure_text_needs_no_network():
    assert reviewed("the barn door", {6: 0.95}, None)[0] == "the barn door"


def test_neighbours_are_shown_but_not_read_twice():
    network, rounds = Scripted(("e bar d", 0.99)), (Round(0.9, (View(beside=1.5),)),)
    assert reviewed("the bam door", {6: 0.6}, network, rounds=rounds)[0] == "the bar door"
    assert network.seen == [[20, 90]]


def test_a_doubtful_space_is_voted_on_with_both_its_words():
    assert reviewed("a to day", {4: 0.5}, Scripted(("today", 0.99)))[0] == "a today"


def test_a_line_without_spaces_is_read_again_only_around_its_doubt():
    network = Scripted(("五六士八九", 0.99))
    assert reviewed("一二三四五六七八九十", {6: 0.4}, network)[0] == "一二三四五六士八九十"
    assert network.seen == [[42, 88]]


@pytest.mark.parametrize("answer", ["", "\x01\x01"])
def test_a_look_that_finds_no_text_only_lowers_the_chance(answer):
    text, letters = reviewed("ab", {0: 0.6}, Scripted((answer, 1.0)))
    assert (text, letters.chances.prod()) == ("ab", pytest.approx(0.2**0.5, 1e-4))


def test_no_text_is_made_up_for_another_script_but_a_second_look_may_find_one():
    assert reviewed("\ufffd", {0: 0.6}, None)[0] == "\ufffd"
    assert reviewed("ab", {0: 0.5}, Scripted(("\ufffd", 0.9)))[0] == "\ufffd"


def test_a_later_round_takes_only_what_is_still_open():
    network = Scripted(("ab", 0.99), ("cb", 0.6), ("cb", 0.9), ("cb", 0.9))
    rounds = (*ONCE, Round(0.8, (View(), View(1.3))))
    assert reviewed("ab cd", {0: 0.5, 4: 0.8}, network, rounds=rounds)[0] == "ab cb"
    assert network.seen == [[0, 25], *[[25, 50]] * 3]


def test_a_hopeless_phrase_is_left():
    assert reviewed("ab", {0: 0.01}, None, rounds=(Round(0.9, (View(),), 0.05),))[0] == "ab"


def test_a_wide_character_that_gave_two_peaks_is_doubted(monkeypatch):
    assert reviewed("人人", {}, None)[0] == "人人"
    monkeypatch.setitem(globals(), "PITCH", HEIGHT / 2)
    assert reviewed("人人", {}, Scripted(("人", 0.99)))[0] == "人"


def test_the_budget_goes_to_the_most_open_phrase():
    network = Scripted(("xy", 0.99))
    doubts = {0: 0.85, 3: 0.4, 6: 0.01}
    assert reviewed("ab cd ef", doubts, network, allowance=5, share=0)[0] == "ab xy ef"


def test_calibration_keeps_order_and_bounds():
    chances = np.array([0, 0.2, 0.5, 0.9, 1], np.float32)
    np.testing.assert_allclose(calibrated(chances, 1, 0), chances, 1e-6)
    np.testing.assert_allclose(calibrated(chances, 2, np.log(4)), [0, 0.2, 0.8, 324 / 325, 1], 1e-6)
