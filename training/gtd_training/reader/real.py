"""Strips of labelled images: cut along the labels, and along what the detector finds there."""

import pickle
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
import shapely
from tqdm import tqdm

from gtd_sdk import Detector
from gtd_sdk.evaluation.labels import Region, read_labels, read_transcriptions
from gtd_sdk.images import load_image
from gtd_sdk.reading.outputs import Kind
from gtd_training.reader import looks
from gtd_training.reader.strips import Strip, cut_strip, loosened
from gtd_training.sources import VALIDATION_STRIDE
from gtd_training.synthesis.labels import IGNORE, corners

TALLEST = 40  # pixels of text that are kept
QUALITY = 80


@dataclass(frozen=True)
class Cutting:
    """A line with some of its surroundings."""

    jpeg: bytes
    ribbons: list[np.ndarray]  # the label's, the detector's or both
    text: str

    def decoded(self) -> np.ndarray:
        image = cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)
        assert image is not None
        return image


class Cuttings:
    def __init__(self, cuttings: Sequence[Cutting], any_case: bool, foreign: bool) -> None:
        self.cuttings, self._any_case, self._foreign = cuttings, any_case, foreign

    def plain(self, cutting: Cutting) -> Strip:
        return self._labelled(cut_strip(cutting.decoded(), cutting.ribbons[-1]), cutting)

    def draw(self, rng: Random) -> Strip:
        cutting = rng.choice(self.cuttings)
        ribbon, image = rng.choice(cutting.ribbons), cutting.decoded()
        thickness, size = float(np.hypot(*(ribbon[-1] - ribbon[0]))), image.shape[1::-1]
        if thickness > 24 and rng.random() < 0.15:
            image = rng.choice((cv2.erode, cv2.dilate))(image, np.ones((2, 2), np.uint8))
        stretch, zoom = 2 ** rng.uniform(-0.45, 0.35), min(rng.uniform(13, 48) / thickness, 1)
        if thickness > 15 and rng.random() < 0.65:
            image = looks.photographed(rng, image, zoom, stretch)
        else:
            image = looks.scaled(image, max(1, 20 / thickness), stretch)
        ribbon = ribbon * np.divide(image.shape[1::-1], size)
        pixels = cut_strip(image, loosened(rng, ribbon, rng.uniform(0.2, 1)))
        return self._labelled(
            looks.disturbed(rng, pixels) if rng.random() < 0.5 else pixels, cutting
        )

    def _labelled(self, pixels: np.ndarray, cutting: Cutting) -> Strip:
        if self._foreign:
            return Strip(pixels, None, Kind.FOREIGN)
        return Strip(pixels, cutting.text, any_case=self._any_case)


def read_cuttings(labels: Path, store: Path) -> tuple[list[Cutting], list[Cutting]]:
    """Those for training and for validation, which has every tenth image.

    `labels` is in either of PaddleOCR's formats. Cutting is slow, so `store` keeps the result,
    and then serves without the images.
    """
    if not store.exists() or (labels.exists() and store.stat().st_mtime < labels.stat().st_mtime):
        parts: tuple[list[Cutting], list[Cutting]] = ([], [])
        rows: Sequence[tuple[Path, str | list[Region]]] = read_transcriptions(labels) or [
            (row.path, row.regions) for row in read_labels(labels)
        ]
        for index, (path, label) in enumerate(tqdm(rows, labels.parent.name, disable=None)):
            image = load_image(path)
            found = _whole(image, label) if isinstance(label, str) else _in_picture(image, label)
            parts[index % VALIDATION_STRIDE == 0].extend(found)
        store.parent.mkdir(parents=True, exist_ok=True)
        store.write_bytes(pickle.dumps(parts))
    return pickle.loads(store.read_bytes())


@cache
def _detector() -> Detector:
    return Detector(threads=1)


def _whole(image: np.ndarray, text: str) -> Iterator[Cutting]:
    yield _cutting(image, [corners((0, 0, image.shape[1], len(image)))], text)


