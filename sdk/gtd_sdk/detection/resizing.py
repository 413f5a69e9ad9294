"""The sizings of detectors that see text of every height in one resized image."""

import math
from typing import Annotated

import cv2
import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.pyramid import LEVEL_FACTOR, TALLEST_TEXT, Guide, Level
from gtd_sdk.geometry.blocks import BLOCK

STRIP = 8  # an image with sides in a higher ratio is a strip
TINY_TEXT = 7  # pixels; a `min_text_height` below this doubles the image
AMPLE_HEIGHT = 20  # text need be no taller than this to be found
LARGEST_SIDE = 8192


class Resize(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag="resize"):
    """Shrinks to `long_side` if it is longer, then enlarges to `short_side` if it is shorter."""

    short_side: Annotated[int, msgspec.Meta(ge=0, le=2048)] = 736
    long_side: Annotated[int, msgspec.Meta(ge=BLOCK, le=LARGEST_SIDE)] = 2000

    def levels(
        self, image: np.ndarray, min_text_height: float | None, pool: ThreadPool | None = None
    ) -> list[Level]:
        return [
            _level(image, *self.size_for(image.shape[1], image.shape[0], min_text_height), pool)
        ]

    def size_for(self, width: int, height: int, min_text_height: float | None) -> tuple[int, int]:
        sides = np.array([width, height])
        ratios = self._ratios(sides)
        if min_text_height is not None and min_text_height >= AMPLE_HEIGHT:
            ratios = np.minimum(ratios, AMPLE_HEIGHT / min_text_height)
        elif min_text_height is not None and min_text_height < TINY_TEXT:
            ratios = np.maximum(ratios, min(2, _ratio_to_fill(sides, LARGEST_SIDE // 2)))
        width, height = _in_whole_blocks(sides * ratios).tolist()
        return width, height

    def _ratios(self, sides: np.ndarray) -> np.ndarray:
        if sides.max() > STRIP * sides.min():
            # The limits on its sides would shrink a strip's text away, or enlarge it without bound.
            # So it is enlarged as an image of 4 : 1 would be, and only its area is limited.
            enlargement = max(4 * self.short_side / sides.max(), 1)
            return np.full(2, min(enlargement, _ratio_to_fill(sides, self.long_side)))
        shrunk = sides
        if sides.max() > self.long_side:
            shrunk = _in_whole_blocks(sides * (self.long_side / sides.max()))
        return shrunk / sides * max(self.short_side / shrunk.min(), 1)


class FixedSize(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag="fixed"):
    """Stretches every image to one size."""

    width: Annotated[int, msgspec.Meta(ge=BLOCK, le=2048, multiple_of=BLOCK)]
    height: Annotated[int, msgspec.Meta(ge=BLOCK, le=2048, multiple_of=BLOCK)]

    def levels(
        self, image: np.ndarray, min_text_height: float | None, pool: ThreadPool | None = None
    ) -> list[Level]:
        return [_level(image, self.width, self.height, pool)]


def _in_whole_blocks(sides: np.ndarray) -> np.ndarray:
    return BLOCK * np.maximum(np.round(np.floor(sides) / BLOCK), 1).astype(int)


def _ratio_to_fill(sides: np.ndarray, square: int) -> float:
    """The ratio that gives the area of this square, though no side can be less than a block."""
    return min(square / math.sqrt(sides.prod()), square**2 / BLOCK / sides.max())


def _level(image: np.ndarray, width: int, height: int, pool: ThreadPool | None) -> Level:
    scale = (image.shape[1] / width, image.shape[0] / height)
    if scale != (1, 1):
        image = cv2.resize(image, (width, height))
    return Level(image, scale, _guides(image, 1 / max(scale), pool))


def _guides(image: np.ndarray, enlargement: float, pool: ThreadPool | None) -> tuple[Guide, ...]:
    """Views for each band of heights. The first is near the scale that the image came in."""
    zoom = 1
    while 2 * zoom <= enlargement:
        image, zoom = _native.halve(image, pool), 2 * zoom
    guides: list[Guide] = []
    while True:
        half = _native.halve(image, pool)
        guides.append(Guide(half, band=min(len(guides), 1), zoom=zoom))
        if min(image.shape[:2]) <= TALLEST_TEXT:
            return tuple(guides)
        image, zoom = _native.halve(half, pool), zoom * LEVEL_FACTOR
