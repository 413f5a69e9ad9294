"""Subtitles, and each line once, from frames whose lines are given by hand."""

from dataclasses import replace

import av

from gtd_sdk.formats import srt
from gtd_sdk.formats.srt import Cue
from gtd_sdk.stream.cues import cues
from gtd_sdk.stream.distinct import distinct_lines
from written import written


def line(text, top=200, left=100, doubted=(), **fields):
    box = left, top, left + 10 * len(text), top + 20
    (whole,) = written([[(word, box) for word in text.split()]]).lines
    words = (replace(w, confidence=0.3) if w.text in doubted else w for w in whole.words)
    return replace(whole, words=tuple(words), **fields)


def film(*shots):
    """Each shot is a number of frames and its lines. There are 16 frames a second."""
    frames = [lines for count, *lines in shots for _ in range(count)]
    return [(index / 16, (index + 1) / 16, lines) for index, lines in enumerate(frames)]


HELLO, UPPER = line("Hello there, my friend"), line("Well now", top=175)


def test_lines_that_show_together_are_one_cue_timed_to_the_frame():
    frames = film((8,), (1, HELLO), (23, UPPER, HELLO), (16, line("Goodbye")), (4,))
    assert cues(frames) == [Cue(0.5, 2, (UPPER.text, HELLO.text)), Cue(2, 3, ("Goodbye",))]


def test_misses_misreadings_and_pieces_make_no_flicker():
    wrong = line("He1lo there, my fiend", doubted=("He1lo", "fiend"), confidence=0.1)
    pieces = line("Hello there,"), line("my friend", left=230)
    frames = film((2, wrong), (10, HELLO), (2,), (2, *pieces), (10, wrong), (6, HELLO), (8,))
    assert cues(frames) == [Cue(0, 2, (HELLO.text,))]


def test_a_subtitle_that_differs_in_one_character_or_returns_is_a_new_cue():
    first, second = line("Go to room 101"), line("Go to room 102", doubted=("to",), confidence=0.2)
    frames = film((16, first), (16, second), (16,), (16, second))
    assert [(cue.start, *cue.lines) for cue in cues(frames)] == [
        (0, first.text),
        (1, second.text),
        (3, second.text),
    ]


def test_a_subtitle_that_grows_or_counts_is_a_new_cue_each_time():
    texts = [
        "No.",
        "No way!",
        "He did it again",
        "We did it again",
        "Gate 1",
        "Gate 2",
        "Gate 3",
        "Gate 4",
    ]
    assert cues(film(*((12, line(text)) for text in texts))) == [
        Cue(0.75 * index, 0.75 * (index + 1), (text,)) for index, text in enumerate(texts)
    ]


def test_a_line_that_stays_is_in_both_cues():
    frames = film((16, UPPER, HELLO), (16, UPPER, line("Goodbye")))
    assert [cue.lines for cue in cues(frames)] == [
        (UPPER.text, HELLO.text),
        (UPPER.text, "Goodbye"),
    ]


def test_other_text_does_not_cut_a_subtitle_and_moving_text_is_none():
    passing = [(1, HELLO, line("TAXI", top=90, left=30 * step)) for step in range(16)]
    frames = film(*passing, (16, HELLO, line("EXIT", top=10)), (16, HELLO))
    assert cues(frames) == [Cue(0, 3, (HELLO.text,)), Cue(1, 2, ("EXIT",))]


def test_ffmpeg_reads_the_times_and_sees_no_markup(tmp_path):
    texts = "<i>a</i> {\\an8} b", "00:00:01,000 --> 00:00:02,000"
    (tmp_path / "a.srt").write_text(srt.write([Cue(3661.5, 3663, texts)]), "utf-8")
    with av.open(tmp_path / "a.srt") as container:
        (packet,) = (packet for packet in container.demux() if packet.size)
        assert (packet.pts, packet.duration) == (3_661_500, 1500)
        shown = packet.decode()[0].ass.decode()
    assert "\\i1" not in shown and "i>a<" in shown and "{\\an8" not in shown


def test_scrolled_lines_come_once_and_twins_twice():
    texts = ["first", "return x", "second", "return x", "last"]
    rows = list(enumerate(texts))
    shots = [
        (4, *(line(text, 30 * (row - top)) for row, text in rows[top : top + 4]))
        for top in (0, 1, 0, 1)
    ]
    half = line("iirsi", cut_off=True, confidence=0.3)
    assert distinct_lines(film((8, half), (1, line("flash")), *shots)) == texts


def test_a_typed_line_comes_as_it_was_finished():
    typing = [(8, line("git status"[:length])) for length in range(1, 10)]
    assert distinct_lines(film(*typing, (1, line("git status")))) == ["git status"]


def test_what_a_menu_leaves_of_a_line_is_no_line_and_joined_pieces_keep_their_turn():
    whole, last = line("import the whole library"), line("the end", top=230)
    pieces, rest = (line("import the"), line("whole library", left=210)), line("library", left=270)
    shots = (8, *pieces), (8, *pieces, last), (8, whole, last), (8, rest, last), (8, whole, last)
    assert distinct_lines(film(*shots)) == [whole.text, last.text]
