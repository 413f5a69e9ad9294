"""Spinners and carets: blocks that keep returning to earlier looks, and change no word."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from gtd_sdk import _native
from gtd_sdk.blocks import BLOCK, listed
from gtd_sdk.result import Box, Line

MOST_BLOCKS, MOST_LOOKS = 16, 96  # under 5 MB in all
MOST_NEW = 8  # more blocks that change at once are no small animation
LARGEST_GAP = 45  # levels; on a clean screen, a sample that moves further is always a change
CLOSE, JITTER = 8, 3  # pixels

Place = tuple[int, int]


@dataclass(frozen=True, slots=True, eq=False)
class _Look:
    pixels: np.ndarray
    boxes: np.ndarray  # of the words that were found with it

    def differs_in_words(self, other: "_Look") -> bool:
        mixed = self.pixels.copy()
        for x0, y0, x1, y1 in np.maximum(np.concatenate([self.boxes, other.boxes]), 0).tolist():
            mixed[y0:y1, x0:x1] = other.pixels[y0:y1, x0:x1]
        return not _alike(self.pixels, mixed)


class Animations:
    def __init__(self, origin: tuple[int, int]) -> None:
        self._origin = origin
        # The block that changed last is last, and so is its look that was computed last.
        self._looks: dict[Place, deque[_Look]] = {}

    def without_repeats(self, pixels: np.ndarray, changed: np.ndarray) -> np.ndarray:
        """`changed`, less the blocks whose new look is known to hold the same words as the old."""
        changed = changed.copy()
        for place in [place for place in self._looks if changed[place]]:
            looks = self._looks[place] = self._looks.pop(place)
            block = _block(pixels, place)
            known = next((look for look in reversed(looks) if _alike(block, look.pixels)), None)
            if known and known.differs_in_words(looks[-1]):
                looks.remove(known)  # it is about to be learnt again
            elif known:
                changed[place] = False
        return changed

    def learn(self, pixels: np.ndarray, changed: np.ndarray, lines: Sequence[Line]) -> None:
        """Takes the lines that were found after the `changed` blocks were computed again."""
        for (row, column), looks in list(self._looks.items()):
            near = changed[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
            # Beside other words, a mark that was no word may become part of one.
            if np.count_nonzero(near) > changed[row, column]:
                before, now = looks[-1].boxes, self._boxes((row, column), lines)
                if before.shape != now.shape or (np.abs(before - now) > JITTER).any():
                    del self._looks[row, column]

        places = [place for place in self._looks if changed[place]]
        if np.count_nonzero(changed) - len(places) <= MOST_NEW:
            places = [(row, column) for row, column in listed(changed).tolist()]
        for place in places:
            looks = self._looks.setdefault(place, deque(maxlen=MOST_LOOKS))
            looks.append(_Look(_block(pixels, place), self._boxes(place, lines)))
        self._looks = dict(list(self._looks.items())[-MOST_BLOCKS:])

    def _boxes(self, place: Place, lines: Sequence[Line]) -> np.ndarray:
        """Of the words on a block or close to it, in its pixels, and cut off at that margin."""
        left, top = self._origin[0] + BLOCK * place[1], self._origin[1] + BLOCK * place[0]
        x0, y0, x1, y1 = left - CLOSE, top - CLOSE, left + BLOCK + CLOSE, top + BLOCK + CLOSE

        def is_close(box: Box) -> bool:
            return box[3] > y0 and box[1] < y1 and box[2] > x0 and box[0] < x1

        words = (word for line in lines if is_close(line.box) for word in line.words)
        boxes = np.reshape(sorted(word.box for word in words if is_close(word.box)), (-1, 4))
        return np.clip(boxes - (left, top, left, top), -CLOSE, BLOCK + CLOSE).round().astype(int)


def _alike(block: np.ndarray, other: np.ndarray) -> bool:
    close = cv2.norm(block, other, cv2.NORM_INF) <= LARGEST_GAP
    return close and not _native.absorb_changes(block, other.copy()).any()


def _block(pixels: np.ndarray, place: Place) -> np.ndarray:
    top, left = BLOCK * place[0], BLOCK * place[1]
    return pixels[top : top + BLOCK, left : left + BLOCK].copy()
