"""A recording's text with each line once, however it scrolled or was typed."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from gtd_sdk.formats.text import gist
from gtd_sdk.result import Line
from gtd_sdk.stream.showings import GLIMPSE, Frame, same_place

_WHOLE_CONFIDENCE = 0.8  # a line at an edge that reads this well has lost no half of its height

Key = tuple[str, int]  # a line's gist, and how many of its twins stand before it in the frame


def distinct_lines(frames: Iterable[Frame]) -> list[str]:
    """In the order that they first showed."""
    surest: dict[Key, Line] = {}
    seen: dict[Key, float] = defaultdict(float)  # seconds
    before: dict[Key, Line] = {}
    for start, end, lines in frames:
        now, twins = {}, Counter[str]()
        for line in lines:
            text = gist(line.text)
            if text and (not line.cut_off or _confidence(line) >= _WHOLE_CONFIDENCE):
                key = text, twins[text]
                twins[text] += 1
                now[key], surest[key] = line, max(surest.get(key, line), line, key=_confidence)
                seen[key] += end - start
        new = now.keys() - before.keys()
        for gone in before.keys() - now.keys():
            grown = (key for key in new if key[0].startswith(gone[0]) and key[0] != gone[0])
            if any(same_place(now[key].box, before[gone].box) for key in grown):
                del surest[gone], seen[gone]  # it was being typed
        before = now
    return [
        line.text or "" for key, line in surest.items() if seen[key] >= GLIMPSE or key in before
    ]


def _confidence(line: Line) -> float:
    return line.confidence or 0
