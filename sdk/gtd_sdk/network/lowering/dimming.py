"""Guided+: a convolution that reads neighbours sees the background's features scaled down."""

from dataclasses import replace

import numpy as np

from gtd_sdk.network.lowering.program import IMAGE, Layer, Step, with_inputs


def dim_background(layers: list[Layer], block: int, factor: float) -> list[Layer]:
    steps = (Step("dim", values=np.array([factor])),)
    result: list[Layer] = []
    positions = {IMAGE: IMAGE}
    for index, layer in enumerate(layers):
        layer = with_inputs(layer, positions)
        if layer.operation == "convolution" and layer.kernel != (1, 1):
            (source,) = layer.sources
            if source == IMAGE:
                same = np.eye(3)[:, :, None, None]
                copy = Layer("convolution", (IMAGE,), 3, block, weights=same, bias=np.zeros(3))
            else:
                copy = Layer(
                    "concat",
                    (source,),
                    result[source].channels,
                    result[source].side,
                    flat=result[source].flat,
                )
            result.append(replace(copy, steps=steps))
            layer = replace(layer, sources=(len(result) - 1,))
        positions[index] = len(result)
        result.append(layer)
    return result
