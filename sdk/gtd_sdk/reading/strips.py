"""Runs a network over lines that are cut into strips and laid end to end."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.network import Network, Normalisation, ThreadPool
from gtd_sdk.reading.alphabet import Alphabet
from gtd_sdk.reading.outputs import CELL, FRAMES, Kind

MOST_BLOCKS = 320  # in one run; with more, its features would leave the cache


class StripSettings(Settings, frozen=True):
    normalisation: Normalisation
    int8: bool = False
    # The share of its width that a strip gives up, at most, to fill one block less.
    narrowing: Share = 0


class Letters(NamedTuple):
    """The characters of some lines, line after line, with single spaces between words."""

    lines: np.ndarray
    codes: np.ndarray  # uint32
    spans: np.ndarray  # (N, 2): from and to, along the line's track
    chances: np.ndarray

    @staticmethod
    def joined(parts: Sequence["Letters"]) -> "Letters":
        return Letters(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, chosen: np.ndarray) -> "Letters":
        return Letters(*(column[chosen] for column in self))

    def as_text(self) -> tuple[str, np.ndarray]:
        """With a line feed between lines; and the place of each letter in it."""
        places = np.arange(len(self.codes)) + self.lines
        codes = np.full(places[-1] + 1, ord("\n"), np.uint32)
        codes[places] = self.codes
        return codes.tobytes().decode("utf-32-le"), places

    def replaced(self, lines: np.ndarray, others: "Letters") -> "Letters":
        """With other letters for these lines. `others` counts them from 0."""
        parts = self.take(~np.isin(self.lines, lines)), others._replace(lines=lines[others.lines])
        joined = Letters.joined(parts)
        return joined.take(np.argsort(joined.lines, kind="stable"))


NO_LETTERS = Letters(
    np.empty(0, np.int32),
    np.empty(0, np.uint32),
    np.empty((0, 2), np.float32),
    np.empty(0, np.float32),
)


class StripNetwork:
    def __init__(
        self,
        ir: tuple[bytes, bytes],
        settings: StripSettings,
        alphabet: Alphabet,
        pool: ThreadPool,
        memory_limit: int | None,
        context: _native.Context | None = None,
    ) -> None:
        self._network = network = Network(*ir, settings.normalisation, int8=settings.int8)
        self._alphabet, self._context, self._pool = alphabet, context or _native.Context(), pool
        self._narrowing = settings.narrowing
        channels = len(Kind) + FRAMES * alphabet.groups + alphabet.features
        if network.outputs != [(channels, BLOCK // CELL)] or not network.flat:
            raise ModelError(
                f"a network for strips must give one row of {channels} maps at 1/{CELL} of their "
                f"width, not {network.outputs}"
            )
        affordable = (memory_limit or 1 << 60) // network.bytes_per_block - 2 * network.halo
        self._most = int(max(min(affordable, MOST_BLOCKS), 1))

    def run(
        self, image: np.ndarray, tracks: Shapes, views: Sequence[tuple[float, float]] = ((1, 0),)
    ) -> tuple[NDArray[np.float32], Letters]:
        """Each line's chance of being of each `Kind`, and the letters.

        The tracks take the `views` in turn: a stretch, and the text heights to add above and below.
        """
        if not len(tracks):
            return np.empty((0, len(Kind)), np.float32), NO_LETTERS
        sheet, first, parts = _native.Sheet(tracks, views, self._narrowing), 0, []
        while first < len(tracks):
            count = sheet.fitting(first, self._most)
            outputs = self._outputs(*sheet.draw(image, first, count, self._pool))
            parts.append(
                sheet.spell(
                    outputs, first, count, self._alphabet.classifier, self._context, self._pool
                )
            )
            first += count
        whole = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
        kinds, lines, characters, spans, chances = whole
        return kinds, Letters(lines, self._alphabet.codes[characters], spans, chances)

    def _outputs(self, pixels: np.ndarray, blocks: np.ndarray) -> np.ndarray:
        """A line that is too long for one run goes in parts, each with its halo."""
        if len(blocks) <= self._most:
            return self._network.run(pixels, blocks, self._pool)[0]
        parts, halo = [], self._network.halo
        for start in range(0, len(blocks), self._most):
            end = start + self._most
            seen = blocks[start:end], blocks[max(start - halo, 0) : start], blocks[end : end + halo]
            parts += self._network.run(
                pixels, np.concatenate(seen), self._pool, wanted=len(seen[0])
            )
        return np.concatenate(parts)
