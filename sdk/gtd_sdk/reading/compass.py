"""Finds which way is up, from a short piece of a few lines."""

from dataclasses import replace

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import Courses, courses, facing, pieces
from gtd_sdk.reading.bearings import RIGHTWARDS, Bearings
from gtd_sdk.reading.outputs import Kind
from gtd_sdk.reading.strips import StripNetwork

SAMPLE = 3  # level lines that speak for the rest, unless one of them is odd
PIECE = 6  # text heights
TALL = 1.5  # height over width, from which a short line may be a word on its side
# In nats. What a line must show to be taken as upside down, or as running upwards; what the lines
# beside it may add or take; and what counts as sure.
DOUBT_OF_TURNED, DOUBT_OF_UPWARDS, MOST_PEER_PRESSURE, SURE = 2.5, 0.0, 4.0, 2.2
_DOWNWARDS = np.array([0, 1], np.float32)


class Compass:
    def __init__(self, network: StripNetwork) -> None:
        self._network = network

    def take_bearings(self, image: np.ndarray, lines: Shapes, rotation: int = 0) -> Bearings:
        """`rotation` is the page's, for when no line shows it."""
        shown = courses(lines)
        if not len(lines):
            return Bearings(lines, shown, shown.directions, shown.directed, shown.directed)
        tall = ~shown.directed & (shown.heights > TALL * shown.lengths)
        # A short, tall shape is tried along its long side.
        directions = np.where(tall[:, None], shown.directions[:, ::-1] * (-1, 1), shown.directions)
        tried = shown._replace(
            directions=directions.astype(np.float32),
            lengths=np.where(tall, shown.heights, shown.lengths),
            heights=np.where(tall, shown.lengths, shown.heights),
        )
        steep = np.abs(directions[:, 1]) > np.abs(directions[:, 0])
        kinds = self._kinds(image, lines, tried, steep)

        stacked = kinds[:, Kind.STACKED] + kinds[:, Kind.STACKED_TURNED] > 0.5
        turned, sure = _turned(kinds, tried, steep, stacked)
        directed = shown.directed | (tall & sure & ~stacked)
        directions = np.where(turned[:, None], -tried.directions, tried.directions)
        leftwards = kinds[:, Kind.FOREIGN_LEFTWARDS] > 0.5
        found = Bearings(
            lines, shown._replace(directed=directed), directions, stacked & directed, leftwards
        )
        if directed.all():
            return found
        # What is too short to tell stands as the page does.
        right = RIGHTWARDS[(found.rotation if directed.any() else rotation) // 90]
        return replace(found, directions=np.where(directed[:, None], directions, right))

    def _kinds(
        self, image: np.ndarray, lines: Shapes, tried: Courses, steep: np.ndarray
    ) -> np.ndarray:
        """Lines that are not asked have no kind."""
        kinds = np.zeros((len(lines), len(Kind)), np.float32)

        def ask(chosen: np.ndarray) -> None:
            if len(chosen):
                middles, reach = tried.lengths[chosen] / 2, PIECE / 2 * tried.heights[chosen]
                tracks = facing(lines.take(chosen), tried.directions[chosen])
                spans = np.column_stack([middles - reach, middles + reach])
                kinds[chosen] = self._network.run(
                    image, pieces(tracks, np.arange(len(chosen)), spans)
                )[0]

        level = np.flatnonzero(tried.directed & ~steep)
        level = level[np.argsort(-tried.lengths[level])]
        upright = np.flatnonzero(steep & tried.directed)
        ask(np.concatenate([level[:SAMPLE], upright]))
        odd = kinds[level[:SAMPLE]][
            :, [Kind.TURNED, Kind.STACKED, Kind.STACKED_TURNED, Kind.FOREIGN_LEFTWARDS]
        ]
        if (odd.sum(1) > 0.5).any():
            ask(level[SAMPLE:])
        if len(upright) or not len(level):  # on a plain page they are lone digits
            ask(np.flatnonzero(steep & ~tried.directed))
        return kinds


def _turned(
    kinds: np.ndarray, tried: Courses, steep: np.ndarray, stacked: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Which lines run against their direction, and which are sure of it by themselves."""
    against = kinds[:, Kind.TURNED] + kinds[:, Kind.STACKED_TURNED]
    along = kinds.sum(1) - against - kinds[:, Kind.CLUTTER]
    evidence = np.log((against + 0.005) / (along + 0.005))
    # Lines that are alike mostly run alike. Steep ones are compared as if they ran downwards.
    signs = np.where(steep, np.sign(tried.directions @ _DOWNWARDS), 1)
    family = 2 * steep + stacked
    votes = evidence * signs * tried.directed
    others = np.bincount(family, votes, 4)[family] - votes
    pressure = np.clip(others / 2, -MOST_PEER_PRESSURE, MOST_PEER_PRESSURE) * signs
    upwards = steep & ~stacked & (np.abs(tried.directions[:, 0]) < 0.26)
    doubt = np.where(upwards, DOUBT_OF_UPWARDS, DOUBT_OF_TURNED)
    return evidence + pressure > doubt, np.abs(evidence) > SURE
