"""Reads stacked characters by setting them side by side, so that each is learnt only once."""

from itertools import pairwise

import numpy as np

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import pieces
from gtd_sdk.reading.strips import Letters, StripNetwork

SIDE = 32  # of a character's square in the new line
REACH = 0.62  # in the column's widths: the most that is cut on either side of a character's centre


def read_columns(
    network: StripNetwork, image: np.ndarray, tracks: Shapes, marks: Letters
) -> Letters:
    """`marks` says where the characters of each track are. Every track has one or more."""
    widths = np.maximum(tracks.thicknesses, 1)[marks.lines]
    centres, same = marks.spans.mean(1), np.diff(marks.lines) == 0
    spans = centres[:, None] + widths[:, None] * (-REACH, REACH)
    between = (centres[1:] + centres[:-1]) / 2
    spans[1:, 0] = np.where(same, np.maximum(spans[1:, 0], between), spans[1:, 0])
    spans[:-1, 1] = np.where(same, np.minimum(spans[:-1, 1], between), spans[:-1, 1])
    cells = np.roll(pieces(tracks, marks.lines, spans).quads, 1, 1)
    heights = np.linalg.norm(cells[:, 3] - cells[:, 0], axis=1) * SIDE / widths

    # A square's room lies between two lines, for their margins.
    canvas = np.empty((SIDE, (len(cells) + len(tracks) + 1) * SIDE, 3), np.uint8)
    lefts = (np.arange(len(cells)) + marks.lines + 1) * SIDE
    firsts = np.searchsorted(marks.lines, np.arange(len(tracks) + 1))
    rows = []
    for first, last in pairwise(firsts.tolist()):
        squares = []
        for cell, height in zip(cells[first:last], heights[first:last].tolist(), strict=True):
            squares.append(np.empty((max(round(height), 1), SIDE, 3), np.uint8))
            _native.straighten(image, cell, squares[-1])
        start, end = lefts[first], lefts[last - 1] + SIDE
        sides = np.concatenate([square[:, [0, -1]] for square in squares])
        canvas[:, start - SIDE // 2 : end + SIDE // 2] = np.median(sides, (0, 1))
        for square, left in zip(squares, lefts[first:last].tolist(), strict=True):
            square = square[max(len(square) - SIDE, 0) // 2 :][:SIDE]
            canvas[(SIDE - len(square)) // 2 :][: len(square), left : left + SIDE] = square
        rows.append([(start, 1), (end, 1), (end, SIDE - 1), (start, SIDE - 1)])

    letters = network.run(canvas, Shapes.from_polygons(rows))[1]
    letters = letters.take(letters.codes != ord(" "))
    place = np.maximum(letters.spans.mean(1) // SIDE, 0).astype(int) + firsts[letters.lines]
    return letters._replace(
        spans=spans[np.minimum(place, firsts[letters.lines + 1] - 1)].astype(np.float32)
    )
