"""Outlines of lines and words on a copy of the image."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from gtd_sdk.geometry.shapes import Shapes

Points = NDArray[np.float32]

# BGR. Blue and orange stay apart on light and dark images, and for colour-blind readers.
LINE_COLOR = (255, 130, 0)
WORD_COLOR = (0, 150, 255)


def draw_lines(
    image: NDArray[np.uint8], lines: Sequence[tuple[Points, Sequence[Points]]]
) -> NDArray[np.uint8]:
    """Each of `lines` is its own outline and those of its words."""
    canvas = image.copy()
    for line, words in lines:
        # The pen follows the text's size, so that it neither hides small text nor vanishes.
        pen = max(1, round(float(Shapes.from_polygons([line]).thicknesses[0]) / 24))
        for outlines, color in ((words, WORD_COLOR), ([line], LINE_COLOR)):
            corners = [np.rint(outline).astype(np.int32) for outline in outlines]
            cv2.polylines(canvas, corners, True, color, pen, cv2.LINE_AA)
    return canvas


def filled(
    polygons: Sequence[NDArray[np.float32]], size: tuple[int, int], margin: float
) -> NDArray[np.bool_]:
    """The pixels that the polygons touch, or come within `margin` of."""
    mask = np.zeros(size[::-1], np.uint8)
    points = np.concatenate([np.empty((0, 2), np.float32), *polygons])
    sizes = np.array(list(map(len, polygons)), int)
    starts = sizes.cumsum() - sizes
    middles = (np.add.reduceat(points, starts) / sizes[:, None]).astype(np.float32)
    # OpenCV counts from the middle of a pixel, here in 16ths. An edge between pixels rounds in.
    centred = points - 0.5 + np.sign(middles.repeat(sizes, 0) - points) / 16
    corners = np.rint(16 * centred).astype(np.int32)
    # One at a time: together, they would cancel where they overlap.
    for start, size in zip(starts.tolist(), sizes.tolist(), strict=True):
        outline = [corners[start : start + size]]
        cv2.fillPoly(mask, outline, 1, shift=4)
        if margin:
            cv2.polylines(mask, outline, True, 1, 2 * math.ceil(margin), shift=4)
    return mask.view(np.bool_)
