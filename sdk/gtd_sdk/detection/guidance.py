"""Which blocks may hold text."""

from functools import cache
from typing import Annotated

import msgspec
import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.decoders.base import Settings, Share
from gtd_sdk.detection.pyramid import Guide, View
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, regridded
from gtd_sdk.network import Network, Normalisation

# The context module pools 4x4 blocks into one, so the engine runs guidance in patches that large.
PATCH = 4
PATCH_PIXELS = PATCH * BLOCK // 2  # of the half-size image
BANDS = 2
POSSIBLE, FAINT, SURE = 1, 2, 3  # marks


class GuidanceSettings(Settings, frozen=True):
    normalisation: Normalisation
    threshold: Share
    growth: Annotated[int, msgspec.Meta(ge=0, le=16)] = 1  # blocks added around each marked one
    # A detector that was not trained under masks takes a mask's edge for text. This drops the
    # shapes that lie only on the outermost blocks.
    drop_on_rim: bool = False
    faint_share: Share = 1  # blocks above this share of the threshold are run too, but not grown
    # Growth adds only blocks above this share of the threshold. Beside small, clear text and on
    # blank paper, guidance is certain enough to spare them.
    growth_share: Share = 0
    int8: bool = False  # the network's Clamps were chosen for bytes


class Guidance:
    def __init__(
        self,
        ir: tuple[bytes, bytes],
        settings: GuidanceSettings,
        pool: ThreadPool,
        memory_limit: int | None,
    ) -> None:
        network = Network(*ir, settings.normalisation, PATCH_PIXELS, int8=settings.int8)
        if network.outputs != [(BANDS, PATCH)]:
            raise ModelError(f"guidance.xml must give {BANDS} maps at 1/{BLOCK // 2} of its input")
        self.settings = settings
        self.tiled = TiledNetwork(network, pool, memory_limit, as_bytes=True)
        self._least_score = round(255 * settings.threshold)

    def marks(self, guide: Guide) -> np.ndarray:
        """The mark, or 0, of each block of a view, padded to whole patches."""
        rows, columns = grid_shape(guide.image, PATCH_PIXELS)
        everywhere = np.ones((rows, columns), bool)
        marks = np.empty((rows * PATCH, columns * PATCH), np.uint8)
        self._mark(guide, marks, everywhere, everywhere)
        return marks

    def refresh(self, guide: Guide, marks: np.ndarray, stale: np.ndarray, context: int) -> None:
        """Marks again the patches that touch `stale` blocks, seeing `context` patches around."""
        patches = regridded(stale, (PATCH, PATCH), grid_shape(guide.image, PATCH_PIXELS))
        self._mark(guide, marks, grown(patches, context), patches)

    def mask(self, level: View, marks: list[np.ndarray] | None = None) -> np.ndarray:
        """The blocks of a level for the detector to run on. `marks` are its guides', if known."""
        marks = marks or list(map(self.marks, level.guides))
        mask = np.zeros(grid_shape(level.image), bool)
        for guide, marked in zip(level.guides, marks, strict=True):
            rows, columns = grid_shape(guide.image, BLOCK // 2)
            inside, zoom = marked[:rows, :columns], (1 / guide.zoom, 1 / guide.zoom)
            near = grown(regridded(inside == SURE, zoom, mask.shape), self.settings.growth)
            if self.settings.growth_share:
                near = near & regridded(inside >= POSSIBLE, zoom, mask.shape)
            mask |= near | regridded(inside == FAINT, zoom, mask.shape)
        return mask

    def _mark(self, guide: Guide, marks: np.ndarray, seen: np.ndarray, wanted: np.ndarray) -> None:
        scores = self.tiled.run(guide.image, seen, wanted)[:, guide.band]
        patches = marks.reshape(len(wanted), PATCH, -1, PATCH).swapaxes(1, 2)
        # A false mark in a coarse view of a level costs at least 16 blocks, so it must be surer.
        is_coarse = guide.band > 0 and guide.zoom > 1
        least = (self._least_score + 255) // 2 if is_coarse else self._least_score
        patches[wanted] = _marks_by_score(least, self.settings).take(scores)


@cache
def _marks_by_score(sure: int, settings: GuidanceSettings) -> np.ndarray:
    shares = min(settings.growth_share, settings.faint_share), settings.faint_share, 1
    return np.digitize(np.arange(256), [round(sure * share) for share in shares]).astype(np.uint8)
