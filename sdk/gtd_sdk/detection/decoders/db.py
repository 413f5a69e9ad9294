"""The decoder of Differentiable Binarization (Liao et al., 2020), which PP-OCR's detectors use."""

import math
from itertools import pairwise
from typing import Annotated, ClassVar

import cv2
import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Least, Settings, Share, WordsAndLines
from gtd_sdk.geometry.shapes import Shapes, clockwise_quads

THINNEST = 3  # pixels, before a box grows


class DbDecoder(Settings, frozen=True, tag="db"):
    """Reads one map: the probability of lying in the shrunk core of a line."""

    channels: ClassVar[int] = 1
    score_channels: ClassVar[int] = 1
    reads_bytes: ClassVar[bool] = True
    lone_line_margin: ClassVar[float] = 0

    cut: Share = 0.3  # a core is a connected region above this
    threshold: Share = 0.5  # the least mean score in a core's box
    # A box grows by this, times its area over its perimeter.
    unclip: Annotated[float, msgspec.Meta(ge=0, le=10)] = 1.6
    dilate: bool = True  # cores first grow by one sample

    def decode(
        self,
        maps: np.ndarray,
        blocks: np.ndarray,
        block: int,
        least: Least = None,
        pool: _native.ThreadPool | None = None,
    ) -> WordsAndLines:
        """No words, and lines, from maps of shape (blocks, 1, side, side)."""
        cut = math.floor(min(self.cut, self.threshold) * 255)
        points, starts = _native.find_regions(maps, blocks, cut, self.dilate)
        tight = [cv2.minAreaRect(points[start:end]) for start, end in pairwise(starts.tolist())]
        # Rounded down, as PP-OCR draws them, but not for an error in the last digit.
        scores = _native.means_under(maps, blocks, np.floor(clockwise_quads(tight) + 0.01))
        # A coarse map gives the box that it would if each sample were repeated to fill its pixels.
        stride = block / maps.shape[-1]
        sides = np.reshape([size for _, size, _ in tight], (-1, 2)) * stride + stride - 1
        growths = self.unclip * sides.prod(1) / np.maximum(sides.sum(1), 1) + stride - 1
        quads = clockwise_quads(tight, growths / stride) * stride + (stride - 1) / 2
        kept = (sides.min(1) > THINNEST - 0.01) & (
            scores >= (least[1] if least else self.threshold)
        )
        return Shapes.empty(), Shapes.from_quads(quads[kept], scores[kept])
