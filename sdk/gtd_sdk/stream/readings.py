"""Looks at each line of a stream once, and at a doubtful one a few times as its pixels change."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import compress, pairwise

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.strips import NO_LETTERS, Letters

SURE = 0.9  # the votes that a text needs, beyond those of all others, not to be read again
MAJORITY = 0.5  # and those that it needs beyond the shown one's, to take its place
AGAIN_AFTER = frozenset({2, 4, 8, 16, 32, 64, 128})  # updates in which its pixels have changed

Looker = Callable[[Shapes, int], Look]  # given the lines, and the page's rotation so far


@dataclass(slots=True)
class _Reading:
    bearing: list[float]  # its direction's x and y, and if it is directed, stacked and leftwards
    length: float
    letters: Letters | None
    # Each reading adds its confidence.
    votes: dict[bytes, float] = field(default_factory=lambda: defaultdict(float))
    changes: int = 0

    @property
    def text(self) -> bytes:
        return b"" if self.letters is None else self.letters.codes.tobytes()

    @property
    def is_doubtful(self) -> bool:
        lead = 2 * self.votes[self.text] - sum(self.votes.values())
        return self.letters is not None and lead < SURE


class Readings:
    """`rename` gives a line a new id, since one id never has two texts."""

    def __init__(self, rename: Callable[[int], int]) -> None:
        self._known: dict[int, _Reading] = {}
        self._rename, self._rotation, self._reads = rename, 0, False

    def forget(self, ids: Iterable[int]) -> None:
        for line_id in ids:
            self._known.pop(line_id, None)

    def due(self, ids: list[int], changed: list[bool]) -> list[bool]:
        """Which lines to look at in this update."""
        again = set()
        for line_id in compress(ids, changed):
            if known := self._known.get(line_id):
                known.changes += 1
                if known.changes in AGAIN_AFTER and known.is_doubtful:
                    again.add(line_id)
        return [line_id in again or line_id not in self._known for line_id in ids]

    def look(self, lines: Shapes, ids: list[int], due: list[bool], look_at: Looker) -> Look:
        """Writes any new id into `ids`."""
        if any(due) or not ids:
            fresh = look_at(lines.select(np.array(due, bool)), self._rotation)
            self._reads = fresh.letters is not None
            for place, reading in zip(np.flatnonzero(due).tolist(), _each(fresh), strict=True):
                ids[place] = self._vote(ids[place], reading)
        look = _together(lines, [self._known[line_id] for line_id in ids], self._reads)
        self._rotation = look.bearings.rotation
        return look

    def _vote(self, line_id: int, reading: _Reading) -> int:
        shown = self._known.setdefault(line_id, reading)
        if reading.letters is None or not len(reading.letters.codes):
            return line_id
        votes = reading.votes = shown.votes
        votes[reading.text] += float(reading.letters.chances.prod())
        if votes[reading.text] > votes[shown.text] + MAJORITY:
            del self._known[line_id]
            line_id, reading.changes = self._rename(line_id), shown.changes
            self._known[line_id] = reading
        return line_id


def _each(look: Look) -> Iterator[_Reading]:
    bearings, letters = look.bearings, look.letters
    kinds = bearings.courses.directed, bearings.stacked, bearings.leftwards
    rows, lengths = np.column_stack([bearings.directions, *kinds]), bearings.courses.lengths
    starts = np.searchsorted((letters or NO_LETTERS).lines, np.arange(len(rows) + 1)).tolist()
    for row, length, span in zip(rows.tolist(), lengths.tolist(), pairwise(starts), strict=True):
        # A copy, as a slice would keep the letters of the whole page alive.
        yield _Reading(row, length, letters and letters.take(np.arange(*span)))


def _together(lines: Shapes, readings: list[_Reading], reads: bool) -> Look:
    """For `lines` as they are now, perhaps moved or scaled."""
    rows, shown = np.array([r.bearing for r in readings], np.float32).reshape(-1, 5), courses(lines)
    directed, stacked, leftwards = rows[:, 2:].T > 0
    bearings = Bearings(lines, shown._replace(directed=directed), rows[:, :2], stacked, leftwards)
    if not reads:
        return Look(bearings)
    parts = [reading.letters or NO_LETTERS for reading in readings]
    letters = Letters.joined([NO_LETTERS, *parts])
    owners = np.arange(len(parts)).repeat(np.array([len(part.codes) for part in parts], int))
    zooms = shown.lengths / np.array([max(r.length, 1) for r in readings], np.float32)
    return Look(bearings, letters._replace(lines=owners, spans=letters.spans * zooms[owners, None]))
