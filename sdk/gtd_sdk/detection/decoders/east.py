"""The decoder of EAST (Zhou et al., 2017): every sample on text votes for a rotated box."""

from typing import ClassVar

import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Least, Settings, Share, WordsAndLines
from gtd_sdk.geometry.shapes import Shapes


class EastDecoder(Settings, frozen=True, tag="east"):
    """Reads six maps: score; pixels to top, right, bottom and left; anticlockwise radians."""

    channels: ClassVar[int] = 6
    score_channels: ClassVar[int] = 1
    reads_bytes: ClassVar[bool] = False
    lone_line_margin: ClassVar[float] = 0

    cut: Share = 0.8  # samples above this vote
    threshold: Share = 0.6  # the least mean score of a box's votes, lowered where they are few
    overlap: Share = 0.2  # of two boxes with a higher IoU, only the better stays
    agreement: Share | None = None  # votes with a higher IoU are averaged; by default, `overlap`

    def decode(
        self,
        maps: np.ndarray,
        blocks: np.ndarray,
        block: int,
        least: Least = None,
        pool: _native.ThreadPool | None = None,
    ) -> WordsAndLines:
        """No words, and lines, from maps of shape (blocks, 6, side, side)."""
        settings = (
            self.cut,
            least[1] if least else self.threshold,
            self.overlap if self.agreement is None else self.agreement,
            self.overlap,
            block / maps.shape[-1],
        )
        found = _native.merge_rotated_boxes(maps, blocks, *settings)
        return Shapes.empty(), Shapes(*found)
