"""Word and line polygons: how they are padded, moved, clipped and written."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
import shapely

IGNORE = "###"
PADDING = 0.1  # of the font size
TINY_PUNCTUATION = 0.4  # of the font size
MIN_HEIGHT = 5.0  # pixels, padding included

Box = tuple[float, float, float, float]  # left, top, right, bottom
Mapping = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Region:
    """Points run along the top side in reading direction, then back along the bottom."""

    text: str
    points: np.ndarray


@dataclass(frozen=True)
class Line:
    region: Region
    words: tuple[Region, ...]

    def mapped(self, mapping: Mapping) -> "Line":
        line, *words = (Region(r.text, mapping(r.points)) for r in (self.region, *self.words))
        return Line(line, tuple(words))

    def moved(self, x: float, y: float) -> "Line":
        return self.mapped(lambda points: np.add(points, (x, y)))


@dataclass(frozen=True)
class Sample:
    image: np.ndarray  # BGR
    lines: list[Line]

    def regions(self, level: str) -> list[Region]:
        """The visible part of each of the "words" or the "lines"."""
        height, width = self.image.shape[:2]
        groups = (line.words if level == "words" else [line.region] for line in self.lines)
        clipped = (_clip(region, width, height) for group in groups for region in group)
        return [region for region in clipped if region]


def corners(box: Box, pad: float = 0) -> np.ndarray:
    left, top, right, bottom = box[0] - pad, box[1] - pad, box[2] + pad, box[3] + pad
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float64)


def _has_letters(text: str) -> bool:
    return any(map(str.isalnum, text))


def label_line(words: Sequence[tuple[str, Box]], size: float) -> Line:
    """Label one line from the text and the ink box of each word."""
    pad = max(1.0, PADDING * size)
    lettered = [box for text, box in words if _has_letters(text)]

    def region(text: str, box: Box) -> Region:
        if _has_letters(text):
            return Region(text, corners(box, pad))
        if lettered:  # a dash or a colon is read by where it sits, so it takes a word's height
            near = min(lettered, key=lambda other: max(other[0] - box[2], box[0] - other[2]))
            box = box[0], min(box[1], near[1]), box[2], max(box[3], near[3])
        tiny = box[3] - box[1] < TINY_PUNCTUATION * size
        return Region(IGNORE if tiny else text, corners(box, pad))

    left, top, right, bottom = zip(*(box for _, box in words), strict=True)
    whole = (min(left), min(top), max(right), max(bottom))
    text = " ".join(text for text, _ in words if text != IGNORE) or IGNORE
    return Line(region(text, whole), tuple(region(*word) for word in words))


def project(matrix: np.ndarray) -> Mapping:
    return lambda points: cv2.perspectiveTransform(points[None], matrix)[0]


def shift(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)


def warp(
    image: np.ndarray, matrix: np.ndarray, size: tuple[int, int], fill: Sequence[float] = (0,)
) -> np.ndarray:
    """Warp as `project` does: polygons count from pixel corners, OpenCV from pixel centres."""
    centred = shift(-0.5, -0.5) @ matrix @ shift(0.5, 0.5)
    return cv2.warpPerspective(image, centred, size, borderValue=tuple(fill))


def label_row(path: str, regions: Iterable[Region]) -> str:
    entries = [{"transcription": r.text, "points": r.points.round(1).tolist()} for r in regions]
    return f"{path}\t{json.dumps(entries, ensure_ascii=False, separators=(',', ':'))}\n"


def _clip(region: Region, width: int, height: int) -> Region | None:
    """Shorten a region that leaves the image; ignore it if too little is left to read."""
    points = region.points
    thickness = np.hypot(*(points[0] - points[-1]))
    if points.min() >= 0 and (points <= (width, height)).all():
        too_small = max(thickness, np.hypot(*(points[0] - points[2]))) < MIN_HEIGHT
        return Region(IGNORE, points) if too_small else region
    frame = shapely.box(0, 0, width, height)
    if not frame.intersects(shapely.Polygon(points)):
        return None
    if len(points) == 4 and region.text != IGNORE:
        axis = shapely.LineString([(points[0] + points[3]) / 2, (points[1] + points[2]) / 2])
        inside = shapely.get_coordinates(axis.intersection(frame))
        if len(inside) < 2:
            return Region(IGNORE, points)
        ends = np.sort(shapely.line_locate_point(axis, shapely.points(inside), normalized=True))
        top = points[0] + ends[:, None] * (points[1] - points[0])
        bottom = points[3] + ends[:, None] * (points[2] - points[3])
        points = np.concatenate([top, bottom[::-1]])
        share = ends[-1] - ends[0]
        if share < 0.6 and share * axis.length < thickness:
            return Region(IGNORE, region.points)
    polygon = shapely.Polygon(points).buffer(0)
    readable = polygon.intersection(frame).area >= 0.75 * polygon.area
    return Region(region.text if readable else IGNORE, points)
