"""Labelled folders, their validation split, and a pool of their decoded images."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk.evaluation.labels import Region, read_labels
from gtd_sdk.evaluation.report import equal_rectangles
from gtd_sdk.images import load_image
from gtd_training.recipe import Source

VALIDATION_STRIDE = 10


@dataclass(frozen=True)
class Polygons:
    """The labels of one level. Short outlines repeat their last point, to fit one array."""

    points: np.ndarray  # (count, corners, 2)
    ignored: np.ndarray  # (count,)
    partial: bool = False  # there may be more text than these

    @classmethod
    def from_regions(cls, regions: Sequence[Region], partial: bool = False) -> "Polygons":
        corners = max((len(region.polygon) for region in regions), default=4)
        points = np.empty((len(regions), corners, 2), np.float32)
        for row, region in zip(points, regions, strict=True):
            row[:] = region.polygon[-1]
            row[: len(region.polygon)] = region.polygon
        return cls(points, np.array([region.ignored for region in regions], bool), partial)

    def seen_through(self, transform: np.ndarray, size: int) -> "Polygons":
        """Those that touch a square crop, in its pixels."""
        points = (self.points @ transform[:, :2].T + transform[:, 2]).astype(np.float32)
        seen = ((points.max(1) > 0) & (points.min(1) < size)).all(1)
        return Polygons(points[seen], self.ignored[seen], self.partial)

    def framed(self, low: np.ndarray, high: np.ndarray) -> "Polygons":
        """Those that show in a window. Those that it cuts are held inside it, and ignored."""
        seen = ((self.points.max(1) > low) & (self.points.min(1) < high)).all(1)
        points = self.points[seen]
        held = np.clip(points, low, high).astype(np.float32)
        cut = np.abs(held - points).max((1, 2), initial=0) > 2
        return Polygons(held, self.ignored[seen] | cut, self.partial)

    @cached_property
    def sides(self) -> tuple[np.ndarray, np.ndarray]:
        """Thickness and length."""
        thickness, length = equal_rectangles(self.points)
        return np.maximum(thickness, 0.1), length


def finest_level(levels: Sequence[Polygons | None]) -> Polygons:
    return next(level for level in levels if level is not None)


@dataclass(frozen=True)
class Example:
    path: Path
    levels: tuple[Polygons | None, Polygons | None]  # words, lines; None where not labelled
    mistakes: Polygons


class Picture:
    """A decoded example, with halved copies so that shrinking a crop does not alias."""

    def __init__(self, example: Example) -> None:
        self.levels, self.mistakes = example.levels, example.mistakes
        self._halvings = [load_image(example.path)]
        self.size = np.array(self._halvings[0].shape[1::-1])

    def halved(self, times: int) -> np.ndarray:
        while len(self._halvings) <= times:
            last = self._halvings[-1]
            size = (max(last.shape[1] // 2, 1), max(last.shape[0] // 2, 1))
            even = last[: size[1] * 2, : size[0] * 2]
            self._halvings.append(cv2.resize(even, size, interpolation=cv2.INTER_AREA))
        return self._halvings[times]


def read_source(source: Source, root: Path) -> tuple[list[Example], list[Example]]:
    """The training and validation examples; every tenth image is for validation."""
    words, lines, mistakes = (
        {
            image.path: image.regions
            for image in (read_labels(root / source.folder / name) if name else [])
        }
        for name in (source.words, source.lines, source.mistakes)
    )

    def example(index: int, path: Path) -> Example:
        # A model's opinion must not change what validation counts.
        mined = mistakes.get(path, []) if index % VALIDATION_STRIDE else []
        left_out = [region for region in mined if region.ignored]
        word_labels, line_labels = (
            Polygons.from_regions([*level[path], *left_out], source.partial)
            if path in level
            else None
            for level in (words, lines)
        )
        wrong = Polygons.from_regions([region for region in mined if not region.ignored])
        return Example(path, (word_labels, line_labels), wrong)

    examples = [example(index, path) for index, path in enumerate(words | lines)]
    training = [item for index, item in enumerate(examples) if index % VALIDATION_STRIDE]
    if not training:
        raise ValueError(f"{root / source.folder} needs at least two labelled images")
    return training, examples[::VALIDATION_STRIDE]


class PicturePool:
    """Decoding costs more than a crop, so each picture stays for about `reuse` draws."""

    def __init__(self, examples: list[Example], capacity: int = 96, reuse: int = 32) -> None:
        self._examples, self._capacity, self._reuse = examples, capacity, reuse
        self._pictures: list[Picture] = []
        self._queue: list[int] = []
        self._draws = 0

    def draw(self, random: np.random.Generator) -> Picture:
        self._draws += 1
        # The pool fills gradually, or the first batches would wait for hundreds of pictures.
        if self._draws >= min(len(self._pictures) // 2, self._reuse):
            self._draws = 0
            self._queue = self._queue or random.permutation(len(self._examples)).tolist()
            picture = Picture(self._examples[self._queue.pop()])
            self._pictures = [*self._pictures[-self._capacity + 1 :], picture]
        return self._pictures[random.integers(len(self._pictures))]
