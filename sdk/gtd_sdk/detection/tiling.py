"""Runs a network over any number of blocks, within a memory budget."""

from collections.abc import Iterator

import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.detection.block_means import BlockMeans
from gtd_sdk.geometry.blocks import grown, listed
from gtd_sdk.network.interface import BlockNetwork

DEFAULT_MEMORY_LIMIT = 128 << 20
SMALLEST_TILE = 4  # blocks a side, without the halo
# No halo makes the tiles of a globally pooling network exact, so a short one serves.
POOLED_HALO = 4
ORDINARY_IMAGE = 4608  # blocks: 4.7 megapixels


class TiledNetwork:
    """`whole` is a number of blocks that must never be cut into tiles."""

    def __init__(
        self,
        network: BlockNetwork,
        pool: ThreadPool,
        memory_limit: int | None,
        as_bytes: bool,
        whole: int = 0,
    ) -> None:
        self.network, self._pool, self._as_bytes = network, pool, as_bytes
        self._halo = min(network.halo, POOLED_HALO) if network.pools_globally else network.halo
        self.dims = network.background > 0
        #: Whether a part of the mask can be run again alone. OpenVINO cannot carry pooling over.
        self.runs_patches = not self.dims and (
            network.pooled_channels > 0 or not network.pools_globally
        )
        self._most_blocks = (memory_limit or DEFAULT_MEMORY_LIMIT) // network.bytes_per_block
        least = whole or (SMALLEST_TILE + 2 * self._halo) ** 2
        if memory_limit is None:
            # The default gives way to a large network, and to one whose result tiles would change.
            wish = ORDINARY_IMAGE if network.pools_globally else (3 * self._halo) ** 2
            self._most_blocks = max(self._most_blocks, least, min(wish, ORDINARY_IMAGE))
        if self._most_blocks < least:
            raise ValueError(
                f"memory_limit is {memory_limit} bytes, and one tile of this model needs "
                f"{least * network.bytes_per_block}"
            )

    def blank_maps(self, *leading: int) -> np.ndarray:
        channels, side = self.network.outputs[0]
        return np.zeros(
            (*leading, channels, side, side), np.uint8 if self._as_bytes else np.float32
        )

    def blank_means(self, grid: tuple[int, ...]) -> BlockMeans | None:
        """What a stream keeps for `refresh`."""
        if self.network.pooled_channels and not self.dims:
            return BlockMeans(grid, self.network.pooled_channels)
        return None

    def run(
        self,
        image: np.ndarray,
        mask: np.ndarray,
        wanted: np.ndarray,
        dimmed: np.ndarray | None = None,
    ) -> np.ndarray:
        """The maps of the `wanted` blocks in raster order, computed under `mask`."""
        return self._run_tiles(image, mask, wanted, None, dimmed)

    def refresh(
        self,
        image: np.ndarray,
        mask: np.ndarray,
        wanted: np.ndarray,
        context: int,
        means: BlockMeans | None,
        dimmed: np.ndarray | None = None,
    ) -> np.ndarray:
        """`run`, but seeing only `context` blocks around, and pooling with the rest's `means`."""
        if means is not None:
            means.forget(wanted | ~mask)
        return self._run_tiles(image, mask & grown(wanted, context), wanted, means, dimmed)

    def _run_tiles(
        self,
        image: np.ndarray,
        mask: np.ndarray,
        wanted: np.ndarray,
        means: BlockMeans | None,
        dimmed: np.ndarray | None,
    ) -> np.ndarray:
        if not np.count_nonzero(wanted):
            return self.blank_maps(0)
        if self._fits(mask):
            return self._run_once(image, mask, wanted, means, wanted, dimmed)

        maps = self.blank_maps(int(np.count_nonzero(wanted)))
        for core in self._tiles(mask, wanted, 0, 0, *mask.shape):
            rows, columns = self._with_halo(core)
            part = np.zeros_like(wanted)
            part[core] = wanted[core]
            inner = np.ascontiguousarray(part[rows, columns])
            window = image[_scaled(rows, self.network.block), _scaled(columns, self.network.block)]
            active = mask[rows, columns] & grown(inner, self._halo)
            dim = None if dimmed is None else dimmed[rows, columns]
            maps[part[wanted]] = self._run_once(window, active, inner, means, part, dim)
        return maps

    def _fits(self, mask: np.ndarray) -> bool:
        blocks = mask.size if self.network.fills_grid else np.count_nonzero(mask)
        return bool(blocks <= self._most_blocks)

    def _run_once(
        self,
        window: np.ndarray,
        mask: np.ndarray,
        wanted: np.ndarray,
        means: BlockMeans | None,
        wanted_in_image: np.ndarray,
        dimmed: np.ndarray | None,
    ) -> np.ndarray:
        blocks = listed(wanted)
        count = len(blocks)
        if wanted is not mask:
            blocks = np.concatenate([blocks, listed(mask & ~wanted)])
        maps, *pooled = self.network.run(
            window,
            blocks,
            self._pool,
            wanted=count,
            as_bytes=self._as_bytes,
            dimmed=None if dimmed is None else dimmed[tuple(blocks.T)],
            earlier=None if means is None else means.total(),
        )
        if means is not None:
            means.record(wanted_in_image, *pooled)
        return maps

    def _with_halo(self, core: tuple[slice, slice]) -> tuple[slice, slice]:
        halo = self._halo
        rows, columns = (slice(max(part.start - halo, 0), part.stop + halo) for part in core)
        return rows, columns

    def _tiles(
        self, mask: np.ndarray, wanted: np.ndarray, top: int, left: int, bottom: int, right: int
    ) -> Iterator[tuple[slice, slice]]:
        """Halves the longer side until a tile's active blocks, halo included, fit the budget."""
        core = (slice(top, bottom), slice(left, right))
        if not wanted[core].any():
            return
        height, width = bottom - top, right - left
        if self._fits(mask[self._with_halo(core)]):
            yield core
        elif height >= width:
            yield from self._tiles(mask, wanted, top, left, top + height // 2, right)
            yield from self._tiles(mask, wanted, top + height // 2, left, bottom, right)
        else:
            yield from self._tiles(mask, wanted, top, left, bottom, left + width // 2)
            yield from self._tiles(mask, wanted, top, left + width // 2, bottom, right)


def _scaled(part: slice, by: int) -> slice:
    return slice(part.start * by, part.stop * by)
