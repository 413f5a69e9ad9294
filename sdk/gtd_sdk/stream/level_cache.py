"""What a stream remembers of one pyramid level, and how that follows a change."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from gtd_sdk.detection.decoders.base import WordsAndLines
from gtd_sdk.detection.finder import Finder, LevelSearch
from gtd_sdk.detection.guidance import FAINT
from gtd_sdk.detection.pyramid import STAND_IN_HEIGHT, TALLEST_TEXT, Guide, Level, View
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, has_run, regridded, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.options import PixelBox
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream.scrolling import Scroll, shift_down

# A change reaches as far as the receptive field in theory, but moves the maps only nearby. So the
# blocks within REACH of it are computed again, seeing CONTEXT more. Errors cannot pile up, as
# every block is computed from pixels.
REACH = 1
CONTEXT = 3
SHORT_CONTEXT = 1  # where the means of the other blocks tell of the rest, and in a scrolling pane
GUIDANCE_CONTEXT = 1  # in patches
# With this share of the blocks changed, sparing the rest costs more than it saves.
MOSTLY = 0.25
# When no more blocks than this change, those well inside the mask need not ask guidance.
FEW = 8
# Pixels around a shape's box that hold the map samples next to its own.
MARGIN = 4


@dataclass(frozen=True)
class LazyLevel:
    """Most small changes need no resized image at all."""

    level: Callable[[], Level]
    unresized: np.ndarray | None

    @property
    def image(self) -> np.ndarray:
        return self.level().image if self.unresized is None else self.unresized

    @property
    def guides(self) -> tuple[Guide, ...]:
        return self.level().guides

    @property
    def framed(self) -> bool:
        return self.level().framed


class LevelCache(LevelSearch):
    def __init__(self, finder: Finder, levels: list[Level], index: int) -> None:
        super().__init__(levels[index], coarse=index > 0)
        self._index, self._is_last = index, index == len(levels) - 1
        self._shape = levels[index].image.shape
        self._forget(finder)
        patches = finder.detector.runs_patches and self._means is None
        self.can_scroll = patches and self.scale == (1, 1) and len(levels) > 1 and not index
        self._scroll: Scroll | None = None  # of this update
        self._scrolled = 0  # pixels, in all
        self._waiting: np.ndarray | None = None  # changed blocks of the frame, not yet followed
        # How many blocks of the frame any text spans that is too tall for the finer level.
        too_tall = TALLEST_TEXT * levels[index - 1].scale[0] if index else 0
        self._least_span = math.ceil(too_tall / BLOCK)

    def _forget(self, finder: Finder) -> None:
        self._maps = finder.detector.blank_maps(*self.mask.shape)
        self._means = finder.detector.blank_means(self.mask.shape)
        self._marks: list[np.ndarray] = []
        self._large: list[Shapes] = []  # what a coarse level found that is tall enough to count

    def note(self, changed: np.ndarray) -> None:
        """Takes the changed blocks of the frame, for the next run."""
        if self._scroll is None:
            self._waiting = changed if self._waiting is None else changed | self._waiting

    def scroll(self, scroll: Scroll, new: np.ndarray) -> None:
        """Moves the pane's maps and shapes. The next run computes only what is `new` after that."""
        pane = scroll.rows, scroll.columns
        self._maps[pane][~self.mask[pane]] = 0
        rows = self._maps[pane].transpose(0, 3, 1, 2, 4)  # blocks and samples downwards come first
        planes = np.ascontiguousarray(rows)
        before, self._scrolled = self._scrolled, self._scrolled + scroll.by

        def steps(pixels: float) -> int:
            """Counted from the start, so that rounding does not add up."""
            return round(self._scrolled / pixels) - round(before / pixels)

        shift_down(planes.reshape(-1, *rows.shape[2:]), steps(BLOCK / rows.shape[1]))
        rows[:] = planes
        for marks in self._marks:
            shift_down(marks[pane], steps(BLOCK))

        self._scroll, self._waiting = scroll, new | scroll.ends(new.shape)
        (words, torn_words), (lines, torn_lines) = (_scrolled(own, scroll) for own in self.found)
        self.found = words, lines
        # The marks moved by whole blocks. Whatever is reported must stay inside the mask.
        under = shapes_on(lines, np.ones_like(new), 0)[1]
        for marks in self._marks:
            np.maximum(marks[pane], under[pane] * np.uint8(FAINT), out=marks[pane])
        for torn in (torn_words, torn_lines):
            self._waiting |= shapes_on(torn, np.ones_like(new), abs(scroll.by))[1]

    def view(self, frame: np.ndarray, levels: Callable[[], list[Level]]) -> LazyLevel:
        unresized = frame if frame.shape == self._shape and not self._is_last else None
        return LazyLevel(lambda: levels()[self._index], unresized)

    def run(
        self, finder: Finder, level: View, ignored: Sequence[PixelBox], watch: Stopwatch
    ) -> None:
        self.computed = np.zeros_like(self.mask)
        if self._waiting is None or not self._concerns(self._waiting):
            return
        if self._is_last and level.framed != self._frame:
            self._start(level)
            self._forget(finder)
            self._waiting = np.ones_like(self._waiting)
        self._stale, self._waiting = self._on_level(self._waiting), None
        mostly = np.count_nonzero(self._stale) >= MOSTLY * self._stale.size
        self._afresh = mostly or not finder.detector.runs_patches
        super().run(finder, level, ignored, watch)
        self._scroll = None

    def _on_level(self, changed: np.ndarray) -> np.ndarray:
        own = regridded(changed, self.scale, self.unframed(self.mask).shape)
        # A frame takes its colour from the image's edge, so it changes when all else does.
        return np.ones_like(self.mask) if own.all() else self._framed(own)

    def _concerns(self, changed: np.ndarray) -> bool:
        """A caret cannot be large text. It matters to a coarse level only beside such text."""
        if not self._least_span:
            return bool(changed.any())
        if changed.all() or has_run(changed, self._least_span):
            return True
        if not self._large:
            return False
        near = self._on_level(changed)
        return any(shapes_on(shapes, near, BLOCK)[0].any() for shapes in self._large)

    def _mark(self, finder: Finder, level: View) -> np.ndarray:
        guidance, changed = finder.guidance, self._stale
        if guidance is None:
            return np.ones_like(self.mask)
        if self._afresh:
            self._marks = list(map(guidance.marks, level.guides))
            return guidance.mask(level, self._marks)

        if np.count_nonzero(changed) <= FEW:
            changed = changed & grown(~self.mask, 1)
        if not changed.any():
            return self.mask
        for guide, marks in zip(level.guides, self._marks, strict=True):
            stale = regridded(changed, (guide.zoom,) * 2, grid_shape(guide.image, BLOCK // 2))
            guidance.refresh(
                guide, marks, grown(stale, REACH), 0 if self._scroll else GUIDANCE_CONTEXT
            )
        return guidance.mask(level, self._marks)

    def _move_to(self, mask: np.ndarray) -> bool:
        # A block that enters or leaves the mask has changed too, unless its maps moved with it.
        flipped = mask ^ self.mask
        if self._scroll and not self._afresh:
            flipped[self._scroll.rows, self._scroll.columns] = False
        stale, self.mask = (self._stale & (mask | bool(self._scroll))) | flipped, mask
        if not stale.any():
            return False
        self._stale = grown(stale, REACH)
        self.computed = mask if self._afresh else self._stale & mask
        return True

    def _compute(self, finder: Finder, level: View, dimmed: np.ndarray | None) -> np.ndarray:
        means = self._means
        context = CONTEXT if means is None and not self._scroll else SHORT_CONTEXT
        maps = finder.detector.refresh(
            level.image, self.mask, self.computed, context, means, dimmed
        )
        self._maps[self.computed] = maps
        return maps

    def _decode(self, finder: Finder, maps: np.ndarray) -> WordsAndLines:
        """The shapes on the stale blocks. It decodes just enough to see each of them whole."""
        if self._afresh:
            return finder.decode(maps, self.mask)
        stale = self._stale
        old = [shapes_on(shapes, stale, MARGIN) for shapes in self.found]
        self._valid = ~old[0][0], ~old[1][0]
        needed, region = stale | old[0][1] | old[1][1], np.zeros_like(stale)
        while (needed & ~region).any():
            region |= grown(needed, 1)
            active = region & self.mask
            found = finder.decode(self._maps[active], active)
            new = [shapes_on(shapes, stale, MARGIN) for shapes in found]
            needed = new[0][1] | new[1][1]
        return found[0].select(new[0][0]), found[1].select(new[1][0])

    def _keep(self, found: WordsAndLines) -> None:
        if not self._afresh:
            words, lines = (
                Shapes.gathered((known, valid), (fresh, np.ones(len(fresh), bool)))
                for known, valid, fresh in zip(self.found, self._valid, found, strict=True)
            )
            found = words, lines
        self.found = found
        if self._least_span:
            large = (shapes.select(shapes.thicknesses >= STAND_IN_HEIGHT) for shapes in found)
            self._large = [shapes for shapes in large if len(shapes)]


def _scrolled(shapes: Shapes, scroll: Scroll) -> tuple[Shapes, Shapes]:
    """The shapes after the scroll, and those that lay across the pane's side and stayed."""
    x0, y0, x1, y1 = shapes.boxes.T
    left, right = BLOCK * scroll.columns.start, BLOCK * scroll.columns.stop
    top, bottom = BLOCK * scroll.rows.start, BLOCK * scroll.rows.stop
    middle = (y0 + y1) / 2
    touching = (middle > top) & (middle < bottom) & (x1 > left + MARGIN) & (x0 < right - MARGIN)
    inside = touching & (x0 > left - BLOCK / 2) & (x1 < right + BLOCK / 2)
    steps = np.outer(inside, (0, scroll.by)).astype(np.float32)
    points = shapes.points + steps.repeat(np.diff(shapes.starts), axis=0)
    moved = Shapes(points, shapes.starts, shapes.quads + steps[:, None], shapes.scores)
    gone = inside & ((middle + scroll.by <= top) | (middle + scroll.by >= bottom))
    return moved.select(~gone), shapes.select(touching & ~inside)
