"""Looks at each line of a stream once."""

from collections.abc import Callable

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses
from gtd_sdk.reading.look import Look

Looker = Callable[[Shapes, int], Look]  # given the lines, and the page's rotation so far


class Recall:
    def __init__(self) -> None:
        self._last: tuple[dict[int, int], Look] | None = None  # each id's place in the look

    def look(self, lines: Shapes, ids: list[int], look_at: Looker) -> Look:
        if self._last is None:
            look = look_at(lines, 0)
        else:
            places, earlier = self._last
            sources = np.array([places.get(line_id, -1) for line_id in ids], np.intp)
            fresh = look_at(lines.select(sources < 0), earlier.bearings.rotation)
            look = earlier.carried_over(lines, courses(lines), sources, fresh)
        self._last = {line_id: place for place, line_id in enumerate(ids)}, look
        return look
