"""Finds the candidates for words and lines on each level of an image."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.decoders.base import Least, WordsAndLines
from gtd_sdk.detection.guidance import Guidance
from gtd_sdk.detection.pyramid import Level, View
from gtd_sdk.detection.selection import Candidates
from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.detection.verifier import Verifier
from gtd_sdk.detection.zoom import Zoom
from gtd_sdk.geometry.blocks import BLOCK, blocks_inside, grid_shape, grown, listed, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.options import PixelBox
from gtd_sdk.stopwatch import Stopwatch

NOTHING = (Shapes.empty(), Shapes.empty())


@dataclass(frozen=True)
class Finder:
    """The networks that find text, and the steps around them."""

    settings: DetectorSettings
    guidance: Guidance | None
    detector: TiledNetwork
    zoom: Zoom | None
    verifier: Verifier | None
    pool: ThreadPool
    min_text_height: float | None
    least: Least

    def levels(self, image: np.ndarray) -> list[Level]:
        return self.settings.sizing.levels(image, self.min_text_height, self.pool)

    def searches(self, image: np.ndarray) -> Sequence[tuple["LevelSearch", Level]]:
        levels = self.levels(image)
        return [(LevelSearch(level, index > 0), level) for index, level in enumerate(levels)]

    def mask(self, level: View) -> np.ndarray:
        if self.guidance is None:
            return np.ones(grid_shape(level.image), bool)
        return self.guidance.mask(level)

    def blocks_to_run(self, marked: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """The mask for the detector, and the blocks to dim: Guided+ runs those, not skips them."""
        return (np.ones_like(marked), ~marked) if self.detector.dims else (marked, None)

    def decode(self, maps: np.ndarray, mask: np.ndarray) -> WordsAndLines:
        if not len(maps):
            return NOTHING
        words, lines = self.settings.decoder.decode(
            maps, listed(mask), BLOCK, self.least, self.pool
        )
        if self.guidance is None or not self.guidance.settings.drop_on_rim:
            return words, lines
        inner = ~grown(~mask, 1)
        words, lines = (shapes.select(shapes_on(shapes, inner, 0)[0]) for shapes in (words, lines))
        return words, lines


class LevelSearch:
    """The search of one level, and its outcome. A stream's subclass skips what it knows."""

    def __init__(self, level: Level, coarse: bool) -> None:
        self.scale, self._coarse = level.scale, coarse
        self._start(level)

    def _start(self, level: View) -> None:
        self._frame = level.framed
        self.mask = np.zeros(grid_shape(level.image), bool)  # the blocks that may hold text
        self.computed = self.mask  # those that the last run computed
        self.found = NOTHING  # in the level's own pixels

    def run(
        self, finder: Finder, level: View, ignored: Sequence[PixelBox], watch: Stopwatch
    ) -> None:
        mask, dimmed = finder.blocks_to_run(self._mark(finder, level))
        if ignored:
            inside = blocks_inside(ignored, self.scale, self.unframed(mask).shape)
            mask = mask & ~self._framed(inside)
        outdated = self._move_to(mask)
        watch.lap("guidance")
        if not outdated:
            return
        maps = self._compute(finder, level, dimmed)
        watch.lap("detector")
        if finder.zoom is not None and self._known_words() < finder.zoom.settings.page_words:
            finder.zoom.refine(level.image, maps, self.computed, self._coarse)
            watch.lap("zoom")
        found = self._decode(finder, maps)
        watch.lap("decode")
        if finder.verifier is not None:
            found = finder.verifier.rescored(*found, level.image, self._coarse)
        self._keep(found)
        watch.lap("verifier")

    @property
    def candidates(self) -> Candidates:
        return *self.found, self.scale, BLOCK * self._frame

    def unframed(self, mask: np.ndarray) -> np.ndarray:
        return mask[1:-1, 1:-1].copy() if self._frame else mask

    def _framed(self, mask: np.ndarray) -> np.ndarray:
        if not self._frame:
            return mask
        framed = np.zeros_like(self.mask)
        framed[1:-1, 1:-1] = mask
        return framed

    def _mark(self, finder: Finder, level: View) -> np.ndarray:
        return finder.mask(level)

    def _move_to(self, mask: np.ndarray) -> bool:
        """Sets `mask` and `computed`, and tells whether `found` is now out of date."""
        self.mask = self.computed = mask
        return bool(np.count_nonzero(mask))

    def _compute(self, finder: Finder, level: View, dimmed: np.ndarray | None) -> np.ndarray:
        return finder.detector.run(level.image, self.mask, self.mask, dimmed)

    def _known_words(self) -> int:
        """Those beside the computed blocks, which tell whether these are part of a page."""
        return 0

    def _decode(self, finder: Finder, maps: np.ndarray) -> WordsAndLines:
        return finder.decode(maps, self.mask)

    def _keep(self, found: WordsAndLines) -> None:
        self.found = found
