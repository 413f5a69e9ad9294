"""Rules for operators that slide a window: convolution, transposed convolution and pooling."""

from dataclasses import replace

import numpy as np

from gtd_sdk.network.lowering.builder import MAX_KERNEL_SPAN, Builder, Feature, Rule
from gtd_sdk.network.lowering.layout import shuffle
from gtd_sdk.network.lowering.program import GLOBAL, Layer


def _pair(
    builder: Builder, key: str, default: str | None = None, least: int = 1
) -> tuple[int, ...]:
    values = builder.node.integers(key, default)
    if len(values) != 2 or not all(least <= value <= MAX_KERNEL_SPAN for value in values):
        builder.refuse(f"its '{key}' are {values}, not two of {least} to {MAX_KERNEL_SPAN}")
    return values


def _stride(builder: Builder) -> int:
    vertical, horizontal = _pair(builder, "strides")
    if vertical != horizontal:
        builder.refuse(f"its strides {vertical} and {horizontal} differ")
    return vertical


def _spans(builder: Builder, kernel: tuple[int, ...]) -> list[int]:
    dilation = _pair(builder, "dilations", "1, 1")
    spans = [(size - 1) * step + 1 for size, step in zip(kernel, dilation, strict=True)]
    if not all(1 <= span <= MAX_KERNEL_SPAN for span in spans):
        builder.refuse(f"its kernel spans {spans} pixels, not 1 to {MAX_KERNEL_SPAN}")
    return spans


def _pads(builder: Builder, axis: int, span: int, stride: int) -> tuple[int, int]:
    mode, total = builder.node.text("auto_pad", "explicit"), max(span - stride, 0)
    if mode in ("explicit", "notset"):
        begin, end = (_pair(builder, key, least=0)[axis] for key in ("pads_begin", "pads_end"))
        return begin, end
    if mode not in ("valid", "same_upper", "same_lower"):
        builder.node.fail(f"its padding is '{mode}'")
    begin = (total + (mode == "same_lower")) // 2
    return (0, 0) if mode == "valid" else (begin, total - begin)


def _window(builder: Builder, operation: str, kernel: tuple[int, ...]) -> Layer:
    """The layer's geometry, provided that each block of the input gives one of the output."""
    feature, strides = builder.feature(), _pair(builder, "strides")
    # A dense convolution may stride down a whole block, which leaves one row of each.
    folds = (
        strides[0] == (1 if feature.flat else feature.side) and builder.node.type == "Convolution"
    )
    flat = folds and (feature.flat or strides[0] != strides[1])
    stride = strides[1] if flat else _stride(builder)
    if feature.flat and not flat:
        builder.refuse("it strides over several rows of blocks")
    if feature.side % stride or (feature.side == GLOBAL and kernel != (1, 1)):
        builder.refuse(f"its stride of {stride} does not divide a block, here {feature.side} wide")
    rounds_up = builder.node.text("rounding_type", "floor") != "floor"
    pad = []
    for axis, span in enumerate(_spans(builder, kernel)):
        begin, end = _pads(builder, axis, span, strides[axis])
        slack = begin + end - span + (strides[axis] - 1 if rounds_up else 0)
        if slack // strides[axis] != -1:
            builder.refuse("its padding does not make its output the input's size over its stride")
        pad.append(begin)
    return Layer(
        operation,
        (feature.layer,),
        feature.channels,
        feature.side // stride,
        kernel=kernel,
        dilation=_pair(builder, "dilations", "1, 1"),
        pad=tuple(pad),
        flat=flat,
    )


def _grouped_weights(builder: Builder, inputs_axis: int) -> np.ndarray:
    """The weights with an axis for groups in front."""
    feature, weights = builder.feature(), builder.constant(1)
    if not builder.node.type.startswith("Group"):
        weights = weights[None]
    if weights.ndim != 5 or len(weights) * weights.shape[inputs_axis] != feature.channels:
        builder.node.fail(
            f"weights of shape {weights.shape} do not fit {feature.channels} channels"
        )
    return weights


