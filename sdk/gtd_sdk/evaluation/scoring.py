"""Recall, precision and F of detected polygons under the IoU, DetEval and cover protocols."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely

from gtd_sdk.evaluation.labels import Region

Protocol = Literal["iou", "deteval", "cover"]

# One value in 0..1 per scored label, and one per detection that counts.
Credits = tuple[np.ndarray, np.ndarray]


@dataclass(frozen=True)
class Tally:
    """Counts that add up over images. DetEval gives part credit, hence the floats."""

    found: float = 0.0
    labels: int = 0
    right: float = 0.0
    detections: int = 0

    @classmethod
    def of(cls, labels: np.ndarray, detections: np.ndarray) -> "Tally":
        """Sum the credits that `judge` gives."""
        return cls(float(labels.sum()), len(labels), float(detections.sum()), len(detections))

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.found + other.found,
            self.labels + other.labels,
            self.right + other.right,
            self.detections + other.detections,
        )

    @property
    def recall(self) -> float:
        return self.found / self.labels if self.labels else 0.0

    @property
    def precision(self) -> float:
        return self.right / self.detections if self.detections else 0.0

    @property
    def f(self) -> float:
        total = self.recall + self.precision
        return 2 * self.recall * self.precision / total if total else 0.0


def score(protocol: Protocol, regions: Sequence[Region], detections: Sequence[np.ndarray]) -> Tally:
    """Score one image's detections, each an (N, 2) polygon."""
    return Tally.of(*judge(protocol, regions, detections))


def judge(
    protocol: Protocol, regions: Sequence[Region], detections: Sequence[np.ndarray]
) -> Credits:
    """The credit of each region that is not ignored, in order, and of each counted detection."""
    if protocol not in PROTOCOLS:
        raise ValueError(f"unknown protocol {protocol!r}: use one of {', '.join(PROTOCOLS)}")
    labels = _shapes([region.polygon for region in regions if not region.ignored])
    ignored = _shapes([region.polygon for region in regions if region.ignored])
    return PROTOCOLS[protocol](labels, ignored, _shapes(detections))


def lies_on(polygons: Sequence[np.ndarray], others: Sequence[np.ndarray]) -> np.ndarray:
    """For each polygon, whether at least half of it is covered by the others."""
    return _covered_share(_shapes(polygons), _shapes(others)) >= 0.5


def _judge_iou(labels: np.ndarray, ignored: np.ndarray, detections: np.ndarray) -> Credits:
    """ICDAR 2015: pairs above IoU 0.5, one to one, first come first served."""
    detections = _without_ignored(detections, ignored, 0.5)
    rows, columns, shared = _overlaps(labels, detections)
    union = shapely.area(labels)[rows] + shapely.area(detections)[columns] - shared
    close = shared > 0.5 * union
    found, right = np.zeros(len(labels)), np.zeros(len(detections))
    for row, column in sorted(zip(rows[close], columns[close], strict=True)):
        if not found[row] and not right[column]:
            found[row] = right[column] = 1
    return found, right


def _judge_deteval(labels: np.ndarray, ignored: np.ndarray, detections: np.ndarray) -> Credits:
    """ICDAR 2013 (Wolf and Jolion): one-to-one matches, then splits, then merges."""
    min_recall, min_precision, split_credit = 0.8, 0.4, 0.8
    # The official script takes only upright boxes, so against such labels a detection is its box.
    regions = np.concatenate([labels, ignored])
    if np.allclose(shapely.area(regions), shapely.area(shapely.envelope(regions))):
        detections = shapely.envelope(detections)
    detections = _without_ignored(detections, ignored, min_precision)
    rows, columns, shared = _overlaps(labels, detections)
    recall = shared / shapely.area(labels)[rows]
    precision = shared / shapely.area(detections)[columns]
    found, right = np.zeros(len(labels)), np.zeros(len(detections))

    label_is_shared = np.bincount(rows, minlength=len(labels)) > 1
    detection_is_shared = np.bincount(columns, minlength=len(detections)) > 1
    alone = ~label_is_shared[rows] & ~detection_is_shared[columns]
    matched = alone & (recall >= min_recall) & (precision >= min_precision)
    found[rows[matched]] = right[columns[matched]] = 1

    for row in np.flatnonzero(label_is_shared):
        parts = (rows == row) & (precision >= min_precision) & (right[columns] == 0)
        if round(recall[parts].sum(), 4) >= min_recall:
            found[row] = right[columns[parts]] = 1 if parts.sum() == 1 else split_credit
    for column in np.flatnonzero(detection_is_shared & (right == 0)):
        parts = (columns == column) & (recall >= min_recall) & (found[rows] == 0)
        if round(precision[parts].sum(), 4) >= min_precision:
            found[rows[parts]] = right[column] = 1
    return found, right


def _judge_cover(labels: np.ndarray, ignored: np.ndarray, detections: np.ndarray) -> Credits:
    """Area only, so that word and line detectors compare on either kind of label."""
    found = _covered_share(labels, detections) >= 0.5
    wrong = _covered_share(detections, np.concatenate([labels, ignored])) < 0.3
    right = ~wrong & (_covered_share(detections, labels) >= 0.1)
    return found.astype(float), right[right | wrong].astype(float)


PROTOCOLS: dict[Protocol, Callable[[np.ndarray, np.ndarray, np.ndarray], Credits]] = {
    "iou": _judge_iou,
    "deteval": _judge_deteval,
    "cover": _judge_cover,
}


def _shapes(polygons: Sequence[np.ndarray]) -> np.ndarray:
    """Valid geometries: self-touching outlines are mended, and those with no area are empty."""
    shapes = np.array(
        [shapely.Polygon(points if len(points) >= 3 else None) for points in polygons], dtype=object
    )
    broken = ~shapely.is_valid(shapes)
    shapes[broken] = shapely.make_valid(shapes[broken], method="structure", keep_collapsed=False)
    return shapes


def _overlaps(first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each pair that shares some area: its index in first, its index in second, that area."""
    rows, columns = shapely.STRtree(second).query(first)
    shared = shapely.area(shapely.intersection(first[rows], second[columns]))
    real = shared > 0
    return rows[real], columns[real], shared[real]


def _without_ignored(detections: np.ndarray, ignored: np.ndarray, limit: float) -> np.ndarray:
    """Drop the detections that have more than `limit` of their area on one ignored region."""
    rows, _, shared = _overlaps(detections, ignored)
    return np.delete(detections, rows[shared > limit * shapely.area(detections)[rows]])


def _covered_share(shapes: np.ndarray, covers: np.ndarray) -> np.ndarray:
    """The share of each shape's area that lies in the union of `covers`."""
    pieces = shapely.get_parts(shapely.union_all(covers))
    rows, _, shared = _overlaps(shapes, pieces)
    return np.bincount(rows, shared / shapely.area(shapes)[rows], minlength=len(shapes))
