"""What a stream knows of its last frame, which the pipeline need not work out again."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.finder import Finder
from gtd_sdk.geometry.blocks import grid_shape
from gtd_sdk.geometry.text import NO_TEXT, TextShapes
from gtd_sdk.images import Color, ImageSource
from gtd_sdk.options import Picture
from gtd_sdk.result import Line, Result, Stats
from gtd_sdk.result.building import diagnostics
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream.coarse_cache import CoarseCache
from gtd_sdk.stream.grabs import LastGrab
from gtd_sdk.stream.level_cache import LazyLevel, LevelCache
from gtd_sdk.stream.tracking import LineTracker, Tracks

MOST_LOOKED_UP = 32  # new blocks; more at once would only push the recurring ones out of the cache


class FrameCache:
    """An update calls the methods in their order here. It keeps no reference to the frame."""

    levels: list[LevelCache]
    #: Those of this frame, if they are known without a search.
    carried: Tracks | None
    _tracks: Tracks  # of the last frame in which the lines did more than glide
    _changes: _native.Changes | None  # None for a first frame
    _new: np.ndarray  # the blocks that nothing known explains

    def __init__(self, first_id: int) -> None:
        self._tracker, self._grab, self._looks = LineTracker(first_id), LastGrab(), _native.Looks()
        self.inspections = _native.Inspections()
        self.shown: tuple[Line, ...] = ()
        self._text = NO_TEXT  # as it was last detected
        self._place: tuple[object, ...] = ()
        # None while an update is under way, so that after an interrupt the next one starts afresh.
        self._result: Result | None = None
        self._is_behind = False  # some work was put off, and is due even if nothing changes
        self._has_glided = False

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def load(self, frame: ImageSource, color: Color, pool: ThreadPool) -> np.ndarray:
        self._last, self._result = self._result, None
        pixels, self._repeats = self._grab.load(frame, color, pool)
        return pixels

    def absorb(self, picture: Picture, pool: ThreadPool, watch: Stopwatch) -> Result | None:
        """Finds the changes, and if there are none that matter, returns the result."""
        self.carried = None
        place = (picture.whole.shape, picture.size, picture.origin, picture.ignored)
        if self._last is None or place != self._place:
            self._place, self._reference = place, _native.Reference(picture.pixels)
            self._last, self._changes, self.levels = None, None, []
            self._new = np.ones(grid_shape(picture.pixels), bool)
            watch.lap("compare")
            return None
        if self._repeats and not self._is_behind:
            return self._unchanged(self._last, watch)

        lines = self._tracks.text.lines if self._is_behind else None
        changes = self._changes = self._reference.update(
            picture.pixels, pool, lines, picture.origin
        )
        self._new = changes.new
        if has_small_change := self._is_small_change():
            words, origin = self._text.words, picture.origin
            self._new &= ~self._looks.confirmed(picture.pixels, self._new, words, origin)
        watch.lap("compare")
        if changes.glides:
            self.carried = self._tracks.glided(changes, picture.origin)
        elif changes.moving or self._is_behind or self._new.any():
            return None
        elif not has_small_change or self.identify(picture, self._text, watch).are_as_before:
            return self._unchanged(self._last, watch)
        else:
            self.carried = self._tracks
        for level in self.levels:
            level.computed = np.zeros_like(level.mask)
        return None

    def searches(
        self, finder: Finder, pixels: np.ndarray
    ) -> Sequence[tuple[LevelCache, LazyLevel]]:
        current = cache(lambda: finder.levels(pixels))
        if not self.levels:
            coarse = (CoarseCache(finder, current(), i) for i in range(1, len(current())))
            self.levels = [LevelCache(finder, current(), 0), *coarse]
        for level in self.levels:
            level.follow(finder, self._changes, self._new)
        return [(level, level.view(pixels, current)) for level in self.levels]

    def identify(self, picture: Picture, text: TextShapes, watch: Stopwatch) -> Tracks:
        if self._is_small_change():
            self._looks.learn(picture.pixels, self._new, text.words, picture.origin)
        self._text, self._tracks = text, self._tracker.update(picture, self._changes, text)
        watch.lap("tracking")
        return self._tracks

    def as_before(self, tracks: Tracks, picture: Picture, watch: Stopwatch) -> Result | None:
        """The result, if the changes have left every line as it was."""
        if self._has_glided or not (self._last and tracks.are_as_before):
            return None
        return self.remember(_again(self._last, *diagnostics(picture, self.levels, watch, True)))

    def remember(self, result: Result) -> Result:
        changes = self._changes
        self.shown, self._mask = result.lines, result.mask.copy()  # the caller may write to it
        self._has_glided = bool(changes and changes.glides)
        self._is_behind = bool(changes and changes.moving) or self._tracker.holds_back
        self._result = result
        return result

    def _is_small_change(self) -> bool:
        in_place = self._changes is not None and not self._changes.moving
        return in_place and 0 < int(np.count_nonzero(self._new)) <= MOST_LOOKED_UP

    def _unchanged(self, last: Result, watch: Stopwatch) -> Result:
        nowhere = np.zeros(self._mask.shape, bool)
        stats = Stats(last.stats.coverage, 0, watch.milliseconds, nowhere, last.stats.origin)
        self._result = last
        return _again(last, self._mask.copy(), stats)


def _again(last: Result, mask: np.ndarray, stats: Stats) -> Result:
    return Result(last.paragraphs, last.size, mask, stats, last.rotation, last.text)
