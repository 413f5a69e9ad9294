"""Block masks: one boolean for each square of an image."""

import cv2
import numpy as np

BLOCK = 32


def grid_shape(image: np.ndarray, block: int = BLOCK) -> tuple[int, int]:
    return -(-image.shape[0] // block), -(-image.shape[1] // block)


def listed(mask: np.ndarray) -> np.ndarray:
    """The (row, column) of each set block, in raster order, as the engine takes them."""
    return np.argwhere(mask).astype(np.int32, order="C")


def grown(mask: np.ndarray, blocks: int) -> np.ndarray:
    square = np.ones((2 * blocks + 1,) * 2, np.uint8)
    return cv2.dilate(mask.view(np.uint8), square).view(bool)


def regridded(mask: np.ndarray, zoom: tuple[float, float], shape: tuple[int, int]) -> np.ndarray:
    """The blocks of another grid that touch `mask`. Its blocks are `zoom` (x, y) times as large."""
    if zoom == (1, 1) and mask.shape == shape:
        return mask
    counts = _counts(mask)
    for axis, factor in enumerate(zoom[::-1]):
        edges = np.arange(shape[axis] + 1) * factor
        starts = np.minimum(edges[:-1].astype(int), mask.shape[axis] - 1)
        ends = np.minimum(np.ceil(edges[1:]).astype(int), mask.shape[axis])
        counts = counts.take(ends, axis) - counts.take(starts, axis)
    return counts > 0


def touching(boxes: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """For each (x0, y0, x1, y1) in pixels, whether it lies on a set block."""
    x0, y0, x1, y1 = _block_ranges(boxes, mask.shape).T
    counts = _counts(mask)
    return counts[y1, x1] - counts[y0, x1] - counts[y1, x0] + counts[y0, x0] > 0


def under(boxes: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """The mask of the blocks that these boxes lie on."""
    mask = np.zeros(shape, bool)
    for x0, y0, x1, y1 in _block_ranges(boxes, shape).tolist():
        mask[y0:y1, x0:x1] = True
    return mask


def _counts(mask: np.ndarray) -> np.ndarray:
    return cv2.integral(np.ascontiguousarray(mask).view(np.uint8))


def _block_ranges(boxes: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    last = (shape[1] - 1, shape[0] - 1) * 2
    return np.clip((boxes // BLOCK).astype(int), 0, last) + np.array([0, 0, 1, 1])
