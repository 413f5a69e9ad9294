"""Which way each line runs, and what follows for its corners, its words and the page."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.geometry.tracks import Courses, Floats, facing, places_along, turned_left

# Where the lines of a page point that must be turned clockwise by 0, 90, 180 and 270 degrees.
RIGHTWARDS = np.array([[1, 0], [0, -1], [-1, 0], [0, 1]], np.float32)
UPRIGHT_PREFERENCE = 1.5  # another turn needs so much more text than stands upright


@dataclass(frozen=True)
class Bearings:
    lines: Shapes
    courses: Courses  # as their outlines suggest
    directions: Floats  # in which they do run, from their left or top end
    stacked: NDArray[np.bool_]  # whose characters stand one under the other
    leftwards: NDArray[np.bool_]  # in a script that is read from the right

    @cached_property
    def tracks(self) -> Shapes:
        return facing(self.lines, self.directions)

    @cached_property
    def are_level(self) -> bool:
        """Whether all lines run as on a plain, upright page."""
        return bool(
            self.directions[:, 0].min(initial=1) > 0.8 and not (self.stacked | self.leftwards).any()
        )

    @cached_property
    def rotation(self) -> int:
        """Lines vote by their length, in their own heights; arcs and diagonals do not."""
        if self.are_level:
            return 0
        _, lengths, heights, directed = self.courses
        agreement = self._rights(self.directions, self.stacked) @ RIGHTWARDS.T
        straight = np.abs(np.diff(self.lines.quads, axis=1)).max((1, 2)) > 0.85 * lengths
        weights = (
            (directed & straight & (agreement.max(1) > 0.85)) * lengths / np.maximum(heights, 1)
        )
        votes = np.bincount(agreement.argmax(1), weights, 4)
        votes[0] *= UPRIGHT_PREFERENCE
        return 90 * int(votes.argmax())

    def words_in_turn(self, text: TextShapes) -> tuple[TextShapes, Floats]:
        """The words sorted along their tracks and facing their way, and their spans there."""
        spans, directions = places_along(self.tracks, text.line_of, text.words)
        order = np.lexsort((spans.sum(1), text.line_of))
        words = facing(text.words, directions).take(order)
        return TextShapes(self.tracks, words, text.line_of), spans[order]

    def upright(self, shapes: Shapes, lines: np.ndarray) -> Shapes:
        """Shapes that face along these lines, started at their text's own top left."""
        if not self.stacked.any():
            return shapes
        return facing(
            shapes, self._rights(shapes.quads[:, 1] - shapes.quads[:, 0], self.stacked[lines])
        )

    def reading_sequence(self, line_of: np.ndarray, backwards: np.ndarray | bool) -> np.ndarray:
        """The order in which words along their tracks are read. In a leftward line, those that
        are not `backwards` keep their order among their neighbours of that kind."""
        runs = np.cumsum(np.broadcast_to(backwards | np.roll(backwards, 1), line_of.shape))
        return np.lexsort((-runs * self.leftwards[line_of], line_of))

    def on_page(self, quads: Floats) -> Floats:
        """The quads on the page when it stands upright, mirrored if it is read from the right."""
        if self.are_level:
            return quads
        lengths = self.courses.lengths
        mirrored = 2 * lengths[self.leftwards].sum() > lengths.sum()
        x, y = RIGHTWARDS[self.rotation // 90]
        return quads @ np.array(
            [[-x if mirrored else x, -y], [-y if mirrored else y, x]], np.float32
        )

    @staticmethod
    def _rights(directions: Floats, stacked: np.ndarray) -> Floats:
        return np.where(stacked[:, None], turned_left(directions), directions)
