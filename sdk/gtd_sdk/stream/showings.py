"""When each line of a video was in view. It goes by text and place, so a new id costs nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from gtd_sdk.formats.text import gist
from gtd_sdk.result import Line
from gtd_sdk.result.parts import Box

GLIMPSE = 0.25  # seconds; too short for a viewer to read a line, or to notice that it was gone
_ALIKE, _NEARLY_EQUAL = 0.7, 0.85  # the share of two readings' characters that agree
# A word tells two alike subtitles apart if it was once read surely, and is mostly there for
# `_PRESENT` seconds on one side of the change and hardly ever for `_ABSENT` on the other.
_SURE, _PRESENT, _ABSENT = 0.6, 0.5, 2.0

Frame = tuple[float, float, Sequence[Line]]  # when it came and went, and its lines


@dataclass(frozen=True)
class Showing:
    """A text in one place for a time: in one frame, or in all that show it."""

    start: float
    end: float
    text: str
    box: Box
    sure_words: tuple[str, ...] = ()


def same_place(one: Box, other: Box) -> bool:
    """Whether they share half of the narrower one's width and of the lower one's height."""
    return all(
        min(one[end], other[end]) - max(one[start], other[start])
        > min(one[end] - one[start], other[end] - other[start]) / 2
        for start, end in ((0, 2), (1, 3))
    )


def still_lines(frames: Iterable[Frame]) -> list[Showing]:
    """The lines that stayed in one place for more than a glimpse, in the order that they came."""
    lasting = (run for run in _runs(frames) if sum(r.end - r.start for r in run) >= GLIMPSE)
    showings = (_voted(part) for run in lasting for part in _parts(run))
    return sorted(showings, key=lambda showing: showing.start)


def _runs(frames: Iterable[Frame]) -> Iterator[list[Showing]]:
    """The readings that follow each other in one place, and are alike."""
    runs: list[list[Showing]] = []
    known: dict[Line, list[Showing]] = {}  # a stream gives an unchanged line as the same object
    for start, end, lines in frames:
        yield from (run for run in runs if run[-1].end + GLIMPSE < start)
        runs = [run for run in runs if run[-1].end + GLIMPSE >= start]
        before, known = known, {}
        for line in lines:
            if not (line.text and gist(line.text)):
                continue
            sure = tuple(gist(w.text) for w in line.words if (w.confidence or 0) >= _SURE)
            reading = Showing(start, end, line.text, line.box, sure)
            run = before.get(line) or next((r for r in runs if _continues(r, reading)), [])
            if not run:
                runs.append(run)
            run.append(reading)
            known[line] = run
    yield from runs


def _continues(run: list[Showing], reading: Showing) -> bool:
    """Whether it is the run's text, misread or in part. Text that moves leaves its run."""
    if not same_place(run[0].box, reading.box):
        return False
    text = gist(reading.text)
    return any(
        text in other or other in text or SequenceMatcher(None, text, other).ratio() >= _ALIKE
        for other in (gist(earlier.text) for earlier in reversed(run[-8:]))
    )


def _parts(run: list[Showing]) -> Iterator[list[Showing]]:
    """Cuts a run where its text changes for good, as from "Room 101" to "Room 102"."""
    waiting, held = [run], run[:0]
    while waiting:
        part = waiting.pop()
        if cut := _change(part):
            waiting += part[cut:], part[:cut]
        elif held and _differ(_voted(held), _voted(part)):
            yield held
            held = part
        else:
            held = held + part
    yield held


def _differ(one: Showing, other: Showing) -> bool:
    """A misreading can last too. But it is unsure, and leaves most letters and all digits."""
    first, second = gist(one.text), gist(other.text)
    digits = ["".join(filter(str.isdigit, text)) for text in (first, second)]
    if digits[0] != digits[1] or SequenceMatcher(None, first, second).ratio() < _NEARLY_EQUAL:
        return True
    words, others = (set(map(gist, showing.text.split())) for showing in (one, other))
    return first != second and words ^ others <= {*one.sure_words, *other.sure_words}


def _change(run: list[Showing]) -> int:
    """The first reading after the clearest change, or 0."""
    gists = [gist(reading.text) for reading in run]
    words = list({word for reading in run for word in reading.sure_words})
    if not words or len(set(gists)) == 1:
        return 0
    seconds = np.array([reading.end - reading.start for reading in run])
    clock = np.concatenate([[0], seconds.cumsum()])
    present = np.array([[word in text for text in gists] for word in words]) * seconds
    totals = np.pad(present.cumsum(axis=1), ((0, 0), (1, 0)))
    cuts = np.flatnonzero((clock >= _PRESENT) & (clock <= clock[-1] - _PRESENT))

    def share(offset: float) -> np.ndarray:
        """Of the time from each cut to `offset` seconds after it, in which each word is there."""
        other = (clock[cuts] + offset).clip(0, clock[-1])
        there = np.array([np.interp(other, clock, total) for total in totals])
        return (there - totals[:, cuts]) / (other - clock[cuts])

    before, after = share(-_PRESENT), share(_PRESENT)
    gone, come = (before > 0.6) & (share(_ABSENT) < 0.05), (after > 0.6) & (share(-_ABSENT) < 0.05)
    # A short word that only comes or only goes is more often a slip of the reader.
    letters = np.array(list(map(len, words))) @ (gone | come)
    changed = (gone.any(axis=0) & come.any(axis=0)) | (letters >= 3)
    clearness = changed * (np.abs(before - after) * (gone | come)).sum(axis=0)
    return int(cuts[clearness.argmax()]) if changed.any() else 0


def _voted(run: list[Showing]) -> Showing:
    """With the reading whose words were read for the longest, and surely."""
    votes: dict[str, float] = defaultdict(float)
    total = sum(reading.end - reading.start for reading in run)
    for reading in run:
        for word in set(reading.text.split()):
            doubted = gist(word) not in reading.sure_words
            votes[word] += (reading.end - reading.start) / total / (1 + doubted)
    # Each word must earn its place, or a reading with more of them would always win.
    best = max(run, key=lambda reading: sum(votes[word] - 0.1 for word in reading.text.split()))
    sure = tuple(gist(word) for word in best.text.split() if votes[word] > 0.75)
    return Showing(run[0].start, run[-1].end, best.text, best.box, sure)
