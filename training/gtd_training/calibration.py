"""Finds how high each activation goes, so that the engine can keep it in bytes."""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor, nn

from gtd_training.layers import Activation

# A few outliers would waste most of a byte's range. This share of the values is clipped.
CLIPPED = 3e-6
LEAST_CEILING = 1e-3


def measure_ceilings(network: nn.Module, batches: Iterable[Tensor]) -> dict[str, float]:
    """For each activation that runs, by its name."""
    names = {module: name for name, module in network.named_modules()}
    peaks: dict[str, list[float]] = {}

    def record(module: nn.Module, _: object, result: Tensor) -> None:
        sizes = result.abs().flatten().float()
        peak = sizes.topk(1 + int(CLIPPED * len(sizes))).values[-1]
        peaks.setdefault(names[module], []).append(float(peak))

    hooks = [part.register_forward_hook(record) for part in names if isinstance(part, Activation)]
    network.eval()
    with torch.no_grad():
        for images in batches:
            network(images)
    network.train()
    for hook in hooks:
        hook.remove()
    return {
        name: max(float(np.quantile(values, 0.75)), LEAST_CEILING) for name, values in peaks.items()
    }


def apply_ceilings(network: nn.Module, ceilings: dict[str, float]) -> None:
    for name, module in network.named_modules():
        if isinstance(module, Activation):
            module.ceiling = ceilings.get(name)
