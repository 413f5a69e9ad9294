"""The reader: convolutions over a strip, and a table of characters."""

import unicodedata
from collections.abc import Sequence

import torch
from msgspec import Struct
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_sdk.reading.outputs import FRAMES, Kind
from gtd_training.layers import Activation

Pair = tuple[int, int]


class ReaderShape(Struct, frozen=True, forbid_unknown_fields=True):
    widths: tuple[int, int, int, int] = (16, 48, 96, 256)  # at 1/2, 1/4, 1/8, and in one row
    depths: tuple[int, int, int] = (1, 2, 6)  # layers at the last three of those
    features: int = 128  # that tell the characters of one group apart


class Layer(nn.Module):
    """Convolution, batch norm and ReLU. With `residual`, its input is added before the ReLU."""

    def __init__(
        self, inputs: int, outputs: int, kernel: Pair, stride: Pair = (1, 1), residual: bool = False
    ) -> None:
        super().__init__()
        padding = (kernel[0] - stride[0] + 1) // 2, (kernel[1] - stride[1] + 1) // 2
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.01)
        self.activation, self.residual = Activation(), residual
        if residual:
            nn.init.constant_(self.norm.weight, 0.4)

    def forward(self, features: Tensor, gaps: Tensor | None) -> Tensor:
        result = self.norm(self.conv(features))
        if self.residual:
            result += features
        if gaps is not None:  # the engine gives zero between strips
            inside = ~gaps.repeat_interleave(result.shape[3] // gaps.shape[1], 1)
            result = result * inside[:, None, None].to(result.dtype)
        return self.activation(result)


class CellNetwork(nn.Module):
    """For each cell: the logits of the kinds, those of the groups in each frame, and features."""

    def __init__(self, shape: ReaderShape, groups: int) -> None:
        super().__init__()
        half, quarter, eighth, row = shape.widths
        self.layers = nn.ModuleList(
            [
                Layer(1, half, (4, 4), (2, 2)),
                Layer(half, quarter, (3, 3), (2, 2)),
                *(Layer(quarter, quarter, (3, 3), residual=True) for _ in range(shape.depths[0])),
                Layer(quarter, eighth, (3, 3), (2, 2)),
                *(Layer(eighth, eighth, (3, 3), residual=True) for _ in range(shape.depths[1])),
                Layer(eighth, row, (4, 1), (4, 1)),
                *(Layer(row, row, (1, 3), residual=True) for _ in range(shape.depths[2])),
            ]
        )
        self.parts = len(Kind), FRAMES * groups, shape.features
        self.head = nn.Conv2d(row, sum(self.parts), 1)

    def forward(self, features: Tensor, gaps: Tensor | None = None) -> Tensor:
        """`gaps` marks the cells between strips: (sheets, cells)."""
        for layer in self.layers:
            features = layer(features, gaps)
        return self.head(features)

    def take_three_channels(self) -> None:
        """For the engine, whose strips are the same in all three."""
        first = self.get_submodule("layers.0.conv")
        first.weight = nn.Parameter(first.get_parameter("weight").detach().repeat(1, 3, 1, 1) / 3)


class ReaderNetwork(CellNetwork):
    """With the characters' vectors, and perhaps an expert that shares them."""

    def __init__(
        self, shape: ReaderShape, groups: Sequence[str], expert: ReaderShape | None = None
    ) -> None:
        super().__init__(shape, len(groups))
        if expert and expert.features != shape.features:
            raise ValueError("the expert needs as many `features` as the reader")
        self.characters = Characters("".join(groups), shape.features)
        self.expert = CellNetwork(expert, len(groups)) if expert else None

    def forward(self, features: Tensor, gaps: Tensor | None = None) -> Tensor:
        """The expert's sheets follow its own."""
        own = super().forward(features, gaps)
        return own if self.expert is None else torch.cat([own, self.expert(features, gaps)])

    def detach_expert(self) -> CellNetwork | None:
        expert, self.expert = self.expert, None
        return expert


class Characters(nn.Module):
    """A vector for each character, with its bias last. It is the sum of those of its parts, so
    that all letters share an accent and all Hangul syllables their few letters."""

    pieces: Tensor
    starts: Tensor

    def __init__(self, characters: str, features: int) -> None:
        super().__init__()
        rows: dict[str, int] = {}
        parts = [
            [rows.setdefault(part, len(rows)) for part in unicodedata.normalize("NFD", character)]
            for character in characters
        ]
        self.table = nn.Parameter(0.05 * torch.randn(len(rows), features + 1))
        pieces = torch.tensor([row for part in parts for row in part], dtype=torch.long)
        self.register_buffer("pieces", pieces, persistent=False)
        starts = torch.tensor([0, *map(len, parts)]).cumsum(0)[:-1]
        self.register_buffer("starts", starts, persistent=False)

    def forward(self) -> Tensor:
        return F.embedding_bag(self.pieces, self.table, self.starts, mode="sum")
