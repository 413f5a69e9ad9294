"""What a look at some lines found, in a form that a stream can keep from frame to frame."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import Courses
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.strips import NO_LETTERS, Letters


@dataclass(frozen=True)
class Look:
    bearings: Bearings
    letters: Letters | None = None  # None if the lines were not read

    def carried_over(self, lines: Shapes, shown: Courses, sources: np.ndarray, fresh: Look) -> Look:
        """For later `lines`. Each is the one of this look that `sources` names, perhaps moved or
        scaled, or where that is negative the next of `fresh`."""
        old, new, is_new = self.bearings, fresh.bearings, sources < 0
        order = np.where(is_new, len(old.lines) + is_new.cumsum() - 1, sources)

        def joined(earlier: np.ndarray, later: np.ndarray) -> np.ndarray:
            return np.concatenate([earlier, later])[order]

        bearings = Bearings(
            lines,
            shown._replace(directed=joined(old.courses.directed, new.courses.directed)),
            joined(old.directions, new.directions),
            joined(old.stacked, new.stacked),
            joined(old.leftwards, new.leftwards),
        )
        if fresh.letters is None:
            return Look(bearings)
        places = np.full(len(old.lines), -1)
        places[sources[~is_new]] = np.flatnonzero(~is_new)
        letters = self.letters or NO_LETTERS
        letters = letters.take(places[letters.lines] >= 0)
        now = places[letters.lines]
        zoom = shown.lengths[now] / np.maximum(old.courses.lengths[letters.lines], 1)
        letters = letters._replace(lines=now, spans=letters.spans * zoom[:, None])
        return Look(bearings, letters.replaced(np.flatnonzero(is_new), fresh.letters))
