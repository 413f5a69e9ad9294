"""OpenVINO, imported without its telemetry and set up to behave inside someone else's process."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from types import ModuleType
from typing import Any

import numpy as np

from gtd_sdk.errors import GtdError, ModelError

# openvino-telemetry knows the first from 2026.5.0, which we require. But pip lets another package
# bring an older one, and those heed the second.
_SILENCERS = {"OPENVINO_TELEMETRY_OPTOUT": "1", "CI": "true"}
_changing_environment = threading.RLock()
_first_process: int | None = None


@contextmanager
def telemetry_off() -> Iterator[None]:
    """Importing OpenVINO and converting with it both send events and write an id at home."""
    with _changing_environment:
        before = {name: os.environ[name] for name in _SILENCERS if name in os.environ}
        os.environ.update(_SILENCERS)
        try:
            yield
        finally:
            for name in _SILENCERS.keys() - before.keys():
                del os.environ[name]
            os.environ.update(before)


def import_openvino() -> ModuleType:
    if not _is_installed():
        raise ModelError("this model needs OpenVINO: pip install 'gtd-sdk[openvino]'")
    with telemetry_off():
        import openvino
    return openvino


@cache
def _is_installed() -> bool:
    return find_spec("openvino") is not None


def is_unused() -> bool:
    return _first_process is None


def usable() -> bool:
    """False without OpenVINO, and in the fork of a process that ran it, where it would hang."""
    return _is_installed() and _first_process in (None, os.getpid())


def _require_usable() -> None:
    if _is_installed() and not usable():
        raise GtdError(
            "this model needs OpenVINO, which hangs in the fork of a process that has used it; "
            'start workers with multiprocessing.get_context("spawn"), or load the model only '
            "after the fork"
        )


@contextmanager
def model_errors(subject: str = "OpenVINO cannot run the detector") -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        # Most lines only name places in OpenVINO's own source.
        cause = " ".join(line for line in str(error).splitlines() if line and "src/" not in line)
        raise ModelError(f"{subject}: {cause or error}") from error


def read_model(xml: bytes, weights: bytes) -> Any:
    _require_usable()
    return import_openvino().Core().read_model(xml, weights)


def compile_model(model: Any, threads: int) -> Any:
    global _first_process
    _require_usable()
    _first_process = _first_process or os.getpid()
    settings = {
        "INFERENCE_PRECISION_HINT": "f32",  # it would pick bf16 or f16 where the CPU has them
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,
        # One entry for each layer and input shape: the default of 5,000 grows like a leak.
        "CPU_RUNTIME_CACHE_CAPACITY": "400",
    }
    return import_openvino().Core().compile_model(model, "CPU", settings)


class Request:
    """A compiled model whose output has `side` samples a block's side. Threads take turns."""

    def __init__(self, model: Any, side: int, threads: int) -> None:
        self._request = compile_model(model, threads).create_infer_request()
        self._side = side
        self._lock = threading.Lock()  # a request serves one call, and its outputs are views

    def maps(
        self, inputs: list[np.ndarray], grid: tuple[int, int], blocks: np.ndarray, as_bytes: bool
    ) -> np.ndarray:
        """The output on these blocks of the grid, as (blocks, channels, side, side)."""
        _require_usable()
        (rows, columns), side = grid, self._side
        with self._lock, model_errors():
            planes = self._request.infer(inputs, share_inputs=True, share_outputs=True)[0]
            if planes.shape[2:] != (rows * side, columns * side):
                raise ModelError(
                    f"the detector gives maps of shape {planes.shape} for {rows}x{columns} blocks, "
                    f"not {side} samples a block; convert it again with a fixed --size"
                )
            maps = planes.reshape(-1, rows, side, columns, side)[:, blocks[:, 0], :, blocks[:, 1]]
        return (maps.clip(0, 1) * 255 + 0.5).astype(np.uint8, order="C") if as_bytes else maps
