"""Outlines of lines and words on a copy of the image."""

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
