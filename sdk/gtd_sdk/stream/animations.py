"""Spinners, carets and counters: blocks that keep returning to looks whose words are known."""

from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from gtd_sdk import _native
from gtd_sdk.geometry.blocks import BLOCK, listed
from gtd_sdk.geometry.shapes import Shapes

MOST_BLOCKS, MOST_LOOKS = 16, 96  # under 5 MB in all
MOST_NEW = 8  # more blocks that change at once are no small animation
LARGEST_GAP = 45  # levels; on a clean screen, a sample that moves further is always a change
CLOSE, JITTER, ROUNDING = 8, 3, 1  # pixels

Place = tuple[int, int]
Boxes = list[tuple[int, ...]]


@dataclass(frozen=True, slots=True, eq=False)
class _Look:
    pixels: np.ndarray
    boxes: Boxes  # of the words that were found with it

    def differs_in_words(self, other: "_Look") -> bool:
        mixed = self.pixels.copy()
        for box in self.boxes + other.boxes:
            x0, y0, x1, y1 = (max(edge, 0) for edge in box)
            mixed[y0:y1, x0:x1] = other.pixels[y0:y1, x0:x1]
        return not _alike(self.pixels, mixed)


@dataclass(slots=True)
class _History:
    looks: deque[_Look]  # the one that was computed last is last
    tracked: _Look  # the one that the ids are of


class Animations:
    def __init__(self, origin: tuple[int, int]) -> None:
        self._origin = origin
        self._histories: dict[Place, _History] = {}  # the block that changed last is last

    def sort(self, pixels: np.ndarray, changed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of the `changed` blocks, those whose boxes may have changed, and whose text may have."""
        to_detect, to_track = changed.copy(), changed.copy()
        for place in [place for place in self._histories if changed[place]]:
            history = self._histories[place] = self._histories.pop(place)
            block, computed = _block(pixels, place), history.looks[-1]
            known = next(
                (old for old in reversed(history.looks) if _alike(block, old.pixels)), None
            )
            if known is None:
                continue
            if _agree(known.boxes, computed.boxes, ROUNDING) or not known.differs_in_words(
                computed
            ):
                to_detect[place], to_track[place] = False, known.differs_in_words(history.tracked)
                if to_track[place]:
                    history.tracked = known
            else:
                history.looks.remove(known)  # it is about to be learnt again
        return to_detect, to_track

    def learn(self, pixels: np.ndarray, changed: np.ndarray, words: Shapes) -> None:
        """Takes the words that were found after the `changed` blocks were computed again."""
        boxes = words.boxes
        for (row, column), history in list(self._histories.items()):
            near = changed[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
            # Beside other words, a mark that was no word may become part of one.
            if np.count_nonzero(near) > changed[row, column] and not _agree(
                history.looks[-1].boxes, self._boxes((row, column), boxes), JITTER
            ):
                del self._histories[row, column]

        places = [place for place in self._histories if changed[place]]
        if np.count_nonzero(changed) - len(places) <= MOST_NEW:
            places = [(row, column) for row, column in listed(changed).tolist()]
        for place in places:
            look = _Look(_block(pixels, place), self._boxes(place, boxes))
            history = self._histories.setdefault(place, _History(deque(maxlen=MOST_LOOKS), look))
            history.looks.append(look)
            history.tracked = look
        self._histories = dict(list(self._histories.items())[-MOST_BLOCKS:])

    def _boxes(self, place: Place, words: np.ndarray) -> Boxes:
        """Of the words on a block or close to it, in its pixels, and cut off at that margin."""
        left, top = self._origin[0] + BLOCK * place[1], self._origin[1] + BLOCK * place[0]
        rows = words[(words[:, 3] > top - CLOSE) & (words[:, 1] < top + BLOCK + CLOSE)]
        boxes = (rows - (left, top, left, top)).clip(-CLOSE, BLOCK + CLOSE)
        return [tuple(map(round, box)) for box in sorted(boxes.tolist()) if box[0] < box[2]]


def _agree(boxes: Boxes, others: Boxes, within: int) -> bool:
    return len(boxes) == len(others) and all(
        abs(a - b) <= within
        for box, other in zip(boxes, others, strict=True)
        for a, b in zip(box, other, strict=True)
    )


def _alike(block: np.ndarray, other: np.ndarray) -> bool:
    close = cv2.norm(block, other, cv2.NORM_INF) <= LARGEST_GAP
    return close and not _native.absorb_changes(block, other.copy()).any()


def _block(pixels: np.ndarray, place: Place) -> np.ndarray:
    top, left = BLOCK * place[0], BLOCK * place[1]
    return pixels[top : top + BLOCK, left : left + BLOCK].copy()
