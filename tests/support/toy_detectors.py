"""Small torch detectors that need no training: they find dark ink, nudged by random layers."""

import warnings

import torch
from torch import nn
from torch.nn import functional

from gtd_converters import Description
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import score
from rendering import Page

WIDTH = 16
DESCRIPTION = Description(
    mean=(0.5, 0.5, 0.5), std=(0.5, 0.5, 0.5), channels="rgb", short_side=0, decoder="db", unclip=0
)
OPTIONS = [
    *("--mean", "0.5", "0.5", "0.5", "--std", "0.5", "0.5", "0.5"),
    *("--channels", "rgb", "--decoder", "db", "--unclip", "0"),
]


class Ink(nn.Module):
    """Red counts most, so a wrong channel order shows. `first` and `last` surround the body."""

    def __init__(self, first=None, last=None, finish=torch.sigmoid):
        super().__init__()
        torch.manual_seed(0)
        self.darkness = nn.Conv2d(3, 1, 4, stride=4, bias=False)
        self.darkness.weight.data[:] = -torch.tensor([0.6, 0.3, 0.1])[:, None, None] / 16
        self.body = nn.Sequential(
            first() if first else nn.Identity(),
            nn.Conv2d(3, WIDTH, 4, stride=4),
            nn.Hardswish(),
            nn.Conv2d(WIDTH, WIDTH, 3, padding=1),
            nn.ReLU(),
            last() if last else nn.Identity(),
            nn.Conv2d(WIDTH, 1, 1),
        )
        self.finish = finish
        self.eval()

    def forward(self, image):
        ink = functional.max_pool2d(self.darkness(image), (3, 7), 1, (1, 3))
        return self.finish(20 * ink + self.body(image) + 4)


class RowLstm(nn.Module):
    def __init__(self):
        super().__init__()
        self.lstm = nn.LSTM(WIDTH, WIDTH // 2, batch_first=True, bidirectional=True)

    def forward(self, features):
        return self.lstm(features[0].permute(1, 2, 0))[0].permute(2, 0, 1)[None]


class RowAttention(nn.Module):
    def forward(self, features):
        rows = features.permute(0, 2, 3, 1)
        keys = functional.avg_pool2d(features, (1, 8)).permute(0, 2, 3, 1)
        return ((rows @ keys.transpose(2, 3)).softmax(-1) @ keys).permute(0, 3, 1, 2)


class AgainstDarkest(nn.Module):
    """Hangs on the least value in the whole image, which a mask's zeros would change."""

    def forward(self, features):
        raised = features + 50
        return features + (raised.amin((2, 3), keepdim=True) - 50) * torch.ones_like(features)


class Excitation(nn.Module):
    def forward(self, features):
        return features * torch.sigmoid(8 * features.mean((2, 3), keepdim=True))


def export(module, path, size=None):
    """By tracing, which is many times quicker than the exporter that the converter uses."""
    width, height = size or (96, 64)
    axes = None if size else {"image": {2: "height", 3: "width"}}
    with warnings.catch_warnings(action="ignore"):
        example = (torch.zeros(1, 3, height, width),)
        torch.onnx.export(
            module, example, path, input_names=["image"], dynamic_axes=axes, dynamo=False
        )
    return path


def notice(last_line="Gate 12"):
    page = Page.blank(640, 448)
    return page.write("Departures", 40, 40, 30).write(last_line, 380, 330, 30)


def line_agreement(result, polygons):
    regions = [Region(polygon, False) for polygon in polygons]
    return score("iou", regions, [line.polygon for line in result.lines])
