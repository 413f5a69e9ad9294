"""The image pyramid: each level answers for one band of text heights."""

import math
from dataclasses import dataclass
from typing import Protocol

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool

LEVEL_FACTOR = 4
TALLEST_TEXT = 72  # pixels of a level; taller text is the next level's
SURE_HEIGHT = 10  # a level finds text reliably from this height
# A coarse level also stands in for the finer one, down to this height, where that found nothing.
STAND_IN_HEIGHT = 13
# A level stretches to text this tall, so an image no larger needs no coarser one.
SMALLEST_LAST_LEVEL = 104


@dataclass(frozen=True)
class Guide:
    """One view for the guidance network."""

    image: np.ndarray  # at half size
    band: int  # 0 asks for all text up to the tallest; 1 leaves out what a finer view finds
    zoom: int = 1  # how many of the level's blocks one of its blocks spans


class View(Protocol):
    """The pictures of a level, which a stream makes only when it needs them."""

    @property
    def image(self) -> np.ndarray: ...

    @property
    def guides(self) -> tuple[Guide, ...]: ...


@dataclass(frozen=True)
class Level:
    """One view for the detector."""

    image: np.ndarray
    scale: tuple[float, float]  # pixels of the caller's image for each of its own, in x and y
    guides: tuple[Guide, ...]


class Pyramid(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag="pyramid"):
    """The sizing of a detector that was trained on one band of text heights."""

    def levels(
        self, image: np.ndarray, min_text_height: float | None, pool: ThreadPool | None = None
    ) -> list[Level]:
        scale = 1.0
        if min_text_height is not None:
            scale = 2.0 ** max(math.floor(math.log2(min_text_height / SURE_HEIGHT)), 0)
            for _ in range(round(math.log2(scale))):
                image = _native.halve(image, pool)
            if min_text_height < 0.7 * SURE_HEIGHT:
                image, scale = image.repeat(2, 0).repeat(2, 1), 0.5
        levels: list[Level] = []
        while True:
            half = _native.halve(image, pool)
            levels.append(Level(image, (scale, scale), (Guide(half, band=min(len(levels), 1)),)))
            if min(image.shape[:2]) <= SMALLEST_LAST_LEVEL:
                return levels
            image, scale = _native.halve(half, pool), scale * LEVEL_FACTOR
