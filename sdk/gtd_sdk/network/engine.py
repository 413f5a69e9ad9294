"""A network that runs on chosen blocks of an image, on the native engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from gtd_sdk._native import Engine, ThreadPool, has_integer_kernels, instruction_sets
from gtd_sdk.errors import ModelError
from gtd_sdk.network.interface import BlockNetwork
from gtd_sdk.network.ir import Port, parse_ir
from gtd_sdk.network.lowering import Lowering
from gtd_sdk.network.lowering.dimming import dim_background
from gtd_sdk.network.lowering.integers import use_integers
from gtd_sdk.network.lowering.program import count_macs


@dataclass(frozen=True)
class Normalisation:
    """The network's input is (pixel - mean) * scale, both in the network's channel order."""

    mean: tuple[float, float, float]
    scale: tuple[float, float, float]
    channels: Literal["bgr", "rgb"]


class Network(BlockNetwork):
    """OpenVINO IR, lowered for the engine. Any number of threads may run it at once.

    Raises ModelError for a damaged or foreign IR, and its subclass UnmaskableError for an operator
    that cannot run on blocks. `isa` is one of `instruction_sets()`, by default the fastest.
    `ports` are features to give in place of the results. With `int8`, features that a Clamp
    bounds are kept in bytes, where `isa` has the kernels for that. `background` is the factor by
    which Guided+ scales the blocks that a run marks as `dimmed`.
    """

    def __init__(
        self,
        xml: bytes,
        weights: bytes,
        normalisation: Normalisation,
        block: int = 32,
        isa: str | None = None,
        ports: Sequence[Port] | None = None,
        int8: bool = False,
        background: float = 0.0,
    ) -> None:
        if isa is not None and isa not in instruction_sets():
            raise ValueError(f"This CPU runs {instruction_sets()}, not {isa!r}.")
        if normalisation.channels not in ("bgr", "rgb"):
            raise ModelError(f"The channel order is {normalisation.channels!r}, not bgr or rgb.")
        rgb = normalisation.channels == "rgb"
        layers = Lowering(parse_ir(xml, weights), block, rgb).program(ports)
        to_bgr = -1 if rgb else 1
        mean, scale = normalisation.mean[::to_bgr], normalisation.scale[::to_bgr]
        isa = isa or instruction_sets()[0]
        self.macs_per_block, self.background = count_macs(layers), background
        if background:
            layers = dim_background(layers, block, background)
        if int8 and has_integer_kernels(isa):
            layers = use_integers(layers, len(set(mean)) == 1 and mean[0] in range(256))
        #: Whether any layer multiplies integers.
        self.int8 = any(layer.quantum for layer in layers)
        try:
            with np.errstate(over="ignore"):  # the engine reports what becomes infinite
                self._engine = Engine(layers, block, mean, scale, isa)
        except ValueError as error:
            raise ModelError(f"The engine cannot run this network: {error}.") from error
        self.block = block
        self.isa = self._engine.isa
        self.halo = self._engine.halo
        self.pooled_channels = self._engine.pooled_channels
        self.pools_globally = self.pooled_channels > 0
        self.bytes_per_block = self._engine.bytes_per_block
        #: Whether the outputs have one row for each block.
        self.flat = all(layer.flat for layer in layers if layer.operation == "output")
        self.outputs = [
            (layer.channels, layer.side) for layer in layers if layer.operation == "output"
        ]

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
        """Each output as (wanted, channels, rows, side), with every layer zero outside the blocks.

        `image` is uint8 (height, width, 3) BGR, with any row stride. `blocks` is int32 (N, 2):
        distinct (row, column) pairs in any order. Those after the first `wanted` are a halo, and
        are computed only as far as they matter. Outputs are float32, or with `as_bytes` uint8
        round(255 * clamp(x, 0, 1)). `dimmed` holds one bool for each block.

        With `earlier` it pools over the wanted blocks together with blocks of earlier runs. After
        the outputs then come the wanted blocks' own means, (wanted, pooled_channels). `earlier` is
        the sum of such rows for the other blocks, and their number.
        """
        total, count = earlier or (None, 0)
        return self._engine.run(image, blocks, pool, wanted, as_bytes, total, count, dimmed)
