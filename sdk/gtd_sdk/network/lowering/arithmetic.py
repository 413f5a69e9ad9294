"""Rules for pointwise operators. Each becomes a step or two."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from gtd_sdk.network.lowering.builder import Builder, Feature, Length, Rule, Value
from gtd_sdk.network.lowering.program import GLOBAL, Step
from gtd_sdk.network.lowering.reductions import normalize
from gtd_sdk.network.lowering.shapes import fold, has_only_numbers

LARGEST_FLOAT = float(np.finfo(np.float32).max)


def _affine(feature: Feature, scale: np.ndarray | float, shift: np.ndarray | float) -> Step:
    values = np.empty((2, feature.channels), np.float32)
    values[0], values[1] = scale, shift
    return Step("affine", values=values)


def _clamp(low: float = -np.inf, high: float = np.inf) -> Step:
    return Step("clamp", values=np.array([low, high], np.float32))


def _combine(builder: Builder, operation: str, left: Feature, right: Feature) -> Feature:
    alike = left.side == right.side or GLOBAL in (left.side, right.side)
    if not alike or left.flat != right.flat or (left.flat and left.channels != right.channels):
        builder.refuse("its inputs differ in size")
    channels = max(left.channels, right.channels)
    if min(left.channels, right.channels) not in (1, channels):
        builder.node.fail(f"its inputs have {left.channels} and {right.channels} channels")
    left, right = (
        part
        if part.channels == channels
        else builder.mix(part.layer, part.side, np.ones((channels, 1)))
        for part in (left, right)
    )
    if left.side < right.side:
        left, right = right, left
    return builder.apply(left, Step(operation, right.layer))


def _or_folded(function: np.ufunc) -> Callable[[Rule], Rule]:
    """Makes a rule evaluate `function` at once where both inputs are constants."""
    return lambda rule: (
        lambda builder: fold(builder, function) if has_only_numbers(builder) else rule(builder)
    )


def _commuted(builder: Builder) -> tuple[int, int]:
    """The two inputs' positions, with a constant last."""
    return (1, 0) if isinstance(builder.input(0), np.ndarray) else (0, 1)


@_or_folded(np.add)
def _add(builder: Builder) -> Value:
    first, second = _commuted(builder)
    feature, other = builder.feature(first), builder.input(second)
    if isinstance(other, np.ndarray):
        return builder.apply(feature, _affine(feature, 1, builder.per_channel(other, feature)))
    return _combine(builder, "add", feature, builder.feature(second))


@_or_folded(np.multiply)
def _multiply(builder: Builder) -> Value:
    first, second = _commuted(builder)
    feature, other = builder.feature(first), builder.input(second)
    if isinstance(other, np.ndarray):
        return builder.apply(feature, _affine(feature, builder.per_channel(other, feature), 0))
    return _combine(builder, "multiply", feature, builder.feature(second))


@_or_folded(np.subtract)
def _subtract(builder: Builder) -> Value:
    first, second = _commuted(builder)
    feature, other = builder.feature(first), builder.input(second)
    if isinstance(other, np.ndarray):
        sign = 1 if first == 0 else -1
        shift = -sign * builder.per_channel(other, feature)
        return builder.apply(feature, _affine(feature, sign, shift))
    right = builder.feature(1)
    return _combine(builder, "add", feature, builder.apply(right, _affine(right, -1, 0)))


def _divide(builder: Builder) -> Value:
    if has_only_numbers(builder):
        # Integers are floored unless the node says otherwise; `fold` truncates.
        floors = builder.numbers(0).dtype.kind in "iu" and builder.node.flag("m_pythondiv", True)
        return fold(builder, np.floor_divide if floors else np.divide)
    feature, divisor = builder.feature(), builder.input(1)
    if isinstance(divisor, Length) and divisor.feature == feature:
        return normalize(builder, divisor)
    scale = 1 / builder.per_channel(builder.constant(1), feature)
    return builder.apply(feature, _affine(feature, scale, 0))


def _bound(builder: Builder, index: int, low: float = -np.inf, high: float = np.inf) -> Value:
    if not low <= high:
        builder.node.fail(f"its bounds are {low} and {high}")
    value = builder.input(index)
    if isinstance(value, Length) and high >= LARGEST_FLOAT:
        return replace(value, least=max(value.least, low))
    return builder.apply(builder.feature(index), _clamp(low, high))


@_or_folded(np.maximum)
def _maximum(builder: Builder) -> Value:
    first, second = _commuted(builder)
    return _bound(builder, first, low=builder.scalar(second))


@_or_folded(np.minimum)
def _minimum(builder: Builder) -> Value:
    first, second = _commuted(builder)
    return _bound(builder, first, high=builder.scalar(second))


def _hard_sigmoid(builder: Builder, slope: float, offset: float) -> Feature:
    feature = builder.feature()
    return builder.apply(feature, _affine(feature, slope, offset), _clamp(0, 1))


def _prelu(builder: Builder) -> Feature:
    feature, slopes = builder.feature(), builder.constant(1)
    slopes = builder.per_channel(slopes[:, None, None] if slopes.ndim == 1 else slopes, feature)
    return builder.apply(feature, Step("leaky", values=slopes))


def _swish(builder: Builder) -> Feature:
    if len(builder.inputs) > 1 and builder.scalar(1) != 1:
        builder.refuse("its beta is not 1")
    return builder.apply(builder.feature(), Step("swish"))


def _gelu(builder: Builder) -> Feature:
    by_tanh = builder.node.text("approximation_mode", "erf") == "tanh"
    return builder.apply(builder.feature(), Step("gelu_tanh" if by_tanh else "gelu"))


def _tanh(builder: Builder) -> Feature:
    feature = builder.feature()
    return builder.apply(feature, _affine(feature, 2, 0), Step("sigmoid"), _affine(feature, 2, -1))


def _batch_norm(builder: Builder) -> Feature:
    feature = builder.feature()
    gain, shift, mean, variance = (
        builder.per_channel(builder.constant(index).reshape(-1, 1, 1), feature)
        for index in range(1, 5)
    )
    scale = gain / np.sqrt(variance + builder.node.number("epsilon"))
    return builder.apply(feature, _affine(feature, scale, shift - mean * scale))


RULES: dict[str, Rule] = {
    "Add": _add,
    "BatchNormInference": _batch_norm,
    "Clamp": lambda builder: _bound(builder, 0, *map(builder.node.number, ("min", "max"))),
    "Divide": _divide,
    "Gelu": _gelu,
    "HardSigmoid": lambda builder: _hard_sigmoid(builder, builder.scalar(1), builder.scalar(2)),
    "HSigmoid": lambda builder: _hard_sigmoid(builder, 1 / 6, 0.5),
    "HSwish": lambda builder: builder.apply(builder.feature(), Step("hard_swish")),
    "Maximum": _maximum,
    "Minimum": _minimum,
    "Multiply": _multiply,
    "PReLU": _prelu,
    "ReLU": lambda builder: _bound(builder, 0, low=0),
    "Sigmoid": lambda builder: builder.apply(builder.feature(), Step("sigmoid")),
    "Subtract": _subtract,
    "Swish": _swish,
    "Tanh": _tanh,
}
