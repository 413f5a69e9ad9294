"""Rules for operators that move pixels: joining, splitting, resizing and depth to space."""

from dataclasses import replace

import numpy as np

from gtd_sdk.network.lowering.builder import MAX_SIDE, Builder, Feature, Rule, Value
from gtd_sdk.network.lowering.program import GLOBAL, Layer
from gtd_sdk.network.lowering.shapes import has_only_numbers, join

# Where a pixel's position lies within it, for each way of mapping coordinates.
CENTRES = {"asymmetric": 0.0, "half_pixel": 0.5, "pytorch_half_pixel": 0.5}
# The (coordinates, rounding) under which nearest resizing repeats each pixel in place.
REPEATING = {
    *(
        (mapping, rounding)
        for mapping in ("asymmetric", "tf_half_pixel_for_nn")
        for rounding in ("floor", "simple")
    ),
    *(
        (mapping, rounding)
        for mapping in ("half_pixel", "pytorch_half_pixel")
        for rounding in ("round_prefer_floor", "round_prefer_ceil")
    ),
}


def shuffle(builder: Builder, feature: Feature, factor: int, depth_first: bool) -> Feature:
    channels, side = feature.channels // factor**2, feature.side * factor
    return builder.emit(Layer("shuffle", (feature.layer,), channels, side, depth_first=depth_first))


def _depth_to_space(builder: Builder) -> Feature:
    feature, (factor,) = builder.spatial_feature(), builder.node.integers("block_size", "1")
    if factor < 1 or feature.channels % factor**2:
        builder.node.fail(f"{feature.channels} channels do not fill squares of side {factor}")
    return shuffle(builder, feature, factor, builder.node.text("mode") == "depth_first")


def _concat(builder: Builder) -> Value:
    (axis,) = builder.node.integers("axis")
    if has_only_numbers(builder):
        return join(builder, axis)
    parts = [builder.feature(index) for index in range(len(builder.inputs))]
    if axis not in (1, -3) or len({part.side for part in parts}) > 1:
        builder.refuse("it does not join the channels of maps of one size")
    sources, channels = tuple(part.layer for part in parts), sum(part.channels for part in parts)
    return builder.emit(Layer("concat", sources, channels, parts[0].side))


def _split(builder: Builder) -> list[Feature]:
    feature, (count,) = builder.feature(), builder.node.integers("num_splits")
    if builder.axes(1) != [1] or count < 1 or feature.channels % count:
        builder.refuse("it does not divide the channels evenly")
    builder.reserve(feature.channels**2)
    pickers = np.split(np.eye(feature.channels, dtype=np.float32), count)
    return [builder.mix(feature.layer, feature.side, picker) for picker in pickers]


def _resized_side(builder: Builder, feature: Feature) -> int:
    node = builder.node
    if node.version not in ("opset4", "opset11"):
        builder.refuse(f"it is of {node.version}")
    by_scales = node.text("shape_calculation_mode") == "scales"
    target_input, axes_input = (1 + by_scales, 3) if node.version == "opset4" else (1, 2)
    axes = builder.axes(axes_input) if len(builder.inputs) > axes_input else [0, 1, 2, 3]
    shape = np.array(feature.shape, np.float64)
    if by_scales:
        shape[axes] *= builder.constant(target_input)
    else:
        shape[axes] = builder.numbers(target_input)
    sides = {
        replace(feature, side=1 << power).shape: 1 << power
        for power in range(MAX_SIDE.bit_length())
    }
    if sides.get(tuple(shape), -1) < feature.side:
        builder.refuse("it does not enlarge height and width by one power of two")
    return sides[tuple(shape)]


def _interpolate(builder: Builder) -> Feature:
    node, feature = builder.node, builder.feature()
    side, mode = _resized_side(builder, feature), node.text("mode")
    mapping = node.text("coordinate_transformation_mode", "half_pixel")
    rounding = node.text("nearest_mode", "round_prefer_floor")
    if any(node.integers("pads_begin", "") + node.integers("pads_end", "")):
        builder.refuse("it pads its input")
    if feature.side in (GLOBAL, side) or (mode == "nearest" and (mapping, rounding) in REPEATING):
        return builder.emit(Layer("concat", (feature.layer,), feature.channels, side))
    if mode not in ("linear", "linear_onnx") or mapping not in CENTRES:
        builder.refuse(f"it resizes by {mode} with {mapping} coordinates")
    centre = (CENTRES[mapping], 0.0)
    return builder.emit(
        Layer("bilinear", (feature.layer,), feature.channels, side, parameters=centre)
    )


RULES: dict[str, Rule] = {
    "Concat": _concat,
    "DepthToSpace": _depth_to_space,
    "Interpolate": _interpolate,
    "Split": _split,
}
