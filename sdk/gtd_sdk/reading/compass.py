"""Finds which way is up, from a short piece of a few lines."""

from dataclasses import replace

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import Courses, courses, facing, pieces, turned_left
from gtd_sdk.reading.bearings import RIGHTWARDS, Bearings
from gtd_sdk.reading.outputs import Kind, turned_chance
from gtd_sdk.reading.strips import StripNetwork

SAMPLE = 3  # level lines that speak for the rest, unless one of them is odd
GLANCE, PIECE = 4, 7  # the text heights that are seen of those, and of any line that is in doubt
TALL = 1.5  # height over width, from which a short line may be a word on its side
# In nats. What a line must show to be taken as upside down, or as running upwards; what the lines
# beside it may add or take; and what counts as sure.
DOUBT_OF_TURNED, DOUBT_OF_UPWARDS, MOST_PEER_PRESSURE, SURE = 2.5, 0.0, 4.0, 2.2
LEAST_ACCORD = 0.65  # the evidence of steep lines for one way less that for the other, as a share
_PLAIN = Kind.UPRIGHT, Kind.FOREIGN, Kind.CLUTTER


class Compass:
    def __init__(self, network: StripNetwork) -> None:
        self._network = network

    def take_bearings(self, image: np.ndarray, lines: Shapes, rotation: int = 0) -> Bearings:
        """`rotation` is the page's, for when no line shows it."""
        shown = courses(lines)
        steep = np.abs(shown.directions[:, 1]) > np.abs(shown.directions[:, 0])
        level = (shown.directed & ~steep).nonzero()[0]
        sample = level[shown.lengths[level].argsort()[-SAMPLE:]]
        glance = self._kinds(image, lines, shown, sample, GLANCE)
        is_odd = any(kind not in _PLAIN for kind in glance.argmax(1).tolist())
        if not (is_odd or steep.any()) and (len(level) or not len(lines)):
            none = np.zeros(len(lines), bool)
            return Bearings(lines, shown, shown.directions, none, none)

        # A short, tall shape is tried along its long side. On a plain page it is a lone digit.
        tall = ~shown.directed & (shown.heights > TALL * shown.lengths)
        tried = Courses(
            np.where(tall[:, None], -turned_left(shown.directions), shown.directions),
            np.where(tall, shown.heights, shown.lengths),
            np.where(tall, shown.lengths, shown.heights),
            shown.directed,
        )
        steep |= tall
        asked = (steep | shown.directed & is_odd).nonzero()[0]
        kinds = np.zeros((len(lines), len(Kind)), np.float32)  # the rest have no kind
        kinds[asked] = self._kinds(image, lines, tried, asked, PIECE)

        stacked = kinds[:, Kind.STACKED] + kinds[:, Kind.STACKED_TURNED] > 0.5
        turned, sure = _turned(kinds, tried, steep, stacked)
        directed = shown.directed | (tall & sure & ~stacked)
        directions = np.where(turned[:, None], -tried.directions, tried.directions)
        leftwards = kinds[:, Kind.FOREIGN_LEFTWARDS] > 0.5
        shown = shown._replace(directed=directed)
        found = Bearings(lines, shown, directions, stacked & directed, leftwards)
        # What is too short to tell stands as the page does.
        right = RIGHTWARDS[(found.rotation if directed.any() else rotation) // 90]
        return replace(found, directions=np.where(directed[:, None], directions, right))

    def _kinds(
        self, image: np.ndarray, lines: Shapes, tried: Courses, chosen: np.ndarray, heights: float
    ) -> np.ndarray:
        """From so many heights of the middle of each chosen line."""
        if not len(chosen):
            return np.empty((0, len(Kind)), np.float32)
        tracks = facing(lines.take(chosen), tried.directions[chosen])
        reaches = tried.heights[chosen, None] * (-heights, heights)
        middles = pieces(
            tracks, np.arange(len(chosen)), (tried.lengths[chosen, None] + reaches) / 2
        )
        return self._network.run(image, middles)[0]


def _turned(
    kinds: np.ndarray, tried: Courses, steep: np.ndarray, stacked: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Which lines run against their direction, and which are sure of it by themselves."""
    against = turned_chance(kinds)
    along = kinds.sum(1) - against - kinds[:, Kind.CLUTTER]
    evidence = np.log((against + 0.005) / (along + 0.005))
    # Lines that are alike mostly run alike. Steep ones are compared as if they ran downwards.
    signs = np.where(steep, np.sign(tried.directions[:, 1]), 1)
    family = 2 * steep + stacked
    votes = evidence * signs * tried.directed
    others = np.bincount(family, votes, 4)[family] - votes
    pressure = np.clip(others / 2, -MOST_PEER_PRESSURE, MOST_PEER_PRESSURE) * signs
    # Not so the labels of a drawing, or the spines of books, which run both up and down.
    ways = votes[steep & ~stacked]
    if abs(ways.sum()) < LEAST_ACCORD * np.abs(ways).sum():
        pressure[steep & ~stacked] = 0
    upwards = steep & ~stacked & (np.abs(tried.directions[:, 0]) < 0.26)
    doubt = np.where(upwards, DOUBT_OF_UPWARDS, DOUBT_OF_TURNED)
    return evidence + pressure > doubt, np.abs(evidence) > SURE
