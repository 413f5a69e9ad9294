"""Which characters tend to follow which. It is no dictionary: it knows short runs, takes all
digits for one, and only tips readings that the pixels leave open.

Each table is a tree of runs, level by level from the empty one. A run's row has a score for each
symbol that may follow, and says whether that makes a run of the next level.
"""

import io
import unicodedata
from collections.abc import Sequence

import numpy as np

from gtd_sdk import _native
from gtd_sdk.errors import ModelError

UNIT = 1 / 16  # nats, for a stored score
LETTERS = "abcdefghijklmnopqrstuvwxyz"
SIZES = len(LETTERS) + 4, 10  # the symbols of each table
MOST_RUNS = 2**16
_SCRIPTS = {"CYRILLIC": 5, "GREEK": 6, "HIRAGANA": 8, "HANGUL": 9}  # the rest is ideographs


def symbols_of(character: str) -> tuple[int, int]:
    """In the table of Latin letters, and in that of kinds: case, digits and scripts."""
    if not character.isalpha():
        kind = 0 if character == " " else 1 if character.isdigit() else 2
        return len(LETTERS) + kind, kind
    if character.isascii():
        return LETTERS.index(character.lower()), 3 + character.isupper()
    script = unicodedata.name(character).split()[0]
    return len(LETTERS) + 3, 3 if script == "LATIN" else _SCRIPTS.get(script, 7)


def load_context(
    file: bytes, heads: Sequence[str], weights: tuple[float, float], space_bonus: float
) -> _native.Context:
    """From context.npy. `heads` has the first character of each group."""
    try:
        stored, tables = np.load(io.BytesIO(file)).astype(np.int8), []
        scores, grows = stored if stored.ndim == 2 else _as_trees(stored)
        all_symbols = np.array(list(map(symbols_of, heads))).T
        for symbols, size, weight in zip(all_symbols, SIZES, weights, strict=True):
            following = _following(grows != 0, size).ravel()
            tables.append((symbols, size, scores[: len(following)], following, UNIT * weight))
            scores, grows = scores[len(following) :], grows[len(following) :]
        return _native.Context(tables, space_bonus)
    except (ValueError, IndexError, EOFError) as error:
        raise ModelError(f"context.npy is damaged: {error}") from error


def _following(grows: np.ndarray, size: int) -> np.ndarray:
    """For each run and symbol, the longest run in the tree with which the two together end."""
    following = np.zeros((1, size), np.uint16)
    shorter, first = np.zeros(1, np.uint16), 0  # for each run of a level, its longest proper ending
    while len(shorter):
        end = first + len(shorter)
        rows, own = following[shorter], grows[first * size : end * size].reshape(len(shorter), size)
        shorter = rows[own]
        if end + len(shorter) > MOST_RUNS:
            raise ValueError(f"it has more than {MOST_RUNS} runs")
        rows[own] = np.arange(end, end + len(shorter))
        following, first = np.concatenate([following[:first], rows]), end
    return following


def _as_trees(flat: np.ndarray) -> np.ndarray:
    """Up to format 6, each table had a row for every run of three, and for no other."""
    parts: list[np.ndarray] = []
    for table, size in zip(np.split(flat, [SIZES[0] ** 4]), SIZES, strict=True):
        shorter_runs = np.repeat(np.array([[0], [1]], np.int8), size + size**2 + size**3, 1)
        parts += shorter_runs, np.stack([table, np.zeros_like(table)])
    return np.concatenate(parts, 1)
