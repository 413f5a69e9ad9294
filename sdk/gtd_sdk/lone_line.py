"""Reads an image that is said to be one line. Its edges are a poor outline for text that slants
or curves, so in doubt the detector is asked for a better one."""

from collections.abc import Callable

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.options import Picture
from gtd_sdk.reading.look import Look

SURE = 0.9
SURER = 0.1  # the confidence that another outline must add
LONGEST = 12  # heights; text that fills a longer image cannot slant much
LEAST_SPAN = 0.75  # of the image's width; a shorter line would leave text out


def read_lone_line(
    picture: Picture, look_at: Callable[[Shapes], Look], find: Callable[[], TextShapes]
) -> tuple[TextShapes, Look]:
    width, height = picture.size
    corners = np.multiply([(0, 0), (1, 0), (1, 1), (0, 1)], picture.size) + picture.origin
    frame = Shapes.from_polygons([corners])
    text, look = TextShapes(frame, frame, np.zeros(1, np.int32)), look_at(frame)
    if _confidence(look) >= SURE or width > LONGEST * height or not len((found := find()).lines):
        return text, look
    largest = found.select(found.line_of == found.lines.areas.argmax())
    left, _, right, _ = largest.lines.boxes[0]
    if right - left < LEAST_SPAN * width:
        return text, look
    other = look_at(largest.lines)
    return (largest, other) if _confidence(other) > _confidence(look) + SURER else (text, look)


def _confidence(look: Look) -> float:
    return float(look.letters.chances.prod()) if look.letters and len(look.letters.chances) else 0
