"""Turns a model with channels last, as TensorFlow exports it, into one with channels first."""

from dataclasses import replace
from typing import Any

import numpy as np

from gtd_converters.sources import Source
from gtd_sdk.network.runtime import import_openvino, model_errors

TO_FIRST, TO_LAST = (0, 3, 1, 2), (0, 2, 3, 1)
# These treat every axis alike, or take the axis as an argument.
_POINTWISE = {"Add", "Subtract", "Multiply", "Divide", "Maximum", "Minimum", "Relu", "Sigmoid"}
_POINTWISE |= {"Clamp", "Tanh", "Swish", "HSwish", "HSigmoid"}


def with_channels_first(source: Source) -> Source:
    """The source itself, unless it takes one image of shape [1, height, width, 3]."""
    shapes = [given.get_partial_shape() for given in source.model.inputs]
    shape = import_openvino().PartialShape
    if (
        len(shapes) != 1
        or shapes[0].rank.is_dynamic
        or not shapes[0].compatible(shape([-1, -1, -1, 3]))
        or shapes[0][3].is_dynamic
        or shapes[0][1] == 3
    ):
        return source

    def run(image: np.ndarray) -> list[np.ndarray]:
        outputs = source.run(np.ascontiguousarray(image.transpose(TO_LAST)))
        return [maps.transpose(TO_FIRST) if maps.ndim == 4 else maps for maps in outputs]

    with model_errors("the model cannot be turned to channels first"):
        return replace(source, model=_Turner(source.model).model, run=run)


class _Turner:
    """Builds a channels-first twin of each channels-last tensor, so that transposes cancel.

    The engine has no transpose, and one near the input would leave it nothing to mask.
    """

    def __init__(self, model: Any) -> None:
        openvino = import_openvino()
        self._ops, self._twins = openvino.opset13, dict[Any, Any]()
        (old,), nodes = model.get_parameters(), model.get_ordered_ops()
        sides = openvino.PartialShape([old.get_partial_shape()[axis] for axis in TO_FIRST])
        image = self._ops.parameter(sides, old.get_element_type())
        last = self._transposed(image, TO_LAST)
        old.output(0).replace(last)
        self._twins[last] = image.output(0)
        for node in nodes:
            self._visit(node)
        outputs = [result.input_value(0) for result in model.get_results()]
        turned = [self._twin(maps) if _is_image(maps) else maps for maps in outputs]
        self.model = openvino.Model([self._ops.result(maps) for maps in turned], [image])

    def _transposed(self, tensor: Any, order: tuple[int, ...]) -> Any:
        return self._ops.transpose(tensor, np.array(order, np.int64)).output(0)

    def _twin(self, tensor: Any) -> Any:
        if tensor in self._twins:
            return self._twins[tensor]
        if (values := _constant(tensor)) is not None:
            full = values.reshape((1,) * (4 - values.ndim) + values.shape)
            return self._ops.constant(np.ascontiguousarray(full.transpose(TO_FIRST))).output(0)
        return self._transposed(tensor, TO_FIRST)

    def _visit(self, node: Any) -> None:
        order, inputs = _order(node), node.input_values()
        if order == TO_LAST:
            self._twins[node.output(0)] = inputs[0]
        elif order == TO_FIRST and inputs[0] in self._twins:
            node.output(0).replace(self._twins[inputs[0]])
        elif any(tensor in self._twins for tensor in inputs) and (twin := self._rebuilt(node)):
            self._twins.update(zip(node.outputs(), twin.outputs(), strict=True))

    def _rebuilt(self, node: Any) -> Any:
        kind, inputs = node.get_type_name(), node.input_values()
        if kind == "Concat":
            return self._ops.concat(list(map(self._twin, inputs)), TO_LAST[node.get_axis()])
        if kind == "Split" and (axis := _constant(inputs[1])) is not None:
            return self._ops.split(self._twin(inputs[0]), TO_LAST[axis.item()], len(node.outputs()))
        if kind == "Pad" and all(_constant(tensor) is not None for tensor in inputs[1:3]):
            pads = (np.take(_constant(tensor), TO_FIRST) for tensor in inputs[1:3])
            mode = node.get_attributes()["pad_mode"]
            return self._ops.pad(self._twin(inputs[0]), *pads, mode, *inputs[3:])
        if kind in _POINTWISE and all(_is_image(t) or _constant(t) is not None for t in inputs):
            from openvino.utils.node_factory import NodeFactory

            make = NodeFactory("opset13").create
            return make(kind, list(map(self._twin, inputs)), node.get_attributes())
        return None


def _order(node: Any) -> tuple[int, ...] | None:
    """How a node reorders the axes. OpenVINO writes the transpose of one channel as a reshape."""
    kind, inputs = node.get_type_name(), node.input_values()
    if kind == "Transpose" and (order := _constant(inputs[1])) is not None:
        return tuple(order.tolist())
    if kind == "Reshape" and _is_image(inputs[0]) and _is_image(node.output(0)):
        before, after = inputs[0].get_partial_shape(), node.get_output_partial_shape(0)
        for order, channels in (
            (TO_LAST, (before[1], after[3])),
            (TO_FIRST, (before[3], after[1])),
        ):
            fits = all(after[to].compatible(before[axis]) for to, axis in enumerate(order))
            if fits and all(count == 1 for count in channels):
                return order
    return None


def _is_image(tensor: Any) -> bool:
    rank = tensor.get_partial_shape().rank
    return bool(rank.is_static and rank.get_length() == 4)


def _constant(tensor: Any) -> Any:
    node = tensor.get_node()
    return node.get_data() if node.get_type_name() == "Constant" else None
