"""Gives each candidate its final score, and keeps those that reach the threshold.

No rule looks at the caller's threshold. Where one must tell strong shapes from weak ones it uses
the bundle's, the `bar`, and a shape under the bar changes nothing for a stronger one. So a higher
threshold gives a subset of a lower one, and from the bar up, weak shapes need not be decoded.
The work is in native/selection.
"""

from collections.abc import Sequence
from typing import Annotated

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.detection.pyramid import LEVEL_FACTOR, STAND_IN_HEIGHT, TALLEST_TEXT
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes

Size = Annotated[float, msgspec.Meta(ge=0, le=10_000)]
#: A level's words and lines, its scale in x and y, and the pixels of its frame.
Candidates = tuple[Shapes, Shapes, tuple[float, float], int]


class SelectionSettings(Settings, frozen=True):
    """docs/bundles.md describes each. The defaults are those of formats 1 to 4."""

    sure_score: Share = 0.9
    word_allowance: Share = 0.2
    stand_in_share: Share = 0.6
    page_words: Size = 24
    page_doubt: Share = 0.7
    page_tallest: Size = 1.4
    dust_rows: Size = 8
    dust_row_height: Size = 0
    dust_share: Share = 0.5
    dust_pixels: Size = 32
    small_print_share: Share = 1
    small_print_score: Share = 1
    gutter_rows: Size = 0
    stacked_letters: Size = 0
    most_trimmed: Annotated[float, msgspec.Meta(ge=0, le=0.25)] = 0
    show_through: Share = 0
    narrowest_space: Share = 0
    most_aligned: Share = 0


class Selection:
    def __init__(
        self,
        settings: SelectionSettings,
        bar: float,
        lone_line_margin: float,
        threshold: float,
        min_text_height: float | None,
    ) -> None:
        self._rules = _native.SelectionRules(
            **msgspec.structs.asdict(settings),
            bar=bar,
            lone_line_margin=lone_line_margin,
            threshold=threshold,
            min_text_height=min_text_height or 0,
            stand_in_height=STAND_IN_HEIGHT,
            own_height=TALLEST_TEXT / LEVEL_FACTOR,
        )

    def select(
        self,
        levels: Sequence[Candidates],
        size: tuple[int, int],
        origin: tuple[int, int],
        pixels: np.ndarray | None = None,
        inspections: _native.Inspections | None = None,
    ) -> TextShapes:
        """The text in an image of `size`, moved by `origin`. Some rules need its `pixels`.

        With a stream's `inspections`, they look only at the lines that were decoded again.
        """
        lines, words, line_of = self._rules.select(levels, size, origin, pixels, inspections)
        return TextShapes(Shapes(*lines), Shapes(*words), line_of)
