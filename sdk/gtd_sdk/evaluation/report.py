"""A running score over a data set, with recall split by text height."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import Protocol, Tally, judge

_BAND_EDGES = (8, 16, 32, 64, 128, 256)
HEIGHT_BANDS = (
    f"<{_BAND_EDGES[0]}",
    *(f"{low}-{high - 1}" for low, high in pairwise(_BAND_EDGES)),
    f"{_BAND_EDGES[-1]}+",
)


@dataclass
class Report:
    """One protocol's totals. The tallies in `by_height` count labels only: read their recall."""

    protocol: Protocol
    total: Tally = field(default_factory=Tally)
    by_height: dict[str, Tally] = field(
        default_factory=lambda: dict.fromkeys(HEIGHT_BANDS, Tally())
    )

    def add(self, regions: Sequence[Region], detections: Sequence[np.ndarray]) -> None:
        """Score one more image."""
        found, right = judge(self.protocol, regions, detections)
        self.total += Tally.of(found, right)
        heights = [text_height(region.polygon) for region in regions if not region.ignored]
        for band, credit in zip(np.digitize(np.round(heights), _BAND_EDGES), found, strict=True):
            self.by_height[HEIGHT_BANDS[band]] += Tally(found=float(credit), labels=1)


def equal_rectangles(polygons: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Thickness and length at any angle or bend: the sides that give the same area and perimeter.

    `polygons` is (..., corners, 2).
    """
    points = polygons - polygons[..., :1, :]
    steps = np.roll(points, -1, -2) - points
    area = np.abs((points[..., 0] * steps[..., 1] - points[..., 1] * steps[..., 0]).sum(-1)) / 2
    mean_side = np.linalg.norm(steps, axis=-1).sum(-1) / 4
    spread = np.sqrt(np.maximum(mean_side**2 - area, 0))
    return mean_side - spread, mean_side + spread


def text_height(polygon: np.ndarray) -> float:
    return float(equal_rectangles(polygon.astype(np.float64))[0])
