"""Networks on OpenVINO, unmasked, behind the engine's interface."""

import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.geometry.blocks import BLOCK, grid_shape
from gtd_sdk.network.engine import Network, Normalisation
from gtd_sdk.network.interface import BlockNetwork
from gtd_sdk.network.runtime import Request, import_openvino, model_errors, read_model, usable


class DenseRunner:
    """A whole network that takes a rectangle of an image, and gives the maps of some blocks."""

    def __init__(
        self, ir: tuple[bytes, bytes], normalisation: Normalisation, side: int, threads: int
    ) -> None:
        openvino = import_openvino()
        with model_errors():
            steps = openvino.preprocess.PrePostProcessor(read_model(*ir))
            pixels = steps.input()
            pixels.tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
            pixels.model().set_layout(openvino.Layout("NCHW"))
            pixels.preprocess().convert_element_type(openvino.Type.f32)
            pixels.preprocess().mean(list(normalisation.mean))
            pixels.preprocess().scale([1 / scale for scale in normalisation.scale])
            self._request = Request(steps.build(), side, threads)
        # Not left to OpenVINO, whose reversal of channels gives wrong maps for some graphs.
        self._from_bgr = 1 if normalisation.channels == "bgr" else -1
        self._padding = np.round(normalisation.mean).clip(0, 255)

    def run(self, image: np.ndarray, blocks: np.ndarray, as_bytes: bool) -> np.ndarray:
        rows, columns = grid = grid_shape(image)
        height, width = image.shape[:2]
        padded = np.empty((1, rows * BLOCK, columns * BLOCK, 3), np.uint8)
        padded[0, :height, :width] = image[..., :: self._from_bgr]
        padded[0, height:] = padded[0, :, width:] = self._padding
        return self._request.maps([padded], grid, blocks, as_bytes)


class DenseNetwork(BlockNetwork):
    """`guided=False`: runs the rectangle around the blocks. `twin` is the network on the engine.

    The twin also stands in, on the full mask, where OpenVINO is missing or cannot run.
    """

    def __init__(
        self, ir: tuple[bytes, bytes], normalisation: Normalisation, twin: Network, threads: int
    ) -> None:
        self.block, self.halo, self.outputs = twin.block, twin.halo, twin.outputs
        self.bytes_per_block, self.pools_globally = twin.bytes_per_block, twin.pools_globally
        self._twin = twin
        if usable():
            self._runner = DenseRunner(ir, normalisation, self.outputs[0][1], threads)

    def run(
        self,
        image: np.ndarray,
        blocks: np.ndarray,
        pool: ThreadPool,
        *,
        wanted: int | None = None,
        as_bytes: bool = False,
        **unused: object,
    ) -> list[np.ndarray]:
        if not usable():
            return self._twin.run(image, blocks, pool, wanted=wanted, as_bytes=as_bytes)
        first, last = blocks.min(0), blocks.max(0) + 1
        (top, left), (bottom, right) = first * self.block, last * self.block
        return [self._runner.run(image[top:bottom, left:right], blocks[:wanted] - first, as_bytes)]
