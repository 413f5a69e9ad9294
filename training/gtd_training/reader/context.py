"""Counts which characters follow which, in the text that the reader is trained on."""

import io
from random import Random

import numpy as np

from gtd_sdk.reading.context import ORDER, SIZES, UNIT, symbols_of
from gtd_sdk.reading.look_alikes import TO_SHAPES
from gtd_training.reader import writing
from gtd_training.reader.characters import default_groups

SCRIPTS = {"latin": 90, "cyrillic": 4, "greek": 2, "zh": 2, "ja": 1, "ko": 1}
PRIOR = 12  # runs that each context is taken to have seen, spread as in the next shorter one
LEAST, MOST = -6.0, 2.5  # nats; so no string is ruled out


def count_context(lines: int = 250_000) -> bytes:
    """The bytes of context.npy."""
    rng, between = Random(0), " " * (ORDER - 1)
    scripts = rng.choices(list(SCRIPTS), list(SCRIPTS.values()), k=lines)
    texts = (writing.line(rng, script, rng.randint(8, 70), capitals=0.25) for script in scripts)
    text = between.join(["", *(" ".join(text.split()) for text in texts), ""]).translate(TO_SHAPES)
    known = {member: symbols_of(group[0]) for group in default_groups()[1:] for member in group}
    symbols = np.array([known[character] for character in text], np.int32).T
    tables = [_scores(own, size).ravel() for own, size in zip(symbols, SIZES, strict=True)]
    np.save(file := io.BytesIO(), np.concatenate(tables))
    return file.getvalue()


def _scores(symbols: np.ndarray, size: int) -> np.ndarray:
    """How much likelier each symbol is after its context than anywhere."""
    runs = np.lib.stride_tricks.sliding_window_view(symbols, ORDER)
    space = symbols[0]
    runs = runs[(runs[:, -2:] != space).any(1)]
    counts = np.bincount(runs @ size ** np.arange(ORDER)[::-1], minlength=size**ORDER)
    chances = [np.full(size, 1 / size)]
    for order in range(1, ORDER + 1):
        seen = counts.reshape(-1, *(size,) * order).sum(0)
        chances.append((seen + PRIOR * chances[-1]) / (seen.sum(-1, keepdims=True) + PRIOR))
    return np.round(np.log(chances[-1] / chances[1]).clip(LEAST, MOST) / UNIT).astype(np.int8)
