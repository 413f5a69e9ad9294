"""What a stream remembers of one pyramid level, and how that follows a change."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from gtd_sdk._native import Changes
from gtd_sdk.detection.decoders.base import WordsAndLines
from gtd_sdk.detection.finder import Finder, LevelSearch
from gtd_sdk.detection.pyramid import STAND_IN_HEIGHT, TALLEST_TEXT, Guide, Level, View
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, has_run, regridded, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.options import PixelBox
from gtd_sdk.stopwatch import Stopwatch

# A change reaches as far as the receptive field in theory, but moves the maps only nearby. So the
# blocks within REACH of it are computed again, seeing CONTEXT more. Errors cannot pile up, as
# every block is computed from pixels.
REACH = 1
CONTEXT = 2
SHORT_CONTEXT = 1  # for a small change, in what moves, and where means tell of the other blocks
GUIDANCE_CONTEXT = 1  # in patches
# With this share of the blocks changed, sparing the rest costs more than it saves.
MOSTLY = 0.25
# When no more blocks than this change, those well inside the mask need not ask guidance.
FEW = 8
# Large text takes a while to move into view, so a coarse level looks at every so many such frames.
MOST_LAG = 4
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
        self._waiting: np.ndarray | None = None  # new blocks of the frame, not yet followed
        self._seams: np.ndarray | None = None  # of the frame, if parts of it move in this update
        self._lag = 0  # updates for which a coarse level has only carried its shapes along
        # How many blocks of the frame any text spans that is too tall for the finer level.
        too_tall = TALLEST_TEXT * levels[index - 1].scale[0] if index else 0
        self._least_span = math.ceil(too_tall / BLOCK)

    def _forget(self, finder: Finder) -> None:
        self._maps = finder.detector.blank_maps(*self.mask.shape)
        self._means = finder.detector.blank_means(self.mask.shape)
        self._marks: list[np.ndarray] = []
        self._zooms: list[int] = []  # of the marks' guides
        # Marks move by whole blocks, so these keep the shapes that were carried inside the mask.
        self._carried = np.zeros_like(self.mask)
        self._large: list[Shapes] = []  # what a coarse level found that is tall enough to count

    def follow(self, finder: Finder, changes: Changes | None, new: np.ndarray) -> None:
        """Moves all that is known along with the frame. The next run computes what is `new`."""
        self._seams = None
        if changes and changes.moving:
            if self._index:
                self._carry_shapes(changes)
                self._lag, solid = self._lag + 1, not grown(~new, 1)[1:-1, 1:-1].all()
                due = solid or self._lag >= MOST_LAG or self._is_near_large(changes.stale)
                self._waiting = np.ones_like(new) if due else None
                return
            if finder.detector.runs_patches and self._means is None and not self._frame:
                self._seams = changes.stale | self._carry_shapes(changes)
                self._carry_maps(finder, changes)
            else:
                new = changes.changed
        if self._lag:
            new = np.ones_like(new)
        self._waiting = new if self._waiting is None else new | self._waiting

    def _carry_shapes(self, changes: Changes) -> np.ndarray:
        """Returns the blocks of the frame where one was torn."""
        border = BLOCK * self._frame
        words, lines = (changes.carry(shapes, self.scale, border) for shapes in self.found)
        self._hold((Shapes(*words[0]), Shapes(*lines[0])))
        return words[1] | lines[1]

    def _carry_maps(self, finder: Finder, changes: Changes) -> None:
        width, height = BLOCK * self.scale[0], BLOCK * self.scale[1]
        changes.move(self._maps, (width, height))
        if finder.guidance is None:
            return
        self.mask, everywhere = self.mask.copy(), np.ones_like(self.mask)
        for marks, zoom in zip([self.mask, *self._marks], [1, *self._zooms], strict=True):
            changes.move(marks[..., None, None, None], (width * zoom, height * zoom))
        self._carried = np.logical_or(*(shapes_on(own, everywhere, 0)[1] for own in self.found))
        self.mask |= self._carried

    def view(self, frame: np.ndarray, levels: Callable[[], list[Level]]) -> LazyLevel:
        unresized = frame if frame.shape == self._shape and not self._is_last else None
        return LazyLevel(lambda: levels()[self._index], unresized)

    def run(
        self, finder: Finder, level: View, ignored: Sequence[PixelBox], watch: Stopwatch
    ) -> None:
        self.computed = np.zeros_like(self.mask)
        waiting, seams = self._waiting, self._seams
        if waiting is None or not self._concerns(waiting if seams is None else waiting | seams):
            return
        if self._is_last and level.framed != self._frame:
            self._start(level)
            self._forget(finder)
            waiting = np.ones_like(waiting)
        self._stale, self._waiting, self._lag = self._on_level(waiting), None, 0
        mostly = np.count_nonzero(self._stale) >= MOSTLY * self._stale.size
        self._afresh = mostly or not finder.detector.runs_patches
        self._moving = seams is not None and not self._afresh
        super().run(finder, level, ignored, watch)

    def _on_level(self, changed: np.ndarray) -> np.ndarray:
        own = regridded(changed, self.scale, self.unframed(self.mask).shape)
        # A frame takes its colour from the image's edge, so it changes when all else does.
        return np.ones_like(self.mask) if own.all() else self._framed(own)

    def _concerns(self, changed: np.ndarray) -> bool:
        """A caret cannot be large text. It matters to a coarse level only beside such text."""
        if not self._least_span:
            return bool(changed.any())
        is_large = bool(changed.all()) or has_run(changed, self._least_span)
        return is_large or self._is_near_large(changed)

    def _is_near_large(self, changed: np.ndarray) -> bool:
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
            self._zooms, self._carried[:] = [guide.zoom for guide in level.guides], False
            return guidance.mask(level, self._marks)

        if np.count_nonzero(changed) <= FEW:
            changed = changed & grown(~self.mask, 1)
        if not changed.any():
            return self.mask
        reach, context = (0, 0) if self._moving else (REACH, GUIDANCE_CONTEXT)
        for guide, marks in zip(level.guides, self._marks, strict=True):
            stale = regridded(changed, (guide.zoom,) * 2, grid_shape(guide.image, BLOCK // 2))
            guidance.refresh(guide, marks, grown(stale, reach), context)
        self._carried &= ~changed
        return guidance.mask(level, self._marks) | self._carried

    def _move_to(self, mask: np.ndarray) -> bool:
        # A block that enters or leaves the mask has changed too.
        before, self.mask = self.mask, mask
        if self._moving and self._seams is not None:
            edges = (self._on_level(self._seams) & (mask | before)) | (mask & ~before)
            stale = grown(self._stale & (mask | before), REACH) | edges
        else:
            stale = grown((self._stale & mask) | (mask ^ before), REACH)
        self._maps[(stale | self._stale) & ~mask] = 0  # or they would come back by moving
        self._stale, self.computed = stale, (mask if self._afresh else stale & mask)
        return bool(stale.any())

    def _compute(self, finder: Finder, level: View, dimmed: np.ndarray | None) -> np.ndarray:
        means, small = self._means, np.count_nonzero(self.computed) <= 2 * FEW
        context = SHORT_CONTEXT if small or self._moving or means is not None else CONTEXT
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
        self._valid = self.found[0].select(~old[0][0]), self.found[1].select(~old[1][0])
        needed, region = stale | old[0][1] | old[1][1], np.zeros_like(stale)
        while (needed & ~region).any():
            region |= grown(needed, 1)
            active = region & self.mask
            found = finder.decode(self._maps[active], active)
            # Maps move by whole samples, so a shape may come out a little beside its former self.
            new = [shapes_on(shapes, stale, 2 * MARGIN) for shapes in found]
            needed = new[0][1] | new[1][1]
        words, lines = (
            _other_than(valid, shapes.select(near))
            for valid, shapes, (near, _) in zip(self._valid, found, new, strict=True)
        )
        return words, lines

    def _keep(self, found: WordsAndLines) -> None:
        if not self._afresh:
            words, lines = (
                Shapes.gathered(*((part, np.ones(len(part), bool)) for part in parts))
                for parts in zip(self._valid, found, strict=True)
            )
            found = words, lines
        self._hold(found)

    def _hold(self, found: WordsAndLines) -> None:
        self.found = found
        if self._least_span:
            large = (shapes.select(shapes.thicknesses >= STAND_IN_HEIGHT) for shapes in found)
            self._large = [shapes for shapes in large if len(shapes)]


def _other_than(known: Shapes, fresh: Shapes) -> Shapes:
    own, _, shared = fresh.overlaps(known)
    return fresh.select(2 * np.bincount(own, shared, len(fresh)) <= fresh.areas)
