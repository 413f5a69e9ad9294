"""From the arrays of the stages to the objects of a result."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.finder import LevelSearch
from gtd_sdk.geometry.blocks import grid_shape, regridded, share
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.layout.order import ReadingOrder
from gtd_sdk.layout.page_text import page_text
from gtd_sdk.options import Picture
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.words import Spelling, Transcript
from gtd_sdk.result import Line, Paragraph, Result, Stats, Word
from gtd_sdk.result.characters import Characters
from gtd_sdk.stopwatch import Stopwatch


def build_lines(
    text: TextShapes,
    spelling: Spelling | None = None,
    cut_off: np.ndarray | None = None,
    ids: np.ndarray | None = None,
    wanted: np.ndarray | None = None,
) -> tuple[Line, ...]:
    """All lines, or the `wanted` ones. The other arguments are of all."""
    lines = slice(None) if wanted is None else wanted
    words = slice(None) if wanted is None else wanted[text.line_of]
    text = text if wanted is None else text.select(wanted[text.line_of])
    of_words: dict[str, Any] = {}
    of_lines: dict[str, Any] = {
        "cut_off": [False] * len(text.lines) if cut_off is None else cut_off[lines].tolist(),
        "id": None if ids is None else ids[lines].tolist(),
    }
    if spelling is not None:
        ranges, confidences = spelling.ranges[words].tolist(), spelling.confidences[words]
        characters, texts = Characters(spelling), [spelling.text[a:b] for a, b in ranges]
        of_words["_spelling"] = [(characters, start, end) for start, end in ranges]
        of_words |= {"text": texts, "confidence": confidences.tolist()}
        of_lines["text"] = [" ".join(filter(None, own)) for own in _grouped(texts, text.line_of)]
        doubts = np.bincount(text.line_of, np.log(np.maximum(confidences, 1e-300)))
        of_lines["confidence"] = np.exp(doubts).round(12).tolist()
    grouped = _grouped(_native.build(Word, text.words, **of_words), text.line_of)
    return _native.build(Line, text.lines, words=grouped, **of_lines)


def all_lines(transcript: Transcript, picture: Picture) -> tuple[Sequence[Line], np.ndarray]:
    """With their quads."""
    text = transcript.shapes
    cut_off = _native.reaching_edge(text.lines, picture.box)
    return build_lines(text, transcript.spelling, cut_off), text.lines.quads


def build_paragraphs(lines: Sequence[Line], order: ReadingOrder) -> tuple[Paragraph, ...]:
    ordered = tuple([lines[index] for index in order.lines.tolist()])
    return tuple(map(Paragraph, _grouped(ordered, order.paragraphs)))


def build_result(
    lines: Sequence[Line],
    order: ReadingOrder,
    look: Look,
    picture: Picture,
    levels: Sequence[LevelSearch],
    watch: Stopwatch,
    shown: Sequence[Line] | None,
) -> Result:
    """In a stream, `shown` are the lines of its last result."""
    mask, stats = diagnostics(picture, levels, watch, streamed=shown is not None)
    paragraphs, text = build_paragraphs(lines, order), None
    if look.letters is not None:
        text = page_text([lines[index].text or "" for index in order.lines.tolist()], order)
    height, width = picture.whole.shape[:2]
    events = ((), ()) if shown is None else _events(shown, lines, order)
    return Result(paragraphs, (width, height), mask, stats, look.bearings.rotation, text, *events)


def _events(
    shown: Sequence[Line], lines: Sequence[Line], order: ReadingOrder
) -> tuple[tuple[Line, ...], tuple[Line, ...]]:
    """The lines that have appeared, and those that have ended."""
    before = {line.id: line for line in shown}
    ordered = map(lines.__getitem__, order.lines.tolist())
    appeared = tuple([line for line in ordered if not before.pop(line.id, None)])
    return appeared, tuple(before.values())


def diagnostics(
    picture: Picture, levels: Sequence[LevelSearch], watch: Stopwatch, streamed: bool
) -> tuple[np.ndarray, Stats]:
    """A result's mask and stats."""
    grid = grid_shape(picture.pixels)
    mask, stats = np.ones(grid, bool), Stats(1, 0, watch.milliseconds, None, picture.origin)
    if levels:
        finest = levels[0]
        zoom = 1 / finest.scale[0], 1 / finest.scale[1]
        mask = regridded(finest.unframed(finest.mask), zoom, grid).copy()
        stats = Stats(
            share([level.unframed(level.mask) for level in levels]),
            share([level.unframed(level.computed) for level in levels]),
            watch.milliseconds,
            regridded(finest.unframed(finest.computed), zoom, grid).copy() if streamed else None,
            picture.origin,
        )
    return mask, stats


def _grouped(items: Sequence, groups: np.ndarray) -> list[Any]:
    """`groups` counts up from 0."""
    return [
        items[start:end] for start, end in pairwise([0, *np.bincount(groups).cumsum().tolist()])
    ]
