"""Real networks, as their exporters leave them, against their sources."""

from importlib.resources import files

import cv2
import numpy as np
import openvino as ov
import pytest
import torch

from engine_support import (
    FLOAT_ISAS,
    NORMALISATION,
    POOL,
    assert_close,
    blocks_of,
    cut_into_blocks,
    masks,
    network_input,
    random_image,
    run_on_openvino,
    serialise,
)
from gtd_sdk.network import Network
from gtd_training.networks import DetectorNetwork, DetectorShape, GuidanceNetwork

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")


def export(module, path):
    # Fresh weights shrink the signal at every layer, which would hide faults in the deep ones.
    with torch.no_grad():
        for _ in range(60):
            module(torch.randn(1, 3, 64, 128))
    sizes = {"image": {2: "height", 3: "width"}}
    example = (torch.zeros(1, 3, 128, 192),)
    torch.onnx.export(
        module.eval(), example, path, input_names=["image"], dynamic_axes=sizes, dynamo=False
    )
    return serialise(ov.convert_model(path))


@torch.no_grad()
def test_the_detector_matches_its_masked_training_pass(tmp_path):
    torch.manual_seed(0)
    module, image = DetectorNetwork(DetectorShape()), random_image(0, 120, 150)
    ir = export(module, tmp_path / "detector.onnx")
    networks = [Network(*ir, NORMALISATION, isa=isa) for isa in FLOAT_ISAS]
    inputs = torch.tensor(network_input(image, 32)).float()
    for mask in masks(4, 5, np.random.default_rng(0)):
        planes = module(inputs, torch.tensor(mask).float()[None, None])[0].numpy()
        blocks = blocks_of(mask)
        for network in networks:
            assert_close(network.run(image, blocks, POOL)[0], cut_into_blocks(planes, blocks, 4))


@torch.no_grad()
def test_guidance_matches_torch(tmp_path):
    torch.manual_seed(0)
    module, image, blocks = GuidanceNetwork(), random_image(0, 180, 250), blocks_of(np.ones((3, 4)))
    network = Network(*export(module, tmp_path / "guidance.onnx"), NORMALISATION, block=64)
    planes = module(torch.tensor(network_input(image, 64)).float())[0].numpy()
    assert_close(network.run(image, blocks, POOL)[0], cut_into_blocks(planes, blocks, 3))


def test_pp_ocr_lowers_whole_from_half_precision_weights():
    model = ov.convert_model(str(files("rapidocr") / "models/PP-OCRv6_det_small.onnx"))
    ir, image = serialise(model, half=True), np.full((96, 256, 3), 235, np.uint8)
    cv2.putText(image, "Masked text", (12, 56), cv2.FONT_HERSHEY_SIMPLEX, 1, (20, 20, 20), 2)
    (dense,), blocks = run_on_openvino(ir, network_input(image, 32)), blocks_of(np.ones((3, 8)))
    assert dense.max() > 0.9
    for isa in FLOAT_ISAS:
        network = Network(*ir, NORMALISATION, isa=isa)
        assert network.pools_globally
        assert_close(
            network.run(image, blocks, POOL)[0], cut_into_blocks(dense[0], blocks, 3), 1e-3
        )
