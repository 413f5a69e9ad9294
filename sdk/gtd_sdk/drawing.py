"""Outlines of lines and words on a copy of the image."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from gtd_sdk.result import Line, Word

# BGR. Blue and orange stay apart on light and dark images, and for colour-blind readers.
LINE_COLOR = (255, 130, 0)
WORD_COLOR = (0, 150, 255)


def draw_lines(image: NDArray[np.uint8], lines: Sequence[Line]) -> NDArray[np.uint8]:
    canvas = image.copy()
    for line in lines:
        # The pen follows the text's size, so that it neither hides small text nor vanishes.
        height = np.linalg.norm(line.polygon[0] - line.polygon[-1])
        length = np.linalg.norm(line.quad[0] - line.quad[1])
        pen = max(1, round(float(min(height, length)) / 24))
        _outline(canvas, line.words, WORD_COLOR, pen)
        _outline(canvas, [line], LINE_COLOR, pen)
    return canvas


def _outline(
    canvas: NDArray[np.uint8], shapes: Sequence[Word | Line], color: tuple[int, int, int], pen: int
) -> None:
    outlines = [np.rint(shape.polygon).astype(np.int32) for shape in shapes]
    cv2.polylines(canvas, outlines, True, color, pen, cv2.LINE_AA)
