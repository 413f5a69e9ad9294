"""Gives each candidate its final score, and keeps those that reach the threshold.

No rule looks at the caller's threshold. Where one must tell strong shapes from weak ones it uses
the bundle's, the `bar`, and a shape under the bar changes nothing for a stronger one. So a higher
threshold gives a subset of a lower one, and from the bar up, weak shapes need not be decoded.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Settings, Share, WordsAndLines
from gtd_sdk.detection.merging import Scale, merge_levels
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import NO_TEXT, TextShapes

Count = Annotated[int, msgspec.Meta(ge=1)]
Size = Annotated[float, msgspec.Meta(ge=0, le=10_000)]

ROW_ASPECT = 3  # a line that is so much longer than high is a row of text
NARROWEST_CHARACTER = 5  # its height over its width, margin included


class SelectionSettings(Settings, frozen=True):
    """The defaults are those of the bundles that have none, before format 5."""

    sure_score: Share = 0.9
    word_allowance: Share = 0.2  # the most that a word gains from the text around it
    # Among this many sure words, a word of their size keeps only a share of its doubt.
    page_words: Count = 24
    page_doubt: Share = 0.7
    page_tallest: Size = 1.4  # in their heights; icons are larger than the text beside them
    # Among this many rows of text, a lone mark under both sizes is dust.
    dust_rows: Count = 8
    dust_share: Share = 0.5  # of their height
    dust_pixels: Size = 32


@dataclass(frozen=True)
class Selection:
    settings: SelectionSettings
    bar: float
    lone_line_margin: float
    threshold: float
    min_text_height: float | None

    def select(
        self,
        found: Sequence[WordsAndLines],
        scales: Sequence[Scale],
        size: tuple[int, int],
        origin: tuple[int, int],
    ) -> TextShapes:
        """From each level's shapes, the text in an image of `size`, moved by `origin`."""
        if not any(len(words) or len(lines) for words, lines in found):
            return NO_TEXT
        scored = [
            (self._in_context(*both, index == 0), both[1]) for index, both in enumerate(found)
        ]
        words, lines = (
            merge_levels(shapes, scales, self.bar, self.settings.sure_score).placed(size, origin)
            for shapes in zip(*scored, strict=True)
        )
        text = into_lines(words, lines, self.bar, self.lone_line_margin)
        wanted = self._tall_enough(text) & ~self._dust(text.lines, lines)
        return text.select(wanted[text.line_of] & (text.words.scores >= self.threshold))

    def _in_context(self, words: Shapes, lines: Shapes, finest: bool) -> Shapes:
        """Short words score low. A page of text, or a sure line around one, speaks for them."""
        settings, scores = self.settings, words.scores
        doubtful = (scores < 1 - self.lone_line_margin).nonzero()[0]
        sure = scores > settings.sure_score
        if finest and np.count_nonzero(sure) >= settings.page_words:
            heights = words.thicknesses
            like_text = heights <= settings.page_tallest * _median(heights[sure])
            scores = np.where(like_text, 1 - (1 - scores) * settings.page_doubt, scores)
        if len(doubtful):
            asked, scores = words.take(doubtful), scores.copy()
            word, line, shared = asked.overlaps(lines)
            backing = (shared > 0.5 * asked.areas[word]) * lines.scores[line]
            np.maximum.at(scores, doubtful[word], backing - self.lone_line_margin)
        return words.scored(np.minimum(scores, words.scores + settings.word_allowance))

    def _dust(self, lines: Shapes, decoded: Shapes) -> np.ndarray:
        """On a fine scan, a speck looks like a digit. The long lines tell the size of real text."""
        settings, none = self.settings, np.zeros(len(lines), bool)
        if not settings.dust_share or len(decoded) < settings.dust_rows:
            return none
        heights = decoded.thicknesses
        rows = heights[(decoded.areas > ROW_ASPECT * heights**2) & (decoded.scores >= self.bar)]
        if len(rows) < settings.dust_rows:
            return none
        boxes, limit = lines.boxes, min(settings.dust_share * _median(rows), settings.dust_pixels)
        return np.maximum(boxes[:, 2] - boxes[:, 0], boxes[:, 3] - boxes[:, 1]) < limit

    def _tall_enough(self, text: TextShapes) -> np.ndarray:
        if self.min_text_height is None:
            return np.ones(len(text.lines), bool)
        boxes = text.lines.boxes
        widths, tallness = (boxes[:, 2:] - boxes[:, :2]).T
        # An "I" has the outline of a short vertical word, so in doubt that is kept.
        may_be_character = (widths < tallness / 2) & (tallness < NARROWEST_CHARACTER * widths)
        return np.where(may_be_character, tallness, text.lines.heights) >= self.min_text_height


def into_lines(words: Shapes, lines: Shapes, bar: float, lone_line_margin: float) -> TextShapes:
    """Puts each word in the line that it overlaps most, or in one of its own.

    A line scores as its best word. One without words gets a word of its own shape, and scores
    `lone_line_margin` less, unless the words of other lines cover most of it.
    """
    kept_lines, kept_words, line_of = _native.assign_words(words, lines, bar, lone_line_margin)
    return TextShapes(Shapes(*kept_lines), Shapes(*kept_words), line_of)


def _median(values: np.ndarray) -> float:
    ordered = np.sort(values)  # np.median takes several times as long
    return float(ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