def _in_picture(image: np.ndarray, regions: Sequence[Region]) -> Iterator[Cutting]:
    texts = [IGNORE if region.ignored else region.text for region in regions]
    outlines = [region.polygon for region in regions]
    areas = np.array([_area(outline) for outline in outlines], object)
    result = _detector().detect(image)
    polygons = [word.polygon for word in result.words] + [line.polygon for line in result.lines]
    found = [(polygon, _area(polygon)) for polygon in polygons]
    tree = shapely.STRtree([area for _, area in found])
    for text, outline, area in zip(texts, outlines, areas, strict=True):
        near = [found[index] for index in tree.query(area)]
        alike = [polygon for polygon, own in near if _iou(area, own) > 0.7]
        tighter = [polygon for polygon, own in near if len(text) > 8 and _is_core(own, area)]
        options = tighter if len(tighter) == 1 and not alike else [outline, *alike[:1]]
        ribbons = [ribbon for ribbon in options if _runs_rightwards(ribbon, text)]
        if text != IGNORE and ribbons:
            yield _cutting(image, ribbons, text)
    for ribbon, area in found[len(result.words) :]:
        text = _text_of_line(ribbon, shapely.intersection(areas, area), areas, texts)
        if text and _runs_rightwards(ribbon, text):
            yield _cutting(image, [ribbon], text)


def _text_of_line(
    ribbon: np.ndarray, parts: np.ndarray, areas: np.ndarray, texts: list[str]
) -> str:
    """Empty, unless several labelled words fill the line. `parts` are what it covers of each."""
    shared, boxes = shapely.area(parts), shapely.bounds(areas)
    inside = np.flatnonzero(shared > 0.6 * shapely.area(areas))
    inside = inside[np.argsort(boxes[inside, 0])]
    words = [texts[index] for index in inside]
    if len(words) < 2 or {"", IGNORE} & set(words) or shared[inside].sum() < 0.9 * shared.sum():
        return ""
    starts, ends = [*boxes[inside, 0], ribbon[:, 0].max()], [ribbon[:, 0].min(), *boxes[inside, 2]]
    gaps = np.abs(np.subtract(starts, ends)) / np.hypot(*(ribbon[-1] - ribbon[0]))
    return " ".join(words) if gaps.max() < 0.8 and gaps[[0, -1]].max() < 0.4 else ""


def _area(outline: np.ndarray) -> shapely.Geometry:
    return shapely.make_valid(shapely.Polygon(outline) if len(outline) > 2 else shapely.Polygon())


def _iou(one: shapely.Geometry, other: shapely.Geometry) -> float:
    return shapely.intersection(one, other).area / max(shapely.union(one, other).area, 1)


def _is_core(found: shapely.Geometry, label: shapely.Geometry) -> bool:
    """Whether it runs along the middle of a loose label, from end to end."""
    (left, top, right, bottom), own = shapely.bounds([label, found])
    slack = 0.6 * (own[3] - own[1])
    return bool(
        max(abs(own[0] - left), abs(own[2] - right)) < slack
        and abs(own[1] + own[3] - top - bottom) < 0.35 * (bottom - top)
        and shapely.intersection(found, label).area > 0.85 * shapely.area(found)
    )


def _runs_rightwards(outline: np.ndarray, text: str) -> bool:
    """Whether it is a ribbon in reading position, as most labels are, with room for the text."""
    if len(outline) % 2 or len(outline) < 4:
        return False
    top, bottom = outline[: len(outline) // 2], outline[: len(outline) // 2 - 1 : -1]
    along, down = np.diff(top + bottom, axis=0) / 2, bottom - top
    rungs, length = np.hypot(*down.T), np.hypot(*along.T).sum()
    square = (
        along[:, 0] * down[1:, 1] - along[:, 1] * down[1:, 0] > 0.6 * np.hypot(*along.T) * rungs[1:]
    )
    return bool(
        square.all()
        and along[:, 0].sum() > 0.4 * length
        and rungs.min() > max(5, 0.4 * rungs.max())
        and length > 0.17 * len(text) * rungs.mean()
    )


def _cutting(image: np.ndarray, ribbons: list[np.ndarray], text: str) -> Cutting:
    points, thickness = np.concatenate(ribbons), float(np.hypot(*(ribbons[0][-1] - ribbons[0][0])))
    size = np.array(image.shape[1::-1])
    low = np.clip(points.min(0) - 0.35 * thickness, 0, size - 1).astype(int)
    high = np.clip(points.max(0) + 0.35 * thickness, low + 1, size).astype(int)
    part = looks.scaled(image[low[1] : high[1], low[0] : high[0]], min(TALLEST / thickness, 1))
    zoom = np.divide(part.shape[1::-1], high - low)
    text = " ".join(unicodedata.normalize("NFC", text).split())
    # Small text is taken as it is: each of its pixels counts.
    options = [
        cv2.IMWRITE_JPEG_QUALITY,
        QUALITY if thickness > 24 else 92,
        cv2.IMWRITE_JPEG_OPTIMIZE,
        1,
    ]
    jpeg = cv2.imencode(".jpg", part, options)[1].tobytes()
    return Cutting(jpeg, [((ribbon - low) * zoom).astype(np.float32) for ribbon in ribbons], text)
