"""The peer: RapidOCR on OpenVINO, at its default settings unless it is to be shrunk."""

import os
from importlib.resources import files
from pathlib import Path
from typing import Any
from unittest.mock import patch

import cv2
import numpy as np

from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.network.runtime import import_openvino

import_openvino()  # before RapidOCR can import it with its telemetry on

from rapidocr import EngineType, RapidOCR  # noqa: E402
from rapidocr.inference_engine.openvino.device_config import CPUConfig  # noqa: E402

MODELS = Path(str(files("rapidocr"))) / "models"


def limit_to_avx2() -> None:
    """Whatever either side loads from now on runs as on a CPU with nothing newer."""
    os.environ["ONEDNN_MAX_CPU_ISA"] = "AVX2"
    # OpenVINO would still choose bf16 where the CPU has it, and then find no kernels.
    settings, in_floats = CPUConfig.get_config, {"INFERENCE_PRECISION_HINT": "f32"}
    patch.object(CPUConfig, "get_config", lambda self: settings(self) | in_floats).start()
    patch("gtd_sdk.network.engine.instruction_sets", lambda: ["avx2"]).start()


def rapidocr(threads: int, **more: Any) -> Any:
    settings = {f"{part}.engine_type": EngineType.OPENVINO for part in ("Det", "Cls", "Rec")}
    quiet = {"Global.log_level": "error", "EngineConfig.openvino.inference_num_threads": threads}
    return RapidOCR(params=settings | quiet | more)


class Peer:
    """Detection only. `model` is an ONNX file; by default the PP-OCRv6 small that RapidOCR ships.

    With `short_side`, the detector gets the image with that short side, or smaller if it came so.
    """

    def __init__(
        self, threads: int, model: Path | None = None, short_side: int | None = None
    ) -> None:
        settings: dict[str, Any] = {
            "Global.use_cls": False,
            "Global.use_rec": False,
            "Det.model_path": str(model or MODELS / "PP-OCRv6_det_small.onnx"),
        }
        if short_side:
            settings["Det.limit_side_len"] = BLOCK
        self._engine, self._short_side = rapidocr(threads, **settings), short_side

    def __call__(self, image: np.ndarray) -> list[np.ndarray]:
        ratio = min((self._short_side or np.inf) / min(image.shape[:2]), 1)
        if ratio < 1:
            # Averaging areas is slow at odd ratios, and needed only for large ones.
            method = cv2.INTER_AREA if ratio < 0.5 else cv2.INTER_LINEAR
            image = cv2.resize(image, None, fx=ratio, fy=ratio, interpolation=method)
        boxes = self._engine(image).boxes
        return [] if boxes is None else list(boxes / ratio)
