"""Ids that follow lines of text through the frames of a stream. The work is in native/tracking."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.result import Line


class LineTracker:
    """Gives a line the id of an earlier one only if its pixels show the same text.

    One tracker serves one stream, from one thread at a time. It keeps no reference to a frame.
    """

    def __init__(self) -> None:
        self._tracker = _native.Tracker()
        self._reported: dict[int, Line] = {}  # as last returned, for every id that is still alive

    def update(
        self, frame: NDArray[np.uint8], lines: Sequence[Line], changed: NDArray[np.bool_]
    ) -> list[Line]:
        """All the lines of a BGR frame, in the same order, with their ids.

        `changed` marks the 32 px blocks that differ from the last update. A line that has an id
        and touches none of them is returned as it is. Text that has not moved comes back as the
        earlier `Line`, so that its box does not flicker, unless it now divides into other words.
        """
        ids, still, retired = self._tracker.update(frame, lines, changed)
        reported = self._reported
        for line_id in retired:
            del reported[line_id]
        for line, line_id, is_still in zip(lines, ids, still, strict=True):
            if is_still and len(line.words) == len(reported[line_id].words):
                continue
            if line.id != line_id:
                line = Line(line.polygon, line.quad, line.box, line.score, line.words, line_id)
            reported[line_id] = line
        return [reported[line_id] for line_id in ids]

    def reset(self) -> None:
        """Forget every line. Their ids are not used again."""
        self._tracker.reset()
        self._reported.clear()
