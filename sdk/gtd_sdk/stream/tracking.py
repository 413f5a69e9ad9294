"""Ids that follow lines of text through the frames of a stream. The work is in native/tracking."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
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

    def glided(self, glides: np.ndarray, top: int, shown: Sequence[Line]) -> "Tracks":
        """`glides` are `Changes.glides`, of a picture that starts at `top`."""
        text, (down, _, _, cut_off, gone) = self.text, glides.T
        words = _glided(text.words, glides[text.line_of], top)
        moved = TextShapes(_glided(text.lines, glides, top), words, text.line_of)
        stays, known = gone == 0, {line.id: line for line in shown}
        ids = list(compress(self.ids, stays.tolist()))
        pairs = zip(ids, down[stays].tolist(), strict=True)
        return replace(
            self,
            text=moved.select(stays[text.line_of]),
            ids=ids,
            cut_off=(self.cut_off | (cut_off > 0))[stays],
            earlier=[None if by else known.get(own) for own, by in pairs],
            due=[False] * len(ids),
            are_as_before=False,
        )

    def look(self, look_at: Looker) -> Look:
        """With the letters of the lines to build. One whose reading is overturned gets a new id."""
        wanted = [due or not line for due, line in zip(self.due, self.earlier, strict=True)]
        return self.readings.look(self.text.lines, self.ids, self.due, wanted, look_at)

    def lines(self, transcript: Transcript) -> tuple[Sequence[Line], np.ndarray]:
        """The lines to report, and their quads."""
        pairs, kept = zip(self.earlier, self.ids, strict=True), transcript.kept
        fresh = np.array([line is None or line.id != own for line, own in pairs], bool)
        ids, cut_off = list(compress(self.ids, kept.tolist())), self.cut_off[kept]
        built = iter(build_lines(transcript.shapes, transcript.spelling, cut_off, ids, fresh[kept]))
        shown = compress(zip(self.earlier, fresh.tolist(), strict=True), (kept | ~fresh).tolist())
        lines = [next(built) if is_fresh or not line else line for line, is_fresh in shown]
        return lines, np.array([line.quad for line in lines], np.float32).reshape(-1, 4, 2)


def _glided(shapes: Shapes, glides: np.ndarray, top: int) -> Shapes:
    points, quads = shapes.points.copy(), shapes.quads.copy()
    for ys, (down, low, high, *_) in (
        (points[:, 1], glides.repeat(np.diff(shapes.starts), axis=0).T),
        (quads[..., 1].T, glides.T),
    ):
        np.clip(ys + down, low + top, high + top, out=ys)
    return Shapes(points, shapes.starts, quads, shapes.scores)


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
        (lines, words, line_of), ids, still, changed, cut_off, retired, twins, as_before, held = (
            self._tracker.update(picture.whole, picture.box, changes, text)
        )
        self.holds_back = held
        for line_id in retired:
            reported.pop(line_id, None)
        self._readings.follow(retired, twins)
        text = TextShapes(Shapes(*lines), Shapes(*words), line_of)
        states = zip(map(reported.get, ids), still, cut_off, text.word_counts.tolist(), strict=True)
        # The words of a line that was read are those of its letters.
        earlier = [
            line
            if line
            and is_still
            and line.cut_off == cut
            and (line.text is not None or len(line.words) == count)
            else None
            for line, is_still, cut, count in states
        ]
        due = self._readings.due(ids, changed)
        as_before = as_before and not any(due)
        return Tracks(text, ids, np.array(cut_off, bool), earlier, due, as_before, self._readings)

    def report(self, lines: Sequence[Line]) -> None:
        """Takes the lines that were made of the last update."""
        self._unreported.update({line.id: line for line in lines})
        self._reported = self._unreported

    def _rename(self, line_id: int) -> int:
        self._unreported.pop(line_id, None)
        return self._tracker.rename(line_id)
