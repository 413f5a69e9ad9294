"""Counts which characters follow which, in the text that the reader is trained on."""

import io
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from gtd_sdk.reading.context import SIZES, UNIT, symbols_of
from gtd_sdk.reading.look_alikes import TO_SHAPES
from gtd_training.reader import writing
from gtd_training.reader.characters import default_groups

SCRIPTS = {"latin": 90, "cyrillic": 4, "greek": 2, "zh": 2, "ja": 1, "ko": 1}
LONGEST_RUNS = 7, 3  # of letters, and of kinds
KEPT_RUNS = 30_000  # in a table, at most
PRIOR = 12  # times that a run is taken to have been followed as its ending is; rarer ones are not
LEAST, MOST = -6.0, 2.5  # nats; so no string is ruled out


class Level(NamedTuple):
    """The runs of one length."""

    parents: np.ndarray  # each without its last symbol, among those of the level before
    lasts: np.ndarray
    chances: np.ndarray  # of each symbol to follow
    worth: np.ndarray  # the nats that it saves on the text, against its ending


def count_context(lines: int = 500_000) -> bytes:
    """The bytes of context.npy."""
    rng = Random(0)
    scripts = rng.choices(list(SCRIPTS), list(SCRIPTS.values()), k=lines)
    texts = (writing.line(rng, script, rng.randint(8, 70), capitals=0.25) for script in scripts)
    return context_of(" ".join(texts))


def context_of(text: str) -> bytes:
    known = {member: symbols_of(group[0]) for group in default_groups()[1:] for member in group}
    shapes = " ".join(text.translate(TO_SHAPES).split())
    symbols = np.array([known[character] for character in shapes], np.int8).T
    trees = map(_levels, symbols, SIZES, LONGEST_RUNS)
    np.save(file := io.BytesIO(), np.hstack([rows for tree in trees for rows in _rows(tree)]))
    return file.getvalue()


def _levels(symbols: np.ndarray, size: int, longest: int) -> list[Level]:
    places = np.arange(1, len(symbols))
    runs = np.zeros(len(symbols), np.int32)  # the one that ends before each place, or -1
    counts = np.bincount(symbols, minlength=size)[None] + 1
    levels = [Level(np.empty(0), np.empty(0), counts / counts.sum(), np.array([np.inf]))]
    for _ in range(longest):
        places = places[runs[places - 1] >= 0]
        pairs = runs[places - 1] * size + symbols[places - 1]
        common = np.bincount(pairs) >= PRIOR
        places, pairs = places[common[pairs]], pairs[common[pairs]]
        own, endings = (common.cumsum() - 1)[pairs], np.zeros(common.sum(), int)
        endings[own] = runs[places]
        counts = np.bincount(own * size + symbols[places], minlength=len(endings) * size)
        counts, before = counts.reshape(-1, size), levels[-1].chances[endings]
        chances = (counts + PRIOR * before) / (counts.sum(1, keepdims=True) + PRIOR)
        parents, lasts = np.divmod(np.flatnonzero(common), size)
        levels.append(Level(parents, lasts, chances, (counts * np.log(chances / before)).sum(1)))
        runs.fill(-1)
        runs[places] = own
    return levels


def _rows(levels: list[Level]) -> Iterator[np.ndarray]:
    """The scores of the worthiest runs and of those that lead to them, and where they grow."""
    for longer, level in pairwise(reversed(levels)):
        np.maximum.at(level.worth, longer.parents, longer.worth)
    bar = np.sort(np.concatenate([level.worth for level in levels]))[-KEPT_RUNS:][0]
    for depth, level in enumerate(levels):
        grows = np.zeros(level.chances.shape, bool)
        for longer in levels[depth + 1 : depth + 2]:
            grows[longer.parents, longer.lasts] = longer.worth >= bar
        kept = level.worth >= bar
        chances = level.chances[kept]
        scores = np.log(chances / levels[0].chances).clip(LEAST, MOST)
        # The usual symbol gains nothing, or a character that gave two peaks would count twice.
        scores -= (scores * chances).sum(1, keepdims=True)
        yield (
            np.stack([np.round(scores / UNIT).clip(-127), grows[kept]])
            .astype(np.int8)
            .reshape(2, -1)
        )
