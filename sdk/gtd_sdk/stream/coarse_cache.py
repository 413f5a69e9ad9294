"""A coarse level of a stream, which most changes do not concern."""

import math

import numpy as np

from gtd_sdk._native import Changes
from gtd_sdk.detection.decoders.base import WordsAndLines
from gtd_sdk.detection.finder import Finder
from gtd_sdk.detection.pyramid import STAND_IN_HEIGHT, TALLEST_TEXT, Level
from gtd_sdk.geometry.blocks import BLOCK, grown, has_run, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.stream.level_cache import LevelCache

# Large text takes a while to move into view, so one of this many such frames is looked at.
MOST_LAG = 4


class CoarseCache(LevelCache):
    def __init__(self, finder: Finder, levels: list[Level], index: int) -> None:
        super().__init__(finder, levels, index)
        # How many blocks of the frame any text spans that is too tall for the finer level.
        self._least_span = math.ceil(TALLEST_TEXT * levels[index - 1].scale[0] / BLOCK)
        self._bar = finder.settings.decoder.threshold
        self._large: list[Shapes] = []  # what was found that is tall enough to count
        self._waiting: np.ndarray | None = None  # new blocks of the frame, not yet followed
        self._lag = 0  # updates in which shapes were carried along, and the maps left behind

    def follow(self, finder: Finder, changes: Changes | None, new: np.ndarray) -> None:
        if changes and changes.moving:
            self._carry_shapes(changes)
            self._lag, self._waiting = self._lag + 1, np.ones_like(new)
            due = (
                self._lag >= MOST_LAG
                or _is_solid(new)
                or self._is_near_large(changes.stale, self._bar)
            )
        else:
            # A caret cannot be large text. It matters only beside such text.
            self._waiting = new if self._waiting is None else new | self._waiting
            due = self._lag > 0 or has_run(new, self._least_span) or self._is_near_large(new, 0)
            due = due or bool(new.all())
        self._new = self._waiting if due else None
        if due:
            self._waiting, self._lag = None, 0

    def _is_near_large(self, changed: np.ndarray, least_score: float) -> bool:
        if not self._large:
            return False
        near = self._on_level(changed)
        scores = (shapes.scores[shapes_on(shapes, near, BLOCK)[0]] for shapes in self._large)
        return any((own >= least_score).any() for own in scores)

    def _hold(self, found: WordsAndLines) -> None:
        super()._hold(found)
        large = (shapes.select(shapes.thicknesses >= STAND_IN_HEIGHT) for shapes in found)
        self._large = [shapes for shapes in large if len(shapes)]


def _is_solid(new: np.ndarray) -> bool:
    """Whether it is three blocks thick somewhere, as what enters a pane seldom is."""
    return not grown(~new, 1)[1:-1, 1:-1].all()
