"""Photographs to draw on, and where they have text of their own."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import cv2
import numpy as np
from PIL import ExifTags, Image

from .grounds import pattern

VALIDATION_STRIDE = 10  # every tenth row of a training set is kept for validation
_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")


def _listed(source: Path) -> list[tuple[Path, str]]:
    """Each photograph, with its labels as JSON."""
    if source.is_dir():
        return [(p, "[]") for p in sorted(source.rglob("*")) if p.suffix.lower() in _SUFFIXES]
    rows = enumerate(source.read_text("utf-8").rstrip("\n").split("\n"))
    parts = (row.partition("\t") for index, row in rows if index % VALIDATION_STRIDE)
    return [(source.parent / name, labels) for name, _, labels in parts]


class Photos:
    """The training rows of label files, and folders of photographs that have no text."""

    def __init__(self, sources: Sequence[Path]) -> None:
        self._rows = [(str(path), labels) for s in sources for path, labels in _listed(s)]

    def patches(self, rng: Random, sizes: Sequence[tuple[int, int]]) -> Iterator[np.ndarray]:
        """One patch without text of each size, all from one photograph, or else a pattern."""
        photo = self._open(rng) if sizes else None
        for size in sizes:
            patch = _free_patch(rng, *photo, size) if photo else None
            yield pattern(rng, *size) if patch is None else patch

    def square(self, rng: Random, side: int) -> tuple[np.ndarray, list[np.ndarray]]:
        """Most of a photograph, and the outlines of the text that it already has."""
        if not (photo := self._open(rng)):
            return pattern(rng, side, side), []
        pixels, outlines = photo
        seen = round(min(pixels.shape[:2]) * rng.uniform(0.7, 1))
        y, x = (rng.randint(0, length - seen) for length in pixels.shape[:2])
        image = _cut(pixels, x, y, (seen, seen), (side, side))
        return image, [(outline - (x, y)) * side / seen for outline in outlines]

    def _open(self, rng: Random) -> tuple[np.ndarray, list[np.ndarray]] | None:
        if not self._rows:
            return None
        path, labels = rng.choice(self._rows)
        with Image.open(path) as photo:
            if photo.getexif().get(ExifTags.Base.Orientation, 1) != 1:
                return None  # public sets disagree on whether labels follow the tag
            full_width = photo.width
            photo.draft("RGB", (800, 600))
            pixels = np.asarray(photo if photo.mode == "RGB" else photo.convert("RGB"))
        scale = pixels.shape[1] / full_width
        return pixels, [np.array(entry["points"]) * scale for entry in json.loads(labels)]


def _cut(
    pixels: np.ndarray, x: int, y: int, seen: tuple[int, int], size: tuple[int, int]
) -> np.ndarray:
    patch = cv2.resize(pixels[y : y + seen[1], x : x + seen[0]], size)
    return cv2.cvtColor(patch, cv2.COLOR_RGB2BGR)


def _free_patch(
    rng: Random, pixels: np.ndarray, outlines: list[np.ndarray], size: tuple[int, int]
) -> np.ndarray | None:
    boxes = np.array([[*p.min(0) - 12, *p.max(0) + 12] for p in outlines]).reshape(-1, 4)
    widest = min(1.6, pixels.shape[1] / size[0], pixels.shape[0] / size[1])
    for scale in np.geomspace(widest, min(widest, 0.3), 60):
        width, height = int(size[0] * scale), int(size[1] * scale)
        x, y = rng.randint(0, pixels.shape[1] - width), rng.randint(0, len(pixels) - height)
        if not ((boxes[:, :2] < (x + width, y + height)) & (boxes[:, 2:] > (x, y))).all(1).any():
            return _cut(pixels, x, y, (width, height), size)
    return None
