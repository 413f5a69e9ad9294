"""The parts of a result: characters in words in lines in paragraphs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Box = tuple[float, float, float, float]


def restore(part: Any, state: list[Any]) -> None:
    """Unpickles. A field that the storing release did not have gets its default."""
    known = _fields_of(part.__class__)
    for name, value in zip(known, [*state, *[*known.values()][len(state) :]], strict=False):
        object.__setattr__(part, name, value)


def _state(part: Any) -> list[Any]:
    return [getattr(part, name) for name in _fields_of(part.__class__)]


@cache
def _fields_of(kind: type) -> dict[str, Any]:
    """With their defaults. Asking a dataclass each time would be most of a page's pickling."""
    return {known.name: known.default for known in fields(kind)}


# eq=False throughout: arrays have no single truth value, and identity keeps the objects hashable.
@dataclass(frozen=True, slots=True, eq=False)
class Character:
    """One character. Its geometry is as for `Word`, and as high as its line."""

    polygon: NDArray[np.float32]
    quad: NDArray[np.float32]
    box: Box
    confidence: float
    text: str


@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """One word, in pixels of the image as a viewer shows it. The arrays are read-only."""

    polygon: NDArray[np.float32]  # (N, 2), clockwise; follows curved text
    quad: NDArray[np.float32]  # (4, 2), clockwise from the text's own top left
    box: Box  # x0, y0, x1, y1
    score: float  # 0..1
    text: str | None = None  # NFC; empty if it cannot be read; None from `detect`
    confidence: float | None = None  # the chance that the text is exactly right
    # Characters, and its range of them. Those of a page are made when the first is asked for.
    _spelling: tuple[Sequence[Character], int, int] | None = field(default=None, repr=False)

    @property
    def characters(self) -> tuple[Character, ...]:
        if self._spelling is None:
            return ()
        characters, start, end = self._spelling
        return tuple(characters[start:end])


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """One line of text, with at least one word. Its other fields are as for `Word`."""

    polygon: NDArray[np.float32]
    quad: NDArray[np.float32]
    box: Box
    score: float
    words: tuple[Word, ...]
    id: int | None = None  # in a stream, the same id means the same text
    text: str | None = None
    confidence: float | None = None
    cut_off: bool = False  # it touches the edge of the image or of the roi


@dataclass(frozen=True, slots=True, eq=False)
class Paragraph:
    """Lines that are read one after the other as a block."""

    lines: tuple[Line, ...]

    @property
    def box(self) -> Box:
        if len(self.lines) == 1:  # as most are on a screen
            return self.lines[0].box
        x0, y0, x1, y1 = zip(*[line.box for line in self.lines], strict=True)
        return min(x0), min(y0), max(x1), max(y1)


# Before Python 3.11.4, the decorator overwrites methods of these names.
Word.__getstate__ = Line.__getstate__ = _state  # type: ignore[method-assign,assignment]
Word.__setstate__ = Line.__setstate__ = restore  # type: ignore[attr-defined]
