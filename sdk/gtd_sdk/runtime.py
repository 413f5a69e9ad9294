"""OpenVINO, imported without its telemetry and set up to behave inside someone else's process."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

_OPT_OUT = "OPENVINO_TELEMETRY_OPTOUT"
_changing_environment = threading.RLock()
_first_process: int | None = None


@contextmanager
def telemetry_off() -> Iterator[None]:
    """Importing OpenVINO and converting with it both send events and write an id at home."""
    with _changing_environment:
        before = os.environ.get(_OPT_OUT)
        os.environ[_OPT_OUT] = "1"
        try:
            yield
        finally:
            if before is None:
                del os.environ[_OPT_OUT]
            else:
                os.environ[_OPT_OUT] = before


def import_openvino() -> ModuleType:
    with telemetry_off():
        import openvino
    return openvino


def usable() -> bool:
    """False in the fork of a process that ran OpenVINO: its threads are gone, and it would hang."""
    return _first_process in (None, os.getpid())


def compile_model(model: Any, threads: int) -> Any:
    global _first_process
    _first_process = _first_process or os.getpid()
    settings = {
        "INFERENCE_PRECISION_HINT": "f32",  # it would pick bf16 or f16 where the CPU has them
        "INFERENCE_NUM_THREADS": threads,
        "ENABLE_CPU_PINNING": False,
        # One entry for each layer and input shape: the default of 5,000 grows like a leak.
        "CPU_RUNTIME_CACHE_CAPACITY": "400",
    }
    return import_openvino().Core().compile_model(model, "CPU", settings)
