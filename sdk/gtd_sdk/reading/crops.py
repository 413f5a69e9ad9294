"""Straightened, padded crops for a recogniser.

Every outline is first put in reading position: a ribbon whose first side is the top of the crop,
from left to right. A quad is then a ribbon of four points.
"""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
Points = NDArray[np.float32]

# Added on each side, in text heights. More would take in the next word or line.
PADDING_ALONG = 0.1
PADDING_ACROSS = 0.04
# In pixels. A box can be off by that much, which would cut the strokes of small print.
LEAST_ALONG, LEAST_ACROSS = 2, 1
# Recognisers read at 32 to 64 px, so taller crops would only cost memory.
MAX_CROP_HEIGHT = 192
# A crop is warped in pieces, since OpenCV refuses sides of 32767 px and more.
PIECE_WIDTH = 2048
# A line within 15 degrees of the vertical reads downwards, as in native/layout/geometry.h.
VERTICAL_SINE = math.cos(math.radians(15))
# Height over width: below the range nothing is turned, and above it no character is so thin.
AMBIGUOUS_ASPECTS = (1.3, 5.0)


def crop_line(image: Image, line: Points, words: Sequence[Points]) -> Image:
    return _straighten(image, _reading_position(image, line, words))


def crop_words(image: Image, line: Points, words: Sequence[Points]) -> list[Image]:
    """Words are turned as their line is: a short word's own shape does not say how it reads."""
    top, bottom = _sides(_reading_position(image, line, words))
    spine = (top + bottom) / 2
    directions, middles = np.diff(spine, axis=0), (spine[1:] + spine[:-1]) / 2
    crops = []
    for outline in words:
        if len(outline) == 4:
            nearest = np.linalg.norm(middles - outline.mean(0), axis=1).argmin()
            outline = _starting_along(outline, directions[nearest])
        crops.append(_straighten(image, outline))
    return crops


def _reading_position(image: Image, line: Points, words: Sequence[Points]) -> Points:
    if len(line) > 4:
        return line
    outline = _starting_along(line, np.array([1, 0], np.float32))
    across = outline[1] - outline[0] + outline[2] - outline[3]
    down = outline[3] - outline[0] + outline[2] - outline[1]
    width, height = math.hypot(*across), math.hypot(*down)
    if height <= AMBIGUOUS_ASPECTS[0] * width:
        return outline
    may_be_character = len(words) == 1 and height < AMBIGUOUS_ASPECTS[1] * width
    if may_be_character and _is_one_character(_straighten(image, outline, padded=False)):
        return outline
    reads_downwards = down[0] > 0 or down[1] >= VERTICAL_SINE * height
    return _starting_along(outline, down if reads_downwards else -down)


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


def _straighten(image: Image, ribbon: Points, padded: bool = True) -> Image:
    top, bottom = _sides(ribbon)
    height = max(float(np.linalg.norm(ribbon - ribbon[::-1], axis=1).mean()), 1.0)
    steps = np.maximum(np.linalg.norm(np.diff(top + bottom, axis=0), axis=1) / 2, 1e-3)
    stations = np.concatenate([[0], np.cumsum(steps)])
    pad_along = max(round(PADDING_ALONG * height), LEAST_ALONG) * padded
    pad_across = max(round(PADDING_ACROSS * height), LEAST_ACROSS) * padded
    step = max(1.0, (height + 2 * pad_across) / MAX_CROP_HEIGHT)  # source px per crop px

    # Positions of the crop's pixel centres. Those in the padding extend the end segments.
    along = _centres(stations[-1] + 2 * pad_along, step) - pad_along
    across = (_centres(height + 2 * pad_across, step) - pad_across) / height
    segment = np.searchsorted(stations[1:-1], along)
    share = ((along - stations[segment]) / steps[segment])[:, None]
    tops = top[segment] + share * (top[segment + 1] - top[segment])
    bottoms = bottom[segment] + share * (bottom[segment + 1] - bottom[segment])
    first = (tops + across[0] * (bottoms - tops)).astype(np.float32)
    last = (tops + across[-1] * (bottoms - tops)).astype(np.float32)
    pieces = [
        _sample(image, first[x : x + PIECE_WIDTH], last[x : x + PIECE_WIDTH], len(across), step)
        for x in range(0, len(along), PIECE_WIDTH)
    ]
    return np.concatenate(pieces, axis=1)


def _centres(length: float, step: float) -> NDArray[np.float64]:
    return (np.arange(max(1, round(length / step)), dtype=np.float64) + 0.5) * step


def _sample(image: Image, first: Points, last: Points, rows: int, step: float) -> Image:
    """The pixels on `rows` evenly spaced rows, from the points `first` to the points `last`."""
    rim = np.concatenate([first, last])
    size = np.array(image.shape[1::-1])
    low, high = np.floor(rim.min(0) - 2 * step), np.ceil(rim.max(0) + 2 * step)
    x0, y0 = np.clip(low, 0, size - 1).astype(int)
    x1, y1 = np.clip(high, (x0 + 1, y0 + 1), size).astype(int)
    window: cv2.typing.MatLike = image[y0:y1, x0:x1]
    if step > 1:
        reduced = math.ceil((x1 - x0) / step), math.ceil((y1 - y0) / step)
        window = cv2.resize(window, reduced, interpolation=cv2.INTER_AREA)
    scale = window.shape[1] / (x1 - x0), window.shape[0] / (y1 - y0)
    start, end = (
        ((points - (x0, y0)) * scale - 0.5).astype(np.float32) for points in (first, last)
    )
    grid = start + np.linspace(0, 1, rows, dtype=np.float32)[:, None, None] * (end - start)
    # Beyond the image lies plain background: repeating the edge would smear ink that touches it.
    background = [0.0, 0.0, 0.0]
    if (low < 0).any() or (high > size).any():
        edge = np.concatenate([window[0], window[-1], window[:, 0], window[:, -1]])
        background = np.median(edge, axis=0).tolist()
    crop = cv2.remap(window, grid, np.empty(0), cv2.INTER_CUBIC, borderValue=background)
    return np.asarray(crop, np.uint8)
