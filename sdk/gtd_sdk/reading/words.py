"""From the letters that were read to a page's words and lines. See native/reading/words.h."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import NO_TEXT, TextShapes
from gtd_sdk.geometry.tracks import Floats, pieces
from gtd_sdk.reading.alphabet import UNREADABLE
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.look_alikes import settle_accents, settle_cases, settle_scripts
from gtd_sdk.reading.strips import Letters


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
    ranges: NDArray[np.int32]  # each word's letters, from and to; none if it cannot be read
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
        nothing = Spelling("", letters, bearings, np.empty((0, 2), np.int32), np.empty(0))
        return Transcript(NO_TEXT, np.zeros(len(text.lines), bool), nothing)
    found, found_spans = bearings.words_in_turn(text)
    letters = _with_foreign_lines_as_found(letters, found, found_spans)
    outlines, line_of, ranges, confidences = _native.part_words(letters, found, found_spans)
    words = Shapes(*outlines)
    if bearings.leftwards.any():
        order = bearings.reading_sequence(line_of, ranges[:, 0] == ranges[:, 1])
        words, confidences, ranges = words.take(order), confidences[order], ranges[order]

    page = _page_of(letters)
    lines = bearings.upright(found.lines, np.arange(len(found.lines)))
    kept = np.bincount(line_of, minlength=len(lines)) > 0
    renumbered = (kept.cumsum(dtype=np.int32) - 1)[line_of]
    shapes = TextShapes(lines.select(kept), bearings.upright(words, line_of), renumbered)
    return Transcript(shapes, kept, Spelling(page, letters, bearings, ranges, confidences))


def _stood_up(text: TextShapes, bearings: Bearings) -> TextShapes:
    if bearings.are_level and len(text.lines.points) == 4 * len(text.lines):
        return text
    text = bearings.words_in_turn(text)[0]
    words = text.words
    if bearings.leftwards.any():
        words = words.take(bearings.reading_sequence(text.line_of, True))
    lines = bearings.upright(text.lines, np.arange(len(text.lines)))
    return TextShapes(lines, bearings.upright(words, text.line_of), text.line_of)


def _page_of(letters: Letters) -> str:
    """One character for each letter."""
    text, places = letters.as_text()
    chances = np.ones(len(text))
    chances[places] = letters.chances
    parted, listed = settle_scripts(text), chances.tolist()
    return settle_cases(settle_accents(parted, listed), listed).replace("\n", "")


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
