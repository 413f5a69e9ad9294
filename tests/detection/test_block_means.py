"""A patch of a network that pools globally, run with the means of the other blocks."""

import numpy as np
import pytest

from gtd_converters.ir_export import serialise
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.network import Network, Normalisation, ThreadPool, instruction_sets
from gtd_sdk.network.runtime import import_openvino
from toy_detectors import Excitation, Ink, export

NORMALISATION = Normalisation((128,) * 3, (1 / 32,) * 3, "bgr")


@pytest.fixture(scope="module")
def ir(tmp_path_factory):
    module = Ink(last=Excitation, finish=lambda logits: logits)
    path = export(module, tmp_path_factory.mktemp("pooling") / "model.onnx")
    return serialise(import_openvino().convert_model(path), half_precision=False)


@pytest.mark.parametrize("isa", instruction_sets())
@pytest.mark.parametrize("most_blocks", [1000, 150])
def test_a_patch_gives_the_maps_of_a_whole_run(ir, isa, most_blocks):
    network = Network(*ir, NORMALISATION, isa=isa)
    whole, tiled = (
        TiledNetwork(network, ThreadPool(2), blocks * network.bytes_per_block, as_bytes=False)
        for blocks in (1000, most_blocks)
    )
    image = np.random.default_rng(0).integers(100, 256, (640, 640, 3), np.uint8)
    mask, wanted = np.ones((20, 20), bool), np.zeros((20, 20), bool)
    means = tiled.blank_means(mask.shape)
    tiled.refresh(image, mask, mask, 1, means)

    image[96:160, 96:192] = 0
    mask[:, 8] = False
    wanted[2:6, 2:7] = wanted[:, [7, 9]] = True
    expected = whole.run(image, mask, wanted)
    np.testing.assert_allclose(tiled.refresh(image, mask, wanted, 1, means), expected, atol=2e-4)
    assert np.abs(tiled.refresh(image, mask, wanted, 1, None) - expected).max() > 0.01
