"""A small frozen TensorFlow graph with the layers and the layout of EAST's usual export.

It scores dark ink as text, and every sample predicts the same box around itself.
"""

import struct

import numpy as np

TOP, RIGHT, BOTTOM, LEFT = 40, 80, 34, 70
MEANS = (123.68, 116.78, 103.94)
FLOAT, INT = 1, 3


def varint(value):
    value &= (1 << 64) - 1
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def message(*fields):
    """Protocol buffers' wire format, from (number, value) pairs."""
    parts = []
    for number, value in fields:
        if isinstance(value, int):
            parts += [varint(number << 3), varint(value)]
        elif isinstance(value, float):
            parts += [varint(number << 3 | 5), struct.pack("<f", value)]
        else:
            content = value.encode() if isinstance(value, str) else value
            parts += [varint(number << 3 | 2), varint(len(content)), content]
    return b"".join(parts)


def shape(sides):
    return message(*((2, message((1, side))) for side in sides))


def attribute(value):
    if isinstance(value, list):
        return message((1, message(*((3, item) for item in value))))
    if isinstance(value, bytes):
        return value
    return message(({str: 2, int: 3, float: 4, bool: 5}[type(value)], value))


class Graph:
    def __init__(self):
        self.nodes = []

    def add(self, operator, *inputs, name=None, **attributes):
        inputs = [item if isinstance(item, str) else self.constant(item) for item in inputs]
        name = name or f"{operator}_{len(self.nodes)}"
        entries = [message((1, key), (2, attribute(value))) for key, value in attributes.items()]
        fields = [(1, name), (2, operator), *((3, i) for i in inputs), *((5, e) for e in entries)]
        self.nodes.append((1, message(*fields)))
        return name

    def constant(self, values):
        values = np.asarray(values)
        kind, dtype = (INT, "<i4") if values.dtype.kind == "i" else (FLOAT, "<f4")
        tensor = message((1, kind), (2, shape(values.shape)), (4, values.astype(dtype).tobytes()))
        return self.add("Const", dtype=message((6, kind)), value=message((8, tensor)))

    def convolve(self, features, weights, bias=None, stride=1, padding="SAME"):
        strides = [1, stride, stride, 1]
        features = self.add("Conv2D", features, weights, strides=strides, padding=padding)
        return features if bias is None else self.add("BiasAdd", features, np.array(bias, float))

    def normalise(self, features, channels):
        statistics = [np.full(channels, value) for value in (1.0, 0.0, 0.0, 1.0)]
        normal = self.add("FusedBatchNorm", features, *statistics, epsilon=1e-5, is_training=False)
        return self.add("Relu", normal)

    def halve(self, features):
        window = {"ksize": [1, 3, 3, 1], "strides": [1, 2, 2, 1]}
        return self.add("MaxPool", features, padding="SAME", **window)

    def double(self, features):
        sizes = self.add("Shape", features, out_type=message((6, INT)))
        sides = [
            self.add("StridedSlice", sizes, [i], [i + 1], [1], shrink_axis_mask=1) for i in (1, 2)
        ]
        size = self.add("Pack", *(self.add("Mul", side, 2) for side in sides), N=2, axis=0)
        return self.add("ResizeBilinear", features, size, align_corners=False)


def frozen_east():
    graph = Graph()
    about = {"dtype": message((6, FLOAT)), "shape": message((7, shape([-1, -1, -1, 3])))}
    image = graph.add("Placeholder", name="input_images", **about)
    planes = graph.add("Split", 3, image, num_split=3)
    centred = [graph.add("Sub", f"{planes}:{index}", mean) for index, mean in enumerate(MEANS)]
    features = graph.add("ConcatV2", *centred, 3, N=3)
    features = graph.add("Pad", features, [[0, 0], [3, 3], [3, 3], [0, 0]])
    darkness = np.zeros((7, 7, 3, 4))
    darkness[2:5, 2:5, 0] = -1 / 900  # of the red channel, so that the channels' order shows
    fine = graph.halve(graph.normalise(graph.convolve(features, darkness, None, 2, "VALID"), 4))
    coarse = graph.normalise(graph.convolve(graph.halve(fine), np.full((3, 3, 4, 4), 1 / 36)), 4)
    merged = graph.add("ConcatV2", graph.double(coarse), fine, -1, N=2)

    score = graph.convolve(merged, np.full((1, 1, 8, 1), 8.0), [-5])
    graph.add("Sigmoid", score, name="feature_fusion/Conv_7/Sigmoid")
    shares = np.array([TOP, RIGHT, BOTTOM, LEFT]) / 512
    distances = graph.convolve(merged, np.full((1, 1, 8, 4), 1e-3), np.log(shares / (1 - shares)))
    distances = graph.add("Mul", graph.add("Sigmoid", distances), 512.0)
    angle = graph.add("Sigmoid", graph.convolve(merged, np.full((1, 1, 8, 1), 1e-3), [0]))
    angle = graph.add("RealDiv", graph.add("Mul", graph.add("Sub", angle, 0.5), np.pi), 2.0)
    graph.add("ConcatV2", distances, angle, -1, N=2, name="feature_fusion/concat_3")
    return message(*graph.nodes)
