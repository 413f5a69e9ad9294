"""Convolutions that can be trained under a block mask."""

from torch import Tensor, nn
from torch.nn import functional as F


def apply_mask(features: Tensor, mask: Tensor | None) -> Tensor:
    """Zeroes `features` outside `mask`, which is (batch, 1, height, width) at their size."""
    return features if mask is None else features * mask.to(features.dtype)


def upsample(features: Tensor, factor: int = 2) -> Tensor:
    return F.interpolate(features, scale_factor=factor, mode="nearest")


def _pixels(features: Tensor) -> Tensor:
    """One row for each pixel: a view, when the features are channels-last."""
    return features.permute(0, 2, 3, 1).flatten(0, 2)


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

    def forward(
        self, features: Tensor, mask: Tensor | None = None, residual: Tensor | None = None
    ) -> Tensor:
        features = self.conv(features)
        if mask is None:
            return self._finish(features, residual)
        # Only the active pixels go on, so the batch statistics are theirs alone.
        active = mask.flatten().nonzero()[:, 0]
        pixels, residuals = (
            None if maps is None else _pixels(maps).index_select(0, active)[..., None, None]
            for maps in (features, residual)
        )
        assert pixels is not None
        finished = self._finish(pixels, residuals).flatten(1)
        result = finished.new_zeros(mask.numel(), finished.shape[1]).index_copy_(
            0, active, finished
        )
        return result.view(len(mask), *mask.shape[2:], -1).permute(0, 3, 1, 2)

    def _finish(self, features: Tensor, residual: Tensor | None) -> Tensor:
        features = self.norm(features)
        return self.activation(features if residual is None else features + residual)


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
