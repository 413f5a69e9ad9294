"""Keeps in bytes the features that a Clamp bounds, so that convolutions can multiply integers."""

import math
from dataclasses import replace

from gtd_sdk.network.lowering.program import GLOBAL, IMAGE, Layer, with_inputs

MAX_DEPTH = 1 << 15  # products in one sum, which must fit 32 bits


def use_integers(layers: list[Layer], image_is_bytes: bool) -> list[Layer]:
    """`image_is_bytes` says whether one byte stands for zero in all of the image's channels."""
    convolved = {index for layer in layers if _takes_bytes(layer) for index in layer.inputs}
    result: list[Layer] = []
    # Where each layer's result is, in either form.
    in_floats, in_bytes = {IMAGE: IMAGE}, {IMAGE: IMAGE} if image_is_bytes else {}

    def emit(layer: Layer) -> int:
        result.append(layer)
        return len(result) - 1

    def converted(position: int, quantum: float = 0, zero: int = 0) -> int:
        shape = result[position].channels, result[position].side
        return emit(
            Layer(
                "convert",
                (position,),
                *shape,
                quantum=quantum,
                zero=zero,
                flat=result[position].flat,
            )
        )

    def as_floats(index: int) -> int:
        # Converted anew for each reader, so that the floats never leave the cache.
        return in_floats[index] if index in in_floats else converted(in_bytes[index])

    for index, layer in enumerate(layers):
        source, bounds = layer.sources[0], _bounds(layer) if index in convolved else None
        multiplies = _takes_bytes(layer) and source in in_bytes
        if multiplies and bounds and _only_adds_bytes(layer, in_bytes):
            # Bytes end where the Clamp does, so they take its place.
            fused = replace(layer, steps=layer.steps[:-1], quantum=bounds[0], zero=bounds[1])
            in_bytes[index] = emit(with_inputs(fused, in_bytes))
            continue
        multiplies = multiplies and source != IMAGE
        read = layer.inputs[1:] if multiplies else layer.inputs
        floats = {each: as_floats(each) for each in dict.fromkeys(read)}
        layer = with_inputs(layer, {source: source} | floats)
        in_floats[index] = emit(
            replace(layer, sources=(in_bytes[source],)) if multiplies else layer
        )
        if bounds:
            in_bytes[index] = converted(in_floats[index], *bounds)
    return result


def _takes_bytes(layer: Layer) -> bool:
    is_dense = layer.operation == "convolution" and layer.groups == 1 and layer.dilation == (1, 1)
    return is_dense and layer.side != GLOBAL and layer.weights.size <= MAX_DEPTH * layer.channels


def _bounds(layer: Layer) -> tuple[float, int] | None:
    """The quantum, and the byte for zero, if the last step bounds the result around zero."""
    if not layer.steps or layer.steps[-1].operation != "clamp":
        return None
    low, high = map(float, layer.steps[-1].values)
    if not (math.isfinite(high - low) and low <= 0 < high):
        return None
    quantum = (high - low) / 255
    return quantum, round(-low / quantum)


def _only_adds_bytes(layer: Layer, in_bytes: dict[int, int]) -> bool:
    before = layer.steps[:-1]
    return len(before) <= 1 and all(s.operation == "add" and s.operand in in_bytes for s in before)
