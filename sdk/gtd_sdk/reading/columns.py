"""Reads stacked characters by setting them side by side, so that each is learnt only once."""

from itertools import pairwise

import numpy as np

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses, pieces
from gtd_sdk.reading.strips import Letters, StripNetwork

EVEN, MOST_MARKS = 0.5, 80  # how well marks must fit one pitch, from 0 to 1; how many can
LEEWAY = 0.16  # in the column's widths: how far a cut may move
SIDE = 32  # of a character's square in the new line
REACH = 0.62  # in the column's widths: the most that is cut on either side of a character's centre


def read_columns(
    network: StripNetwork, image: np.ndarray, tracks: Shapes, marks: Letters
) -> Letters:
    """`marks` says where the characters of each track are. Every track has one or more."""
    _, lengths, thicknesses, _ = courses(tracks)
    thicknesses, seen = np.maximum(thicknesses, 1), marks.spans.mean(1)
    seen_in = np.split(seen, np.searchsorted(marks.lines, np.arange(1, len(tracks))))
    places = [
        _cut_in_gaps(image, tracks.polygon(line), _evenly_spaced(own, length, width), length, width)
        for line, (own, length, width) in enumerate(zip(seen_in, lengths, thicknesses, strict=True))
    ]
    spans, lines = np.concatenate(places), np.repeat(np.arange(len(places)), list(map(len, places)))
    widths = thicknesses[lines]
    cells = np.roll(pieces(tracks, lines, spans).quads, 1, 1)
    heights = np.linalg.norm(cells[:, 3] - cells[:, 0], axis=1) * SIDE / widths

    # A square's room lies between two lines, for their margins.
    canvas = np.empty((SIDE, (len(cells) + len(tracks) + 1) * SIDE, 3), np.uint8)
    lefts = (np.arange(len(cells)) + lines + 1) * SIDE
    firsts = np.searchsorted(lines, np.arange(len(tracks) + 1))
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


def _evenly_spaced(seen: np.ndarray, length: float, width: float) -> np.ndarray:
    """Columns are mostly set at one pitch. That places a character more exactly than its mark,
    and finds those that have none."""
    if not 3 <= len(seen) <= MOST_MARKS:
        return seen
    pitches = width * np.geomspace(0.55, 1.7, min(40 + 12 * len(seen), 600))
    phases = np.exp(2j * np.pi * seen[:, None] / pitches).mean(0)
    fits = np.abs(phases) * (np.abs(pitches / np.median(np.diff(seen)) - 1) < 0.25)
    if fits.max() < EVEN:
        return seen
    pitch, start = pitches[fits.argmax()], np.angle(phases[fits.argmax()]) / (2 * np.pi) % 1
    grid = pitch * np.arange(start, length / pitch + 0.5)
    inside = (grid > min(0.35 * pitch, seen[0] - pitch / 2)) & (
        grid < max(length - 0.35 * pitch, seen[-1] + pitch / 2)
    )
    return grid[inside]


def _cut_in_gaps(
    image: np.ndarray, track: np.ndarray, centres: np.ndarray, length: float, width: float
) -> np.ndarray:
    """Each character's span. Neighbours part where there is least ink, near their middle."""
    zoom = SIDE / width
    column = np.empty((SIDE, max(round(length * zoom), 1), 3), np.uint8)
    _native.straighten(image, track, column)
    ink = np.ptp(column, 0).sum(1) / max(int(np.ptp(column)), 1)
    shifts = np.linspace(-LEEWAY, LEEWAY, 11)
    tried = ((centres[1:] + centres[:-1]) / 2)[:, None] + shifts * width
    costs = ink[(tried * zoom).astype(int).clip(0, len(ink) - 1)] + np.abs(shifts)
    cuts = tried[np.arange(len(tried)), costs.argmin(1)]
    starts = np.maximum(centres - REACH * width, np.append(-np.inf, cuts))
    return np.column_stack([starts, np.minimum(centres + REACH * width, np.append(cuts, np.inf))])
