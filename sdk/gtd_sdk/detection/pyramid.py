"""The image pyramid: each level answers for one band of text heights."""

import math
from dataclasses import dataclass
from typing import Protocol

import cv2
import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool
from gtd_sdk.geometry.blocks import BLOCK

LEVEL_FACTOR = 4
TALLEST_TEXT = 72  # pixels of a level; taller text is the next level's
SURE_HEIGHT = 10  # a level finds text reliably from this height
# A coarse level also stands in for the finer one, down to this height, where that found nothing.
STAND_IN_HEIGHT = 13
# Without a frame, a level stretches to text this tall: an image no larger has no coarser one.
SMALLEST_LAST_LEVEL = 104
_SIDES = BLOCK, BLOCK, BLOCK, BLOCK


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

    @property
    def framed(self) -> bool: ...


@dataclass(frozen=True)
class Level:
    """One view for the detector."""

    image: np.ndarray
    scale: tuple[float, float]  # pixels of the caller's image for each of its own, in x and y
    guides: tuple[Guide, ...]
    framed: bool = False  # its outermost blocks are added paper


class Pyramid(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag="pyramid"):
    """The sizing of a detector that was trained on one band of text heights."""

    # Text that fills the image is seen on the last level. It is found far better with a margin.
    frame: bool = False

    def levels(
        self, image: np.ndarray, min_text_height: float | None, pool: ThreadPool | None = None
    ) -> list[Level]:
        given, scale = image, 1.0
        if min_text_height is not None:
            scale = 2.0 ** max(math.floor(math.log2(min_text_height / SURE_HEIGHT)), 0)
            for _ in range(round(math.log2(scale))):
                image = _native.halve(image, pool)
            if min_text_height < 0.7 * SURE_HEIGHT:
                image, scale = image.repeat(2, 0).repeat(2, 1), 0.5
        levels: list[Level] = []
        last_side = TALLEST_TEXT if self.frame else SMALLEST_LAST_LEVEL
        while True:
            is_last = min(image.shape[:2]) <= last_side
            # Only what is mostly paper gets a frame: a photo on a plain ground looks like a word.
            if paper := is_last and self.frame and _native.paper_of(given):
                image = cv2.copyMakeBorder(image, *_SIDES, cv2.BORDER_CONSTANT, value=paper)
            half = _native.halve(image, pool)
            guides = (Guide(half, band=min(len(levels), 1)),)
            levels.append(Level(image, (scale, scale), guides, framed=bool(paper)))
            if is_last:
                return levels
            image, scale = _native.halve(half, pool), scale * LEVEL_FACTOR
