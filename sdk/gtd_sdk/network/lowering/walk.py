"""Applies the rules to a graph, as far as they reach."""

from collections.abc import Sequence

import numpy as np

from gtd_sdk.errors import ModelError
from gtd_sdk.network.ir import Node, Port
from gtd_sdk.network.lowering import arithmetic, layout, reductions, shapes, windows
from gtd_sdk.network.lowering.builder import (
    MAX_SIDE,
    Builder,
    Feature,
    Rule,
    UnmaskableError,
    Value,
)
from gtd_sdk.network.lowering.fusion import fuse
from gtd_sdk.network.lowering.program import GLOBAL, IMAGE, Layer


def _parameter(builder: Builder) -> Feature:
    node = builder.node
    shape = node.text("shape").replace(" ", "").split(",")
    batch_is_one = shape[0] in ("1", "?", "-1") or ".." in shape[0]
    floating = node.text("element_type") in ("f32", "f16")
    if len(shape) != 4 or shape[1] != "3" or not batch_is_one or not floating:
        raise ModelError(
            f"The network takes {node.text('element_type')} [{node.text('shape')}], "
            "not one float image of shape [1, 3, height, width]."
        )
    # Fusion lets a convolution read the image itself; other operators read this copy.
    return builder.mix(IMAGE, builder.block, np.eye(3)[:: -1 if builder.rgb else 1])


RULES: dict[str, Rule] = {
    "Parameter": _parameter,
    **arithmetic.RULES,
    **layout.RULES,
    **reductions.RULES,
    **shapes.RULES,
    **windows.RULES,
}
ON_FLAT_MAPS = ("Add", "Clamp", "Convolution", "Multiply", "ReLU")


class Lowering:
    """Lowers every node that can be masked and that depends only on such nodes.

    `features` has the ports that the engine can compute, and `refused` the reason for each of the
    rest. To cut the graph, ask `program` for the features that refused nodes read.
    """

    def __init__(self, nodes: list[Node], block: int, rgb: bool = False) -> None:
        if not 1 <= block <= MAX_SIDE or block & (block - 1):
            raise ModelError(f"The block size {block} is not a power of two up to {MAX_SIDE}.")
        inputs = sum(node.type == "Parameter" for node in nodes)
        if inputs != 1:
            raise ModelError(f"The network has {inputs} inputs, not one image.")
        self.results = [port for node in nodes if node.type == "Result" for port in node.inputs]
        if not self.results:
            raise ModelError("The network has no output.")
        self._nodes = {node.id: node for node in nodes}
        self._builder = Builder(block, rgb)
        self._values: dict[Port, Value] = {}
        self.refused: dict[int, UnmaskableError] = {}
        for node in nodes:
            if node.type != "Result":
                self._visit(node)
        self.features = {
            port: value
            for port, value in self._values.items()
            if isinstance(value, Feature) and value.side != GLOBAL
        }

    def program(self, outputs: Sequence[Port] | None = None) -> list[Layer]:
        """The fused layers that compute `outputs`, by default the graph's results."""
        layers = list(self._builder.layers)
        for port in self.results if outputs is None else outputs:
            if port not in self.features:
                raise self._why_not(port)
            feature = self.features[port]
            layers.append(
                Layer("output", (feature.layer,), feature.channels, feature.side, flat=feature.flat)
            )
        # Weights that overflow become infinite, which the engine then reports.
        with np.errstate(all="ignore"):
            return fuse(layers, self._builder.block)

    def _why_not(self, port: Port) -> UnmaskableError:
        return self.refused.get(port.node) or UnmaskableError(
            f"Result {port.output} of the network's {self._nodes[port.node]} cannot be masked: "
            "it is not a feature map."
        )

    def _visit(self, node: Node) -> None:
        missing = [port for port in node.inputs if port not in self._values]
        if missing:
            self.refused[node.id] = self._why_not(missing[0])
            return
        builder = self._builder
        builder.node, builder.inputs = node, [self._values[port] for port in node.inputs]
        try:
            if node.type not in RULES:
                builder.refuse("the engine has no such operator")
            if (
                any(isinstance(value, Feature) and value.flat for value in builder.inputs)
                and node.type not in ON_FLAT_MAPS
            ):
                builder.refuse("its input has one row for each block")
            with np.errstate(all="ignore"):
                values = RULES[node.type](builder)
            for output, value in enumerate(values if isinstance(values, list) else [values]):
                self._values[Port(node.id, output)] = value
        except UnmaskableError as error:
            self.refused[node.id] = error
        except (ValueError, IndexError, OverflowError) as error:  # numpy's, for constants
            node.fail(f"its inputs do not fit ({error})")
