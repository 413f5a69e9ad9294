"""Builds one network twice: as OpenVINO IR, and in torch with a mask after every layer."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import openvino as ov
import torch
from openvino import opset13 as ops
from torch.nn import functional as F

from gtd_sdk.network import Network, Normalisation, ThreadPool, instruction_sets

NORMALISATION = Normalisation((120.0, 110.0, 100.0), (1 / 60, 1 / 70, 1 / 50), "rgb")
POOL = ThreadPool(2)
FLOAT_ISAS = [isa for isa in instruction_sets() if "vnni" not in isa]  # VNNI adds only integers


def blocks_of(mask):
    return np.argwhere(mask).astype(np.int32)


def random_image(seed, height, width):
    return np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8)


def masks(rows, columns, rng):
    """Full first, so that each later mask runs over what a larger one left in the buffers."""
    full = np.ones((rows, columns), bool)
    border, single = full.copy(), ~full
    border[1:-1, 1:-1] = False
    single[rng.integers(rows), rng.integers(columns)] = True
    return [full, border, (rng.random(full.shape) < 0.5) | single, single, ~full]


def network_input(image, block, normalisation=NORMALISATION):
    """The normalised image as (1, 3, height, width), padded with zeros to whole blocks."""
    pixels = image[:, :, ::-1] if normalisation.channels == "rgb" else image
    values = ((pixels - normalisation.mean) * np.array(normalisation.scale)).transpose(2, 0, 1)
    return np.pad(values, [(0, 0), *((0, -side % block) for side in image.shape[:2])])[None]


def cut_into_blocks(planes, blocks, rows):
    """(channels, height, width) to the engine's (blocks, channels, side, side)."""
    side = planes.shape[1] // rows
    return planes.reshape(len(planes), rows, side, -1, side)[:, blocks[:, 0], :, blocks[:, 1]]


def assert_close(actual, expected, tolerance=5e-5):
    assert actual.shape == expected.shape
    scale = np.abs(expected).max(initial=1e-3)
    np.testing.assert_allclose(actual, expected, rtol=0, atol=tolerance * scale, equal_nan=False)


def serialise(model, half=False):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "network.xml")
        ov.save_model(model, path, compress_to_fp16=half)
        return path.read_bytes(), path.with_suffix(".bin").read_bytes()


def run_on_openvino(ir, inputs):
    core = ov.Core()
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    return core.compile_model(core.read_model(*ir), "CPU", settings)(np.float32(inputs)).to_tuple()


def constant(values):
    return ops.constant(np.asarray(values, np.float32))


@dataclass(eq=False)
class Map:
    node: ov.Node
    channels: int
    function: object = None
    inputs: tuple = ()


