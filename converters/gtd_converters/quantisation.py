"""Eight-bit weights and activations, by NNCF, for the layers that OpenVINO runs."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from gtd_converters.ir_export import Ir, serialise
from gtd_converters.parity import network_input
from gtd_converters.trial import Trial
from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.images import load_image
from gtd_sdk.network.runtime import model_errors, read_model, telemetry_off

LEAST_SPEED_UP = 1.1  # less is within the noise of a short timing
LEAST_AGREEMENT = 0.95


def quantise(
    ir: Ir, settings: DetectorSettings, masked_layers: frozenset[str], images: Sequence[Path]
) -> Ir:
    """Calibrates on the images. The engine's layers stay as they are."""

    def calibration_input(path: Path) -> np.ndarray:
        image = settings.sizing.levels(load_image(path), None)[0].image
        padding = [(0, -side % BLOCK) for side in image.shape[:2]]
        return network_input(np.pad(image, [*padding, (0, 0)], "edge"), settings.normalisation)

    with telemetry_off(), model_errors("NNCF cannot quantise the detector"):
        try:
            import nncf
        except ImportError as error:
            raise ModelError('--int8 needs NNCF: pip install "gtd-sdk[int8]"') from error
        nncf.set_log_level(logging.ERROR)
        quantised = nncf.quantize(
            read_model(*ir),
            nncf.Dataset(images, calibration_input),
            subset_size=len(images),
            ignored_scope=nncf.IgnoredScope(names=sorted(masked_layers), validate=False),
        )
        return serialise(quantised, half_precision=False)


def pays(trial: Trial) -> bool:
    """Whether int8, tried against f32, is faster and finds the same lines."""
    agrees = trial.lines > 0 and trial.agreement >= LEAST_AGREEMENT
    return agrees and trial.speed_up >= LEAST_SPEED_UP
