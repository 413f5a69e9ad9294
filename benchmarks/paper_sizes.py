"""Writes untrained EAST on ResNet-50 and CTPN on VGG-16 as bundles, for experiments.py to time.

Guidance does not depend on the detector, so they run under real masks.
"""

import argparse
from itertools import pairwise
from pathlib import Path

import torch
from torch import Tensor, nn

from gtd_converters import convert
from gtd_training.ctpn import CtpnHead, ctpn_maps
from gtd_training.east import EastHead, east_maps
from gtd_training.layers import Conv, upsample


class Bottleneck(nn.Module):
    def __init__(self, inputs: int, width: int, stride: int) -> None:
        super().__init__()
        self.body = nn.Sequential(Conv(inputs, width, 1), Conv(width, width, stride=stride))
        self.widen = Conv(width, 4 * width, 1)
        same = inputs == 4 * width
        self.shortcut = nn.Identity() if same else nn.Conv2d(inputs, 4 * width, 1, stride)

    def forward(self, features: Tensor) -> Tensor:
        return self.widen(self.body(features), residual=self.shortcut(features))


class ResNetEast(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, 64, 7, 2), nn.MaxPool2d(3, 2, 1))
        self.stages = nn.ModuleList(
            nn.Sequential(
                Bottleneck(inputs, width, 1 if width == 64 else 2),
                *(Bottleneck(4 * width, width, 1) for _ in range(depth - 1)),
            )
            for inputs, width, depth in ((64, 64, 3), (256, 128, 4), (512, 256, 6), (1024, 512, 3))
        )
        self.merges = nn.ModuleList(
            nn.Sequential(Conv(inputs, width, 1), Conv(width, width))
            for inputs, width in ((2048 + 1024, 128), (128 + 512, 64), (64 + 256, 32))
        )
        self.head = nn.Sequential(Conv(32, 32), EastHead(32))

    def forward(self, image: Tensor) -> Tensor:
        skips = [self.stem(image / 255)]
        for stage in self.stages:
            skips.append(stage(skips[-1]))
        features = skips.pop()
        for merge in self.merges:
            features = merge(torch.cat([upsample(features), skips.pop()], 1))
        return east_maps(self.head(features))


class VggCtpn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        widths = pairwise((3, 64, 128, 256, 512, 512))
        for (inputs, width), depth in zip(widths, (2, 2, 3, 3, 3), strict=True):
            layers += [Conv(inputs, width), *(Conv(width, width) for _ in range(depth - 1))]
            layers.append(nn.MaxPool2d(2))
        self.body = nn.Sequential(*layers[:-1], Conv(512, 512), CtpnHead(512, 128, 512))

    def forward(self, image: Tensor) -> Tensor:
        return ctpn_maps(self.body(image))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    torch.manual_seed(0)
    print(convert(ResNetEast(), out / "east-resnet50", preset="east"))
    print(convert(VggCtpn(), out / "ctpn-vgg16", preset="ctpn"))


if __name__ == "__main__":
    main()
