"""Lines and their words, as the stages after detection pass them on."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gtd_sdk.geometry.shapes import Shapes


@dataclass(frozen=True, slots=True, eq=False)
class TextShapes:
    """The words come line after line, each line's in the order that they stand along it."""

    lines: Shapes
    words: Shapes
    line_of: NDArray[np.int32]  # for each word; every line has one or more

    @property
    def word_counts(self) -> NDArray[np.intp]:
        return np.bincount(self.line_of, minlength=len(self.lines))

    def select(self, words: NDArray[np.bool_]) -> TextShapes:
        """These words, in the lines that still have any."""
        if words.all():
            return self
        lines, line_of = np.zeros(len(self.lines), bool), self.line_of[words]
        lines[line_of] = True
        renumbered = lines.cumsum(dtype=np.int32)[line_of] - 1
        return TextShapes(self.lines.select(lines), self.words.select(words), renumbered)


NO_TEXT = TextShapes(Shapes.empty(), Shapes.empty(), np.empty(0, np.int32))
