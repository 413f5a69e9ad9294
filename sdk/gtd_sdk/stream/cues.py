"""A film's subtitles, from the lines that were read in its frames."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from gtd_sdk.formats.srt import Cue
from gtd_sdk.stream.showings import GLIMPSE, Frame, Showing, still_lines


def cues(frames: Iterable[Frame]) -> list[Cue]:
    """Lines that stand together are one cue. Text elsewhere, such as a sign, does not cut it up."""
    blocks: list[list[Showing]] = []
    current: list[list[Showing]] = []
    for showing in still_lines(frames):
        joined = [showing]
        current = [block for block in current if any(s.end > showing.start for s in block)]
        for block in current:
            if any(_stand_together(showing, other) for other in block):
                joined += block
                block.clear()
        current.append(joined)
        blocks.append(joined)
    return sorted((cue for block in blocks for cue in _cut(block)), key=lambda cue: cue.start)


def _stand_together(one: Showing, other: Showing) -> bool:
    (a0, b0, a1, b1), (x0, y0, x1, y1) = one.box, other.box
    height = max(b1 - b0, y1 - y0)
    near = max(a0 - x1, x0 - a1) < 3 * height and max(b0 - y1, y0 - b1) < height
    return near and max(one.start, other.start) < min(one.end, other.end)


def _cut(block: list[Showing]) -> Iterator[Cue]:
    """A new cue wherever a line comes or goes. Times within a glimpse of each other are one."""
    times: list[float] = []
    for time in sorted(time for showing in block for time in (showing.start, showing.end)):
        if not times or time - times[-1] >= GLIMPSE:
            times.append(time)
    for start, end in pairwise(times):
        shown = [showing for showing in block if showing.start < (start + end) / 2 < showing.end]
        if shown:
            yield Cue(start, min(end, max(showing.end for showing in shown)), _rows(shown))


def _rows(shown: list[Showing]) -> tuple[str, ...]:
    rows: list[list[Showing]] = []
    for showing in sorted(shown, key=lambda showing: showing.box[1]):
        _, top, _, bottom = showing.box
        if not rows or (top + bottom) / 2 > rows[-1][0].box[3]:
            rows.append([])
        rows[-1].append(showing)
    ordered = (sorted(row, key=lambda showing: showing.box[0]) for row in rows)
    return tuple(" ".join(showing.text for showing in row) for row in ordered)
