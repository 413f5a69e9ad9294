"""Opens a model where its owner has it: a file, a folder, a hub repository or a torch module."""

import copy
import hashlib
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from gtd_converters.ir_export import torch_to_ir
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.network.runtime import (
    compile_model,
    import_openvino,
    model_errors,
    read_model,
    telemetry_off,
)

if TYPE_CHECKING:
    import torch

CONFIG, EXPORT = "inference.yml", "inference.onnx"  # as PaddleOCR names them
FORMATS = (".onnx", ".xml", ".pb")
ADVICE = {
    **dict.fromkeys(
        (".pt", ".pth", ".ckpt", ".safetensors"),
        "load it into its torch module, and pass that to gtd_converters.convert",
    ),
    **dict.fromkeys((".pdmodel", ".pdiparams", ".json"), "export it to ONNX with paddle2onnx"),
    ".bin": "give the .xml file beside it",
}


@dataclass(frozen=True)
class Source:
    model: Any  # OpenVINO's
    run: Callable[[np.ndarray], list[np.ndarray]]  # the model as it came, on a normalised image
    provenance: dict[str, str]


def locate(name: str | os.PathLike[str]) -> Path:
    """The model file that a path or a repository's name stands for."""
    path = Path(name)
    if path.is_dir():
        return _model_in(path, str(name))
    if not path.exists():
        like_a_file = path.suffix.lower() in (*FORMATS, *ADVICE) or path.parent.is_dir()
        if like_a_file or not re.fullmatch(r"\w[\w.-]*/[\w.-]+", path.as_posix()):
            raise ModelError(f"{name} does not exist")
        return _model_in(_download(path.as_posix()), str(name))
    if path.suffix.lower() not in FORMATS:
        advice = ADVICE.get(
            path.suffix.lower(), "give an .onnx file, OpenVINO's .xml or a frozen TensorFlow .pb"
        )
        raise ModelError(f"{name} cannot be converted as it is; {advice}")
    return path


def config_of(path: Path) -> Path | None:
    """The inference.yml beside a model, unless that belongs to another."""
    config = path.with_name(CONFIG)
    is_another_s = path.stem != config.stem and path.with_name(EXPORT).exists()
    return config if config.is_file() and not is_another_s else None


def open_file(path: Path) -> Source:
    openvino = import_openvino()
    with telemetry_off(), model_errors(f"{path} is damaged, or not a model that OpenVINO reads"):
        original = openvino.Core().read_model(path)
        is_ir = path.suffix.lower() == ".xml"
        model = original.clone() if is_ir else openvino.convert_model(path)
        compiled = compile_model(original, threads=1)

    def run(image: np.ndarray) -> list[np.ndarray]:
        return list(compiled(image).values())

    with path.open("rb") as file:
        checksum = hashlib.file_digest(file, "sha256").hexdigest()
    return Source(model, run, {"source": path.name, "source_sha256": checksum})


def open_module(module: "torch.nn.Module", size: tuple[int, int] | None) -> Source:
    import torch
    from torch.utils._pytree import tree_leaves

    if not isinstance(module, torch.nn.Module):
        raise ModelError(f"a model is a path, a name or a torch module, not {type(module)}")
    module = copy.deepcopy(module).cpu().float().eval()

    def run(image: np.ndarray) -> list[np.ndarray]:
        with torch.no_grad():
            return [output.numpy() for output in tree_leaves(module(torch.from_numpy(image)))]

    try:
        ir = torch_to_ir(module, BLOCK, half_precision=False, size=size)
    except torch.onnx.OnnxExporterError as error:
        raise ModelError(
            f"torch cannot export {type(module).__name__} for one (1, 3, height, width) image; if "
            f"it takes only one size, give that size. The cause: {error.__cause__ or error}"
        ) from error
    return Source(read_model(*ir), run, {"source": type(module).__name__})


def _model_in(folder: Path, name: str) -> Path:
    if (folder / EXPORT).is_file():
        return folder / EXPORT
    files = (path for path in sorted(folder.iterdir()) if not path.name.startswith("."))
    found = [path for path in files if path.suffix.lower() in FORMATS]
    if len(found) != 1:
        listed = ", ".join(path.name for path in found) or "none"
        raise ModelError(f"{name} must hold one .onnx, .xml or .pb model, and has {listed}")
    return found[0]


def _download(repository: str) -> Path:
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(repository, CONFIG)
        return Path(hf_hub_download(repository, EXPORT)).parent
    except Exception as error:  # the hub's own errors and its HTTP client's share no other base
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise ModelError(
            f"{repository} is no path here, and its {CONFIG} and {EXPORT} cannot be fetched from "
            f"Hugging Face ({cause}); check the name, or download the files and give their folder"
        ) from error
