"""The peer: RapidOCR on OpenVINO, detection only, at its default settings."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from gtd_sdk.runtime import import_openvino

import_openvino()  # before RapidOCR can import it with its telemetry on

from rapidocr import EngineType, RapidOCR  # noqa: E402

MODELS = Path(str(files("rapidocr"))) / "models"


class Peer:
    """`model` is an ONNX file; by default the PP-OCRv6 small that RapidOCR ships."""

    def __init__(self, threads: int, model: Path | None = None) -> None:
        settings: dict[str, Any] = {
            "Global.use_cls": False,
            "Global.use_rec": False,
            "Global.log_level": "error",
            "Det.engine_type": EngineType.OPENVINO,
            "Det.model_path": str(model or MODELS / "PP-OCRv6_det_small.onnx"),
            "EngineConfig.openvino.inference_num_threads": threads,
        }
        self._engine = RapidOCR(params=settings)

    def __call__(self, image: np.ndarray) -> list[np.ndarray]:
        boxes = self._engine(image).boxes
        return [] if boxes is None else list(boxes)
