"""Polygons and results made from known boxes, with no network."""

import cv2
import numpy as np

from gtd_sdk.detection.selection import into_lines
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.layout.order import reading_order
from gtd_sdk.result import Result, Stats
from gtd_sdk.result.building import build_lines, build_paragraphs
from rendering import corners


def turned(polygon, degrees, centre=(0, 0)):
    """Turned anticlockwise, as seen."""
    matrix = cv2.getRotationMatrix2D(centre, degrees, 1)
    return (polygon @ matrix[:, :2].T + matrix[:, 2]).astype(np.float32)


def arc(centre, radius, width, start, end, points=9):
    """A ribbon that reads clockwise between two angles; 270 degrees is the top of the circle."""
    angles = np.radians(np.linspace(start, end, points))
    rays = np.stack([np.cos(angles), np.sin(angles)], 1)
    sides = [rays * (radius + width / 2), rays[::-1] * (radius - width / 2)]
    return (np.concatenate(sides) + centre).astype(np.float32)


def padded(boxes, margin):
    return [corners(np.add(box, (-margin, -margin, margin, margin))) for box in boxes]


def text_of(lines, words=()):
    return into_lines(Shapes.from_polygons(words), Shapes.from_polygons(lines), 0, 0)


def paragraphs_of(text):
    return build_paragraphs(build_lines(text), reading_order(text.lines.quads, text.word_counts))


def result_of(image, lines, words=()):
    paragraphs = paragraphs_of(text_of(lines, words))
    return Result(paragraphs, image.shape[1::-1], np.ones((1, 1), bool), Stats())
