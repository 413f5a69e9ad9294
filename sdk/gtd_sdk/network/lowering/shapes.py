"""Rules for constants, and for the arithmetic on shapes that exporters leave in a graph."""

import math
from collections.abc import Callable

import numpy as np

from gtd_sdk.network.ir import ELEMENT_TYPES
from gtd_sdk.network.lowering.builder import Builder, Feature, Length, Rule, Sizes, Value


def has_only_numbers(builder: Builder) -> bool:
    return all(isinstance(value, np.ndarray | Sizes) for value in builder.inputs)


def _computed(builder: Builder, values: np.ndarray) -> Value:
    values = np.asarray(values)
    return Sizes(values) if any(isinstance(value, Sizes) for value in builder.inputs) else values


def fold(builder: Builder, function: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> Value:
    """Evaluates a binary operator now."""
    left, right = builder.numbers(0), builder.numbers(1)
    builder.reserve(math.prod(np.broadcast_shapes(left.shape, right.shape)))
    return _computed(builder, np.asarray(function(left, right)).astype(left.dtype))


def join(builder: Builder, axis: int) -> Value:
    parts = [builder.numbers(index) for index in range(len(builder.inputs))]
    builder.reserve(sum(part.size for part in parts))
    return _computed(builder, np.concatenate(parts, axis))


def _integers(builder: Builder, index: int) -> list[int]:
    values = builder.constant(index)
    if values.dtype.kind not in "iu" or values.size > 8:
        builder.refuse(f"its input {index} is not a few integers")
    return values.ravel().tolist()


def _const(builder: Builder) -> Value:
    if builder.node.constant is None:
        builder.refuse(f"its type is {builder.node.text('element_type')}")
    return builder.node.constant


def _convert(builder: Builder) -> Value:
    kind = builder.node.text("destination_type")
    if isinstance(builder.input(0), Feature) and kind == "f32":
        return builder.input(0)
    if kind not in ELEMENT_TYPES:
        builder.refuse(f"it converts to {kind}")
    builder.reserve(builder.numbers(0).size)
    return _computed(builder, builder.numbers(0).astype(ELEMENT_TYPES[kind]))


def _shape(value: Value) -> tuple[int, ...]:
    if isinstance(value, Length):
        return 1, 1, *value.feature.shape[2:]
    return value.values.shape if isinstance(value, Sizes) else value.shape


def _broadcast(builder: Builder) -> Value:
    value, target = builder.input(0), builder.numbers(1)
    # What is then divided by a length broadcasts it anyway.
    feature = value.feature if isinstance(value, Length) else builder.feature()
    if target.shape != (4,) or tuple(np.maximum(target, _shape(value))) != feature.shape:
        builder.refuse("it changes a shape")
    return value


def _gather(builder: Builder) -> Value:
    values, indices = builder.numbers(0), _integers(builder, 1)
    if values.ndim != 1:
        builder.refuse("it does not pick from a shape")
    return _computed(builder, values[indices].reshape(builder.constant(1).shape))


def _slice(builder: Builder) -> Value:
    node, values = builder.node, builder.numbers(0)
    bounds = [_integers(builder, index) for index in (1, 2, 3)]
    reshapes = any(
        any(node.integers(f"{mask}_mask", "")) for mask in ("new_axis", "shrink_axis", "ellipsis")
    )
    if values.ndim != 1 or reshapes or any(len(bound) != 1 for bound in bounds):
        builder.refuse("it does not take a part of a shape")
    start = None if any(node.integers("begin_mask", "")) else bounds[0][0]
    stop = None if any(node.integers("end_mask", "")) else bounds[1][0]
    return _computed(builder, values[start : stop : bounds[2][0]])


def _reshape(builder: Builder) -> Value:
    values, shape = builder.numbers(0), _integers(builder, 1)
    if builder.node.flag("special_zero"):
        shape = [length or values.shape[axis] for axis, length in enumerate(shape)]
    return _computed(builder, values.reshape(shape))


def _unsqueeze(builder: Builder) -> Value:
    return _computed(builder, np.expand_dims(builder.numbers(0), _integers(builder, 1)))


def _squeeze(builder: Builder) -> Value:
    axes = tuple(_integers(builder, 1)) if len(builder.inputs) > 1 else None
    return _computed(builder, builder.numbers(0).squeeze(axes))


def _floor(builder: Builder) -> Value:
    builder.reserve(builder.numbers(0).size)
    return _computed(builder, np.floor(builder.numbers(0)))


RULES: dict[str, Rule] = {
    "Broadcast": _broadcast,
    "Const": _const,
    "Convert": _convert,
    "Floor": _floor,
    "Gather": _gather,
    "Reshape": _reshape,
    "ShapeOf": lambda builder: Sizes(np.array(_shape(builder.input(0)), np.int64)),
    "Slice": _slice,
    "Squeeze": _squeeze,
    "StridedSlice": _slice,
    "Unsqueeze": _unsqueeze,
}
