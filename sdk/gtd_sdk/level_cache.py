"""What a stream remembers of one pyramid level, and how that follows a change."""

import numpy as np

from gtd_sdk.blocks import BLOCK, grid_shape, grown, regridded, touching, under
from gtd_sdk.pyramid import Level
from gtd_sdk.shapes import Shapes
from gtd_sdk.stages import NOTHING, Stages, WordsAndLines
from gtd_sdk.stopwatch import Stopwatch

# A change reaches as far as the receptive field in theory, but moves the maps only nearby. So the
# blocks within REACH of it are computed again, seeing CONTEXT more. Errors cannot pile up, as
# every block is computed from pixels.
REACH = 1
CONTEXT = 2
GUIDANCE_CONTEXT = 1  # in patches
# With this share of the blocks changed, sparing the rest costs more than it saves.
MOSTLY = 0.5


class LevelCache:
    def __init__(self, stages: Stages, level: Level) -> None:
        self.mask = np.zeros(grid_shape(level.image), bool)
        self.found = NOTHING
        self._maps = stages.detector.blank_maps(*self.mask.shape)
        self._marks: list[np.ndarray] = []

    def update(
        self, stages: Stages, level: Level, changed: np.ndarray, watch: Stopwatch
    ) -> np.ndarray:
        """Follows the `changed` blocks of the level; returns those that it computed again."""
        afresh = np.count_nonzero(changed) >= MOSTLY * changed.size
        mask = self._follow_mask(stages, level, changed, afresh)
        watch.lap("guidance")
        # A block that enters or leaves the mask has changed too.
        stale = grown((changed & mask) | (mask ^ self.mask), REACH)
        self.mask = mask
        wanted = mask if afresh else stale & mask
        maps = stages.detector.run(level.image, mask & grown(wanted, CONTEXT), wanted)
        self._maps[wanted] = maps
        watch.lap("detector")
        if afresh:
            self.found = stages.decode(maps, mask)
        elif stale.any():
            self.found = self._decode_near(stages, stale)
        watch.lap("decode")
        return wanted

    def _follow_mask(
        self, stages: Stages, level: Level, changed: np.ndarray, afresh: bool
    ) -> np.ndarray:
        if stages.guidance is None:
            return stages.mask(level)
        if afresh:
            self._marks = [stages.guidance.marks(guide) for guide in level.guides]
        else:
            for guide, marks in zip(level.guides, self._marks, strict=True):
                blocks = grid_shape(guide.image, BLOCK // 2)
                stale = grown(regridded(changed, (guide.zoom,) * 2, blocks), REACH)
                stages.guidance.refresh(guide, marks, stale, GUIDANCE_CONTEXT)
        return stages.guidance.mask(level, self._marks)

    def _decode_near(self, stages: Stages, stale: np.ndarray) -> WordsAndLines:
        """Replaces the shapes on stale blocks, decoding just enough to see each of them whole."""
        words, lines = (shapes.select(~_lie_on(shapes, stale)) for shapes in self.found)
        needed = grown(stale, 1) | _blocks_of(self.found, stale)
        region = np.zeros_like(stale)
        while (needed & ~region).any():
            region |= grown(needed, 1)
            found = stages.decode(self._maps[region & self.mask], region & self.mask)
            needed = _blocks_of(found, stale)
        new_words, new_lines = (shapes.select(_lie_on(shapes, stale)) for shapes in found)
        return Shapes.concatenate([words, new_words]), Shapes.concatenate([lines, new_lines])


def _reaches(shapes: Shapes) -> np.ndarray:
    """Boxes that also hold the map samples next to each shape's own."""
    return shapes.boxes + np.array([-4, -4, 4, 4], np.float32)


def _lie_on(shapes: Shapes, mask: np.ndarray) -> np.ndarray:
    return touching(_reaches(shapes), mask)


def _blocks_of(found: WordsAndLines, stale: np.ndarray) -> np.ndarray:
    boxes = np.concatenate([_reaches(shapes) for shapes in found])
    return under(boxes[touching(boxes, stale)], stale.shape)
