"""Spares a stream the blocks that keep returning to earlier looks, as carets and spinners do."""

from collections.abc import Iterable

import numpy as np

from gtd_sdk import _native
from gtd_sdk.blocks import BLOCK
from gtd_sdk.result import Line

MOST_CHANGED = 24  # blocks; a larger change is no flicker
MOST_LOOKS = 64  # of one block
MOST_BLOCKS = 32
REACH = 3  # blocks; no look further than this from a line is taken to decide it


class Repeats:
    """For some blocks, every look that has been computed since the lines near them last changed.

    All of a block's looks thus gave the present lines, with the present ids.
    """

    def __init__(self) -> None:
        self._looks: dict[tuple[int, int], list[np.ndarray]] = {}  # the longest unused comes first

    def novel(self, pixels: np.ndarray, changed: np.ndarray) -> np.ndarray:
        """The changed blocks whose look is not known."""
        if not self._looks or np.count_nonzero(changed) > MOST_CHANGED:
            return changed
        novel = changed.copy()
        for place in _places(changed):
            if looks := self._looks.pop(place, None):
                self._looks[place] = looks
                novel[place] = not _native.resembles_any(_block(pixels, place), looks)
        return novel

    def learn(
        self,
        pixels: np.ndarray,
        computed: np.ndarray,
        differing: Iterable[Line],
        origin: tuple[int, int],
    ) -> None:
        """`differing` are the lines that came, went or moved when these blocks were computed."""
        if np.count_nonzero(computed) > MOST_CHANGED:
            self._looks.clear()
            return
        for line in differing:
            x0, y0, x1, y1 = (np.subtract(line.box, origin * 2) // BLOCK).tolist()
            self._looks = {
                (row, column): looks
                for (row, column), looks in self._looks.items()
                if not (y0 - REACH <= row <= y1 + REACH and x0 - REACH <= column <= x1 + REACH)
            }
        for place in _places(computed):
            earlier = self._looks.pop(place, [])
            self._looks[place] = [_block(pixels, place).copy(), *earlier[: MOST_LOOKS - 1]]
        self._looks = dict(list(self._looks.items())[-MOST_BLOCKS:])


def _places(mask: np.ndarray) -> list[tuple[int, int]]:
    return [(row, column) for row, column in np.argwhere(mask).tolist()]


def _block(pixels: np.ndarray, place: tuple[int, int]) -> np.ndarray:
    top, left = place[0] * BLOCK, place[1] * BLOCK
    return pixels[top : top + BLOCK, left : left + BLOCK]
