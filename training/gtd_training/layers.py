"""Convolutions that can be trained under a block mask."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F


def apply_mask(features: Tensor, mask: Tensor | None) -> Tensor:
    """Zeroes `features` outside `mask`, which is (batch, 1, height, width) at their size."""
    return features if mask is None else features * mask.to(features.dtype)


def upsample(features: Tensor, factor: int = 2) -> Tensor:
    return F.interpolate(features, scale_factor=factor, mode="nearest")


class MaskedBatchNorm(nn.BatchNorm2d):
    """Takes its batch statistics over active pixels only."""

    def forward(self, features: Tensor, mask: Tensor | None = None) -> Tensor:
        if mask is None or not self.training:
            return super().forward(features)
        assert self.running_mean is not None and self.running_var is not None and self.momentum
        active = (features * mask.to(features.dtype)).float()
        count = mask.sum().clamp(min=1)
        mean = active.sum((0, 2, 3)) / count
        variance = (active.square().sum((0, 2, 3)) / count - mean.square()).clamp(min=0)
        with torch.no_grad():
            self.running_mean.lerp_(mean, self.momentum)
            self.running_var.lerp_(variance, self.momentum)
        gain = self.weight * torch.rsqrt(variance + self.eps)
        shift = self.bias - mean * gain
        return (active * gain[:, None, None] + shift[:, None, None]).to(features.dtype)


class Conv(nn.Module):
    """Convolution, batch norm, an optional residual and ReLU: one fused layer of the engine."""

    def __init__(self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        self.norm = MaskedBatchNorm(outputs, momentum=0.03)

    def forward(
        self, features: Tensor, mask: Tensor | None = None, residual: Tensor | None = None
    ) -> Tensor:
        features = self.norm(self.conv(features), mask)
        if residual is not None:
            features = features + residual
        return apply_mask(F.relu(features), mask)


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
