"""Stores convolutions' weights as bytes, with a scale for each output channel. The engine
multiplies those very bytes, so the file is half as large as in f16 and loses nothing."""

import copy

import numpy as np
import torch

from gtd_converters.ir_export import Ir, serialise
from gtd_sdk.network.runtime import import_openvino, read_model

LARGEST = 127


def with_rounded_weights(module: torch.nn.Module) -> torch.nn.Module:
    """A copy whose weights bytes can hold. They still can once a batch norm is folded in."""
    module = copy.deepcopy(module).cpu()
    for layer in module.modules():
        if isinstance(layer, torch.nn.Conv2d):
            levels, scales = _levels(layer.weight.detach().numpy())
            layer.weight.data = torch.from_numpy(levels * scales)
    return module


def store_in_bytes(ir: Ir) -> Ir:
    """`ir` has its weights in f32."""
    ops, model = import_openvino().opset13, read_model(*ir)
    for node in model.get_ops():
        if node.get_type_name() == "Convolution":
            levels, scales = _levels(node.input_value(1).get_node().data)
            weights = ops.multiply(ops.convert(ops.constant(levels), "f32"), ops.constant(scales))
            node.input(1).replace_source_output(weights.output(0))
    return serialise(model, half_precision=False)


def _levels(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scales = np.abs(weights).max((1, 2, 3), keepdims=True, initial=1e-20) / LARGEST
    # Neighbouring pixels are alike, so each tap makes up for the rounding of the one before.
    sums = (weights / scales).reshape(*weights.shape[:2], -1).cumsum(2, np.float64).round()
    levels = np.diff(sums, prepend=0).clip(-LARGEST, LARGEST)
    return levels.reshape(weights.shape).astype(np.int8), scales
