"""What a stream remembers of guidance's marks on one level."""

import cv2
import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import Changes, ThreadPool
from gtd_sdk.detection.guidance import PATCH, Guidance
from gtd_sdk.detection.pyramid import Level, View
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, regridded


class MarkCache:
    """`is_plain` says that the level's one guide is its image at half size."""

    def __init__(self, guidance: Guidance, level: View, is_plain: bool) -> None:
        self._guidance, self._guides, self._is_plain = guidance, level.guides, is_plain
        self._marks = list(map(guidance.marks, self._guides))

    def mask(self, level: View) -> np.ndarray:
        return self._guidance.mask(Level(level.image, (1, 1), self._guides), self._marks)

    def move(self, changes: Changes, width: float, height: float) -> None:
        """The sizes are those of the level's blocks, in the frame."""
        for guide, marks in zip(self._guides, self._marks, strict=True):
            changes.move(marks[..., None, None, None], (width * guide.zoom, height * guide.zoom))

    def refresh(self, level: View, new: np.ndarray, reach: int, pool: ThreadPool) -> None:
        """Marks again within `reach` blocks of the `new` ones, seeing as many patches around."""
        if self._is_plain:
            self._halve_around(level.image, grown(new, reach), reach, pool)
        else:
            self._guides = level.guides
        for guide, marks in zip(self._guides, self._marks, strict=True):
            stale = regridded(new, (guide.zoom,) * 2, grid_shape(guide.image, BLOCK // 2))
            self._guidance.refresh(guide, marks, grown(stale, reach), reach)

    def _halve_around(
        self, image: np.ndarray, stale: np.ndarray, context: int, pool: ThreadPool
    ) -> None:
        """Halving the whole image would cost more than marking a few patches."""
        side, half = PATCH * BLOCK, self._guides[0].image
        seen = grown(regridded(stale, (PATCH, PATCH), grid_shape(image, side)), context)
        left, _, width, _ = cv2.boundingRect(seen.view(np.uint8))
        for row in np.flatnonzero(seen.any(1)).tolist():
            part = _native.halve(image[row * side :, left * side :][:side, : width * side], pool)
            half[row * side // 2 :, left * side // 2 :][: len(part), : part.shape[1]] = part
