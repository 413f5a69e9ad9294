"""Checks that a graph is a detector's, trims it to its maps, and counts its arithmetic."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from gtd_converters.ir_export import Ir
from gtd_converters.settings import Description
from gtd_sdk.detection.decoders import Decoder
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.network.runtime import import_openvino, model_errors, read_model

NOT_A_DETECTOR = "this is not a text detector that can be converted"


def input_size(model: Any) -> tuple[int, int] | None:
    """The width and height, if the model takes only one size."""
    shapes = [given.get_partial_shape() for given in model.inputs]
    image = import_openvino().PartialShape([-1, 3, -1, -1])
    if len(shapes) != 1 or not shapes[0].compatible(image) or not model.input().element_type.real:
        takes = ", ".join(f"{i.element_type.to_string()} {i.partial_shape}" for i in model.inputs)
        raise ModelError(
            f"{NOT_A_DETECTOR}: it takes {takes or 'nothing'}, not one float image of shape "
            "[1,3,height,width] or [1,height,width,3]"
        )
    if shapes[0].rank.is_dynamic or shapes[0][2].is_dynamic or shapes[0][3].is_dynamic:
        return None
    return shapes[0][3].get_length(), shapes[0][2].get_length()


def _chosen(outputs: list[np.ndarray], description: Description) -> list[int]:
    """The outputs that hold the maps, in the order in which the decoder reads them."""
    index, sizes = description.output or 0, {output.shape[2:] for output in outputs}
    if description.decoder == "east" and description.output is None and len(sizes) == 1:
        channels = [output.shape[1] for output in outputs if output.ndim == 4]
        if sorted(channels) == [1, 5]:
            return [channels.index(1), channels.index(5)]
    if not 0 <= index < len(outputs) or (description.output is None and len(outputs) > 1):
        shapes = ", ".join(f"{place}: {output.shape}" for place, output in enumerate(outputs))
        raise ModelError(f"the model's outputs are {shapes}; choose the text map with --output")
    return [index]


def pick_maps(outputs: list[np.ndarray], description: Description) -> np.ndarray:
    """From the source's outputs, the (1, channels, rows, columns) that `trim` leaves."""
    parts = [outputs[index].astype(np.float32) for index in _chosen(outputs, description)]
    maps, channel = np.concatenate(parts, 1) if len(parts) > 1 else parts[0], description.channel
    if maps.ndim not in (3, 4) or len(maps) != 1:
        raise ModelError(f"{NOT_A_DETECTOR}: it gives {maps.shape}, not a map of the image")
    maps = maps if maps.ndim == 4 else maps[None]
    if channel is not None:
        if not 0 <= channel < maps.shape[1]:
            raise ModelError(f"--channel is {channel}, but the output has {maps.shape[1]} channels")
        maps = maps[:, [channel]]
    return (1 + np.tanh(maps / 2)) / 2 if description.logits else maps


def block_side(maps: np.ndarray, image: np.ndarray, decoder: Decoder) -> int:
    """The samples along one block's side. Raises ModelError unless these are a detector's maps."""
    height, width = image.shape[:2]
    side = maps.shape[2] * BLOCK // height
    covered = (height // BLOCK * side, width // BLOCK * side)
    if side not in (1, 2, 4, 8, 16, 32) or maps.shape[2:] != covered:
        raise ModelError(
            f"{NOT_A_DETECTOR}: for an image of {width}x{height} it gives {maps.shape}, not a map "
            "of the image at 1/1 to 1/32 of its size"
        )
    if maps.shape[1] != decoder.channels:
        raise ModelError(
            f"the model gives {maps.shape[1]} maps, and the decoder reads {decoder.channels}; "
            "if it is a text detector, choose its text map with --channel"
        )
    scores = maps[:, : decoder.score_channels]
    if not (scores.min() >= -1e-3 and scores.max() <= 1 + 1e-3):
        raise ModelError(
            f"the model's map runs from {scores.min():.3g} to {scores.max():.3g}, so it is not a "
            "probability; if it is a text detector that lacks its last sigmoid, give --logits"
        )
    return side


def trim(model: Any, description: Description, outputs: list[np.ndarray]) -> Any:
    """The model for one f32 image, with only the maps that the decoder reads."""
    openvino = import_openvino()
    ops = openvino.opset13
    width, height = input_size(model) or (-1, -1)
    model.reshape([1, 3, height, width])
    chosen = _chosen(outputs, description)
    source_shape = outputs[chosen[0]].shape
    parts = [model.get_results()[index].input_value(0) for index in chosen]
    maps = ops.concat(parts, 1).output(0) if len(parts) > 1 else parts[0]
    if maps.get_element_type() != openvino.Type.f32:
        maps = ops.convert(maps, "f32")
    if len(source_shape) == 3:
        maps = ops.unsqueeze(maps, np.array([0], np.int64))
    if description.channel is not None:
        # As a convolution, because the engine runs that.
        picker = np.eye(source_shape[-3], dtype=np.float32)[[description.channel], :, None, None]
        maps = ops.convolution(maps, picker, [1, 1], [0, 0], [0, 0], [1, 1])
    if description.logits:
        maps = ops.sigmoid(maps)
    steps = openvino.preprocess.PrePostProcessor(
        openvino.Model([ops.result(maps)], model.get_parameters())
    )
    steps.input().tensor().set_element_type(openvino.Type.f32)
    return steps.build()


@dataclass(frozen=True)
class Workload:
    products: Counter[str]  # the multiply-accumulates of each layer, by its name
    bytes_per_block: int  # an estimate: three of the largest tensor


def workload(ir: Ir, image: np.ndarray) -> Workload:
    height, width = image.shape[:2]
    with model_errors():
        model = read_model(*ir)
        model.reshape([1, 3, height, width])
    products, largest = Counter[str](), 0
    varying = {model.get_parameters()[0].get_name()}
    for node in model.get_ordered_ops():
        sources = node.input_values()
        if not any(source.get_node().get_name() in varying for source in sources):
            continue
        varying.add(node.get_name())
        ports = [*sources, *node.outputs()]
        if all(port.get_partial_shape().is_static for port in ports):
            *inputs, result = (list(port.get_shape()) for port in ports[: len(sources) + 1])
            products[node.get_friendly_name()] = _products(node, inputs, result)
            largest = max(largest, math.prod(result))
    return Workload(products, 3 * 4 * largest * BLOCK**2 // (height * width))


def _products(node: Any, inputs: list[list[int]], result: list[int]) -> int:
    match node.get_type_name():
        case "Convolution" | "GroupConvolution":
            return math.prod(inputs[1]) * math.prod(result[2:])
        case "DeformableConvolution":
            return math.prod(inputs[2]) * math.prod(result[2:])
        case "ConvolutionBackpropData" | "GroupConvolutionBackpropData":
            return math.prod(inputs[1]) * math.prod(inputs[0][2:])
        case "MatMul":
            turned = node.get_attributes()["transpose_a"] and len(inputs[0]) > 1
            return math.prod(result) * inputs[0][-2 if turned else -1]
        case "ScaledDotProductAttention":
            return (math.prod(inputs[0]) + math.prod(result)) * inputs[1][-2]
        case "LSTMSequence" | "GRUSequence" | "RNNSequence":
            return math.prod(inputs[0][:2]) * (math.prod(inputs[-3]) + math.prod(inputs[-2]))
    return 0
