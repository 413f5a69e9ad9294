"""The default model's decoder: shrunk kernels, grown back by their predicted border distance."""

from typing import ClassVar

import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Least, Settings, Share, WordsAndLines
from gtd_sdk.geometry.shapes import Shapes

# A distance map holds log2(distance / NEAREST_BORDER) / DISTANCE_OCTAVES, in input pixels.
NEAREST_BORDER = 0.7
DISTANCE_OCTAVES = 7
DEPTHS = (NEAREST_BORDER * 2 ** np.linspace(0, DISTANCE_OCTAVES, 256)).astype(np.float32)


class KernelDecoder(Settings, frozen=True, tag="kernels"):
    """Reads word kernel, word distance, line kernel and line distance, and perhaps a text map."""

    score_channels: ClassVar[int] = 4
    reads_bytes: ClassVar[bool] = True

    cut: Share = 0.45  # a kernel is a connected region above this
    threshold: Share = 0.85  # the least score of a kernel
    lone_line_margin: Share = 0.08  # how much more a line needs where no word was found
    text_share: Share = 0  # of a score, taken from the text map; 0 if there is none

    @property
    def channels(self) -> int:
        return 5 if self.text_share else 4

    @property
    def cut_level(self) -> int:
        return round(min(self.cut, self.threshold) * 255)

    def decode(
        self,
        maps: np.ndarray,
        blocks: np.ndarray,
        block: int,
        least: Least = None,
        pool: _native.ThreadPool | None = None,
    ) -> WordsAndLines:
        """Words and lines from maps of shape (blocks, channels, side, side)."""
        least, stride = least or (self.threshold, self.threshold), block / maps.shape[-1]
        words, lines = _native.grow_kernels(
            maps, blocks, DEPTHS, self.cut_level, least, stride, self.text_share, pool
        )
        return Shapes(*words), Shapes(*lines)
