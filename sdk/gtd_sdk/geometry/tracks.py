"""Lines as ways to walk along. A track is a shape that starts where its text does, and whose first
side runs the way that the text is read. The work is in native/geometry/track.h."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.geometry.shapes import Shapes

Floats = NDArray[np.float32]


class Courses(NamedTuple):
    """What each shape's outline tells of its text."""

    directions: Floats  # (N, 2): unit vectors; rightwards, or downwards if nearly vertical
    lengths: Floats
    heights: Floats
    directed: NDArray[np.bool_]  # False where it is too short to tell


def courses(shapes: Shapes) -> Courses:
    table = _native.courses(shapes)
    return Courses(table[:, :2], table[:, 2], table[:, 3], table[:, 4] > 0)


def facing(shapes: Shapes, directions: Floats) -> Shapes:
    """The same outlines, each starting along its direction."""
    return Shapes(*_native.facing(shapes, directions))


def places_along(tracks: Shapes, owners: np.ndarray, shapes: Shapes) -> tuple[Floats, Floats]:
    """From and to where each shape lies along its track, and the track's direction there."""
    table = _native.places_along(tracks, owners, shapes)
    return table[:, :2], table[:, 2:]


def pieces(tracks: Shapes, owners: np.ndarray, spans: np.ndarray) -> Shapes:
    """The parts of tracks between the two distances of each span."""
    return Shapes(*_native.cut_pieces(tracks, owners, spans))


def turned_left(directions: Floats) -> Floats:
    return directions[:, ::-1] * np.array([1, -1], np.float32)