def _with_weights(layer: Layer, weights: np.ndarray) -> Layer:
    """`weights` is (groups, outputs, inputs, y, x)."""
    flat = weights.astype(np.float32, copy=False).reshape(-1, *weights.shape[2:])
    bias = np.zeros(len(flat), np.float32)
    return replace(layer, channels=len(flat), groups=len(weights), weights=flat, bias=bias)


def _convolution(builder: Builder) -> Feature:
    weights = _grouped_weights(builder, inputs_axis=2)
    return builder.emit(_with_weights(_window(builder, "convolution", weights.shape[3:]), weights))


def _transposed_convolution(builder: Builder) -> Feature:
    """A convolution gives each input pixel's stride x stride outputs; a shuffle places them."""
    feature, stride = builder.spatial_feature(), _stride(builder)
    weights = _grouped_weights(builder, inputs_axis=1)
    if len(builder.inputs) > 2 or builder.node.text("auto_pad", "explicit").startswith("same"):
        builder.refuse("its padding is not explicit")
    taps, pad = [], []
    for axis, span in enumerate(_spans(builder, weights.shape[3:])):
        begin, end = _pads(builder, axis, span, stride)
        if span - begin - end + _pair(builder, "output_padding", "0, 0", least=0)[axis] != stride:
            builder.refuse("its padding does not make its output the input's size times its stride")
        # Tap k takes input pixel i to output pixel i * stride + k * dilation - begin.
        places = np.arange(0, span, _pair(builder, "dilations")[axis]) - begin
        offsets = -(places // stride)
        pad.append(-min(int(offsets.min()), 0))
        taps.append((places % stride, offsets + pad[-1]))
    kernel = tuple(
        max(int(offsets.max()), before) + 1 for (_, offsets), before in zip(taps, pad, strict=True)
    )
    groups, inputs, outputs = weights.shape[:3]
    builder.reserve(groups * inputs * outputs * stride**2 * kernel[0] * kernel[1])
    spread = np.zeros((groups, outputs, stride, stride, inputs, *kernel), np.float32)
    (row_phases, rows), (column_phases, columns) = taps
    spread[:, :, row_phases[:, None], column_phases, :, rows[:, None], columns] = weights.transpose(
        3, 4, 0, 2, 1
    )
    if groups == 1:  # a shuffle is faster with each position's channels side by side
        spread = np.moveaxis(spread, 1, 3)
    layer = Layer("convolution", (feature.layer,), 0, feature.side, kernel=kernel, pad=tuple(pad))
    phases = builder.emit(_with_weights(layer, spread.reshape(groups, -1, inputs, *kernel)))
    return shuffle(builder, phases, stride, depth_first=groups > 1)


def _average_pool(builder: Builder) -> Feature:
    layer = _window(builder, "convolution", _pair(builder, "kernel"))
    stride, spans = _stride(builder), _spans(builder, layer.kernel)
    if any(layer.pad) or max(spans) > stride:
        rounds_up = builder.node.text("rounding_type", "floor") != "floor"
        if builder.node.flag("exclude-pad") or rounds_up:
            builder.refuse("its divisor changes at the border")
    area = layer.kernel[0] * layer.kernel[1]
    builder.reserve(layer.channels * area)
    weights = np.full((layer.channels, 1, 1, *layer.kernel), 1 / area, np.float32)
    return builder.emit(_with_weights(layer, weights))


RULES: dict[str, Rule] = {
    "AvgPool": _average_pool,
    "Convolution": _convolution,
    "ConvolutionBackpropData": _transposed_convolution,
    "GroupConvolution": _convolution,
    "GroupConvolutionBackpropData": _transposed_convolution,
    "MaxPool": lambda builder: builder.emit(_window(builder, "max_pool", _pair(builder, "kernel"))),
}
