"""Block masks: one boolean for each square of an image."""

from collections.abc import Sequence

import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import grown, has_run, listed
from gtd_sdk.geometry.shapes import Shapes

__all__ = ["BLOCK", "grid_shape", "grown", "has_run", "listed", "regridded", "shapes_on", "share"]

BLOCK = 32


def grid_shape(image: np.ndarray, block: int = BLOCK) -> tuple[int, int]:
    return -(-image.shape[0] // block), -(-image.shape[1] // block)


def regridded(mask: np.ndarray, zoom: tuple[float, float], shape: tuple[int, int]) -> np.ndarray:
    """The blocks of another grid that touch `mask`. Its blocks are `zoom` (x, y) times as large."""
    return mask if zoom == (1, 1) and mask.shape == shape else _native.regridded(mask, zoom, shape)


def blocks_inside(
    boxes: Sequence[Sequence[int]], scale: tuple[float, float], shape: tuple[int, ...]
) -> np.ndarray:
    """The blocks that lie wholly in a box. `scale` is the boxes' pixels for each of the grid's."""
    mask = np.zeros(shape, bool)
    for box in np.maximum(boxes, 0) / np.tile(scale, 2) / BLOCK:
        (x0, y0), (x1, y1) = np.ceil(box[:2]).astype(int), box[2:].astype(int)
        mask[y0:y1, x0:x1] = True
    return mask


def share(masks: Sequence[np.ndarray]) -> float:
    return sum(map(np.count_nonzero, masks)) / sum(mask.size for mask in masks)


def shapes_on(shapes: Shapes, mask: np.ndarray, margin: float) -> tuple[np.ndarray, np.ndarray]:
    """Which shapes' boxes come within `margin` pixels of `mask`, and the blocks under those."""
    return _native.shapes_on_blocks(shapes.points, shapes.starts, mask, margin)
