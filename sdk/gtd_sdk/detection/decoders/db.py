"""The decoder of Differentiable Binarization (Liao et al., 2020), which PP-OCR's detectors use."""

import math
from typing import Annotated, ClassVar

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.kernels import Share
from gtd_sdk.geometry.shapes import Shapes


class DbDecoder(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag="db"):
    """Reads one map: the probability of lying in the shrunk core of a line."""

    channels: ClassVar[int] = 1
    score_channels: ClassVar[int] = 1
    reads_bytes: ClassVar[bool] = True
    lone_scores: ClassVar[tuple[float, float]] = (0, 0)  # no second head could disagree

    cut: Share = 0.3  # a core is a connected region above this
    threshold: Share = 0.5  # the least mean score in a core's box
    # A box grows by this, times its area over its perimeter.
    unclip: Annotated[float, msgspec.Meta(ge=0, le=10)] = 1.6
    dilate: bool = True  # cores first grow by one sample

    def decode(self, maps: np.ndarray, blocks: np.ndarray, block: int) -> tuple[Shapes, Shapes]:
        """No words, and lines, from maps of shape (blocks, 1, side, side)."""
        cut = math.floor(min(self.cut, self.threshold) * 255)
        settings = (cut, self.dilate, self.threshold, self.unclip, block / maps.shape[-1])
        return Shapes.empty(), Shapes.from_quads(*_native.unclip_regions(maps, blocks, *settings))
