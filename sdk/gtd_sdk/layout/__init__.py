"""From the decoded shapes to words in lines in paragraphs, in reading order.

The work is in native/layout.
"""

import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.result import Line, Paragraph, Word

FEWEST_ROWS = 8  # of text, for an image to count as a page
SPECK_SHARE, LARGEST_SPECK = 0.5, 32  # of their height; pixels
SURE_SCORE, FEWEST_SURE_WORDS = 0.9, 24
DOUBT_AMONG_TEXT = 0.7  # the share of a word's doubt that is left among that many
TALLEST_AMONG_TEXT = 1.4  # of their height; icons are larger than the text beside them


def build_lines(
    words: Shapes, lines: Shapes, lone_word_score: float, lone_line_score: float
) -> list[Line]:
    """Put each word in the line that it overlaps most, in order along that line.

    A word in no line becomes a line if it scores `lone_word_score` or more. A line with no word
    gets one of its own shape if it scores `lone_line_score` or more, unless the words of other
    lines cover most of it. The rest is dropped. A one-level model passes no words.
    """
    return _native.build_lines(words, lines, lone_word_score, lone_line_score, Word, Line)


def surer_among_text(words: Shapes) -> Shapes:
    """Raises the scores where there is much text: a lone mark in a table is seldom clutter."""
    scores, sure = words.scores, words.scores > SURE_SCORE
    if np.count_nonzero(sure) < FEWEST_SURE_WORDS:
        return words
    heights = words.heights
    like_text = heights <= TALLEST_AMONG_TEXT * statistics.median(heights[sure].tolist())
    return replace(words, scores=np.where(like_text, 1 - (1 - scores) * DOUBT_AMONG_TEXT, scores))


def vouched(words: Shapes, lines: Shapes, lone_word_score: float, lone_line_score: float) -> Shapes:
    """The words that could stand alone, and the weaker ones inside a line that could."""
    if not len(words):
        return words
    return words.select(_native.vouched_words(words, lines, lone_word_score, lone_line_score))


def without_specks(lines: list[Line], shapes: Shapes) -> list[Line]:
    """Drops lone marks far smaller than the page's text: dust on a fine scan looks like a digit.

    `shapes` are the decoded lines, whose long ones tell the height of that text.
    """
    if len(shapes) < FEWEST_ROWS:
        return lines
    heights = shapes.heights
    rows = heights[areas(shapes) > 3 * heights**2].tolist()
    if len(rows) < FEWEST_ROWS:
        return lines
    limit = min(SPECK_SHARE * statistics.median(rows), LARGEST_SPECK)
    return [x for x in lines if x.box[2] - x.box[0] >= limit or x.box[3] - x.box[1] >= limit]


def order_lines(lines: Sequence[Line]) -> tuple[Paragraph, ...]:
    """Group these same `Line` objects into paragraphs, in reading order."""
    return _native.order_lines(lines, Paragraph)


def overlaps(
    a: Shapes, b: Shapes
) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float32]]:
    """Index in `a` (rising), index in `b` and shared area of every pair that shares some."""
    return _native.overlaps(a, b)


def areas(shapes: Shapes) -> NDArray[np.float32]:
    return _native.areas(shapes)
