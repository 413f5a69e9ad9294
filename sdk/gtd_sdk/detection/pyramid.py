"""The image pyramid: each level answers for one band of text heights."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.layout import areas, overlaps

LEVEL_FACTOR = 4
TALLEST_TEXT = 72  # pixels of a level; taller text is the next level's
SURE_HEIGHT = 10  # a level finds text reliably from this height
# A coarse level also stands in for the finer one, down to this height, where that found nothing.
STAND_IN_HEIGHT = 13
CLEAR_SCORE = 0.9
MOST_INSIDE = 3
# A level stretches to text this tall, so an image no larger needs no coarser one.
SMALLEST_LAST_LEVEL = 104


@dataclass(frozen=True)
class Guide:
    """One view for the guidance network."""

    image: np.ndarray  # at half size
    band: int  # 0 asks for all text up to the tallest; 1 leaves out what a finer view finds
    zoom: int = 1  # how many of the level's blocks one of its blocks spans


@dataclass(frozen=True)
class Level:
    """One view for the detector."""

    image: np.ndarray
    scale: tuple[float, float]  # pixels of the caller's image for each of its own, in x and y
    guides: tuple[Guide, ...]


class Pyramid(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag="pyramid"):
    """The sizing of a detector that was trained on one band of text heights."""

    def levels(
        self, image: np.ndarray, min_text_height: float | None, pool: ThreadPool | None = None
    ) -> list[Level]:
        scale = 1.0
        if min_text_height is not None:
            scale = 2.0 ** max(math.floor(math.log2(min_text_height / SURE_HEIGHT)), 0)
            for _ in range(round(math.log2(scale))):
                image = _native.halve(image, pool)
            if min_text_height < 0.7 * SURE_HEIGHT:
                image, scale = image.repeat(2, 0).repeat(2, 1), 0.5
        levels: list[Level] = []
        while True:
            half = _native.halve(image, pool)
            levels.append(Level(image, (scale, scale), (Guide(half, band=min(len(levels), 1)),)))
            if min(image.shape[:2]) <= SMALLEST_LAST_LEVEL:
                return levels
            image, scale = _native.halve(half, pool), scale * LEVEL_FACTOR


def merge_levels(found: Sequence[Shapes], scales: Sequence[tuple[float, float]]) -> Shapes:
    """Each piece of text once, in the caller's pixels, from the level that sees it best."""
    merged = found[0] if scales[0] == (1, 1) else found[0].transformed(*scales[0])
    for shapes, scale in zip(found[1:], scales[1:], strict=True):
        if len(shapes) and shapes.heights.max() >= STAND_IN_HEIGHT:
            merged = _merge(merged, shapes.transformed(*scale), scale[0])
    return merged


def _merge(fine: Shapes, coarse: Shapes, coarse_scale: float) -> Shapes:
    heights = coarse.heights
    kept = heights >= STAND_IN_HEIGHT * coarse_scale
    below, above, shared = overlaps(fine, coarse)
    explained = shared / np.maximum(areas(coarse), 1)[above]
    sure = heights >= TALLEST_TEXT / LEVEL_FACTOR * coarse_scale
    kept &= sure | (np.bincount(above, explained, len(coarse)) < 0.6)
    # Seen from afar, a paragraph looks like one word. Its rows are clear, and much thinner.
    thinness = fine.heights[below] / heights[above]
    clear = fine.scores[below] > CLEAR_SCORE
    kept &= np.bincount(above, explained * (clear & (thinness < 0.6)), len(coarse)) < 0.4
    # Small, clear text inside the box of a large word is text of its own; the rest are its pieces.
    own_text = clear & (thinness < 0.3)
    # A sign or a page looks like one too, in a thumbnail. Real words hold few others.
    inside = own_text & (shared > 0.9 * areas(fine)[below])
    kept &= np.bincount(above, inside, len(coarse)) < MOST_INSIDE
    covered = np.bincount(below, shared * (kept[above] & ~own_text), len(fine))
    return Shapes.gathered((fine, covered <= 0.5 * areas(fine)), (coarse, kept))
