"""From an ONNX file or a torch module to the bytes of OpenVINO IR."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from gtd_sdk.runtime import import_openvino, telemetry_off

if TYPE_CHECKING:
    import torch

Ir = tuple[bytes, bytes]  # the .xml and the .bin


def onnx_to_ir(path: Path, half_precision: bool) -> Ir:
    """`half_precision` stores the weights as f16. They are still computed with as f32."""
    openvino = import_openvino()
    with tempfile.TemporaryDirectory() as folder, telemetry_off():
        xml = Path(folder, "network.xml")
        openvino.save_model(openvino.convert_model(path), xml, compress_to_fp16=half_precision)
        return xml.read_bytes(), xml.with_suffix(".bin").read_bytes()


def torch_to_ir(module: "torch.nn.Module", block: int, half_precision: bool) -> Ir:
    """For a module that takes one (1, 3, height, width) image, in multiples of `block`."""
    import torch

    sides = {2: block * torch.export.Dim("rows"), 3: block * torch.export.Dim("columns")}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "network.onnx")
        example = torch.zeros(1, 3, 4 * block, 6 * block)
        torch.onnx.export(module, (example,), path, dynamic_shapes=(sides,), verbose=False)
        return onnx_to_ir(path, half_precision)
