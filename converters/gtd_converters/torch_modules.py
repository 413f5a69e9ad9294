"""A torch module to checked IR."""

import copy

import numpy as np
import torch

from gtd_converters.ir_export import Ir, torch_to_ir
from gtd_converters.parity import check_parity
from gtd_sdk.network import Normalisation


def convert_module(module: torch.nn.Module, normalisation: Normalisation, block: int) -> Ir:
    """torch, then ONNX, then IR with f16 weights, which must give the module's own maps."""
    module = copy.deepcopy(module).cpu().eval()

    def reference(image: np.ndarray) -> np.ndarray:
        with torch.no_grad():
            return module(torch.from_numpy(image)).numpy()

    ir = torch_to_ir(module, block, half_precision=True)
    check_parity(ir, reference, normalisation, block)
    return ir
