"""The engine's program. native/engine/operations.h says what each operation does."""

from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

IMAGE = -1  # as a source: the normalised BGR image
GLOBAL = 0  # as a side: one pixel that all blocks share


@dataclass(frozen=True, eq=False)
class Step:
    """A pointwise operation on a layer's result."""

    operation: str
    operand: int | None = None
    values: np.ndarray = field(default_factory=partial(np.empty, 0))


@dataclass(frozen=True, eq=False)
class Layer:
    """Sources and operands are positions of earlier layers. Pairs are (vertical, horizontal)."""

    operation: str
    sources: tuple[int, ...]
    channels: int
    side: int
    kernel: tuple[int, ...] = (1, 1)
    dilation: tuple[int, ...] = (1, 1)
    pad: tuple[int, ...] = (0, 0)  # above and to the left
    groups: int = 1
    depth_first: bool = False
    parameters: tuple[float, float] = (0.0, 0.0)
    weights: np.ndarray = field(default_factory=partial(np.empty, 0))  # (out, in / groups, y, x)
    bias: np.ndarray = field(default_factory=partial(np.empty, 0))
    steps: tuple[Step, ...] = ()
    quantum: float = 0.0  # above zero, the result is kept in bytes: round(x / quantum) + zero
    zero: int = 0
    flat: bool = False  # a block is one pixel high, and still `side` wide

    @property
    def inputs(self) -> tuple[int, ...]:
        return self.sources + tuple(step.operand for step in self.steps if step.operand is not None)

    @property
    def is_copy(self) -> bool:
        """Whether it only repeats, and perhaps enlarges, its source before its steps."""
        return self.operation == "concat" and len(self.sources) == 1


def with_inputs(layer: Layer, new: dict[int, int]) -> Layer:
    steps = tuple(
        step if step.operand is None else replace(step, operand=new[step.operand])
        for step in layer.steps
    )
    return replace(layer, sources=tuple(new[source] for source in layer.sources), steps=steps)


def count_macs(layers: list[Layer]) -> int:
    """The multiply-accumulates of one block's convolutions, counted as if done directly."""
    return sum(layer.weights.size * layer.side ** (1 if layer.flat else 2) for layer in layers)
