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
from gtd_sdk.stream.showings import same_place

Built = dict[int, Line | None]  # by id; None where the reader found no text


@dataclass(frozen=True)
class Tracks:
    """The lines of a frame, and what the tracker knows of each."""

    text: TextShapes
    ids: list[int]
    cut_off: np.ndarray
    #: Text that has not moved is reported as its earlier `Line`, so that its box does not flicker.
    built: Built
    due: list[int]  # the indices of the lines to look at
    are_as_before: bool
    readings: Readings

    def glided(self, changes: Changes, origin: tuple[int, int]) -> "Tracks":
        (lines, words, line_of), sources, moved, cut_off = changes.glide(self.text, origin)
        text = TextShapes(Shapes(*lines), Shapes(*words), line_of)
        ids = [self.ids[source] for source in sources.tolist()]
        built = {own: self.built[own] for own in compress(ids, (~moved).tolist())}
        return Tracks(text, ids, self.cut_off[sources] | cut_off, built, [], False, self.readings)

    def look(self, look_at: Looker) -> Look:
        """With the letters of the lines to build. One whose reading is overturned gets a new id."""
        self.readings.take(self.text.lines, self.ids, self.due, look_at)
        return self.readings.look(self.text.lines, self.ids, self._unbuilt())

    def lines(self, transcript: Transcript) -> tuple[Sequence[Line], np.ndarray]:
        """The lines to report, and their quads."""
        ids, unbuilt, kept = np.array(self.ids, int), self._unbuilt(), transcript.kept
        fresh: Built = dict.fromkeys(ids[unbuilt].tolist())
        columns = self.cut_off[kept], ids[kept], unbuilt[kept]
        made = build_lines(transcript.shapes, transcript.spelling, *columns)
        fresh.update(zip(ids[unbuilt & kept].tolist(), made, strict=True))
        self.built.update(fresh)
        lines = [self.built[own] for own in self.ids]
        return list(filter(None, lines)), self.text.lines.quads.compress(list(map(bool, lines)), 0)

    def _unbuilt(self) -> np.ndarray:
        return np.array([own not in self.built for own in self.ids], bool)


class LineTracker:
    """Gives a line the id of an earlier one only if its pixels show the same text.

    One tracker serves one stream, from one thread at a time. It keeps no reference to a frame.
    """

    def __init__(self, first_id: int = 0) -> None:
        self._tracker = _native.Tracker(first_id)
        self._readings = Readings(self._tracker.rename)
        self._built: Built = {}
        self.holds_back = False  # a line that is sliding into view

    @property
    def next_id(self) -> int:
        return self._tracker.next_id

    def update(self, picture: Picture, changes: Changes | None, text: TextShapes) -> Tracks:
        """Without `changes`, every line is compared."""
        # Set aside, so that after an interrupt no line of an older place comes back.
        before, self._built = self._built, {}
        (lines, words, line_of), cut_off, outcome = self._tracker.update(
            picture.whole, picture.box, changes, text
        )
        ids, self.holds_back = outcome.ids, outcome.holds_back
        self._built = {own: before[own] for own in outcome.resting if own in before}
        self._readings.follow(outcome.retired, outcome.twins)
        text = TextShapes(Shapes(*lines), Shapes(*words), line_of)
        self._bridge_blinks(text.lines, ids, before)
        due = self._readings.due(ids, outcome.changed)
        as_before = len(ids) == len(before) == len(self._built) and not due
        return Tracks(text, ids, cut_off, self._built, due, as_before, self._readings)

    def _bridge_blinks(self, lines: Shapes, ids: list[int], before: Built) -> None:
        """A line keeps its id if it returns to a look that read the same, as under a caret."""
        text = self._readings.text
        returned = [i for i, own in enumerate(ids) if own not in before and text(own)]
        if not returned:
            return
        ended = {text(own): own for own in before.keys() - ids}
        for place, box in zip(returned, lines.boxes[returned].tolist(), strict=True):
            another = ended.pop(text(ids[place]), -1)
            line = before.get(another)
            # Two texts that cannot be read are not the same for that.
            if line and same_place(line.box, box) and all(word.text for word in line.words):
                self._readings.hand_over(ids[place], another)
                ids[place] = self._tracker.rename(ids[place], another)
