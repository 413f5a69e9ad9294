"""From letters to words. The spaces that were read decide, and the detector's outlines are kept
where they agree."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import NO_TEXT, TextShapes
from gtd_sdk.geometry.tracks import Floats, pieces
from gtd_sdk.reading.alphabet import UNREADABLE
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.look_alikes import settle_cases, settle_scripts
from gtd_sdk.reading.strips import Letters

LEAST_LEGIBLE = 0.3  # the mean chance of a word's characters, under which it is only a guess
SLACK = 0.25  # text heights by which an outline may miss a character's centre


@dataclass(frozen=True)
class Transcript:
    """Each shape starts at its text's top left, and words are in the order that they are read."""

    shapes: TextShapes
    kept: NDArray[np.bool_]  # of the lines that were given; the others hold no text
    spelling: "Spelling | None" = None  # None if the lines were not read


@dataclass(frozen=True)
class Spelling:
    """All letters of a page. Their outlines are worked out only if someone asks."""

    text: str
    letters: Letters
    bearings: Bearings
    ranges: NDArray[np.intp]  # each word's letters, from and to; none if it cannot be read
    confidences: NDArray[np.float64]  # of the words

    def outlines(self) -> Shapes:
        lines, _, spans, chances = self.letters
        return self.bearings.upright(pieces(self.bearings.tracks, lines, spans), lines).scored(
            chances
        )


def transcribe(text: TextShapes, look: Look) -> Transcript:
    bearings, letters = look.bearings, look.letters
    if letters is None:
        return Transcript(_stood_up(text, bearings), np.ones(len(text.lines), bool))
    if not len(letters.codes):
        nothing = Spelling("", letters, bearings, np.empty((0, 2), np.intp), np.empty(0))
        return Transcript(NO_TEXT, np.zeros(len(text.lines), bool), nothing)
    found, found_spans = bearings.words_in_turn(text)
    letters = _with_foreign_lines_as_found(letters, found, found_spans)
    spaces, breaks = letters.codes == ord(" "), np.diff(letters.lines, prepend=-1, append=-1) != 0
    edges = np.concatenate([[True], spaces, [True]])
    starts = np.flatnonzero(~spaces & (edges[:-2] | breaks[:-1]))
    ends = np.flatnonzero(~spaces & (edges[2:] | breaks[1:])) + 1
    line_of = letters.lines[starts]
    words = _outlines(found, found_spans, line_of, letters.spans[starts], letters.spans[ends - 1])

    # A word is right only if the spaces around it are.
    logs = np.concatenate(
        [[0], np.log(np.maximum(letters.chances, 1e-30), dtype=np.float64).cumsum()]
    )
    confidences = np.exp(logs[ends + ~breaks[ends]] - logs[starts - ~breaks[starts]])
    unreadable = letters.codes[starts] == ord(UNREADABLE)
    unreadable |= confidences ** (1 / (ends - starts)) < LEAST_LEGIBLE
    confidences[unreadable] = 0
    ranges = np.column_stack([starts, np.where(unreadable, starts, ends)])
    if bearings.leftwards.any():
        order = bearings.reading_sequence(line_of, unreadable)
        words, confidences, ranges = words.take(order), confidences[order], ranges[order]

    page = _page_of(letters, breaks)
    lines = bearings.upright(found.lines, np.arange(len(found.lines)))
    kept = np.bincount(line_of, minlength=len(lines)) > 0
    renumbered = (kept.cumsum(dtype=np.int32) - 1)[line_of]
    shapes = TextShapes(lines.select(kept), bearings.upright(words, line_of), renumbered)
    return Transcript(shapes, kept, Spelling(page, letters, bearings, ranges, confidences))


def _stood_up(text: TextShapes, bearings: Bearings) -> TextShapes:
    if bearings.are_level and len(text.lines.points) == 4 * len(text.lines):
        return text
    text = bearings.words_in_turn(text)[0]
    words = text.words.take(bearings.reading_sequence(text.line_of, True))
    lines = bearings.upright(text.lines, np.arange(len(text.lines)))
    return TextShapes(lines, bearings.upright(words, text.line_of), text.line_of)


def _page_of(letters: Letters, breaks: np.ndarray) -> str:
    """One character for each letter."""
    firsts = np.flatnonzero(breaks[:-1])
    parted = np.insert(letters.codes, firsts, ord("\n")).tobytes().decode("utf-32-le")
    chances = np.insert(letters.chances, firsts, 1).tolist()
    return settle_cases(settle_scripts(parted), chances).replace("\n", "")


def _with_foreign_lines_as_found(letters: Letters, found: TextShapes, spans: Floats) -> Letters:
    """Where nothing can be read, the detector knows the words better."""
    unreadable = letters.codes == ord(UNREADABLE)
    if not unreadable.any():
        return letters
    readable = ~unreadable & (letters.codes != ord(" "))
    lines = np.setdiff1d(letters.lines[unreadable], letters.lines[readable])
    words = np.flatnonzero(np.isin(found.line_of, lines)).repeat(2)
    codes = np.resize(np.array([ord(UNREADABLE), ord(" ")], np.uint32), len(words))
    owners = np.searchsorted(lines, found.line_of[words])
    return letters.replaced(
        lines, Letters(owners, codes, spans[words], np.zeros(len(words), np.float32))
    )


def _outlines(
    found: TextShapes, spans: Floats, line_of: np.ndarray, firsts: Floats, lasts: Floats
) -> Shapes:
    """Of the words whose first and last letters have these spans."""
    # With all tracks laid end to end, one search finds the nearest detected word for every letter.
    pitch = 2 * float(max(np.abs(spans).max(), np.abs(lasts).max(initial=0))) + 1
    laid = spans + (found.line_of * pitch)[:, None]
    borders = np.maximum.accumulate((laid[1:, 0] + laid[:-1, 1]) / 2)
    bounds = (
        np.searchsorted(found.line_of, line_of),
        np.searchsorted(found.line_of, line_of, "right") - 1,
    )
    centres = firsts.mean(1), lasts.mean(1)
    first, last = (np.searchsorted(borders, c + line_of * pitch).clip(*bounds) for c in centres)

    slack = SLACK * found.lines.thicknesses[line_of]
    shared = np.concatenate([[False], first[1:] == last[:-1], [False]])[: len(first) + 1]
    keeps_start = ~shared[:-1] & (spans[first, 0] < centres[0] + slack)
    keeps_end = ~shared[1:] & (spans[last, 1] > centres[1] - slack)
    same = (first == last) & keeps_start & keeps_end
    if same.all():
        return found.words.take(first)
    ends = (
        np.where(keeps_start, spans[first, 0], firsts[:, 0]),
        np.where(keeps_end, spans[last, 1], lasts[:, 1]),
    )
    cut = pieces(found.lines, line_of[~same], np.column_stack(ends)[~same])
    every = np.ones(len(found.words), bool), np.ones(len(cut), bool)
    both = Shapes.gathered(
        (found.words, every[0]), (cut.scored(found.words.scores[first[~same]]), every[1])
    )
    return both.take(np.where(same, first, len(found.words) + (~same).cumsum() - 1))