class Twin:
    def __init__(self, seed=0, block=32):
        self.rng, self.block = np.random.default_rng(seed), block
        self.image = Map(ops.parameter([1, 3, -1, -1], np.float32), 3)

    def normal(self, *shape, scale=1.0):
        return (self.rng.normal(size=shape) * scale).astype(np.float32)

    def apply(self, operator, function, *inputs):
        node = operator(*(part.node.output(0) for part in inputs))
        return Map(node, node.get_output_partial_shape(0)[1].get_length(), function, inputs)

    def shift(self, x):
        bias = self.normal(1, x.channels, 1, 1, scale=0.3)
        return self.apply(lambda n: ops.add(n, bias), lambda t: t + torch.tensor(bias), x)

    def scale(self, x):
        gain = self.normal(1, x.channels, 1, 1)
        return self.apply(lambda n: ops.multiply(gain, n), lambda t: t * torch.tensor(gain), x)

    def conv(self, x, channels, kernel=(3, 3), stride=1, dilation=(1, 1), groups=1, before=None):
        spans = [(size - 1) * step + 1 for size, step in zip(kernel, dilation, strict=True)]
        before = before or [(span - 1) // 2 for span in spans]
        after = [span - 1 - pad for span, pad in zip(spans, before, strict=True)]
        shape = (channels, x.channels // groups, *kernel)
        weights = self.normal(*shape, scale=np.prod(shape[1:]) ** -0.5)

        def operator(node):
            geometry = [stride] * 2, before, after, dilation
            if groups == 1:
                return ops.convolution(node, weights, *geometry)
            return ops.group_convolution(node, weights.reshape(groups, -1, *shape[1:]), *geometry)

        def function(tensor):
            padded = F.pad(tensor, (before[1], after[1], before[0], after[0]))
            return F.conv2d(
                padded, torch.tensor(weights).double(), None, stride, 0, dilation, groups
            )

        return self.shift(self.apply(operator, function, x))

    def transposed(self, x, channels, kernel, stride, groups=1):
        pad = (kernel - stride + 1) // 2
        extra = stride + 2 * pad - kernel
        weights = self.normal(x.channels, channels // groups, kernel, kernel, scale=0.2)
        geometry = {
            "strides": [stride] * 2,
            "pads_begin": [pad] * 2,
            "pads_end": [pad] * 2,
            "output_padding": [extra] * 2,
        }

        def operator(node):
            if groups == 1:
                return ops.convolution_backprop_data(node, weights, **geometry)
            grouped = weights.reshape(groups, -1, *weights.shape[1:])
            return ops.group_convolution_backprop_data(node, grouped, **geometry)

        def function(tensor):
            kernels = torch.tensor(weights).double()
            return F.conv_transpose2d(tensor, kernels, None, stride, pad, extra, groups)

        return self.shift(self.apply(operator, function, x))

    def max_pool(self, x, kernel, stride):
        pads = [(kernel - 1) // 2] * 2
        return self.apply(
            lambda n: ops.max_pool(n, [stride] * 2, [1, 1], pads, pads, [kernel] * 2),
            lambda t: F.max_pool2d(t, kernel, stride, pads),
            x,
        )

    def average_pool(self, x, kernel, stride):
        pads = [(kernel - 1) // 2] * 2
        return self.apply(
            lambda n: ops.avg_pool(n, [stride] * 2, pads, pads, [kernel] * 2, False),
            lambda t: F.avg_pool2d(t, kernel, stride, pads),
            x,
        )

    def resize(self, x, factor, mode="nearest"):
        settings = {"mode": "linear_onnx", "coordinate_transformation_mode": "half_pixel"}
        if mode == "nearest":
            settings = {
                "mode": mode,
                "coordinate_transformation_mode": "asymmetric",
                "nearest_mode": "floor",
            }
        scales = constant([1, 1, factor, factor])
        return self.apply(
            lambda n: ops.interpolate(n, scales, shape_calculation_mode="scales", **settings),
            lambda t: F.interpolate(t, scale_factor=factor, mode=mode),
            x,
        )

    def shuffle(self, x, factor, mode="depth_first"):
        def function(tensor):
            if mode == "blocks_first":
                tensor = tensor.unflatten(1, (factor**2, -1)).transpose(1, 2).flatten(1, 2)
            return F.pixel_shuffle(tensor, factor)

        return self.apply(lambda n: ops.depth_to_space(n, mode, factor), function, x)

    def global_mean(self, x):
        return self.apply(
            lambda n: ops.reduce_mean(n, [2, 3], True),
            lambda t: t.mean((2, 3), keepdim=True) / self.mask.mean(),
            x,
        )

    def relu(self, x):
        return self.apply(ops.relu, F.relu, x)

    def sigmoid(self, x):
        return self.apply(ops.sigmoid, torch.sigmoid, x)

    def add(self, x, y):
        return self.apply(ops.add, torch.add, x, y)

    def multiply(self, x, y):
        return self.apply(ops.multiply, torch.mul, x, y)

    def concat(self, *parts):
        return self.apply(lambda *n: ops.concat(list(n), 1), lambda *t: torch.cat(t, 1), *parts)

    def stem(self, channels, side):
        stride = self.block // side
        return self.conv(self.image, channels, (stride + 1,) * 2, stride)

    def ir(self, *outputs):
        return serialise(ov.Model([x.node.output(0) for x in outputs], [self.image.node]))

    def network(self, *outputs, isa=None):
        return Network(*self.ir(*outputs), NORMALISATION, self.block, isa)

    def oracle(self, outputs, image, mask):
        """Each output as (channels, height, width), in double precision."""
        self.mask = torch.tensor(mask).double()[None, None]
        known = {}

        def evaluate(x):
            if x not in known:
                if x is self.image:
                    value = torch.tensor(network_input(image, self.block))
                else:
                    value = x.function(*map(evaluate, x.inputs))
                is_global = value.shape[2:] == (1, 1)
                known[x] = value if is_global else value * F.interpolate(self.mask, value.shape[2:])
            return known[x]

        return [evaluate(x)[0].numpy() for x in outputs]

    def check(self, *outputs, grid=(3, 4), against_openvino=False):
        """Compares every instruction set with the oracle, under every kind of mask."""
        size = [blocks * self.block - self.rng.integers(self.block) for blocks in grid]
        image, ir = random_image(self.rng.integers(1 << 30), *size), self.ir(*outputs)
        networks = [Network(*ir, NORMALISATION, self.block, isa) for isa in FLOAT_ISAS]
        for mask in masks(*grid, self.rng):
            blocks = self.rng.permutation(blocks_of(mask))
            expected = self.oracle(outputs, image, mask)
            for network in networks:
                for actual, planes in zip(network.run(image, blocks, POOL), expected, strict=True):
                    assert_close(actual, cut_into_blocks(planes, blocks, grid[0]))
        if against_openvino:
            expected = self.oracle(outputs, image, np.ones(grid))
            dense = run_on_openvino(ir, network_input(image, self.block))
            for actual, planes in zip(dense, expected, strict=True):
                assert_close(actual[0], planes)


def small_detector(twin):
    """Strided, Winograd and 1x1 layers in a pyramid, with a shuffled output."""
    fine = twin.relu(twin.conv(twin.relu(twin.stem(8, 16)), 20, stride=2))
    coarse = fine
    for _ in range(3):
        down = twin.relu(twin.conv(coarse, 20, stride=2))
        coarse = twin.relu(twin.add(twin.conv(down, 20), down))
    merged = twin.relu(twin.add(twin.conv(fine, 20, (1, 1)), twin.resize(coarse, 8)))
    return twin.shuffle(twin.sigmoid(twin.conv(merged, 8)), 2)
