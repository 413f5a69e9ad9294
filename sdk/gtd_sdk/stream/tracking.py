"""Ids that follow lines of text through the frames of a stream. The work is in native/tracking."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.geometry.blocks import shapes_on
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.result import Line
from gtd_sdk.result.building import build_lines


@dataclass(frozen=True)
class Tracks:
    """What the tracker knows of each line of a frame."""

    ids: list[int]
    #: Text that has not moved is reported as its earlier `Line`, so that its box does not flicker.
    earlier: list[Line | None]
    quads: NDArray[np.float32]  # as they will be reported

    def lines(self, text: TextShapes) -> list[Line]:
        fresh = np.array([line is None for line in self.earlier], bool)
        ids = np.compress(fresh, self.ids).tolist()
        built = iter(build_lines(text.select(fresh[text.line_of]), ids))
        return [line or next(built) for line in self.earlier]


class LineTracker:
    """Gives a line the id of an earlier one only if its pixels show the same text.

    One tracker serves one stream, from one thread at a time. It keeps no reference to a frame.
    """

    def __init__(self, first_id: int = 0) -> None:
        self._tracker = _native.Tracker(first_id)
        self._reported: dict[int | None, Line] = {}  # the last line of each id that is still alive
        self._unreported: dict[int | None, Line] = {}  # the same, between `update` and `report`

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def update(self, frame: NDArray[np.uint8], text: TextShapes, changed: np.ndarray) -> Tracks:
        """`changed` marks the 32 px blocks of the BGR frame that differ from the last update."""
        # Set aside, so that after an interrupt no line of an older place comes back.
        reported = self._unreported = self._reported
        self._reported = {}
        touched = shapes_on(text.lines, changed, 0)[0]
        ids, still, retired = self._tracker.update(frame, text.lines, touched)
        for line_id in retired:
            reported.pop(line_id, None)
        earlier = [
            line if is_still and line and len(line.words) == words else None
            for line, is_still, words in zip(
                map(reported.get, ids), still, text.word_counts.tolist(), strict=True
            )
        ]
        quads = text.lines.quads.copy()
        if kept := [line.quad for line in earlier if line]:
            quads[[line is not None for line in earlier]] = kept
        return Tracks(ids, earlier, quads)

    def report(self, lines: Sequence[Line]) -> None:
        """Takes the lines that were made of the last update."""
        self._unreported.update({line.id: line for line in lines})
        self._reported = self._unreported
