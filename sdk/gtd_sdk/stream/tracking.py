"""Ids that follow lines of text through the frames of a stream. The work is in native/tracking."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.geometry.blocks import shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.options import Picture
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.words import Transcript
from gtd_sdk.result import Line
from gtd_sdk.result.building import build_lines, touching_edge
from gtd_sdk.stream.recall import Looker, Recall


@dataclass(frozen=True)
class Tracks:
    """What the tracker knows of each line of a frame."""

    ids: list[int]
    #: Text that has not moved is reported as its earlier `Line`, so that its box does not flicker.
    earlier: list[Line | None]
    recall: Recall

    def look(self, lines: Shapes, look_at: Looker) -> Look:
        return self.recall.look(lines, self.ids, look_at)

    def lines(self, transcript: Transcript, picture: Picture) -> tuple[Sequence[Line], np.ndarray]:
        """The lines to report, and their quads."""
        text, kept = transcript.shapes, transcript.kept.tolist()
        earlier = [
            line if line and len(line.words) == words else None
            for line, words in zip(
                compress(self.earlier, kept), text.word_counts.tolist(), strict=True
            )
        ]
        fresh, quads = np.array([line is None for line in earlier], bool), text.lines.quads.copy()
        if not fresh.all():
            quads[~fresh] = [line.quad for line in earlier if line]
        ids, cut_off = list(compress(self.ids, kept)), touching_edge(text.lines, picture)
        built = iter(build_lines(text, transcript.spelling, cut_off, ids, fresh))
        return [line or next(built) for line in earlier], quads


class LineTracker:
    """Gives a line the id of an earlier one only if its pixels show the same text.

    One tracker serves one stream, from one thread at a time. It keeps no reference to a frame.
    """

    def __init__(self, first_id: int = 0) -> None:
        self._tracker, self._recall = _native.Tracker(first_id), Recall()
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
            reported.get(own) if is_still else None
            for own, is_still in zip(ids, still, strict=True)
        ]
        return Tracks(ids, earlier, self._recall)

    def report(self, lines: Sequence[Line]) -> None:
        """Takes the lines that were made of the last update."""
        self._unreported.update({line.id: line for line in lines})
        self._reported = self._unreported
