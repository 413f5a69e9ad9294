"""Close-ups: the middle of a shape and its surroundings, level and at one text height.

They follow no outline, so an affine warp serves, which is twice as fast as `straighten`.
"""

import math

import cv2
import numpy as np

from gtd_sdk import _native

HEIGHT, WIDTH = 64, 96
TEXT_HEIGHT = 22
MOST_ZOOM = 2.5  # so that a speck still looks small
LEAST_ZOOM = 0.7  # below it a warp aliases, so the pixels are halved first
OUTSIDE = (128, 128, 128)
# Length over thickness. A shorter shape tells nothing of its direction.
LEAST_LYING, LEAST_STANDING = 1.5, 3


def draw_close_up(image: np.ndarray, polygon: np.ndarray, canvas: np.ndarray) -> None:
    """Fills `canvas`, whose centre shows the middle of a quad or a ribbon of `Shapes`."""
    centre, direction, thickness = _pose(polygon)
    height, width = canvas.shape[:2]
    zoom = min(TEXT_HEIGHT / max(thickness, 1), MOST_ZOOM)
    reach = math.ceil(math.hypot(width, height) / 2 / zoom) + 2
    left, top = (
        min(max(int(middle) - reach, 0), side - 1)
        for middle, side in ((centre.real, image.shape[1]), (centre.imag, len(image)))
    )
    window = image[top : top + 2 * reach, left : left + 2 * reach]
    centre -= complex(left, top)
    while zoom < LEAST_ZOOM:
        window, centre, zoom = _native.halve(window), centre / 2, zoom * 2
    turn = zoom * direction.conjugate()
    # Shapes count from pixel corners, and OpenCV from pixel centres.
    shift = complex(width - 1, height - 1) / 2 - turn * (centre - (0.5 + 0.5j))
    matrix = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
    cv2.warpAffine(window, matrix, (width, height), canvas, borderValue=OUTSIDE)


def _pose(polygon: np.ndarray) -> tuple[complex, complex, float]:
    """The centre, unit direction and thickness of an outline's middle piece."""
    points = [complex(x, y) for x, y in polygon.tolist()]
    first = (len(points) - 2) // 4
    corners = points[first], points[first + 1], points[-2 - first], points[-1 - first]
    along, across, straight = corners[1] - corners[0], corners[3] - corners[0], len(points) == 4
    if straight and abs(across) > LEAST_STANDING * abs(along):
        along, across = across, along
    directed = abs(along) > (LEAST_LYING * abs(across) if straight else 0)
    return sum(corners) / 4, along / abs(along) if directed else 1, abs(across)
