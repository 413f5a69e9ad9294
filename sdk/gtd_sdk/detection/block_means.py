"""What lets a patch pool over the whole mask: each block's share of the global means."""

import numpy as np


class BlockMeans:
    """For each block that was run, the mean of every channel that the network pools globally."""

    def __init__(self, grid: tuple[int, ...], channels: int) -> None:
        self._means = np.zeros((*grid, channels), np.float32)
        self._known = np.zeros(grid, bool)
        self._sum = np.zeros(channels, np.float64)  # so wide that adding and taking leave no drift

    def forget(self, blocks: np.ndarray) -> None:
        self._sum -= self._means[blocks & self._known].sum(0, dtype=np.float64)
        self._known &= ~blocks

    def record(self, blocks: np.ndarray, means: np.ndarray) -> None:
        """`blocks` is a mask of blocks that are not known, and `means` is in their raster order."""
        self._means[blocks] = means
        self._sum += means.sum(0, dtype=np.float64)
        self._known |= blocks

    def total(self) -> tuple[np.ndarray, int]:
        """The sum over the known blocks, and their number."""
        return self._sum.astype(np.float32), int(np.count_nonzero(self._known))
