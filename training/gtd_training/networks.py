"""The guidance network and the word and line detector."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_training.layers import Activation, Conv, Stage, apply_mask, upsample

Masked = tuple[Tensor, Tensor | None]  # features, and the mask at their size


class GuidanceNetwork(nn.Module):
    """Scores each 32 px block from the image at half size, for two bands of text height."""

    def __init__(self, context: bool = True) -> None:
        super().__init__()
        self.backbone = nn.Sequential(
            Conv(3, 16, stride=2),
            Conv(16, 32, stride=2),
            Conv(32, 48, stride=2),
            Conv(48, 48),
            Stage(48, 64, depth=1),
        )
        levels = 3 if context else 1
        self.context = nn.ModuleList(nn.Conv2d(64, 2, 3, padding=1) for _ in range(levels))

    def logits(self, image: Tensor) -> Tensor:
        features = self.backbone(image)
        maps = []
        for level, predict in enumerate(self.context):
            if level:
                features = F.avg_pool2d(features, 2)
            scores = predict(F.normalize(features, dim=1, eps=1e-6))
            maps.append(upsample(scores, 2**level) if level else scores)
        return sum(maps[1:], maps[0])

    def forward(self, image: Tensor) -> Tensor:
        return torch.sigmoid(self.logits(image))


@dataclass(frozen=True)
class DetectorShape:
    widths: tuple[int, ...] = (16, 32, 64, 96, 128)  # at strides 2, 4, 8, 16, 32
    depths: tuple[int, ...] = (0, 0, 1, 2, 2)  # residual blocks at those strides
    pyramid: tuple[int, ...] = (32, 48, 64)  # widths of the top-down path at strides 4, 8, 16
    heads: Literal["joint", "mutual", "two", "one"] = "joint"  # for words and lines
    bottom_up: bool = False  # CTPN's path goes down to stride 4, and up again to its own


def backbone(shape: DetectorShape) -> nn.ModuleList:
    layers = zip(pairwise((3, *shape.widths)), shape.depths, strict=True)
    return nn.ModuleList(Stage(inputs, outputs, depth) for (inputs, outputs), depth in layers)


class Trunk(nn.Module):
    """The backbone, and a top-down path that ends at `stride`. Every detector starts with it."""

    def __init__(self, shape: DetectorShape, stride: int = 4) -> None:
        super().__init__()
        self.stages = backbone(shape)
        coarser, widths = (*shape.pyramid[1:], shape.widths[-1]), shape.pyramid
        levels = [level for level in (2, 1, 0) if 4 << level >= stride]
        self.narrow, self.lateral, self.smooth = (
            nn.ModuleDict({str(i): Conv(inputs[i], widths[i], kernel) for i in sorted(levels)})
            for inputs, kernel in ((coarser, 1), (shape.widths[1:], 1), (widths, 3))
        )
        self.levels, self.width = levels, widths[levels[-1]]

    def features(self, image: Tensor, blocks: Tensor | None) -> Masked:
        """The finest features under a mask of 32 px blocks."""
        return self.top_down(image, blocks)[-1]

    def top_down(self, image: Tensor, blocks: Tensor | None) -> list[Masked]:
        masks = [None if blocks is None else upsample(blocks, 32 >> level) for level in range(6)]
        features, skips = apply_mask(image, masks[0]), []
        for stage, mask in zip(self.stages, masks[1:], strict=True):
            features = stage(features, mask)
            skips.append(features)
        path = []
        for level in self.levels:
            mask, key = masks[level + 2], str(level)
            above = upsample(self.narrow[key](features, masks[level + 3]))
            features = self.smooth[key](self.lateral[key](skips[level + 1], mask, above), mask)
            path.append((features, mask))
        return path


class Head(nn.Module):
    """Predicts, at stride 4, the 2x2 kernel logits and the 2x2 border distances of a level.

    A joint head predicts both levels, and then the 2x2 logits of the text map.
    """

    def __init__(self, inputs: int, guides: bool = False, joint: bool = False) -> None:
        super().__init__()
        hidden, maps = (32, 5) if joint else (16, 2)
        # No batch norm: the two mutual stages share these weights but not their statistics.
        self.hidden = nn.Conv2d(inputs, hidden, 3, padding=1)
        self.activation = Activation()
        self.predict = nn.Conv2d(hidden, 4 * maps, 1)
        if guides:
            self.guide = nn.Conv2d(hidden, inputs, 1)
        assert self.predict.bias is not None
        nn.init.constant_(self.predict.bias.view(maps, 4)[:4:2], -2.0)

    def forward(self, features: Tensor, mask: Tensor | None) -> Tensor:
        return apply_mask(self.activation(self.hidden(features)), mask)


class DetectorNetwork(Trunk):
    """Gives the maps that `KernelDecoder` reads, at stride 2."""

    def __init__(self, shape: DetectorShape) -> None:
        super().__init__(shape)
        self.heads = shape.heads
        if self.heads == "joint":
            self.joint = Head(self.width, joint=True)
            return
        self.word = Head(self.width, guides=self.heads == "mutual")
        if self.heads != "one":
            self.line = Head(self.width, guides=self.heads == "mutual")
        self.filtered, self.enhanced = Activation(), Activation(signed=True)

    def logits(self, image: Tensor, blocks: Tensor | None = None) -> list[Tensor]:
        """Each stage's logits, four for each map and at stride 4, under a mask of 32 px blocks."""
        shared, mask = self.features(image, blocks)
        if self.heads == "joint":
            return [self.joint.predict(self.joint(shared, mask))]
        word = self.word(shared, mask)
        if self.heads == "one":
            return [torch.cat([self.word.predict(word)] * 2, 1)]
        line = self.line(shared, mask)
        stages = [(word, line)]
        if self.heads == "mutual":
            filtered = self.filtered(shared * torch.sigmoid(self.line.guide(line)) + shared)
            enhanced = self.enhanced(shared + apply_mask(self.word.guide(word), mask))
            stages.append((self.word(filtered, mask), self.line(enhanced, mask)))
        return [torch.cat([self.word.predict(a), self.line.predict(b)], 1) for a, b in stages]

    def forward(self, image: Tensor, blocks: Tensor | None = None) -> Tensor:
        return F.pixel_shuffle(torch.sigmoid(self.logits(image, blocks)[-1]), 2)
