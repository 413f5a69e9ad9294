"""The guidance network and the word and line detector."""

from dataclasses import dataclass
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_training.layers import Conv, Stage, apply_mask, upsample


class GuidanceNetwork(nn.Module):
    """Scores each 32 px block from the image at half size, for two bands of text height."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = nn.Sequential(
            Conv(3, 16, stride=2),
            Conv(16, 32, stride=2),
            Conv(32, 48, stride=2),
            Conv(48, 48),
            Stage(48, 64, depth=1),
        )
        self.context = nn.ModuleList(nn.Conv2d(64, 2, 3, padding=1) for _ in range(3))

    def logits(self, image: Tensor) -> Tensor:
        features = self.backbone(image)
        maps = []
        for level, predict in enumerate(self.context):
            if level:
                features = F.avg_pool2d(features, 2)
            scores = predict(F.normalize(features, dim=1, eps=1e-6))
            maps.append(upsample(scores, 2**level) if level else scores)
        return maps[0] + maps[1] + maps[2]

    def forward(self, image: Tensor) -> Tensor:
        return torch.sigmoid(self.logits(image))


@dataclass(frozen=True)
class DetectorShape:
    widths: tuple[int, ...] = (16, 32, 64, 96, 128)  # at strides 2, 4, 8, 16, 32
    depths: tuple[int, ...] = (0, 0, 1, 2, 2)  # residual blocks at those strides
    pyramid: tuple[int, ...] = (32, 48, 64)  # widths of the top-down path at strides 4, 8, 16


class Head(nn.Module):
    """Predicts, at stride 4, the 2x2 kernel logits and the 2x2 border distances of one level."""

    def __init__(self, inputs: int, hidden: int = 16) -> None:
        super().__init__()
        # No batch norm: both stages share these weights but not their statistics.
        self.hidden = nn.Conv2d(inputs, hidden, 3, padding=1)
        self.predict = nn.Conv2d(hidden, 8, 1)
        self.guide = nn.Conv2d(hidden, inputs, 1)
        assert self.predict.bias is not None
        nn.init.constant_(self.predict.bias[:4], -2.0)

    def forward(self, features: Tensor, mask: Tensor | None) -> Tensor:
        return apply_mask(F.relu(self.hidden(features)), mask)


class DetectorNetwork(nn.Module):
    """Gives four maps at stride 2: word kernel, word distance, line kernel and line distance."""

    def __init__(self, shape: DetectorShape) -> None:
        super().__init__()
        self.stages = nn.ModuleList(
            Stage(inputs, outputs, depth)
            for (inputs, outputs), depth in zip(
                pairwise((3, *shape.widths)), shape.depths, strict=True
            )
        )
        coarser = (*shape.pyramid[1:], shape.widths[-1])
        self.narrow = nn.ModuleList(map(Conv, coarser, shape.pyramid, (1, 1, 1)))
        self.lateral = nn.ModuleList(map(Conv, shape.widths[1:4], shape.pyramid, (1, 1, 1)))
        self.smooth = nn.ModuleList(map(Conv, shape.pyramid, shape.pyramid))
        self.word = Head(shape.pyramid[0])
        self.line = Head(shape.pyramid[0])

    def shared_features(self, image: Tensor, masks: list[Tensor | None]) -> Tensor:
        features, skips = apply_mask(image, masks[0]), []
        for stage, mask in zip(self.stages, masks[1:], strict=True):
            features = stage(features, mask)
            skips.append(features)
        for level in (2, 1, 0):
            mask = masks[level + 2]
            above = upsample(self.narrow[level](features, masks[level + 3]))
            features = self.smooth[level](self.lateral[level](skips[level + 1], mask, above), mask)
        return features

    def logits(self, image: Tensor, blocks: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Both stages' logits, (batch, 16, height / 4, width / 4), under a mask of 32 px blocks."""
        masks = [None if blocks is None else upsample(blocks, 32 >> level) for level in range(6)]
        shared, mask = self.shared_features(image, masks), masks[2]
        word, line = self.word(shared, mask), self.line(shared, mask)
        first = torch.cat([self.word.predict(word), self.line.predict(line)], 1)
        filtered = shared * torch.sigmoid(self.line.guide(line)) + shared
        enhanced = shared + apply_mask(self.word.guide(word), mask)
        word, line = self.word(filtered, mask), self.line(enhanced, mask)
        return first, torch.cat([self.word.predict(word), self.line.predict(line)], 1)

    def forward(self, image: Tensor, blocks: Tensor | None = None) -> Tensor:
        return F.pixel_shuffle(torch.sigmoid(self.logits(image, blocks)[1]), 2)
