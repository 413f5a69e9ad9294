"""Detection on the frames of one camera or screen, recomputing only what changed."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Self

import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.stages import Stages, on_image_grid, share
from gtd_sdk.errors import GtdError
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown
from gtd_sdk.images import Color, ImageSource, load_image
from gtd_sdk.layout import order_lines
from gtd_sdk.options import Roi, cut_roi
from gtd_sdk.result import Line, Paragraph, Result, Stats
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream.animations import Animations
from gtd_sdk.stream.level_cache import MOSTLY, LevelCache
from gtd_sdk.stream.tracking import LineTracker

# While the camera moves, comparing frames only confirms it, so one frame in this many is compared.
COMPARE_EVERY = 4


class Stream:
    """Made by `Detector.stream`. Its lines carry ids."""

    def __init__(self, open_stages: Callable[[], Stages]) -> None:
        self._open_stages = open_stages
        self._lock = threading.Lock()
        self._tracker = LineTracker()
        self._view: _View | None = None
        self._closed = False

    def update(self, frame: ImageSource, *, color: Color = "bgr", roi: Roi | None = None) -> Result:
        """Like `Detector.detect`. The frame may be overwritten as soon as this returns."""
        stages, watch = self._open_stages(), Stopwatch()
        whole = load_image(frame, color)
        pixels, origin = cut_roi(whole, roi)
        watch.lap("load")
        with self._lock:
            if self._closed:
                raise GtdError("the stream is closed; get a new one from detector.stream()")
            # Taken out while it changes: an interrupted update must not leave it half done.
            view, self._view = self._view, None
            place = (whole.shape, pixels.shape, origin)
            if view is None or view.place != place:
                view = _View(place, pixels.copy(), origin)
                to_detect = to_track = np.ones(grid_shape(pixels), bool)
            else:
                to_detect, to_track = view.absorb(pixels, stages.pool)
            watch.lap("compare")

            stats = Stats(view.coverage, 0, watch.milliseconds, np.zeros_like(to_detect), origin)
            if to_detect.any():
                stats = view.follow(stages, pixels, origin, to_detect, watch)
            if to_track.any():
                view.identify(self._tracker, whole, _on_frame_grid(to_track, whole, origin))
                watch.lap("tracking")
            self._view = view
            size = (whole.shape[1], whole.shape[0])
            return Result(view.paragraphs, size, view.mask.copy(), stats)

    def reset(self) -> None:
        """Forgets the earlier frames. Later lines get new ids."""
        with self._lock:
            self._view = None
            self._tracker.reset()

    def close(self) -> None:
        self._closed = True
        self.reset()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


class _View:
    """What is known of the frames of one size and roi."""

    def __init__(
        self, place: tuple[object, ...], reference: np.ndarray, origin: tuple[int, int]
    ) -> None:
        self.place = place
        # Each block as it was when last computed. Against the previous frame, a slow fade is noise.
        self.reference = reference
        self.paragraphs: tuple[Paragraph, ...] = ()
        self.mask = np.zeros(grid_shape(reference), bool)
        self.coverage = 0.0
        self._moving_for = 0  # frames in a row that changed mostly
        self._animations = Animations(origin)
        self._caches: list[LevelCache] = []
        self._lines: list[Line] = []
        self._identified: dict[tuple[object, ...], Line] = {}

    def absorb(self, pixels: np.ndarray, pool: ThreadPool) -> tuple[np.ndarray, np.ndarray]:
        """The changed blocks to detect in, and to track in. `reference` takes their new pixels."""
        if self._moving_for > COMPARE_EVERY and self._moving_for % COMPARE_EVERY:
            self.reference[:] = pixels
            changed = np.ones(grid_shape(pixels), bool)
        else:
            changed = _native.absorb_changes(pixels, self.reference, pool)
        mostly = np.count_nonzero(changed) >= MOSTLY * changed.size
        self._moving_for = self._moving_for + 1 if mostly else 0
        return self._animations.sort(pixels, changed)

    def follow(
        self,
        stages: Stages,
        pixels: np.ndarray,
        origin: tuple[int, int],
        changed: np.ndarray,
        watch: Stopwatch,
    ) -> Stats:
        # Most small changes need no resized image at all.
        current = cache(lambda: stages.levels(pixels))
        if not self._caches:
            self._caches = [LevelCache(stages, current(), index) for index in range(len(current()))]
        recomputed = [part.update(stages, pixels, current, changed, watch) for part in self._caches]
        levels = [part.level for part in self._caches]
        self._lines = stages.lines([part.found for part in self._caches], levels, pixels, origin)
        self._animations.learn(pixels, changed, self._lines)
        self.mask = on_image_grid(self._caches[0].mask, levels[0], pixels)
        self.coverage = share([part.mask for part in self._caches])
        watch.lap("layout")
        where = on_image_grid(recomputed[0], levels[0], pixels).copy()
        return Stats(self.coverage, share(recomputed), watch.milliseconds, where, origin)

    def identify(self, tracker: LineTracker, frame: np.ndarray, changed: np.ndarray) -> None:
        lines = self._lines
        # A line that was not decoded again comes out equal to the last bit, and keeps its id.
        keys: list[tuple[object, ...]] = [(line.box, line.score, len(line.words)) for line in lines]
        known = list(map(self._identified.get, keys, lines))
        tracked = tracker.update(frame, known, changed)
        self._identified = dict(zip(keys, tracked, strict=True))
        self.paragraphs = order_lines(tracked)


def _on_frame_grid(changed: np.ndarray, frame: np.ndarray, origin: tuple[int, int]) -> np.ndarray:
    """From the blocks of a roi to those of its frame, which need not line up with them."""
    mask = np.zeros(grid_shape(frame), bool)
    column, row = origin[0] // BLOCK, origin[1] // BLOCK
    mask[row : row + changed.shape[0], column : column + changed.shape[1]] = changed
    return grown(mask, 1) if origin[0] % BLOCK or origin[1] % BLOCK else mask
