import numpy as np
import torch
from torch import nn

from gtd_converters.parity import network_input, probe_image
from gtd_converters.torch_modules import convert_for_blocks
from gtd_sdk.network import Normalisation
from gtd_sdk.network.runtime import import_openvino, read_model


def test_weights_take_a_byte_each_and_openvino_runs_them():
    torch.manual_seed(0)
    norm = nn.BatchNorm2d(64)
    nn.init.normal_(norm.weight)
    norm.weight.data[0] = 0
    module = nn.Sequential(nn.Conv2d(3, 64, 3, 2, 1), norm, nn.ReLU(), nn.Conv2d(64, 64, 3, 2, 1))
    normalisation = Normalisation((128,) * 3, (1 / 64,) * 3, "bgr")
    ir = convert_for_blocks(module.eval(), normalisation, in_bytes=True)
    assert len(ir[1]) < 1.05 * sum(weights.numel() for weights in module.parameters())
    image = network_input(probe_image(96, 64), normalisation)
    exact = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    given = import_openvino().Core().compile_model(read_model(*ir), "CPU", exact)(image)[0]
    expected = module(torch.from_numpy(image)).detach().numpy()
    np.testing.assert_allclose(given, expected, atol=0.01 * np.abs(expected).max())
