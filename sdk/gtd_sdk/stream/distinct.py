"""A recording's text with each line once, however it scrolled or was typed."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count, product

from gtd_sdk.formats.text import gist
from gtd_sdk.result import Line
from gtd_sdk.stream.showings import GLIMPSE, Frame, same_place

_WHOLE_CONFIDENCE = 0.8  # a line at an edge that reads this well has lost no half of its height
_LEAST_HIDDEN = 3  # characters; a line that loses fewer has been corrected

Key = tuple[str, int]  # a line's gist, and how many of its twins stand before it in the frame


@dataclass
class _Text:
    rank: int  # in the order of first showing
    surest: Line
    seconds: float = 0


def distinct_lines(frames: Iterable[Frame]) -> list[str]:
    """In the order that they first showed."""
    texts: dict[Key, _Text] = {}
    before: dict[Key, Line] = {}
    ranks = count()
    for start, end, lines in frames:
        now = _keyed(lines)
        fresh = [key for key in now if key not in before and key not in texts]
        texts |= {key: _Text(next(ranks), now[key]) for key in fresh}
        for gone, new in product(before.keys() - now.keys(), now.keys() - before.keys()):
            is_growth = gone[0] in new[0] and gone[0] != new[0]  # typed, uncovered or joined
            is_rest = new[0] in gone[0] and len(gone[0]) - len(new[0]) >= _LEAST_HIDDEN
            if not ((is_growth or is_rest) and same_place(now[new].box, before[gone].box)):
                continue
            if is_rest and new in fresh:
                texts.pop(new, None)
            elif is_growth and (part := texts.pop(gone, None)) and new in texts:
                texts[new].rank = min(texts[new].rank, part.rank)
        for key in now.keys() & texts.keys():
            texts[key].surest = max(texts[key].surest, now[key], key=_confidence)
            texts[key].seconds += end - start
        before = now
    lasting = (text for key, text in texts.items() if text.seconds >= GLIMPSE or key in before)
    return [text.surest.text or "" for text in sorted(lasting, key=lambda text: text.rank)]


def _keyed(lines: Iterable[Line]) -> dict[Key, Line]:
    keyed, twins = {}, Counter[str]()
    for line in lines:
        text = gist(line.text)
        if text and (not line.cut_off or _confidence(line) >= _WHOLE_CONFIDENCE):
            keyed[text, twins[text]] = line
            twins[text] += 1
    return keyed


def _confidence(line: Line) -> float:
    return line.confidence or 0
