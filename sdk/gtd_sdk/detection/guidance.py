"""Which blocks may hold text."""

from functools import cache

import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.bundle import Bundle
from gtd_sdk.detection.pyramid import Guide, Level
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, regridded
from gtd_sdk.network import Network
from gtd_sdk.options import Options

# The context module pools 4x4 blocks into one, so the engine runs guidance in patches that large.
PATCH = 4
PATCH_PIXELS = PATCH * BLOCK // 2  # of the half-size image
BANDS = 2
FAINT, SURE = 1, 2  # marks


class Guidance:
    def __init__(self, bundle: Bundle, options: Options, pool: ThreadPool) -> None:
        settings = bundle.manifest.guidance
        network = Network(
            *bundle.ir("guidance"), settings.normalisation, PATCH_PIXELS, int8=settings.int8
        )
        if network.outputs != [(BANDS, PATCH)]:
            raise ModelError(f"guidance.xml must give {BANDS} maps at 1/{BLOCK // 2} of its input")
        self.tiled = TiledNetwork(network, pool, options.memory_limit, as_bytes=True)
        threshold = options.guidance_threshold
        self._least_score = round(255 * (settings.threshold if threshold is None else threshold))
        self._growth, self._faint_share = settings.growth, settings.faint_share

    def marks(self, guide: Guide) -> np.ndarray:
        """0, FAINT or SURE for each block of a view, padded to whole patches."""
        everywhere = np.ones(grid_shape(guide.image, PATCH_PIXELS), bool)
        marks = np.empty(np.multiply(everywhere.shape, PATCH), np.uint8)
        self._mark(guide, marks, everywhere, everywhere)
        return marks

    def refresh(self, guide: Guide, marks: np.ndarray, stale: np.ndarray, context: int) -> None:
        """Marks again the patches that touch `stale` blocks, seeing `context` patches around."""
        patches = regridded(stale, (PATCH, PATCH), grid_shape(guide.image, PATCH_PIXELS))
        self._mark(guide, marks, grown(patches, context), patches)

    def mask(self, level: Level, marks: list[np.ndarray]) -> np.ndarray:
        """The blocks of a level for the detector to run on, from the marks of its guides."""
        mask = np.zeros(grid_shape(level.image), bool)
        for guide, marked in zip(level.guides, marks, strict=True):
            rows, columns = grid_shape(guide.image, BLOCK // 2)
            inside, zoom = marked[:rows, :columns], (1 / guide.zoom, 1 / guide.zoom)
            mask |= grown(regridded(inside == SURE, zoom, mask.shape), self._growth)
            mask |= regridded(inside == FAINT, zoom, mask.shape)
        return mask

    def _mark(self, guide: Guide, marks: np.ndarray, seen: np.ndarray, wanted: np.ndarray) -> None:
        scores = self.tiled.run(guide.image, seen, wanted)[:, guide.band]
        patches = marks.reshape(len(wanted), PATCH, -1, PATCH).swapaxes(1, 2)
        # A false mark in a coarse view of a level costs at least 16 blocks, so it must be surer.
        is_coarse = guide.band > 0 and guide.zoom > 1
        least = (self._least_score + 255) // 2 if is_coarse else self._least_score
        patches[wanted] = _marks_by_score(round(least * self._faint_share), least)[scores]


@cache
def _marks_by_score(faint: int, sure: int) -> np.ndarray:
    return np.digitize(np.arange(256), (faint, sure)).astype(np.uint8)
