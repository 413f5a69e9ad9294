"""What tiling asks of a network, whether the engine runs it, or OpenVINO, or both."""

from abc import ABC, abstractmethod

import numpy as np

from gtd_sdk._native import ThreadPool


class BlockNetwork(ABC):
    block: int  # pixels a side
    outputs: list[tuple[int, int]]  # the channels and the side of each
    #: The receptive field's radius in blocks. A tile with this halo is exact, up to rounding,
    #: unless the network pools globally.
    halo: int
    pools_globally: bool
    bytes_per_block: int  # peak working memory for each active block, float outputs included
    fills_grid = False  # whether inactive blocks need that memory too
    pooled_channels = 0  # those that `earlier` carries from run to run; 0 if it takes none
    background = 0.0  # the factor for the `dimmed` blocks; 0 if it takes none

    @abstractmethod
    def run(
        self,
        image: np.ndarray,
        blocks: np.ndarray,
        pool: ThreadPool,
        *,
        wanted: int | None = None,
        as_bytes: bool = False,
        dimmed: np.ndarray | None = None,
        earlier: tuple[np.ndarray, int] | None = None,
    ) -> list[np.ndarray]:
        """As `Network.run` describes."""
