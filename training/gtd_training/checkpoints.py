"""A run's weights, optimiser state and step, in one file."""

from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from gtd_training.optimizer import Optimizer

NETWORK, OPTIMIZER = "network/", "optimizer/"


def save_checkpoint(path: Path, network: nn.Module, optimizer: Optimizer, step: int) -> None:
    tensors = {NETWORK + name: value for name, value in network.state_dict().items()}
    for name, value in optimizer.state().items():
        # Momentum needs no precision, and would be half of the file.
        tensors[OPTIMIZER + name] = value.to(torch.bfloat16) if value.ndim == 2 else value
    partial = path.with_suffix(".partial")
    save_file({k: v.cpu().contiguous() for k, v in tensors.items()}, partial, {"step": str(step)})
    partial.replace(path)  # an interrupted save must not lose the run


def _section(path: Path, prefix: str) -> dict[str, torch.Tensor]:
    tensors = load_file(path).items()
    return {name.removeprefix(prefix): value for name, value in tensors if name.startswith(prefix)}


def load_weights(path: Path, network: nn.Module) -> None:
    network.load_state_dict(_section(path, NETWORK))


def checkpoint_step(path: Path) -> int:
    with safe_open(path, "pt") as file:
        return int(file.metadata()["step"])


def resume(path: Path, network: nn.Module, optimizer: Optimizer) -> int:
    load_weights(path, network)
    optimizer.restore(_section(path, OPTIMIZER))
    return checkpoint_step(path)
