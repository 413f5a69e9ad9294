"""A closer look: the detector sees doubtful words again, enlarged, and its two maps are mixed."""

from dataclasses import dataclass
from typing import Annotated

import msgspec
import numpy as np

from gtd_sdk import _native
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.detection.decoders.kernels import DEPTHS, KernelDecoder
from gtd_sdk.detection.pyramid import STAND_IN_HEIGHT
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.geometry.blocks import listed

Count = Annotated[int, msgspec.Meta(ge=0, le=10_000)]


class ZoomSettings(Settings, frozen=True):
    """docs/bundles.md describes each. The work is in native/zoom."""

    factor: Annotated[float, msgspec.Meta(ge=1, le=4)]
    hopeless: Share
    sure: Share
    dip: Share
    tallest: Annotated[float, msgspec.Meta(ge=0, le=200)]
    margin: Annotated[float, msgspec.Meta(ge=0, le=64)]
    weight: Share
    page_words: Count
    most_blocks: Count


@dataclass(frozen=True)
class Zoom:
    settings: ZoomSettings
    decoder: KernelDecoder
    detector: TiledNetwork
    pool: _native.ThreadPool

    def refine(self, image: np.ndarray, maps: np.ndarray, mask: np.ndarray, coarse: bool) -> None:
        """Writes to the `maps`, which are those of the blocks in `mask`."""
        rules = self.settings, STAND_IN_HEIGHT * coarse, DEPTHS
        scores = self.decoder.cut_level, self.decoder.text_share
        _native.look_closer(image, maps, listed(mask), *rules, *scores, self._detect, self.pool)

    def _detect(self, sheet: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return self.detector.run(sheet, mask, mask)
