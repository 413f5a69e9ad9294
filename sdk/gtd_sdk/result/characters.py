"""The characters of a page, which stay a few arrays until the first is asked for."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.reading.words import Spelling
from gtd_sdk.result.parts import Character


class _Stored(NamedTuple):
    text: str
    shapes: Shapes

    def outlines(self) -> Shapes:
        return self.shapes


class Characters(Sequence[Character]):
    def __init__(self, spelling: Spelling | _Stored) -> None:
        self._spelling = spelling

    @cached_property
    def _all(self) -> tuple[Character, ...]:
        return _native.build(Character, self._spelling.outlines(), text=self._spelling.text)

    def __len__(self) -> int:
        return len(self._spelling.text)

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __reduce__(self) -> tuple[Callable[..., "Characters"], tuple]:
        shapes = self._spelling.outlines()
        arrays = shapes.points, shapes.starts, shapes.quads, shapes.scores
        return restore_characters, (self._spelling.text, *arrays)


def restore_characters(text: str, *arrays: np.ndarray) -> Characters:
    """Pickled results name this function, so it must stay here, with these arguments."""
    return Characters(_Stored(text, Shapes(*arrays)))
