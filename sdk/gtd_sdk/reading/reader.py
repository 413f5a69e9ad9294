"""Reads the lines that were found."""

from dataclasses import replace

import numpy as np

from gtd_sdk.detection.decoders.base import Share
from gtd_sdk.network import ThreadPool
from gtd_sdk.reading.alphabet import Alphabet
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.columns import read_columns
from gtd_sdk.reading.context import load_context
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.look_alikes import with_look_alikes
from gtd_sdk.reading.outputs import Kind, turned_chance
from gtd_sdk.reading.second_looks import look_again
from gtd_sdk.reading.strips import Letters, StripNetwork, StripSettings

CLEARLY = 0.35  # how much less upside down the second look must seem, to overrule the compass
FIRST_PRINTABLE = ord(" ")


class ReaderSettings(StripSettings, frozen=True):
    clutter: Share = 0.5  # a line with this chance of being no text is dropped
    context: tuple[Share, Share] = (0.3, 0.1)  # the weight of runs of letters, and of their kinds


class Reader:
    def __init__(
        self,
        ir: tuple[bytes, bytes],
        alphabet: Alphabet,
        context: bytes,
        settings: ReaderSettings,
        pool: ThreadPool,
        memory_limit: int | None,
    ) -> None:
        runs = load_context(context, alphabet.heads, settings.context)
        self._network = StripNetwork(ir, settings, alphabet, pool, memory_limit, runs)
        self._alphabet, self._settings = alphabet, settings

    @property
    def characters(self) -> str:
        return with_look_alikes("".join(filter(str.isprintable, self._alphabet.characters)))

    def read(self, image: np.ndarray, bearings: Bearings) -> Look:
        """The reader sees every line whole, so it may correct the compass."""
        kinds, letters = self._network.run(image, bearings.tracks)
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
                    columns, read_columns(self._network, image, tracks, marks)
                )
        is_text = kinds[:, Kind.CLUTTER] < self._settings.clutter
        letters = look_again(self._network, image, bearings.tracks, letters, is_text & ~stacked)
        letters = letters.take(is_text[letters.lines] & (letters.codes >= FIRST_PRINTABLE))
        return Look(bearings, letters)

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
