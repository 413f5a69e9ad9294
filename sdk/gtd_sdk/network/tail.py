"""Networks that the engine cannot run to the end: OpenVINO runs their tail, or all of them."""

from typing import Annotated, Any

import msgspec
import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK, grid_shape
from gtd_sdk.network.dense import DenseRunner
from gtd_sdk.network.engine import Network, Normalisation
from gtd_sdk.network.interface import BlockNetwork
from gtd_sdk.network.ir import Node, Port, parse_ir
from gtd_sdk.network.lowering import Lowering
from gtd_sdk.network.runtime import Request, import_openvino, model_errors, read_model

BAND_ROWS = 4


class TailSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What the converter measured, because the engine cannot work it out."""

    whole: bool  # the tail is the whole network
    side: Annotated[int, msgspec.Meta(ge=1, le=BLOCK)]  # of a block of the maps
    bytes_per_block: Annotated[int, msgspec.Meta(ge=1, le=1 << 24)]
    by_rows: bool = False  # no row of blocks affects another, so the tail skips the empty ones


class Cut:
    """Where the engine hands over: `ports` are its features that the nodes of `tail` read.

    Of those in `measured`, often the image itself, they read only the shape.
    """

    def __init__(self, ir: tuple[bytes, bytes], normalisation: Normalisation) -> None:
        nodes = parse_ir(*ir)
        self.lowering = Lowering(nodes, BLOCK, normalisation.channels == "rgb")
        self.nodes = {node.id: node for node in nodes}
        read = set(self.lowering.results)
        self.tail: list[Node] = []
        for node in reversed(nodes):
            if any(port.node == node.id for port in read.difference(self.lowering.features)):
                self.tail.insert(0, node)
                read.update(node.inputs)
        handed = read.intersection(self.lowering.features)
        readers = (node for node in self.tail if node.type != "ShapeOf")
        valued = set(self.lowering.results).union(*(node.inputs for node in readers))
        self.ports: list[Port] = sorted(handed & valued or handed)
        self.measured: list[Port] = sorted(handed.difference(self.ports))


class TailedNetwork(BlockNetwork):
    """Gives the tail whole rows of the grid, as it may depend on positions and on the size.

    Outside the blocks, the features that it gets are zero. Guided+ dims only the engine's part.
    """

    block = BLOCK
    halo = 1 << 20  # an unknown operator may reach anywhere
    pools_globally = fills_grid = True

    def __init__(
        self,
        ir: tuple[bytes, bytes],
        normalisation: Normalisation,
        settings: TailSettings,
        channels: int,
        threads: int,
        int8: bool,
        background: float = 0.0,
    ) -> None:
        self.background = background
        self.outputs, self.bytes_per_block = [(channels, settings.side)], settings.bytes_per_block
        self._by_rows = settings.by_rows
        self._whole: DenseRunner | None = None
        if settings.whole:
            self._whole = DenseRunner(ir, normalisation, settings.side, threads)
            return
        cut = Cut(ir, normalisation)
        self._front = Network(*ir, normalisation, ports=cut.ports, int8=int8, background=background)
        self._measured = [cut.lowering.features[port] for port in cut.measured]
        with model_errors():
            self._tail = Request(_tail_of(read_model(*ir), cut), settings.side, threads)

    def run(
        self,
        image: np.ndarray,
        blocks: np.ndarray,
        pool: ThreadPool,
        *,
        wanted: int | None = None,
        as_bytes: bool = False,
        dimmed: np.ndarray | None = None,
        **unused: object,
    ) -> list[np.ndarray]:
        if self._whole is not None:
            maps = self._whole.run(image, blocks[:wanted], as_bytes)
        else:
            grid, features = grid_shape(image), self._front.run(image, blocks, pool, dimmed=dimmed)
            if self._by_rows:
                maps = self._in_bands(features, blocks, grid[1], as_bytes)[:wanted]
            else:
                maps = self._finish(features, blocks, grid, wanted, as_bytes)
        if maps.shape[1] != self.outputs[0][0]:
            raise ModelError(
                f"the decoder reads {self.outputs[0][0]} maps, but detector.xml gives "
                f"{maps.shape[1]}"
            )
        return [maps]

    def _in_bands(
        self, features: list[np.ndarray], blocks: np.ndarray, columns: int, as_bytes: bool
    ) -> np.ndarray:
        """The rows that have blocks, always as many at once: OpenVINO is slow on a new shape."""
        bands, rows = np.divmod(np.unique(blocks[:, 0], return_inverse=True)[1], BAND_ROWS)
        places, parts = np.column_stack([rows, blocks[:, 1]]), []
        for band in range(bands.max(initial=0) + 1):
            own = bands == band
            given = [feature[own] for feature in features]
            parts.append(self._finish(given, places[own], (BAND_ROWS, columns), None, as_bytes))
        return np.concatenate(parts)[bands.argsort(kind="stable").argsort()]

    def _finish(
        self,
        features: list[np.ndarray],
        blocks: np.ndarray,
        grid: tuple[int, int],
        wanted: int | None,
        as_bytes: bool,
    ) -> np.ndarray:
        planes = [_spread(part, blocks, grid) for part in features]
        for feature in self._measured:
            sides = (count * feature.side for count in grid)
            planes.append(np.empty((1, feature.channels, *sides), np.float32))
        return self._tail.maps(planes, grid, blocks[:wanted], as_bytes)


def _tail_of(model: Any, cut: Cut) -> Any:
    openvino = import_openvino()
    by_name = {node.get_friendly_name(): node for node in model.get_ops()}
    if len(by_name) != len(model.get_ops()):
        raise ModelError("two layers of detector.xml share a name; convert the model again")
    inputs = []
    for port in cut.ports + cut.measured:
        feature = by_name[cut.nodes[port.node].name].output(port.output)
        given = openvino.op.Parameter(feature.get_element_type(), feature.get_partial_shape())
        for reader in feature.get_target_inputs():
            reader.replace_source_output(given.output(0))
        inputs.append(given)
    return openvino.Model(model.get_results(), inputs)


def _spread(features: np.ndarray, blocks: np.ndarray, grid: tuple[int, int]) -> np.ndarray:
    """From (blocks, channels, side, side) to (1, channels, height, width)."""
    _, channels, side, _ = features.shape
    planes = np.zeros((channels, grid[0], side, grid[1], side), np.float32)
    planes[:, blocks[:, 0], :, blocks[:, 1]] = features
    return planes.reshape(1, channels, grid[0] * side, grid[1] * side)
