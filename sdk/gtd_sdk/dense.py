"""A whole network on OpenVINO, unmasked, behind the engine's interface: `guided=False`."""

import threading

import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.errors import ModelError
from gtd_sdk.network import Normalisation
from gtd_sdk.runtime import compile_model, import_openvino, usable
from gtd_sdk.tiling import BlockNetwork


class DenseNetwork:
    """Runs the rectangle around the given blocks. `twin` is the same network on the engine.

    The twin also stands in, on the full mask, in a forked worker where OpenVINO cannot run.
    """

    def __init__(
        self,
        xml: bytes,
        weights: bytes,
        normalisation: Normalisation,
        twin: BlockNetwork,
        threads: int,
    ) -> None:
        self.block, self.halo, self.outputs = twin.block, twin.halo, twin.outputs
        self.bytes_per_block, self._twin = twin.bytes_per_block, twin
        self._ir, self._normalisation, self._threads = (xml, weights), normalisation, threads
        order = slice(None, None, 1 if normalisation.channels == "bgr" else -1)
        self._padding = np.round(normalisation.mean[order]).clip(0, 255)
        if usable():
            self._compile()

    def _compile(self) -> None:
        openvino = import_openvino()
        try:
            steps = openvino.preprocess.PrePostProcessor(openvino.Core().read_model(*self._ir))
            pixels = steps.input()
            pixels.tensor().set_element_type(openvino.Type.u8).set_layout(openvino.Layout("NHWC"))
            pixels.model().set_layout(openvino.Layout("NCHW"))
            pixels.preprocess().convert_element_type(openvino.Type.f32)
            if self._normalisation.channels == "rgb":
                pixels.preprocess().reverse_channels()
            pixels.preprocess().mean(list(self._normalisation.mean))
            pixels.preprocess().scale([1 / scale for scale in self._normalisation.scale])
            self._request = compile_model(steps.build(), self._threads).create_infer_request()
        except RuntimeError as error:
            raise ModelError(f"OpenVINO cannot load the detector: {error}") from error
        self._lock = threading.Lock()  # a request serves one call, and its outputs are views

    def run(
        self,
        image: np.ndarray,
        blocks: np.ndarray,
        pool: ThreadPool,
        *,
        wanted: int | None = None,
        as_bytes: bool = False,
    ) -> list[np.ndarray]:
        if not usable():
            return self._twin.run(image, blocks, pool, wanted=wanted, as_bytes=as_bytes)
        first, last = blocks.min(0), blocks.max(0) + 1
        (top, left), (bottom, right) = first * self.block, last * self.block
        window = image[top:bottom, left:right]
        height, width = window.shape[:2]
        padded = np.empty((1, bottom - top, right - left, 3), np.uint8)
        padded[0, :height, :width] = window
        padded[0, height:] = padded[0, :, width:] = self._padding

        rows, columns = (blocks[:wanted] - first).T
        with self._lock:
            planes = self._request.infer([padded], share_inputs=True, share_outputs=True).values()
            maps = [
                plane.reshape(channels, -1, side, last[1] - first[1], side)[:, rows, :, columns]
                for plane, (channels, side) in zip(planes, self.outputs, strict=True)
            ]
        if as_bytes:
            return [(cut.clip(0, 1) * 255 + 0.5).astype(np.uint8, order="C") for cut in maps]
        return maps
