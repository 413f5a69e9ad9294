"""A run's weights, optimiser state, step and measured ceilings, in one file."""

from pathlib import Path

import msgspec
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn

from gtd_training.optimizer import Optimizer, is_table
from gtd_training.recipe import Recipe

NETWORK, OPTIMIZER, CEILING = "network/", "optimizer/", "ceiling/"


def save_checkpoint(
    path: Path,
    network: nn.Module,
    optimizer: Optimizer | None,
    recipe: Recipe,
    step: int,
    ceilings: dict[str, float],
) -> None:
    """Without an optimiser the file is lean: its matrices are in half precision, as a bundle's."""
    tensors = {NETWORK + name: value for name, value in network.state_dict().items()}
    if not torch.stack([value.isfinite().all() for value in tensors.values()]).all():
        raise FloatingPointError(f"training has diverged; {path} is left as it was")
    if optimizer is None:
        tensors |= {name: value.half() for name, value in tensors.items() if value.ndim > 1}
    for name, value in (optimizer.state() if optimizer else {}).items():
        # Momentum needs no precision, and would be half of the file.
        tensors[OPTIMIZER + name] = value.to(torch.bfloat16) if value.ndim == 2 else value
    tensors |= {CEILING + name: torch.tensor(value) for name, value in ceilings.items()}
    about = {"recipe": msgspec.json.encode(recipe).decode(), "step": str(step)}
    partial = path.with_suffix(".partial")
    save_file({k: v.cpu().contiguous() for k, v in tensors.items()}, partial, about)
    partial.replace(path)  # an interrupted save must not lose the run


def _section(path: Path, prefix: str) -> dict[str, torch.Tensor]:
    tensors = load_file(path).items()
    return {name.removeprefix(prefix): value for name, value in tensors if name.startswith(prefix)}


def load_weights(path: Path, network: nn.Module) -> None:
    network.load_state_dict(_section(path, NETWORK))


def load_ceilings(path: Path) -> dict[str, float]:
    """Empty, unless the checkpoint was saved at the end of a phase."""
    return {name: float(value) for name, value in _section(path, CEILING).items()}


def start_from(path: Path, network: nn.Module) -> None:
    """Takes the layers that both networks have, so one detector can start another kind."""
    own = network.state_dict()
    shared = {name: value for name, value in _section(path, NETWORK).items() if name in own}
    for name in filter(is_table, shared):  # new characters add rows at its end
        if shared[name].shape[1:] == own[name].shape[1:]:
            shared[name] = torch.cat([shared[name], own[name][len(shared[name]) :].cpu()])
    if not shared or any(value.shape != own[name].shape for name, value in shared.items()):
        raise ValueError(f"{path} holds a network of another kind or shape than the recipe's")
    network.load_state_dict(shared, strict=False)


def describe(path: Path) -> tuple[Recipe, int]:
    """The recipe that a checkpoint was trained by, and the step that it has reached."""
    with safe_open(path, "pt") as file:
        about = file.metadata()
    return msgspec.json.decode(about["recipe"], type=Recipe), int(about["step"])


def resume(path: Path, network: nn.Module, optimizer: Optimizer) -> int:
    earlier, step = describe(path)
    try:
        load_weights(path, network)
    except RuntimeError as error:
        shape = msgspec.json.encode(earlier.shape).decode()
        raise ValueError(
            f"{path} is the run of another network ({earlier.network}, with the shape {shape}); "
            "give the recipe that kind and shape, or choose another --out"
        ) from error
    optimizer.restore(_section(path, OPTIMIZER))
    return step
