"""Close-ups: the middle of a shape and its surroundings, level and at one text height."""

import math

import numpy as np

from gtd_sdk import _native

HEIGHT, WIDTH = 64, 96
TEXT_HEIGHT = 22
MOST_ZOOM = 2.5  # so that a speck still looks small
LEAST_ZOOM = 0.7  # below it the pixels are halved first, as the verifier learnt them
OUTSIDE = (128, 128, 128)
# Length over thickness. A shorter shape tells nothing of its direction.
LEAST_LYING, LEAST_STANDING = 1.5, 3
_CORNERS = (-1, -1), (1, -1), (1, 1), (-1, 1)


def draw_close_up(image: np.ndarray, polygon: np.ndarray, canvas: np.ndarray) -> None:
    """Fills `canvas`, whose centre shows the middle of a quad or a ribbon of `Shapes`."""
    centre, direction, thickness = _pose(polygon)
    height, width = canvas.shape[:2]
    zoom = min(TEXT_HEIGHT / max(thickness, 1), MOST_ZOOM)
    if zoom < LEAST_ZOOM:
        reach = math.ceil(math.hypot(width, height) / 2 / zoom) + 2
        left, top = (
            min(max(int(middle) - reach, 0), side - 1)
            for middle, side in ((centre.real, image.shape[1]), (centre.imag, len(image)))
        )
        image, centre = (
            image[top : top + 2 * reach, left : left + 2 * reach],
            centre - complex(left, top),
        )
    while zoom < LEAST_ZOOM:
        image, centre, zoom = _native.halve(image), centre / 2, zoom * 2
    step = direction / zoom / 2
    corners = [centre + step * complex(x * width, y * height) for x, y in _CORNERS]
    _native.straighten(image, np.array([(c.real, c.imag) for c in corners]), canvas, OUTSIDE)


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
