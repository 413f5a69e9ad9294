"""What a stream remembers of one pyramid level, and how that follows a change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from gtd_sdk._native import Changes
from gtd_sdk.detection.decoders.base import WordsAndLines
from gtd_sdk.detection.finder import Finder, LevelSearch
from gtd_sdk.detection.pyramid import Guide, Level, Pyramid, View
from gtd_sdk.geometry.blocks import BLOCK, grown, regridded, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.options import PixelBox
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream.mark_cache import MarkCache
from gtd_sdk.stream.redecoding import joined, redecode

# A change reaches as far as the receptive field in theory, but moves the maps only nearby. So the
# blocks within REACH of it are computed again, seeing as many more. Errors cannot pile up,
# as every block is computed from pixels.
REACH = 1
# With this share of the blocks changed, sparing the rest costs more than it saves.
MOSTLY = 0.25
# When no more blocks than this change, those well inside the mask need not ask guidance.
FEW = 8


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
    _marks: MarkCache
    # Marks move by whole blocks, so these keep the shapes that were carried inside the mask.
    _carried: np.ndarray

    def __init__(self, finder: Finder, levels: list[Level], index: int) -> None:
        super().__init__(levels[index], coarse=index > 0)
        self._index, self._is_last = index, index == len(levels) - 1
        self._shape = levels[index].image.shape
        self._forget(finder)
        # The blocks of the frame that the next run has to follow, if any.
        self._new: np.ndarray | None = None
        self._seams: np.ndarray | None = None  # those that reach no further, where parts move

    def _forget(self, finder: Finder) -> None:
        self._maps = finder.detector.blank_maps(*self.mask.shape)
        self._means = finder.detector.blank_means(self.mask.shape)

    def follow(self, finder: Finder, changes: Changes | None, new: np.ndarray) -> None:
        """Moves all that is known along with the frame. The next run computes what is `new`."""
        self._new, self._seams = new if new.any() else None, None
        if not (changes and changes.moving):
            return
        if finder.detector.runs_patches and self._means is None and not self._frame:
            self._new, self._seams = new, changes.stale | self._carry_shapes(changes)
            self._carry_maps(finder, changes)
        else:
            self._new = changes.changed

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
        changes.move(self.mask[..., None, None, None], (width, height))
        self._marks.move(changes, width, height)
        self._carried = np.logical_or(*(shapes_on(own, everywhere, 0)[1] for own in self.found))
        self.mask |= self._carried

    def view(self, frame: np.ndarray, levels: Callable[[], list[Level]]) -> LazyLevel:
        unresized = frame if frame.shape == self._shape and not self._is_last else None
        return LazyLevel(lambda: levels()[self._index], unresized)

    def run(
        self, finder: Finder, level: View, ignored: Sequence[PixelBox], watch: Stopwatch
    ) -> None:
        self.computed = np.zeros_like(self.mask)
        if self._new is None:
            return
        if self._is_last and level.framed != self._frame:
            self._start(level)
            self._forget(finder)
            self._new = np.ones_like(self._new)
        self._stale = self._on_level(self._new)
        mostly = np.count_nonzero(self._stale) >= MOSTLY * self._stale.size
        self._afresh = mostly or not finder.detector.runs_patches
        self._moving = self._seams is not None and not self._afresh
        super().run(finder, level, ignored, watch)

    def _on_level(self, changed: np.ndarray) -> np.ndarray:
        own = regridded(changed, self.scale, self.unframed(self.mask).shape)
        # A frame takes its colour from the image's edge, so it changes when all else does.
        return np.ones_like(self.mask) if own.all() else self._framed(own)

    def _mark(self, finder: Finder, level: View) -> np.ndarray:
        guidance, changed = finder.guidance, self._stale
        if guidance is None:
            return np.ones_like(self.mask)
        if self._afresh:
            self._marks = MarkCache(guidance, level, isinstance(finder.settings.sizing, Pyramid))
            self._carried = np.zeros_like(self.mask)
            return self._marks.mask(level)

        if np.count_nonzero(changed) <= FEW:
            changed = changed & grown(~self.mask, 1)
        if not changed.any():
            return self.mask
        self._marks.refresh(level, changed, 0 if self._moving else REACH, finder.pool)
        self._carried &= ~changed
        return self._marks.mask(level) | self._carried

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
        return finder.detector.refresh(
            level.image, self.mask, self.computed, REACH, self._means, dimmed
        )

    def _known_words(self) -> int:
        return 0 if self._afresh else len(self.found[0])

    def _decode(self, finder: Finder, maps: np.ndarray) -> WordsAndLines:
        self._maps[self.computed] = maps
        if self._afresh:
            return finder.decode(maps, self.mask)
        self._valid, fresh = redecode(finder, self._maps, self.mask, self._stale, self.found)
        return fresh

    def _keep(self, found: WordsAndLines) -> None:
        self._hold(found if self._afresh else joined(self._valid, found))

    def _hold(self, found: WordsAndLines) -> None:
        self.found = found
