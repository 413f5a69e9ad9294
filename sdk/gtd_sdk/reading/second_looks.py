"""Reads doubtful phrases again, stretched and framed otherwise, and lets the readings vote.
The choosing and the vote are in native/reading/review.h."""

from collections.abc import Callable
from typing import Annotated

import numpy as np
from msgspec import Meta

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.reading.strips import Letters, StripNetwork


class View(Settings, frozen=True):
    stretch: Annotated[float, Meta(ge=0.25, le=3)] = 1
    # In text heights: what is added above and below, and what is shown of the line on either side.
    looseness: Annotated[float, Meta(ge=-0.25, le=0.25)] = 0
    beside: Annotated[float, Meta(ge=0, le=4)] = 0


class Round(Settings, frozen=True):
    sure: Share  # phrases with a lower chance are read again
    views: Annotated[tuple[View, ...], Meta(min_length=1, max_length=8)]
    hopeless: Share = 0  # unless it is lower than this


class SecondLooks(Settings, frozen=True):
    rounds: Annotated[tuple[Round, ...], Meta(max_length=4)] = (
        Round(0.95, (View(1.35, 0, 1),)),
        Round(0.9, (View(1.1, -0.07), View(0.9, 0.08))),
    )
    first_weight: Share = 1  # of the first look's vote
    # What they may cost, in text heights of length: so many, or a share of all lines if more. So a
    # street photo gets every round, and a page only the first, for its most doubtful phrases.
    allowance: Annotated[float, Meta(ge=0, le=10_000)] = 150
    share: Annotated[float, Meta(ge=0, le=16)] = 0.35


def look_again(
    network: Callable[[], StripNetwork],
    settings: SecondLooks,
    image: np.ndarray,
    tracks: Shapes,
    letters: Letters,
    wanted: np.ndarray,
) -> Letters:
    """`wanted` marks the lines that may be read again. `network` is called only if one is."""
    budget = settings.allowance, settings.share
    review = _native.Review(tracks, letters, wanted, settings.first_weight, *budget)
    for each in settings.rounds:
        pieces = Shapes(*review.ask(each.hopeless, each.sure, [view.beside for view in each.views]))
        if len(pieces):
            framings = [(view.stretch, view.looseness) for view in each.views]
            review.hear(network().run(image, pieces, framings)[1])
    return Letters(*review.verdict())
