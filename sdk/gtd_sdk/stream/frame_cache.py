"""What a stream knows of its last frame, which the pipeline need not work out again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.finder import Finder
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.options import Picture
from gtd_sdk.result import Line, Result, Stats
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream.animations import Animations
from gtd_sdk.stream.level_cache import MOSTLY, LazyLevel, LevelCache
from gtd_sdk.stream.scrolling import find_scroll, shift_down
from gtd_sdk.stream.tracking import LineTracker, Tracks

# While the camera moves, comparing frames only confirms it, so one frame in this many is compared.
COMPARE_EVERY = 4
SMALL_CHANGE = 32  # blocks; a scroll is looked for only in more

Grab = tuple[str, bytearray] | None  # its shape and keywords, and its bytes


class FrameCache:
    """An update calls the methods in their order here. It keeps no reference to the frame."""

    _animations: Animations
    _levels: list[LevelCache]

    def __init__(self, first_id: int) -> None:
        self._tracker = LineTracker(first_id)
        self._shown: tuple[Line, ...] = ()
        # None while an update is under way, so that an interrupted one leaves nothing half done.
        self._result: Result | None = None
        self._place: tuple[object, ...] = ()
        self._grab: Grab = None  # the frame of that result
        self._next_grab: Grab = None  # that of the update under way

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def repeated(self, frame: object, keywords: object, watch: Stopwatch) -> Result | None:
        """The result, if this is the last frame again, and that had four channels as a screen
        grab has. Comparing those bytes is quicker than converting them."""
        grab, self._grab, self._next_grab = self._grab, None, None
        if not (isinstance(frame, np.ndarray) and frame.shape[2:] == (4,)):
            return None
        if frame.dtype != np.uint8 or not frame.flags.c_contiguous or not frame.size:
            return None
        key, last = repr((frame.shape, keywords)), self._result
        if grab is None or grab[0] != key:
            self._next_grab = key, bytearray(frame.data)
        elif last is None or grab[1] != frame.data:
            memoryview(grab[1])[:], self._next_grab = frame.data.cast("B"), grab
        else:
            self._grab = grab
            watch.lap("compare")
            return self._unchanged(last, watch)
        return None

    def absorb(self, picture: Picture, pool: ThreadPool, watch: Stopwatch) -> Result | None:
        """Finds the changed blocks, and if there are none that matter, returns the result."""
        last, self._result = self._result, None
        place = (picture.whole.shape, picture.size, picture.origin, picture.ignored)
        if last is None or place != self._place:
            self._start(picture, place)
        else:
            self._compare(picture, pool)
        watch.lap("compare")
        if last is None or self._to_track.any():
            return None
        self._result, self._grab = last, self._next_grab
        return self._unchanged(last, watch)

    def searches(
        self, finder: Finder, pixels: np.ndarray
    ) -> Sequence[tuple[LevelCache, LazyLevel]]:
        current = cache(lambda: finder.levels(pixels))
        if not self._levels:
            self._levels = [LevelCache(finder, current(), i) for i in range(len(current()))]
        for level in self._levels:
            level.note(self._to_detect)
        return [(level, level.view(pixels, current)) for level in self._levels]

    def identify(self, picture: Picture, text: TextShapes, watch: Stopwatch) -> Tracks:
        if self._to_detect.any():
            self._animations.learn(picture.pixels, self._to_detect, text.words)
        tracks = self._tracker.update(picture.whole, text, _on_whole(self._to_track, picture))
        watch.lap("tracking")
        return tracks

    def remember(self, result: Result) -> Result:
        self._tracker.report(result.lines)
        before, now = ({line.id for line in lines} for lines in (self._shown, result.lines))
        appeared = tuple([line for line in result.lines if line.id not in before])
        ended = tuple([line for line in self._shown if line.id not in now])
        result = replace(result, appeared=appeared, ended=ended)
        self._shown, self._grab = result.lines, self._next_grab
        self._mask, self._result = result.mask.copy(), result  # the caller may write to its own
        return result

    def _unchanged(self, last: Result, watch: Stopwatch) -> Result:
        mask, nowhere = self._mask.copy(), np.zeros_like(self._mask)
        stats = Stats(last.stats.coverage, 0, watch.milliseconds, nowhere, last.stats.origin)
        return Result(last.paragraphs, last.size, mask, stats, last.rotation, last.text)

    def _start(self, picture: Picture, place: tuple[object, ...]) -> None:
        self._place = place
        # Each block as it was when last computed. Against the previous frame, a slow fade is noise.
        self._reference = picture.pixels.copy()
        self._to_detect = self._to_track = np.ones(grid_shape(picture.pixels), bool)
        self._moving_for = 0  # frames in a row that changed mostly
        self._animations = Animations(picture.origin)
        self._levels = []

    def _compare(self, picture: Picture, pool: ThreadPool) -> None:
        """Sets the blocks to detect and to track in. The reference takes their new pixels."""
        pixels, reference, scroll = picture.pixels, self._reference, None
        if self._moving_for > COMPARE_EVERY and self._moving_for % COMPARE_EVERY:
            reference[:] = pixels
            changed = new = np.ones(grid_shape(pixels), bool)
        elif not self._levels[0].can_scroll or picture.ignored:
            changed = new = _native.absorb_changes(pixels, reference, pool)
        else:
            changed = new = _native.absorb_changes(pixels, reference, pool, SMALL_CHANGE)
            if np.count_nonzero(changed) > SMALL_CHANGE:
                if scroll := find_scroll(pixels, reference, changed):
                    shift_down(scroll.pane(reference), scroll.by)
                new = _native.absorb_changes(pixels, reference, pool)
        mostly = np.count_nonzero(new) >= MOSTLY * new.size
        self._moving_for = self._moving_for + 1 if mostly else 0
        if scroll is None:
            self._to_detect, self._to_track = self._animations.sort(pixels, changed)
            return
        self._levels[0].scroll(scroll, new)
        self._to_detect = self._to_track = changed | new
        self._animations = Animations(picture.origin)


def _on_whole(changed: np.ndarray, picture: Picture) -> np.ndarray:
    """From the blocks of a roi to those of its frame, which need not line up with them."""
    mask, (left, top) = np.zeros(grid_shape(picture.whole), bool), picture.origin
    column, row = left // BLOCK, top // BLOCK
    mask[row : row + changed.shape[0], column : column + changed.shape[1]] = changed
    return grown(mask, 1) if left % BLOCK or top % BLOCK else mask
