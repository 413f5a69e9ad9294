"""Decodes only the shapes that lie on stale blocks."""

import numpy as np

from gtd_sdk.detection.decoders.base import WordsAndLines
from gtd_sdk.detection.finder import Finder
from gtd_sdk.geometry.blocks import grown, shapes_on
from gtd_sdk.geometry.shapes import Shapes

# Pixels around a shape's box that hold the map samples next to its own.
MARGIN = 4


def redecode(
    finder: Finder, maps: np.ndarray, mask: np.ndarray, stale: np.ndarray, known: WordsAndLines
) -> tuple[WordsAndLines, WordsAndLines]:
    """Those of the `known` shapes that still hold, and the fresh ones, each seen whole."""
    valid = [shapes.select(~shapes_on(shapes, stale, MARGIN)[0]) for shapes in known]
    # Maps move by whole samples, so a shape may come out a little beside its former self.
    region = stale | np.logical_or(*(shapes_on(own, stale, 3 * MARGIN)[1] for own in known))
    while True:
        found = finder.decode(maps[region & mask], region & mask)
        near, under = zip(*(shapes_on(own, stale, 2 * MARGIN) for own in found), strict=True)
        cut = (under[0] | under[1]) & mask & ~region
        if not cut.any():
            break
        region |= grown(cut, 1)
    words, lines = (
        _other_than(old, shapes.select(own))
        for old, shapes, own in zip(valid, found, near, strict=True)
    )
    return (valid[0], valid[1]), (words, lines)


def joined(one: WordsAndLines, other: WordsAndLines) -> WordsAndLines:
    words, lines = (
        Shapes.gathered(*((part, np.ones(len(part), bool)) for part in parts))
        for parts in zip(one, other, strict=True)
    )
    return words, lines


def _other_than(known: Shapes, fresh: Shapes) -> Shapes:
    own, _, shared = fresh.overlaps(known)
    if not len(own):
        return fresh
    return fresh.select(2 * np.bincount(own, shared, len(fresh)) <= fresh.areas)
