"""From an OpenVINO model or a torch module to the bytes of OpenVINO IR."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gtd_sdk.network.runtime import import_openvino, telemetry_off

if TYPE_CHECKING:
    import torch

Ir = tuple[bytes, bytes]  # the .xml and the .bin


def serialise(model: Any, half_precision: bool) -> Ir:
    """`half_precision` stores the weights as f16. They are still computed with as f32."""
    with tempfile.TemporaryDirectory() as folder:
        xml = Path(folder, "network.xml")
        import_openvino().save_model(model, xml, compress_to_fp16=half_precision)
        return xml.read_bytes(), xml.with_suffix(".bin").read_bytes()


def torch_to_ir(
    module: "torch.nn.Module", block: int, half_precision: bool, size: tuple[int, int] | None = None
) -> Ir:
    """For a module that takes one (1, 3, height, width) image, of `size` or in whole blocks."""
    import torch

    sides = {2: block * torch.export.Dim("rows"), 3: block * torch.export.Dim("columns")}
    width, height = size or (6 * block, 4 * block)
    with tempfile.TemporaryDirectory() as folder, telemetry_off():
        path, example = Path(folder, "network.onnx"), torch.zeros(1, 3, height, width)
        shapes = None if size else (sides,)
        torch.onnx.export(module, (example,), path, dynamic_shapes=shapes, verbose=False)
        return serialise(import_openvino().convert_model(path), half_precision)
