"""What the rules work with: the kinds of value in a graph, and the program being built."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NoReturn

import numpy as np

from gtd_sdk.errors import ModelError
from gtd_sdk.network.ir import Node
from gtd_sdk.network.lowering.program import GLOBAL, Layer, Step

MAX_CHANNELS = 8192
MAX_SIDE = 256
MAX_KERNEL_SPAN = 128
# Nodes can share or broadcast their constants, so the size of the files is no bound on memory.
MAX_CONSTANT_VALUES = 1 << 27

# Shape arithmetic is done for this grid. Its sides are prime, so that a size which does not
# follow from the image's is not taken for one that does.
PROBE_GRID = (10_007, 10_009)


class UnmaskableError(ModelError):
    """A valid network holds an operator that the engine cannot run on blocks."""


@dataclass(frozen=True)
class Feature:
    """A feature map: the result of one layer."""

    layer: int
    channels: int
    side: int
    flat: bool = False

    @property
    def shape(self) -> tuple[int, ...]:
        return 1, self.channels, *(max(blocks * self.side, 1) for blocks in PROBE_GRID)


@dataclass(frozen=True)
class Length:
    """max(sqrt(sum of squares + epsilon), least) over a feature's channels; it may only divide."""

    feature: Feature
    epsilon: float = 0.0
    least: float = 0.0


@dataclass(frozen=True, eq=False)
class Sizes:
    """Numbers that come from the image's size. They may only give a shape."""

    values: np.ndarray


Value = Feature | Length | Sizes | np.ndarray


def refuse(node: Node, reason: str) -> NoReturn:
    raise UnmaskableError(f"The network's {node} cannot be masked: {reason}.")


class Builder:
    """The layers so far, and the node that is being lowered."""

    node: Node
    inputs: list[Value]

    def __init__(self, block: int, rgb: bool) -> None:
        self.block, self.rgb = block, rgb
        self.layers: list[Layer] = []
        self._constant_values = 0

    def refuse(self, reason: str) -> NoReturn:
        refuse(self.node, reason)

    def input(self, index: int) -> Value:
        if index >= len(self.inputs):
            self.node.fail(f"it has only {len(self.inputs)} inputs")
        return self.inputs[index]

    def feature(self, index: int = 0) -> Feature:
        value = self.input(index)
        if not isinstance(value, Feature):
            self.refuse(f"its input {index} is not a feature map")
        return value

    def spatial_feature(self) -> Feature:
        feature = self.feature()
        if feature.side == GLOBAL:
            self.refuse("its input is pooled over the whole image")
        return feature

    def constant(self, index: int) -> np.ndarray:
        value = self.input(index)
        if not isinstance(value, np.ndarray):
            self.refuse(f"its input {index} is not a constant")
        return value

    def numbers(self, index: int) -> np.ndarray:
        """A constant, or sizes at the probe grid."""
        value = self.input(index)
        return value.values if isinstance(value, Sizes) else self.constant(index)

    def scalar(self, index: int) -> float:
        value = self.constant(index)
        if value.size != 1:
            self.refuse(f"its input {index} is not a single number")
        return float(value.item())

    def axes(self, index: int) -> list[int]:
        """Axes of an NCHW tensor, counted from the front."""
        axes = self.constant(index)
        if axes.dtype.kind not in "iu" or axes.size > 4 or ((axes < -4) | (axes > 3)).any():
            self.node.fail("its axes are not those of an image")
        return [axis % 4 for axis in axes.ravel().tolist()]

    def per_channel(self, constant: np.ndarray, feature: Feature) -> np.ndarray:
        shape = (1,) * (4 - constant.ndim) + constant.shape
        if shape not in ((1, 1, 1, 1), (1, feature.channels, 1, 1)):
            self.refuse(f"its constant of shape {constant.shape} is not one number per channel")
        return np.broadcast_to(constant.astype(np.float32).ravel(), feature.channels)

    def reserve(self, values: int) -> None:
        """Call this before making an array."""
        self._constant_values += values
        if self._constant_values > MAX_CONSTANT_VALUES:
            raise ModelError(
                f"The network is too large: by its {self.node}, its constants come to over "
                f"{MAX_CONSTANT_VALUES} values."
            )

    def emit(self, layer: Layer) -> Feature:
        if not 1 <= layer.channels <= MAX_CHANNELS:
            self.refuse(f"it has {layer.channels} channels, not 1 to {MAX_CHANNELS}")
        if layer.side > MAX_SIDE or layer.side & (layer.side - 1):
            self.refuse(f"a block would be {layer.side} wide, not a power of two up to {MAX_SIDE}")
        self.reserve(layer.weights.size + sum(step.values.size for step in layer.steps))
        self.layers.append(layer)
        return Feature(len(self.layers) - 1, layer.channels, layer.side, layer.flat)

    def apply(self, feature: Feature, *steps: Step) -> Feature:
        """A copy with these steps, which fusion will usually move into the feature's own layer."""
        copy = Layer("concat", (feature.layer,), feature.channels, feature.side, steps=steps)
        return self.emit(replace(copy, flat=feature.flat))

    def mix(self, source: int, side: int, matrix: np.ndarray) -> Feature:
        """A 1x1 convolution by (outputs, inputs) weights."""
        weights = matrix.astype(np.float32)[:, :, None, None]
        bias = np.zeros(len(matrix), np.float32)
        return self.emit(
            Layer("convolution", (source,), len(matrix), side, weights=weights, bias=bias)
        )


Rule = Callable[[Builder], Value | list[Feature]]  # a list for several outputs
