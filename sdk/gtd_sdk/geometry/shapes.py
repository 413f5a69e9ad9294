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
        quads = [outline if len(outline) == 4 else _enclosing_quad(outline) for outline in outlines]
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
        return Shapes(*_native.select_shapes(*parts))

    def select(self, mask: NDArray[np.bool_]) -> Shapes:
        return Shapes.gathered((self, mask))

    def placed(self, size: tuple[int, int], origin: tuple[int, int]) -> Shapes:
        """Those that show in an image of `size`, held inside it and then moved by `origin`."""
        return Shapes(*_native.place_shapes(self, *size, *origin))

    def transformed(
        self, scale_x: float, scale_y: float, offset: tuple[float, float] = (0, 0)
    ) -> Shapes:
        """Every point scaled, then moved by `offset` (x, y)."""
        scale, shift = np.array([(scale_x, scale_y), offset], np.float32)
        return Shapes(
            self.points * scale + shift, self.starts, self.quads * scale + shift, self.scores
        )

    def polygon(self, index: int) -> NDArray[np.float32]:
        return self.points[self.starts[index] : self.starts[index + 1]]

    @property
    def heights(self) -> NDArray[np.float32]:
        """(N,): the thickness of the text, which is a quad's short side or a ribbon's width."""
        return _native.heights(self)


def _enclosing_quad(outline: NDArray[np.float32]) -> NDArray[np.float32]:
    corners = np.asarray(cv2.boxPoints(cv2.minAreaRect(outline)), np.float32)  # clockwise
    rightwards = np.roll(corners[:, 0], -1) - corners[:, 0]
    lengths = np.linalg.norm(np.roll(corners, -1, 0) - corners, axis=1)
    return np.roll(corners, -int(np.argmax(rightwards / np.maximum(lengths, 1e-6))), 0)
