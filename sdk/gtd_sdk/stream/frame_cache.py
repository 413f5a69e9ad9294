"""What a stream knows of its last frame, which the pipeline need not work out again."""

from collections.abc import Sequence
from dataclasses import replace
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
    _changes: _native.Changes | None  # None for a first frame

    def __init__(self, first_id: int) -> None:
        self._tracker, self._grab, self._looks = LineTracker(first_id), LastGrab(), _native.Looks()
        self.inspections = _native.Inspections()
        self._shown: tuple[Line, ...] = ()
        self._text = NO_TEXT  # as it was last detected
        self._place: tuple[object, ...] = ()
        # None while an update is under way, so that an interrupted one leaves nothing half done.
        self._result: Result | None = None
        self._is_behind = False  # some work was put off, and is due even if nothing changes
        self._is_seen = False  # whether the last frame that was loaded has its result
        self._tracks: Tracks | None = None  # of the last frame that was computed
        self._glides: np.ndarray | None = None  # of those lines, in the frames since

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def load(self, frame: ImageSource, color: Color, pool: ThreadPool) -> np.ndarray:
        # Until its result is there, the next frame cannot count as a repeat of this one.
        was_seen, self._is_seen = self._is_seen, False
        pixels, repeats = self._grab.load(frame, color, pool)
        self._repeats = repeats and was_seen
        return pixels

    def absorb(self, picture: Picture, pool: ThreadPool, watch: Stopwatch) -> Result | None:
        """Finds the changes, and if there are none that matter, returns the result."""
        self._last, self._result = self._result, None
        self._has_glided, self._glides = self._glides is not None, None
        place = (picture.whole.shape, picture.size, picture.origin, picture.ignored)
        if self._last is None or place != self._place:
            self._place, self._reference = place, _native.Reference(picture.pixels)
            self._last, self._changes, self.levels = None, None, []
            self._new = np.ones(grid_shape(picture.pixels), bool)
            watch.lap("compare")
            return None
        if self._repeats and not self._is_behind:
            return self._unchanged(self._last, watch)

        lines = self._tracks.text.lines if self._tracks and self._is_behind else None
        changes = self._reference.update(picture.pixels, pool, lines, picture.origin)
        self._changes, self._glides = changes, changes.glides
        self._new, matters = changes.new, changes.moving or self._is_behind
        if self._is_small_change():
            words, origin = self._text.words, picture.origin
            self._new &= ~self._looks.confirmed(picture.pixels, self._new, words, origin)
            if not (matters or self._new.any()):
                matters = not self._tracker.confirms(picture, changes)
        watch.lap("compare")
        return None if matters or self._new.any() else self._unchanged(self._last, watch)

    def glided(self, picture: Picture) -> Tracks | None:
        """The lines that are known, moved along, if a scroll is left to a later update."""
        if self._glides is None or self._tracks is None:
            return None
        for level in self.levels:
            level.computed = np.zeros_like(level.mask)
        return self._tracks.glided(self._glides, picture.origin[1], self._shown)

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
        self._text = text
        if self._is_small_change():
            self._looks.learn(picture.pixels, self._new, text.words, picture.origin)
        tracks = self._tracks = self._tracker.update(picture, self._changes, text)
        watch.lap("tracking")
        return tracks

    def as_before(self, tracks: Tracks, picture: Picture, watch: Stopwatch) -> Result | None:
        """The result, if the changes have left every line as it was."""
        if self._has_glided or not (self._last and tracks.are_as_before):
            return None
        mask, stats = diagnostics(picture, self.levels, watch, streamed=True)
        return self.remember(replace(self._last, mask=mask, stats=stats))

    def remember(self, result: Result) -> Result:
        if self._glides is None:
            self._tracker.report(result.lines)
        before, now = ({line.id for line in lines} for lines in (self._shown, result.lines))
        appeared = tuple([line for line in result.lines if line.id not in before])
        ended = tuple([line for line in self._shown if line.id not in now])
        result = replace(result, appeared=appeared, ended=ended)
        self._shown, self._mask = result.lines, result.mask.copy()  # the caller may write to it
        self._finish(result)
        return result

    def _is_small_change(self) -> bool:
        in_place = self._changes is not None and not self._changes.moving
        return in_place and 0 < int(np.count_nonzero(self._new)) <= MOST_LOOKED_UP

    def _unchanged(self, last: Result, watch: Stopwatch) -> Result:
        mask, nowhere = self._mask.copy(), np.zeros_like(self._mask)
        stats = Stats(last.stats.coverage, 0, watch.milliseconds, nowhere, last.stats.origin)
        self._finish(last)
        return Result(last.paragraphs, last.size, mask, stats, last.rotation, last.text)

    def _finish(self, result: Result) -> None:
        self._is_behind = bool(self._changes and self._changes.moving) or self._tracker.holds_back
        self._result, self._is_seen = result, True
