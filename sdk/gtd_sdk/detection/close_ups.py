"""Close-ups: the middle of a shape and its surroundings, level and at one text height."""

import numpy as np

from gtd_sdk._native import ThreadPool, draw_close_ups
from gtd_sdk.geometry.shapes import Shapes

HEIGHT, WIDTH = 64, 96
TEXT_HEIGHT = 22


def close_ups(
    image: np.ndarray,
    shapes: Shapes,
    size: tuple[int, int] = (HEIGHT, WIDTH),
    gap: int = 0,
    pool: ThreadPool | None = None,
) -> np.ndarray:
    """(shapes, height + gap, width, 3). The rows of the gap are left as they come."""
    height, width = size
    column = np.empty((len(shapes), height + gap, width, 3), np.uint8)
    if len(shapes):
        draw_close_ups(image, shapes, TEXT_HEIGHT, column.reshape(-1, width, 3), height, pool)
    return column
