"""Many text outlines as a few flat arrays: what a decoder gives and the layout takes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from gtd_sdk import _native


@dataclass(frozen=True, slots=True, eq=False)
class Shapes:
    """N outlines; outline i is `points[starts[i]:starts[i + 1]]`.

    Straight text has four points, equal to its quad. Curved text is a clockwise ribbon of 2K
    points: one long side in reading direction, then the other backwards.
    """

    points: NDArray[np.float32]  # (P, 2)
    starts: NDArray[np.int32]  # (N + 1,)
    quads: NDArray[np.float32]  # (N, 4, 2), clockwise from the top left
    scores: NDArray[np.float32]  # (N,)

    def __len__(self) -> int:
        return len(self.scores)

    @staticmethod
    def empty() -> Shapes:
        return Shapes.from_polygons([])

    @staticmethod
    def from_polygons(polygons: Sequence[ArrayLike], scores: ArrayLike | None = None) -> Shapes:
        """Pack quads and ribbons. Scores default to 1."""
        outlines = [np.asarray(polygon, np.float32) for polygon in polygons]
        for outline in outlines:
            if outline.shape[1:] != (2,) or len(outline) < 4 or len(outline) % 2:
                raise ValueError(
                    f"A polygon must have shape (2K, 2) with K >= 2, not {outline.shape}."
                )
        values = np.asarray(np.ones(len(outlines)) if scores is None else scores, np.float32)
        if values.shape != (len(outlines),):
            raise ValueError(f"There are {len(outlines)} polygons but {values.size} scores.")
        quads = [o if len(o) == 4 else clockwise_quads([cv2.minAreaRect(o)])[0] for o in outlines]
        return Shapes(
            np.concatenate([np.empty((0, 2), np.float32), *outlines]),
            np.cumsum([0, *map(len, outlines)], dtype=np.int32),
            np.array(quads, np.float32).reshape(-1, 4, 2),
            values,
        )

    @staticmethod
    def from_quads(quads: NDArray[np.float32], scores: NDArray[np.float32]) -> Shapes:
        starts = np.arange(0, 4 * len(quads) + 1, 4, dtype=np.int32)
        return Shapes(quads.reshape(-1, 2), starts, quads, scores)

    @staticmethod
    def gathered(*parts: tuple[Shapes, NDArray[np.bool_]]) -> Shapes:
        """Of each part in turn, the shapes where its mask is set."""
        return Shapes(
            *_native.take_shapes(*((shapes, mask.nonzero()[0]) for shapes, mask in parts))
        )

    def select(self, mask: NDArray[np.bool_]) -> Shapes:
        return self.take(mask.nonzero()[0])

    def take(self, indices: NDArray[np.integer]) -> Shapes:
        return Shapes(*_native.take_shapes((self, indices)))

    def scored(self, scores: NDArray[np.float32]) -> Shapes:
        return Shapes(self.points, self.starts, self.quads, scores)

    def polygon(self, index: int) -> NDArray[np.float32]:
        return self.points[self.starts[index] : self.starts[index + 1]]

    def overlaps(
        self, others: Shapes
    ) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float32]]:
        """Own index (rising), the other's index and the shared area of each pair that has some."""
        return _native.overlaps(self, others)

    @property
    def areas(self) -> NDArray[np.float32]:
        return _native.areas(self)

    @property
    def boxes(self) -> NDArray[np.float32]:
        """(N, 4): x0, y0, x1, y1."""
        firsts = self.starts[:-1]
        return np.hstack([end.reduceat(self.points, firsts) for end in (np.minimum, np.maximum)])

    @property
    def thicknesses(self) -> NDArray[np.float32]:
        """The text's height, but a narrow lone character's width: see native/geometry/bar.h."""
        return _native.thicknesses(self)


def clockwise_quads(
    rectangles: Sequence[cv2.typing.RotatedRect], growths: ArrayLike = 0
) -> NDArray[np.float32]:
    """From the top left, each larger by its growth in both width and height."""
    rows = [(*centre, *size, angle) for centre, size, angle in rectangles]
    x, y, width, height, angle = np.reshape(rows, (-1, 5)).T
    turns = np.round(angle / 90)
    width, height = np.where(turns % 2, (height, width), (width, height)) + np.asarray(growths)
    right = np.exp(1j * np.radians(angle - 90 * turns))
    offsets = np.outer(width, (-1, 1, 1, -1)) + 1j * np.outer(height, (-1, -1, 1, 1))
    corners = (x + 1j * y)[:, None] + right[:, None] * offsets / 2
    return np.stack([corners.real, corners.imag], -1).astype(np.float32)
