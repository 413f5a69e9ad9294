"""Block masks: one boolean for each square of an image."""

import cv2
import numpy as np

from gtd_sdk import _native
from gtd_sdk.shapes import Shapes

BLOCK = 32


def grid_shape(image: np.ndarray, block: int = BLOCK) -> tuple[int, int]:
    return -(-image.shape[0] // block), -(-image.shape[1] // block)


def listed(mask: np.ndarray) -> np.ndarray:
    """The (row, column) of each set block, in raster order, as the engine takes them."""
    return np.argwhere(mask).astype(np.int32, order="C")


def grown(mask: np.ndarray, blocks: int) -> np.ndarray:
    square = np.ones((2 * blocks + 1,) * 2, np.uint8)
    return cv2.dilate(mask.view(np.uint8), square).view(bool)


def has_run(mask: np.ndarray, length: int) -> bool:
    """Whether that many blocks in a row, across or down, are set."""
    return any(
        cv2.erode(mask.view(np.uint8), np.ones(shape, np.uint8), borderValue=(0,)).any()
        for shape in ((1, length), (length, 1))
    )


def regridded(mask: np.ndarray, zoom: tuple[float, float], shape: tuple[int, int]) -> np.ndarray:
    """The blocks of another grid that touch `mask`. Its blocks are `zoom` (x, y) times as large."""
    if zoom == (1, 1) and mask.shape == shape:
        return mask
    counts = cv2.integral(np.ascontiguousarray(mask).view(np.uint8))
    for axis, factor in enumerate(zoom[::-1]):
        edges = np.arange(shape[axis] + 1) * factor
        starts = np.minimum(edges[:-1].astype(int), mask.shape[axis] - 1)
        ends = np.minimum(np.ceil(edges[1:]).astype(int), mask.shape[axis])
        counts = counts.take(ends, axis) - counts.take(starts, axis)
    return counts > 0


def shapes_on(shapes: Shapes, mask: np.ndarray, margin: float) -> tuple[np.ndarray, np.ndarray]:
    """Which shapes' boxes come within `margin` pixels of `mask`, and the blocks under those."""
    return _native.shapes_on_blocks(shapes.points, shapes.starts, mask, margin)
