"""Ids that follow lines of text through the frames of a stream. The work is in native/tracking."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import Changes
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.options import Picture
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.words import Transcript
from gtd_sdk.result import Line
from gtd_sdk.result.building import build_lines
from gtd_sdk.stream.readings import Looker, Readings


@dataclass(frozen=True)
class Tracks:
    """The lines of a frame, and what the tracker knows of each."""

    text: TextShapes
    ids: list[int]
    cut_off: np.ndarray
    #: Text that has not moved is reported as its earlier `Line`, so that its box does not flicker.
    earlier: list[Line | None]
    due: list[bool]  # to be looked at
    are_as_before: bool
    readings: Readings

    def look(self, look_at: Looker) -> Look:
        """A line whose reading is overturned gets a new id."""
        return self.readings.look(self.text.lines, self.ids, self.due, look_at)

    def lines(self, transcript: Transcript) -> tuple[Sequence[Line], np.ndarray]:
        """The lines to report, and their quads."""
        text, kept = transcript.shapes, transcript.kept
        ids, cut_off = list(compress(self.ids, kept.tolist())), self.cut_off[kept]
        wanted = zip(ids, text.word_counts.tolist(), cut_off.tolist(), strict=True)
        earlier = [
            line if line and (line.id, len(line.words), line.cut_off) == now else None
            for line, now in zip(compress(self.earlier, kept.tolist()), wanted, strict=True)
        ]
        fresh, quads = np.array([line is None for line in earlier], bool), text.lines.quads.copy()
        if not fresh.all():
            quads[~fresh] = [line.quad for line in earlier if line]
        built = iter(build_lines(text, transcript.spelling, cut_off, ids, fresh))
        return [line or next(built) for line in earlier], quads


class LineTracker:
    """Gives a line the id of an earlier one only if its pixels show the same text.

    One tracker serves one stream, from one thread at a time. It keeps no reference to a frame.
    """

    def __init__(self, first_id: int = 0) -> None:
        self._tracker = _native.Tracker(first_id)
        self._readings = Readings(self._rename)
        self._reported: dict[int | None, Line] = {}  # the last line of each id that is still alive
        self._unreported: dict[int | None, Line] = {}  # the same, between `update` and `report`
        self.holds_back = False  # a line that is sliding into view

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def confirms(self, picture: Picture, changes: Changes) -> bool:
        """Whether the lines of the last update all show the same text, in the same place."""
        return self._tracker.confirms(picture.whole, picture.box, changes)

    def update(self, picture: Picture, changes: Changes | None, text: TextShapes) -> Tracks:
        """Without `changes`, every line is compared."""
        # Set aside, so that after an interrupt no line of an older place comes back.
        reported = self._unreported = self._reported
        self._reported = {}
        (lines, words, line_of), ids, still, changed, cut_off, retired, as_before, held = (
            self._tracker.update(picture.whole, picture.box, changes, text)
        )
        self.holds_back = held
        for line_id in retired:
            reported.pop(line_id, None)
        self._readings.forget(retired)
        text, due = (
            TextShapes(Shapes(*lines), Shapes(*words), line_of),
            self._readings.due(ids, changed),
        )
        earlier = [
            reported.get(own) if is_still else None
            for own, is_still in zip(ids, still, strict=True)
        ]
        return Tracks(
            text,
            ids,
            np.array(cut_off, bool),
            earlier,
            due,
            as_before and not any(due),
            self._readings,
        )

    def report(self, lines: Sequence[Line]) -> None:
        """Takes the lines that were made of the last update."""
        self._unreported.update({line.id: line for line in lines})
        self._reported = self._unreported

    def _rename(self, line_id: int) -> int:
        self._unreported.pop(line_id, None)
        return self._tracker.rename(line_id)
