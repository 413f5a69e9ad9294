"""Looks at each line of a stream once, and at a doubtful one a few times as its pixels change."""

import struct
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from gtd_sdk.geometry.blocks import grown
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.look_alikes import sways_others
from gtd_sdk.reading.strips import NO_LETTERS, Letters

SURE = 0.9  # the votes that a text needs, beyond those of all others, not to be read again
MAJORITY = 0.5  # and those that it needs beyond the shown one's, to take its place
AGAIN_AFTER = frozenset({2, 4, 8, 16, 32, 64, 128})  # updates in which its pixels have changed
SWAY = 2  # lines, over which one bears on how another is written
MOST_RETIRED = 2048  # readings that are kept for a look that may come back

Looker = Callable[[Shapes, int], Look]  # given the lines, and the page's rotation so far
# A line's direction in x and y, whether it is directed, stacked and leftwards, its length, and
# whether its letters bear on how those of other lines are written.
_ROW = struct.Struct("7f")


@dataclass(slots=True)
class _Reading:
    row: bytes  # a `_ROW`, since those of a page join into a table at once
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
        self._retired: OrderedDict[int, _Reading] = OrderedDict()
        self._rename, self._rotation, self._reads = rename, 0, False

    def follow(self, retired: Iterable[int], twins: dict[int, int]) -> None:
        """`twins` has for a new id an earlier one that looked the same."""
        for line_id in retired:
            if reading := self._known.pop(line_id, None):
                self._retired[line_id] = reading
        for line_id, twin in twins.items():
            if twin in self._retired:
                self._retired.move_to_end(twin)
            if reading := self._retired.get(twin) or self._known.get(twin):
                self._known[line_id] = reading
        while len(self._retired) > MOST_RETIRED:
            self._retired.popitem(last=False)

    def text(self, line_id: int) -> bytes:
        """Empty if the line has not been read."""
        return self._known[line_id].text if line_id in self._known else b""

    def hand_over(self, line_id: int, another: int) -> None:
        """Its reading goes on under `another` id. Both are kept for when their looks come back."""
        self._retired.setdefault(another, self._known[another])
        self._known[another] = self._retired[line_id] = self._known.pop(line_id)

    def due(self, ids: list[int], changed: Iterable[int]) -> list[int]:
        """The indices of the lines to look at in this update."""
        again = set()
        for line_id in changed:
            if known := self._known.get(line_id):
                known.changes += 1
                if known.changes in AGAIN_AFTER and known.is_doubtful:
                    again.add(line_id)
        return [i for i, own in enumerate(ids) if own not in self._known or own in again]

    def take(self, lines: Shapes, ids: list[int], due: list[int], look_at: Looker) -> None:
        """Looks at the `due` lines, and writes any new id into `ids`."""
        if due or not ids:
            fresh = look_at(lines.take(np.array(due, int)), self._rotation)
            self._reads = fresh.letters is not None
            for place, reading in zip(due, _each(fresh), strict=True):
                ids[place] = self._vote(ids[place], reading)

    def look(self, lines: Shapes, ids: list[int], wanted: np.ndarray) -> Look:
        """Of the lines as they are now, with the letters of at least the `wanted` ones."""
        readings, shown = [self._known[line_id] for line_id in ids], courses(lines)
        rows = np.frombuffer(b"".join([r.row for r in readings]), np.float32).reshape(-1, 7)
        directed, stacked, leftwards, _, swaying = rows[:, 2:].T > 0
        known = shown._replace(directed=directed)
        bearings = Bearings(lines, known, rows[:, :2], stacked, leftwards)
        self._rotation = bearings.rotation
        if not self._reads:
            return Look(bearings)
        is_swayed = swaying.any() and (grown(swaying[None].copy(), SWAY)[0] & wanted).any()
        places = np.flatnonzero(wanted | is_swayed)
        parts = [readings[place].letters or NO_LETTERS for place in places.tolist()]
        letters = Letters.joined([NO_LETTERS, *parts])
        owners = places.repeat(np.array([len(part.codes) for part in parts], int))
        zooms = (shown.lengths / np.maximum(rows[:, 5], 1))[owners, None]
        return Look(bearings, letters._replace(lines=owners, spans=letters.spans * zooms))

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
    rows = np.column_stack([bearings.directions, *kinds, bearings.courses.lengths]).tolist()
    starts = np.searchsorted((letters or NO_LETTERS).lines, np.arange(len(rows) + 1)).tolist()
    for row, span in zip(rows, pairwise(starts), strict=True):
        # A copy, as a slice would keep the letters of the whole page alive.
        own = letters and letters.take(np.arange(*span))
        yield _Reading(_ROW.pack(*row, own is not None and sways_others(own.codes)), own)
