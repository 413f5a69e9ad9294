"""A torch module to checked IR: through ONNX, with f16 weights, giving the module's own maps."""

import copy

import numpy as np
import torch
from msgspec.structs import replace

from gtd_converters.byte_weights import store_in_bytes, with_rounded_weights
from gtd_converters.division import divide
from gtd_converters.graph import block_side
from gtd_converters.ir_export import Ir, torch_to_ir
from gtd_converters.parity import check_maps, network_input, probe_image
from gtd_sdk.detection.guidance import PATCH_PIXELS
from gtd_sdk.detection.settings import DetectorSettings, load_network
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.network import Network, Normalisation


def convert_guidance(module: torch.nn.Module, normalisation: Normalisation) -> Ir:
    return _for_the_engine(module, normalisation, PATCH_PIXELS)


def convert_for_blocks(
    module: torch.nn.Module, normalisation: Normalisation, in_bytes: bool = False
) -> Ir:
    """A verifier, a compass, a reader or an expert. `in_bytes` suits one that runs in integers."""
    return _for_the_engine(module, normalisation, BLOCK, in_bytes)


def convert_detector(
    module: torch.nn.Module, settings: DetectorSettings
) -> tuple[Ir, DetectorSettings]:
    """The settings come back with a tail, if OpenVINO must run a part."""
    ir, image, expected = _exported(module, settings.normalisation, BLOCK)
    exact = replace(settings, int8=False)
    tail = divide(ir, exact, block_side(expected, image, settings.decoder), image, expected).tail
    check_maps(load_network(ir, replace(exact, tail=tail), guided=True, threads=1), image, expected)
    return ir, replace(settings, tail=tail)


def _for_the_engine(
    module: torch.nn.Module, normalisation: Normalisation, block: int, in_bytes: bool = False
) -> Ir:
    module = with_rounded_weights(module) if in_bytes else module
    ir, image, expected = _exported(module, normalisation, block, half_precision=not in_bytes)
    ir = store_in_bytes(ir) if in_bytes else ir
    check_maps(Network(*ir, normalisation, block), image, expected)
    return ir


def _exported(
    module: torch.nn.Module, normalisation: Normalisation, block: int, half_precision: bool = True
) -> tuple[Ir, np.ndarray, np.ndarray]:
    module, image = copy.deepcopy(module).cpu().eval(), probe_image(384, 256)
    with torch.no_grad():
        expected = module(torch.from_numpy(network_input(image, normalisation))).numpy()
    return torch_to_ir(module, block, half_precision), image, expected
