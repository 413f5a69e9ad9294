"""Which characters tend to follow which. It is no dictionary: it knows runs of four, takes all
digits for one, and only tips readings that the pixels leave open."""

import io
import unicodedata
from collections.abc import Sequence

import numpy as np

from gtd_sdk import _native
from gtd_sdk.errors import ModelError

ORDER = 4
UNIT = 1 / 16  # nats, for a stored score
LETTERS = "abcdefghijklmnopqrstuvwxyz"
SIZES = len(LETTERS) + 4, 10  # the symbols of each table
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
    """From context.npy: both tables, flat. `heads` has the first character of each group."""
    try:
        scores = np.split(np.load(io.BytesIO(file)).astype(np.int8), [SIZES[0] ** ORDER])
        symbols = np.array(list(map(symbols_of, heads))).T
        units = [UNIT * weight for weight in weights]
        return _native.Context(list(zip(symbols, SIZES, scores, units, strict=True)), space_bonus)
    except (ValueError, IndexError, EOFError) as error:
        raise ModelError(f"context.npy is damaged: {error}") from error
