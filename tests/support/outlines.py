"""Polygons and results made from known boxes, with no network."""

import cv2
import numpy as np

from gtd_sdk.detection.selection import Selection, SelectionSettings
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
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


def text_of(lines, words=(), line_scores=None, word_scores=None, lone_line_margin=0):
    """Words go into lines, and no other rule of the selection applies."""
    words, lines = (
        Shapes.from_polygons(words, word_scores),
        Shapes.from_polygons(lines, line_scores),
    )
    if not len(words):
        return TextShapes(lines, lines, np.arange(len(lines), dtype=np.int32))
    settings = SelectionSettings(word_allowance=0, page_doubt=1, dust_share=0)
    selection = Selection(settings, 0, lone_line_margin, 0, None)
    corner = int(min(words.points.min(), lines.points.min(), 0))  # of an image that holds them all
    return selection.select([(words, lines, (1, 1), corner)], (99_999,) * 2, (corner,) * 2)


def paragraphs_of(text):
    return build_paragraphs(build_lines(text), reading_order(text.lines.quads, text.word_counts))


def result_of(image, lines, words=()):
    paragraphs = paragraphs_of(text_of(lines, words))
    return Result(paragraphs, image.shape[1::-1], np.ones((1, 1), bool), Stats())
