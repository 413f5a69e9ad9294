"""What a stream remembers of one pyramid level, and how that follows a change."""

import math
from collections.abc import Callable

import numpy as np

from gtd_sdk.detection.pyramid import STAND_IN_HEIGHT, TALLEST_TEXT, Level
from gtd_sdk.detection.stages import NOTHING, Stages, WordsAndLines
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, has_run, regridded, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.stopwatch import Stopwatch

# A change reaches as far as the receptive field in theory, but moves the maps only nearby. So the
# blocks within REACH of it are computed again, seeing CONTEXT more. Errors cannot pile up, as
# every block is computed from pixels.
REACH = 1
CONTEXT = 3
POOLED_CONTEXT = 1  # where the means of the other blocks tell of the rest
GUIDANCE_CONTEXT = 1  # in patches
# With this share of the blocks changed, sparing the rest costs more than it saves.
MOSTLY = 0.25
# When no more blocks than this change, those well inside the mask need not ask guidance.
FEW = 8
# Pixels around a shape's box that hold the map samples next to its own.
MARGIN = 4


class LevelCache:
    def __init__(self, stages: Stages, levels: list[Level], index: int) -> None:
        self.level = levels[index]  # for its sizes; its pixels are the first frame's
        self.mask = np.zeros(grid_shape(self.level.image), bool)
        self.found = NOTHING
        self._large: list[Shapes] = []  # what a coarse level found that is tall enough to count
        self._index = index
        self._maps = stages.detector.blank_maps(*self.mask.shape)
        self._means = stages.detector.blank_means(self.mask.shape)
        self._marks: list[np.ndarray] = []
        self._waiting: np.ndarray | None = None  # changed blocks of the frame, not yet followed
        # How many blocks of the frame any text spans that is too tall for the finer level.
        too_tall = TALLEST_TEXT * levels[index - 1].scale[0] if index else 0
        self._least_span = math.ceil(too_tall / BLOCK)

    def update(
        self,
        stages: Stages,
        frame: np.ndarray,
        current: Callable[[], list[Level]],
        changed: np.ndarray,
        watch: Stopwatch,
    ) -> np.ndarray:
        """Follows the `changed` blocks of the frame; returns its own that it computed again."""
        waiting = changed if self._waiting is None else changed | self._waiting
        self._waiting = waiting
        if not self._concerns(waiting):
            return np.zeros_like(self.mask)
        self._waiting = None
        changed = regridded(waiting, self.level.scale, self.mask.shape)
        mostly = bool(np.count_nonzero(changed) >= MOSTLY * changed.size)
        afresh = mostly or not stages.detector.runs_patches
        marked = self._follow_mask(stages, lambda: current()[self._index], changed, afresh)
        mask, dimmed = stages.blocks_to_run(marked)
        watch.lap("guidance")

        # A block that enters or leaves the mask has changed too.
        stale = (changed & mask) | (mask ^ self.mask)
        self.mask = mask
        if not stale.any():
            return stale
        stale = grown(stale, REACH)
        wanted = mask if afresh else stale & mask
        image = frame if self.level.image.shape == frame.shape else current()[self._index].image
        context = CONTEXT if self._means is None else POOLED_CONTEXT
        maps = stages.detector.refresh(image, mask, wanted, context, self._means, dimmed)
        self._maps[wanted] = maps
        watch.lap("detector")
        old, new = (None, stages.decode(maps, mask)) if afresh else self._decode_near(stages, stale)
        watch.lap("decode")
        new = stages.verify(new, image, coarse=self._index > 0)
        watch.lap("verifier")
        self.found = new if old is None else self._joined(old, new)
        if self._least_span:
            large = (shapes.select(shapes.heights >= STAND_IN_HEIGHT) for shapes in self.found)
            self._large = [shapes for shapes in large if len(shapes)]
        watch.lap("decode")
        return wanted

    def _concerns(self, changed: np.ndarray) -> bool:
        """A caret cannot be large text. It matters to a coarse level only beside such text."""
        if not self._least_span or changed.all():
            return True
        if has_run(changed, self._least_span):
            return True
        if not self._large:
            return False
        near = regridded(changed, self.level.scale, self.mask.shape)
        return any(shapes_on(shapes, near, BLOCK)[0].any() for shapes in self._large)

    def _follow_mask(
        self, stages: Stages, current: Callable[[], Level], changed: np.ndarray, afresh: bool
    ) -> np.ndarray:
        if stages.guidance is None:
            return stages.mask(self.level)
        if afresh:
            self._marks = [stages.guidance.marks(guide) for guide in current().guides]
            return stages.guidance.mask(self.level, self._marks)

        if np.count_nonzero(changed) <= FEW:
            changed = changed & grown(~self.mask, 1)
        if not changed.any():
            return self.mask
        for guide, marks in zip(current().guides, self._marks, strict=True):
            stale = regridded(changed, (guide.zoom,) * 2, grid_shape(guide.image, BLOCK // 2))
            stages.guidance.refresh(guide, marks, grown(stale, REACH), GUIDANCE_CONTEXT)
        return stages.guidance.mask(self.level, self._marks)

    def _decode_near(
        self, stages: Stages, stale: np.ndarray
    ) -> tuple[list[np.ndarray], WordsAndLines]:
        """Which shapes lie on stale blocks, and those that replace them.

        It decodes just enough to see each of them whole.
        """
        old = [shapes_on(shapes, stale, MARGIN) for shapes in self.found]
        needed, region = stale | old[0][1] | old[1][1], np.zeros_like(stale)
        while (needed & ~region).any():
            region |= grown(needed, 1)
            active = region & self.mask
            found = stages.decode(self._maps[active], active)
            new = [shapes_on(shapes, stale, MARGIN) for shapes in found]
            needed = new[0][1] | new[1][1]
        return [old[0][0], old[1][0]], (found[0].select(new[0][0]), found[1].select(new[1][0]))

    def _joined(self, outdated: list[np.ndarray], new: WordsAndLines) -> WordsAndLines:
        words, lines = (
            Shapes.gathered((known, ~gone), (fresh, np.ones(len(fresh), bool)))
            for known, gone, fresh in zip(self.found, outdated, new, strict=True)
        )
        return words, lines
