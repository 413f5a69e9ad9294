"""Reads doubtful words again, stretched and framed otherwise, and lets the readings vote."""

from collections import Counter

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses, pieces
from gtd_sdk.reading.strips import Letters, StripNetwork, View

VIEWS = View(1.35, 0), View(1.1, -0.07), View(0.9, 0.08)
SURE, HOPELESS = 0.95, 0.002  # chances of a word, between which another look may help
# What they may cost, in text heights of length: a fixed part, and a share of all lines. So a
# street photo gets every view, and a page only the first, for its most doubtful words.
ALLOWANCE, SHARE = 100, 0.25


def look_again(
    network: StripNetwork, image: np.ndarray, tracks: Shapes, letters: Letters, wanted: np.ndarray
) -> Letters:
    """`wanted` marks the lines that may be read again."""
    parting = (letters.codes == ord(" ")) & (letters.chances > SURE)
    begins = np.diff(letters.lines, prepend=-1) != 0
    begins[1:] |= parting[:-1]
    # Each phrase runs from one sure space to the next, which it includes.
    firsts = np.flatnonzero(begins)
    if not len(firsts):
        return letters
    chances, lines = np.multiply.reduceat(letters.chances, firsts), letters.lines[firsts]
    doubtful = np.flatnonzero((chances < SURE) & (chances > HOPELESS) & wanted[lines])
    if not len(doubtful):
        return letters
    ends = np.append(firsts[1:], len(begins))
    _, lengths, heights, _ = courses(tracks)
    # A space may be given anywhere in its gap, so phrases part in the middle of that.
    middles = (letters.spans[firsts - 2 * parting[firsts - 1], 1] + letters.spans[firsts, 0]) / 2
    starts = np.where(np.diff(lines, prepend=-1) != 0, 0, middles)
    spans = np.column_stack(
        [starts, np.where(parting[ends - 1], np.roll(middles, -1), lengths[lines])]
    )
    spans = spans.clip(0, lengths[lines, None])

    heights = np.maximum(heights, 1)
    doubtful = doubtful[np.argsort(np.abs(chances[doubtful] - 0.4))]
    costs = (np.diff(spans[doubtful])[:, 0] / heights[lines[doubtful]] + 1).cumsum()
    budget = ALLOWANCE + SHARE * (lengths / heights).sum()
    chosen = np.sort(doubtful[costs <= budget])
    if not len(chosen):
        return letters
    cut = pieces(tracks, lines[chosen], spans[chosen])
    views = VIEWS[: max(int(budget // costs[-1]), 1)]

    phrase_of, own = begins.cumsum() - 1, np.full(len(firsts), -1)
    own[chosen] = np.arange(len(chosen))
    again = (own[phrase_of] >= 0) & ~parting
    readings = [letters.take(again)._replace(lines=own[phrase_of[again]])]
    for view in views:
        other = network.run(image, cut, view)[1]
        other = other._replace(spans=other.spans + spans[chosen][other.lines, :1])
        # A reading that strays into a neighbour does not count.
        centres, (low, high) = other.spans.mean(1), spans[chosen][other.lines].T
        strays = np.bincount(other.lines, (centres < low) | (centres > high), len(chosen)) > 0
        readings.append(other.take(~strays[other.lines]))
    best = _vote(readings, len(chosen))
    phrases = np.concatenate([chosen[best.lines], phrase_of[~again]])
    both = Letters.joined([best._replace(lines=lines[chosen][best.lines]), letters.take(~again)])
    return both.take(np.argsort(phrases, kind="stable"))


def _vote(readings: list[Letters], count: int) -> Letters:
    """For each phrase, the text with the highest mean chance.

    Its chance becomes the geometric mean of that and of its share of the votes. Either alone is
    poorly calibrated: the one too low, and the other too high.
    """
    bounds = [np.searchsorted(reading.lines, np.arange(count + 1)).tolist() for reading in readings]
    texts = [reading.codes.tobytes().decode("utf-32-le") for reading in readings]
    logs = [np.bincount(r.lines, np.log(r.chances.clip(1e-9, 0.99999)), count) for r in readings]
    winners, means = np.zeros(count, int), np.zeros(count)
    for phrase, chances in enumerate(np.exp(logs).T.tolist()):
        said = [
            text[ends[phrase] : ends[phrase + 1]] for text, ends in zip(texts, bounds, strict=True)
        ]
        votes: Counter[str] = Counter()
        for text, chance in zip(said, chances, strict=True):
            votes[text] += chance * (text.isprintable() and text != "")
        ((text, total),) = votes.most_common(1)
        winners[phrase], means[phrase] = (
            said.index(text),
            total / (len(readings) * votes.total() + 1e-9) ** 0.5,
        )
    parts = []
    for index, (reading, log) in enumerate(zip(readings, logs, strict=True)):
        won = reading.take(winners[reading.lines] == index)
        power = np.log(means[won.lines].clip(1e-9)) / log[won.lines]
        parts.append(
            won._replace(chances=(won.chances.clip(1e-9, 0.99999) ** power).astype(np.float32))
        )
    return Letters.joined(parts)
