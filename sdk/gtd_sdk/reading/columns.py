"""Reads stacked characters by setting them side by side, so that each is learnt only once."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

import numpy as np

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses, pieces
from gtd_sdk.reading.strips import Letters

EVEN, MOST_MARKS = 0.2, 80  # how well marks must fit one pitch, from -1 to 1; how many can
INK_WEIGHT = 2.0  # of the ink that a grid cuts, against that fit
END = 0.2  # pitches: the least distance of a character's centre from the column's end
LEEWAY = 0.16  # in the column's widths: how far a cut may move
SIDE = 32  # of a character's square in the new line
REACH = 0.62  # in the column's widths: the most that is cut on either side of a character's centre


def read_columns(
    read_rows: Callable[[np.ndarray, Shapes], Letters],
    image: np.ndarray,
    tracks: Shapes,
    marks: Letters,
) -> Letters:
    """`marks` says where the characters of each track are. Every track has one or more."""
    _, lengths, thicknesses, _ = courses(tracks)
    thicknesses, seen = np.maximum(thicknesses, 1), marks.spans.mean(1)
    seen_in = np.split(seen, np.searchsorted(marks.lines, np.arange(1, len(tracks))))
    places = [
        _cells(image, tracks.polygon(line), own, length, width)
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

    letters = read_rows(canvas, Shapes.from_polygons(rows))
    letters = letters.take(letters.codes != ord(" "))
    place = np.maximum(letters.spans.mean(1) // SIDE, 0).astype(int) + firsts[letters.lines]
    return letters._replace(
        spans=spans[np.minimum(place, firsts[letters.lines + 1] - 1)].astype(np.float32)
    )


def _cells(
    image: np.ndarray, track: np.ndarray, seen: np.ndarray, length: float, width: float
) -> np.ndarray:
    """Each character's span. Neighbours part where there is least ink, near their middle."""
    column = np.empty((SIDE, max(round(length * SIDE / width), 1), 3), np.uint8)
    _native.straighten(image, track, column)
    ink = np.ptp(column, 0).mean(1) / max(int(np.ptp(column)), 1)
    ink_at = partial(np.interp, xp=(np.arange(len(ink)) + 0.5) * length / len(ink), fp=ink)

    centres = _evenly_spaced(seen, length, ink_at) if 3 <= len(seen) <= MOST_MARKS else seen
    shifts = np.linspace(-LEEWAY, LEEWAY, 11)
    tried = ((centres[1:] + centres[:-1]) / 2)[:, None] + shifts * width
    cuts = tried[np.arange(len(tried)), (ink_at(tried) + np.abs(shifts)).argmin(1)]
    starts = np.maximum(centres - REACH * width, np.append(-np.inf, cuts))
    return np.column_stack([starts, np.minimum(centres + REACH * width, np.append(cuts, np.inf))])


def _evenly_spaced(seen: np.ndarray, length: float, ink_at: Callable) -> np.ndarray:
    """Columns are mostly set at one pitch. The grid that lies on the marks and parts in the gaps
    places a character more exactly than its mark, and finds those that have none."""
    # Two characters that share a mark lengthen several steps, and so the median of a short column.
    steps = np.sort(np.diff(seen)).clip(length / (2 * MOST_MARKS))
    least, most = 0.85 * steps[len(steps) // 4], 1.18 * steps[len(steps) // 2]
    pitches = np.geomspace(least, most, 24 + 3 * len(seen))[:, None, None]
    phases = np.linspace(0, 1, 20, endpoint=False)[:, None]
    fits = np.cos(2 * np.pi * (seen / pitches - phases)).mean(2)
    cuts = pitches * (phases + 0.5 + np.arange(int(length / least) + 1))
    inside = (cuts > pitches / 2) & (cuts < length - pitches / 2)
    scores = fits - INK_WEIGHT * (ink_at(cuts) * inside).sum(2) / np.maximum(inside.sum(2), 1)
    best = np.unravel_index(scores.argmax(), scores.shape)
    pitch = pitches[best[0], 0, 0]
    grid = pitch * np.arange(phases[best[1], 0], length / pitch)
    grid = grid[(grid > END * pitch) & (grid < length - END * pitch)]
    return grid if fits[best] > EVEN and len(grid) else seen
