"""Each piece of text once, from the pyramid level that sees it best."""

from collections.abc import Sequence

import numpy as np

from gtd_sdk.detection.pyramid import LEVEL_FACTOR, STAND_IN_HEIGHT, TALLEST_TEXT
from gtd_sdk.geometry.shapes import Shapes

Scale = tuple[float, float]
MOST_INSIDE = 3


def merge_levels(
    found: Sequence[Shapes], scales: Sequence[Scale], bar: float, sure_score: float
) -> Shapes:
    """In the caller's pixels. A shape that scores under `bar` displaces none that scores more."""
    merged = found[0] if scales[0] == (1, 1) else found[0].scaled(*scales[0])
    for shapes, scale in zip(found[1:], scales[1:], strict=True):
        if len(shapes) and (large := shapes.thicknesses >= STAND_IN_HEIGHT).any():
            merged = _merge(merged, shapes.select(large).scaled(*scale), scale[0], bar, sure_score)
    return merged


def _merge(fine: Shapes, coarse: Shapes, scale: float, bar: float, sure_score: float) -> Shapes:
    below, above, shared = fine.overlaps(coarse)
    lead = np.minimum(fine.scores[below], bar) - np.minimum(coarse.scores[above], bar)
    explained = (lead >= 0) * shared / np.maximum(coarse.areas, 1)[above]
    heights, areas = coarse.thicknesses, fine.areas
    kept = (heights >= TALLEST_TEXT / LEVEL_FACTOR * scale) & (coarse.scores >= bar)
    kept |= np.bincount(above, explained, len(coarse)) < 0.6
    # Seen from afar, a paragraph looks like one word. Its rows are clear, and much thinner.
    thinness = fine.thicknesses[below] / heights[above]
    clear = (fine.scores[below] > sure_score) & (lead >= 0)
    kept &= np.bincount(above, explained * (clear & (thinness < 0.6)), len(coarse)) < 0.4
    # Small, clear text inside the box of a large word is text of its own; the rest are its pieces.
    own_text = clear & (thinness < 0.3)
    # A sign or a page looks like one too, in a thumbnail. Real words hold few others.
    inside = own_text & (shared > 0.9 * areas[below])
    kept &= np.bincount(above, inside, len(coarse)) < MOST_INSIDE
    covered = np.bincount(below, shared * (kept[above] & ~own_text & (lead <= 0)), len(fine))
    return Shapes.gathered((fine, covered <= 0.5 * areas), (coarse, kept))
