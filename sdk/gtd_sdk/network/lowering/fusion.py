"""Folds and fuses the layers that the rules emit, one for each operator, into few."""

from collections import Counter
from dataclasses import replace

import numpy as np

from gtd_sdk.network.lowering.program import IMAGE, Layer, Step, with_inputs

# Past these, fusing gains nothing and a hostile file could make it slow.
MAX_STEPS = 32
MAX_MERGE_PRODUCTS = 1 << 27


def fuse(layers: list[Layer], block: int) -> list[Layer]:
    """Each layer absorbs what it can of its inputs; whatever is then unread is dropped."""
    fuser = _Fuser(_without_unread(layers), block)
    for index in range(len(fuser.layers)):
        fuser.improve(index)
    return _without_unread(fuser.layers)


def _without_unread(layers: list[Layer]) -> list[Layer]:
    read = {index for index, layer in enumerate(layers) if layer.operation == "output"}
    for index in reversed(range(len(layers))):
        if index in read:
            read.update(layers[index].inputs)
    kept = sorted(read - {IMAGE})
    positions = {IMAGE: IMAGE} | {old: new for new, old in enumerate(kept)}
    return [with_inputs(layers[index], positions) for index in kept]


def _append_steps(layer: Layer, steps: tuple[Step, ...]) -> Layer:
    """A scale and shift goes into the weights, or into the one before it."""
    for step in steps:
        if step.operation == "affine" and layer.operation == "convolution" and not layer.steps:
            scale, shift = step.values
            unscaled = (scale == 1).all()
            weights = layer.weights if unscaled else layer.weights * scale[:, None, None, None]
            layer = replace(layer, weights=weights, bias=layer.bias * scale + shift)
        elif step.operation == "affine" and layer.steps and layer.steps[-1].operation == "affine":
            values = layer.steps[-1].values * step.values[0]
            values[1] += step.values[1]
            layer = replace(layer, steps=(*layer.steps[:-1], Step("affine", values=values)))
        else:
            layer = replace(layer, steps=(*layer.steps, step))
    return layer


def _before_shuffle(step: Step, shuffle: Layer, positions: int) -> Step:
    if step.operation not in ("affine", "leaky"):
        return step
    spread = (
        np.repeat(step.values, positions, -1)
        if shuffle.depth_first
        else np.tile(step.values, positions)
    )
    return replace(step, values=spread)


def _is_dense(layer: Layer) -> bool:
    return layer.operation == "convolution" and layer.groups == 1


class _Fuser:
    """Rewrites layers in place. A layer that absorbs its source takes its own, later, position."""

    def __init__(self, layers: list[Layer], block: int) -> None:
        self.layers, self.block = layers, block
        self.readers = Counter(source for layer in layers for source in layer.inputs)

    def improve(self, index: int) -> None:
        for rewrite in (
            self._skip_copies,
            self._commute,
            self._absorb_source,
            self._merge_linear,
            self._read_unshuffled,
        ):
            if self.layers[index].sources != (IMAGE,):
                self._set(index, rewrite(self.layers[index]))

    def _set(self, index: int, layer: Layer) -> None:
        old, self.layers[index] = self.layers[index], layer
        if layer is old:
            return
        self.readers.update(layer.inputs)
        released = list(old.inputs)
        while released:
            source = released.pop()
            self.readers[source] -= 1
            if source != IMAGE and not self.readers[source]:
                released += self.layers[source].inputs

    def _side(self, index: int) -> int:
        return self.block if index == IMAGE else self.layers[index].side

    def _original(self, index: int) -> int:
        layer = self.layers[index]
        return layer.sources[0] if layer.is_copy and not layer.steps else index

    def _skip_copies(self, layer: Layer) -> Layer:
        """Concatenation and operands enlarge as they read, so nearest resizing costs nothing."""
        new = {source: self._original(source) for source in layer.inputs}
        if layer.operation != "concat":
            new |= {source: source for source in layer.sources}
        return layer if all(map(int.__eq__, new, new.values())) else with_inputs(layer, new)

    def _can_absorb(self, layer: Layer, source: int) -> bool:
        inner = self.layers[source]
        return (
            self.readers[source] == 1 and inner.side == layer.side and len(inner.steps) < MAX_STEPS
        )

    def _commute(self, layer: Layer) -> Layer:
        """In a sum or product, prefers as the source the later input that can be absorbed."""
        if not layer.is_copy or not layer.steps or layer.steps[0].operand is None:
            return layer
        source, operand = layer.sources[0], layer.steps[0].operand
        if self._can_absorb(layer, operand) and (
            operand > source or not self._can_absorb(layer, source)
        ):
            first = replace(layer.steps[0], operand=source)
            return replace(layer, sources=(operand,), steps=(first, *layer.steps[1:]))
        return layer

    def _absorb_source(self, layer: Layer) -> Layer:
        if not layer.is_copy or not self._can_absorb(layer, layer.sources[0]):
            return layer
        source = self.layers[layer.sources[0]]
        if source.operation == "shuffle" and not source.steps and len(layer.inputs) == 1:
            inner = source.sources[0]
            if self.readers[inner] == 1 and len(self.layers[inner].steps) < MAX_STEPS:
                positions = self.layers[inner].channels // source.channels
                steps = tuple(_before_shuffle(step, source, positions) for step in layer.steps)
                self._set(inner, _append_steps(self.layers[inner], steps))
                return source
        return _append_steps(source, layer.steps)

    def _merge_linear(self, layer: Layer) -> Layer:
        """Folds a plain 1x1 convolution into the next convolution, where that saves work."""
        source = self.layers[layer.sources[0]]
        if not (_is_dense(layer) and _is_dense(source)) or source.steps or source.kernel != (1, 1):
            return layer
        if self._side(source.sources[0]) != source.side or source.flat:
            return layer
        # A wider kernel would see the bias in place of the zeros around the mask.
        if layer.kernel != (1, 1) and source.bias.any():
            return layer
        matrix = source.weights[:, :, 0, 0]
        saved = source.weights.size if self.readers[layer.sources[0]] == 1 else 0
        if layer.weights.size // len(matrix) * matrix.shape[1] > layer.weights.size + saved:
            return layer
        if layer.weights.size * matrix.shape[1] > MAX_MERGE_PRODUCTS:
            return layer
        # Not a matrix product, which would start the threads of numpy's BLAS.
        weights = np.einsum("omyx,mi->oiyx", layer.weights, matrix)
        bias = layer.bias + np.einsum("omyx,m->o", layer.weights, source.bias)
        return replace(layer, sources=source.sources, weights=weights, bias=bias)

    def _read_unshuffled(self, layer: Layer) -> Layer:
        """An output shuffles as it writes."""
        source = self.layers[layer.sources[0]]
        if layer.operation != "output" or source.operation != "shuffle" or source.steps:
            return layer
        return replace(layer, sources=source.sources, depth_first=source.depth_first)
