"""Straightened, padded crops for a recogniser.

Every outline is first put in reading position: a ribbon whose first side is the top of the crop,
from left to right. A quad is then a ribbon of four points.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from gtd_sdk._native import cut_crop

Image = NDArray[np.uint8]
Points = NDArray[np.float32]

# Height over width: below the range nothing is turned, and above it no character is so thin.
AMBIGUOUS_ASPECTS = (1.3, 5.0)


def crop_line(image: Image, line: Points, words: Sequence[Points]) -> Image:
    return cut_crop(image, _reading_position(image, line, words))


def crop_words(image: Image, line: Points, words: Sequence[Points]) -> list[Image]:
    """Words are turned as their line is: a short word's own shape does not say how it reads."""
    position = _reading_position(image, line, words)
    if len(line) == 4 and position is line:
        return [cut_crop(image, outline) for outline in words]
    top, bottom = _sides(position)
    spine = (top + bottom) / 2
    directions, middles = np.diff(spine, axis=0), (spine[1:] + spine[:-1]) / 2
    crops = []
    for outline in words:
        if len(outline) == 4:
            nearest = np.linalg.norm(middles - outline.mean(0), axis=1).argmin()
            outline = _starting_along(outline, directions[nearest])
        crops.append(cut_crop(image, outline))
    return crops


def _reading_position(image: Image, line: Points, words: Sequence[Points]) -> Points:
    if len(line) > 4:
        return line
    a, b, c, d = (complex(x, y) for x, y in line.tolist())
    down = d - a + c - b
    outline, width, height = line, abs(b - a + c - d), abs(down)
    if height <= AMBIGUOUS_ASPECTS[0] * width:
        return outline
    may_be_character = len(words) == 1 and height < AMBIGUOUS_ASPECTS[1] * width
    if may_be_character and _is_one_character(cut_crop(image, outline, padded=False)):
        return outline
    # A column is read from its top. In results of schema 1, steep text starts at its foot.
    climbs = 0.26 * height < -down.real < down.imag
    return outline[[3, 0, 1, 2] if climbs else [1, 2, 3, 0]]


def _starting_along(quad: Points, direction: Points) -> Points:
    """The same quad, starting with the edge that best follows `direction`."""
    edges = quad[[1, 2, 3, 0]] - quad
    cosines = edges @ direction / np.maximum(np.hypot(edges[:, 0], edges[:, 1]), 1e-6)
    return quad[(np.arange(4) + cosines.argmax()) % 4]


def _is_one_character(upright: Image) -> bool:
    """Whether one stroke spans most of the ink's height, as in "1" or "i" and in no column."""
    gray = cv2.cvtColor(upright, cv2.COLOR_BGR2GRAY)
    ink = cv2.threshold(gray, 0, 1, cv2.THRESH_OTSU)[1]
    if np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]]).mean() > 0.5:
        ink = 1 - ink
    heights = cv2.connectedComponentsWithStats(ink)[2][1:, cv2.CC_STAT_HEIGHT]
    return bool(heights.max(initial=0) >= 0.62 * cv2.boundingRect(ink)[3])


def _sides(ribbon: Points) -> tuple[Points, Points]:
    half = len(ribbon) // 2
    return ribbon[:half], ribbon[: half - 1 : -1]
