"""The decoder of CTPN (Tian et al., 2016): narrow slices of text are joined into lines."""

from typing import Annotated, ClassVar

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Least, Settings, Share, WordsAndLines
from gtd_sdk.geometry.shapes import Shapes

SLICE = 16  # pixels
ANCHOR_HEIGHTS = (11, 16, 23, 33, 48, 68, 97, 139, 198, 283)


class CtpnDecoder(Settings, frozen=True, tag="ctpn"):
    """Reads four groups of maps, each with one for every anchor.

    They are the score; the shift of the slice's middle, in anchor heights; the logarithm of its
    height over the anchor's; and the offset of the text's nearer end, in slice widths.
    """

    channels: ClassVar[int] = 4 * len(ANCHOR_HEIGHTS)
    score_channels: ClassVar[int] = len(ANCHOR_HEIGHTS)
    reads_bytes: ClassVar[bool] = False
    lone_line_margin: ClassVar[float] = 0

    cut: Share = 0.7  # anchors above this give slices
    threshold: Share = 0.8  # the least mean score of a line's slices, lowered where they are few
    gap: Annotated[int, msgspec.Meta(ge=0, le=8)] = 2  # empty columns that a line may cross

    def decode(
        self,
        maps: np.ndarray,
        blocks: np.ndarray,
        block: int,
        least: Least = None,
        pool: _native.ThreadPool | None = None,
    ) -> WordsAndLines:
        """No words, and lines, from maps of shape (blocks, 40, side, side)."""
        settings = (
            min(self.cut, self.threshold),
            least[1] if least else self.threshold,
            block / maps.shape[-1],
        )
        found = _native.join_slices(maps, blocks, ANCHOR_HEIGHTS, *settings, self.gap + 1)
        return Shapes.empty(), Shapes(*found)
