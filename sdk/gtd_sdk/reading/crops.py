"""Straightened, padded crops for a recogniser.

Every outline is first put in reading position: a ribbon whose first side is the top of the crop,
from left to right. A quad is then a ribbon of four points.
"""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from gtd_sdk._native import cut_crop
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import facing, places_along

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
    shapes = Shapes.from_polygons(words)
    _, directions = places_along(
        Shapes.from_polygons([position]), np.zeros(len(words), int), shapes
    )
    faced = facing(shapes, directions)
    return [
        cut_crop(image, faced.polygon(i) if len(own) == 4 else own) for i, own in enumerate(words)
    ]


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


def _is_one_character(upright: Image) -> bool:
    """Whether one stroke spans most of the ink's height, as in "1" or "i" and in no column."""
    gray = cv2.cvtColor(upright, cv2.COLOR_BGR2GRAY)
    ink = cv2.threshold(gray, 0, 1, cv2.THRESH_OTSU)[1]
    if np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]]).mean() > 0.5:
        ink = 1 - ink
    heights = cv2.connectedComponentsWithStats(ink)[2][1:, cv2.CC_STAT_HEIGHT]
    return bool(heights.max(initial=0) >= 0.62 * cv2.boundingRect(ink)[3])
