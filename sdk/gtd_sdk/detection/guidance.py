"""Which blocks may hold text."""

from typing import Annotated

import msgspec
import numpy as np

from gtd_sdk._native import ThreadPool, add_marked, mark_patches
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
        sure = round(255 * settings.threshold)
        self._mark_of = _marks_by_score(sure, settings)
        # A false mark in a coarse view of a level costs at least 16 blocks, so it must be surer.
        self._coarse_mark_of = _marks_by_score((sure + 255) // 2, settings)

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
        growth, spares = self.settings.growth, self.settings.growth_share > 0
        for guide, marked in zip(level.guides, marks, strict=True):
            add_marked(mask, marked, guide.zoom, growth, spares)
        return mask

    def _mark(self, guide: Guide, marks: np.ndarray, seen: np.ndarray, wanted: np.ndarray) -> None:
        mark_of = self._coarse_mark_of if guide.band > 0 and guide.zoom > 1 else self._mark_of
        mark_patches(self.tiled.run(guide.image, seen, wanted), guide.band, mark_of, wanted, marks)


def _marks_by_score(sure: int, settings: GuidanceSettings) -> np.ndarray:
    """0 for none, and then possible, faint and sure, as in native/blocks/masks.h."""
    shares = min(settings.growth_share, settings.faint_share), settings.faint_share, 1
    return np.digitize(np.arange(256), [round(sure * share) for share in shares]).astype(np.uint8)
