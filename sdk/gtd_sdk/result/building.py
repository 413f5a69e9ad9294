"""From the arrays of the stages to the objects of a result."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.finder import LevelSearch
from gtd_sdk.geometry.blocks import grid_shape, regridded, share
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.layout.order import ReadingOrder
from gtd_sdk.options import Picture
from gtd_sdk.result import Line, Paragraph, Result, Stats, Word
from gtd_sdk.stopwatch import Stopwatch


def build_lines(text: TextShapes, ids: Sequence[int] | None = None) -> tuple[Line, ...]:
    words = _native.build(Word, text.words)
    return _native.build(Line, text.lines, words=_grouped(words, text.line_of), id=ids)


def build_paragraphs(lines: Sequence[Line], order: ReadingOrder) -> tuple[Paragraph, ...]:
    ordered = tuple([lines[index] for index in order.lines.tolist()])
    return tuple(map(Paragraph, _grouped(ordered, order.paragraphs)))


def build_result(
    paragraphs: tuple[Paragraph, ...],
    picture: Picture,
    levels: Sequence[LevelSearch],
    watch: Stopwatch,
    streamed: bool,
) -> Result:
    finest, grid = levels[0], grid_shape(picture.pixels)
    zoom = 1 / finest.scale[0], 1 / finest.scale[1]
    stats = Stats(
        share([level.mask for level in levels]),
        share([level.computed for level in levels]),
        watch.milliseconds,
        regridded(finest.computed, zoom, grid).copy() if streamed else None,
        picture.origin,
    )
    height, width = picture.whole.shape[:2]
    return Result(paragraphs, (width, height), regridded(finest.mask, zoom, grid).copy(), stats)


def _grouped(items: tuple, groups: np.ndarray) -> list[tuple]:
    """`groups` counts up from 0."""
    return [
        items[start:end] for start, end in pairwise([0, *np.bincount(groups).cumsum().tolist()])
    ]
