"""Reads the lines that were found."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Annotated

import numpy as np
from msgspec import Meta

from gtd_sdk.detection.decoders.base import Share
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.network import ThreadPool
from gtd_sdk.reading.alphabet import Alphabet
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.columns import read_columns
from gtd_sdk.reading.context import load_context
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.look_alikes import with_look_alikes
from gtd_sdk.reading.outputs import Kind, turned_chance
from gtd_sdk.reading.second_looks import SecondLooks, look_again
from gtd_sdk.reading.stripes import are_striped, without_stripes
from gtd_sdk.reading.strips import Letters, StripNetwork, StripSettings
from gtd_sdk.reading.wide_characters import settle_wide_characters

CLEARLY = 0.35  # how much less upside down the second look must seem, to overrule the compass
FIRST_PRINTABLE = ord(" ")


class ReaderSettings(StripSettings, frozen=True):
    clutter: Share = 0.5  # a line with this chance of being no text is dropped
    context: tuple[Share, Share] = (0.3, 0.1)  # the weight of runs of letters, and of their kinds
    space_bonus: Annotated[float, Meta(ge=-3, le=3)] = 0  # nats; narrow spaces are easily missed
    second_looks: SecondLooks = SecondLooks()
    calibration: tuple[
        Annotated[float, Meta(ge=0.1, le=10)], Annotated[float, Meta(ge=-10, le=10)]
    ] = (1, 0)


def calibrated(chances: np.ndarray, slope: float, shift: float) -> np.ndarray:
    """Maps the characters' log-odds by a straight line."""
    right = chances**slope
    return right / (right + math.exp(-shift) * np.abs(1 - chances) ** slope)


class Reader:
    """`expert` gives the IR and settings of a larger network, which then takes the second looks."""

    def __init__(
        self,
        ir: tuple[bytes, bytes],
        alphabet: Alphabet,
        context: bytes,
        settings: ReaderSettings,
        pool: ThreadPool,
        memory_limit: int | None,
        expert: Callable[[], tuple[tuple[bytes, bytes], StripSettings]] | None = None,
    ) -> None:
        runs = load_context(context, alphabet.heads, settings.context, settings.space_bonus)
        load = partial(
            StripNetwork, alphabet=alphabet, pool=pool, memory_limit=memory_limit, context=runs
        )
        self._network = network = load(ir, settings)
        second = cache(lambda: load(*expert()) if expert else network)
        self._look_again = partial(look_again, second, settings.second_looks)
        self._alphabet, self._settings = alphabet, settings

    @property
    def characters(self) -> str:
        return with_look_alikes("".join(filter(str.isprintable, self._alphabet.characters)))

    def read(self, image: np.ndarray, bearings: Bearings) -> Look:
        """The reader sees every line whole, so it may correct the compass."""
        kinds, letters = self._network.run(image, bearings.tracks)
        if are_striped(image, bearings.tracks, letters):
            even = without_stripes(image, bearings.tracks)
            other_kinds, others = self._network.run(even, bearings.tracks)
            # Stripes can mislead the compass, and what is upside down gives no letters.
            is_turned = turned_chance(other_kinds).mean() > 0.5
            if is_turned or others.chances.sum() > letters.chances.sum():
                image, kinds, letters = even, other_kinds, others
        doubted = np.flatnonzero(turned_chance(kinds) > 0.5)
        if len(doubted):
            bearings, letters = self._turn_round(image, bearings, doubted, kinds, letters)
        likeliest = kinds.argmax(1)
        stacked, leftwards = likeliest == Kind.STACKED, likeliest == Kind.FOREIGN_LEFTWARDS
        if (stacked != bearings.stacked).any() or (leftwards != bearings.leftwards).any():
            bearings = replace(bearings, stacked=stacked, leftwards=leftwards)
        if stacked.any():
            marks = letters.take(stacked[letters.lines] & (letters.codes != ord(" ")))
            columns, lines = np.unique(marks.lines, return_inverse=True)
            if len(columns):
                tracks, marks = bearings.tracks.take(columns), marks._replace(lines=lines)
                letters = letters.replaced(
                    columns, read_columns(self._read_rows, image, tracks, marks)
                )
        is_text = kinds[:, Kind.CLUTTER] < self._settings.clutter
        letters = self._look_again(image, bearings.tracks, letters, is_text & ~stacked)
        letters = letters.take(is_text[letters.lines] & (letters.codes >= FIRST_PRINTABLE))
        chances = calibrated(letters.chances, *self._settings.calibration)
        return Look(bearings, settle_wide_characters(letters._replace(chances=chances)))

    def _read_rows(self, image: np.ndarray, rows: Shapes) -> Letters:
        letters = self._network.run(image, rows)[1]
        return self._look_again(image, rows, letters, np.ones(len(rows), bool))

    def _turn_round(
        self,
        image: np.ndarray,
        bearings: Bearings,
        doubted: np.ndarray,
        kinds: np.ndarray,
        letters: Letters,
    ) -> tuple[Bearings, Letters]:
        """Keeps the better of two looks at the doubted lines, and updates `kinds`."""
        directions = bearings.directions.copy()
        directions[doubted] *= -1
        again, others = self._network.run(
            image, replace(bearings, directions=directions).tracks.take(doubted)
        )
        better = turned_chance(again) < turned_chance(kinds[doubted]) - CLEARLY
        directions[doubted[~better]] *= -1
        kinds[doubted[better]] = again[better]
        others = others.take(better[others.lines])
        others = others._replace(lines=(better.cumsum() - 1)[others.lines])
        return replace(bearings, directions=directions), letters.replaced(doubted[better], others)
