"""Convolutions that can be trained under a block mask."""

from typing import Self

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def apply_mask(features: Tensor, mask: Tensor | None) -> Tensor:
    """Zeroes `features` outside `mask`, which is (batch, 1, height, width) at their size."""
    return features if mask is None else features * mask.to(features.dtype)


def upsample(features: Tensor, factor: int = 2) -> Tensor:
    return F.interpolate(features, scale_factor=factor, mode="nearest")


def freeze(network: nn.Module, name: str) -> None:
    """Holds the weights and the batch statistics of the module of that name, in any mode."""

    def leave_training(part: nn.Module, _: object) -> None:
        part.training = False

    if name not in dict(network.named_modules()):
        raise ValueError(f"the network has no module {name!r} to freeze")
    for part in network.get_submodule(name).requires_grad_(False).modules():
        part.register_forward_pre_hook(leave_training)


def _normalise_active(norm: nn.BatchNorm2d, features: Tensor, mask: Tensor) -> Tensor:
    """Batch norm with the statistics of the active pixels, in shapes that the mask leaves alone.

    The other pixels are set to the active ones' mean. That keeps the mean, and scales the variance
    by the active share.
    """
    assert norm.running_var is not None and norm.momentum is not None
    share = mask.mean(dtype=torch.float32).clamp(min=1e-3)
    # With the channels last, as in memory, the gradients keep that order too.
    pixels, active = features.permute(0, 2, 3, 1), mask.permute(0, 2, 3, 1) > 0
    mean = (pixels * active).sum((0, 1, 2), dtype=pixels.dtype) / (share * mask.numel())
    filled = torch.where(active, pixels, mean.to(pixels.dtype)).permute(0, 3, 1, 2)
    variance, weight = norm.running_var * share, norm.weight * share.sqrt()
    result = F.batch_norm(
        filled, norm.running_mean, variance, weight, norm.bias, True, norm.momentum, norm.eps
    )
    torch.div(variance, share, out=norm.running_var)
    return result


class Activation(nn.Module):
    """ReLU, or nothing if `signed`. With a ceiling, the engine can keep the result in bytes."""

    def __init__(self, signed: bool = False) -> None:
        super().__init__()
        self.signed = signed
        self.ceiling: float | None = None

    def forward(self, features: Tensor) -> Tensor:
        if self.ceiling is not None:
            return features.clamp(-self.ceiling if self.signed else 0.0, self.ceiling)
        return features if self.signed else F.relu(features, inplace=True)


class Conv(nn.Module):
    """Convolution, batch norm, an optional residual and ReLU: one fused layer of the engine."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)
        self.activation = Activation()
        self.keeps_statistics = False

    def train(self, mode: bool = True) -> Self:
        return super().train(mode and not self.keeps_statistics)

    def forward(
        self, features: Tensor, mask: Tensor | None = None, residual: Tensor | None = None
    ) -> Tensor:
        features = self.conv(features)
        if mask is not None and self.training:
            features = _normalise_active(self.norm, features, mask)
        else:
            features = self.norm(features)
        features = features if residual is None else features + residual
        return self.activation(apply_mask(features, mask))


def keep_statistics(network: nn.Module) -> None:
    """Batch norm goes on with the statistics that it has: those of small batches are noisy."""
    for module in network.modules():
        if isinstance(module, Conv):
            module.keeps_statistics = True
    network.train()


class Stage(nn.Module):
    """Halves the resolution, then runs `depth` residual blocks of two 3x3 layers."""

    def __init__(self, inputs: int, outputs: int, depth: int) -> None:
        super().__init__()
        self.down = Conv(inputs, outputs, stride=2)
        self.first = nn.ModuleList(Conv(outputs, outputs) for _ in range(depth))
        self.second = nn.ModuleList(Conv(outputs, outputs) for _ in range(depth))

    def forward(self, features: Tensor, mask: Tensor | None = None) -> Tensor:
        features = self.down(features, mask)
        for first, second in zip(self.first, self.second, strict=True):
            features = second(first(features, mask), mask, residual=features)
        return features
