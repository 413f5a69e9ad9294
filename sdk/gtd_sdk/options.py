"""The keywords of `Detector` and of `detect`, checked."""

import math
import os
from dataclasses import dataclass
from numbers import Integral, Real

import numpy as np

Roi = tuple[float, float, float, float]

MOST_DEFAULT_THREADS = 4  # more gain little on a frame, and the app needs cores too


@dataclass(frozen=True)
class Options:
    guided: bool
    threads: int
    threshold: float | None
    guidance_threshold: float | None
    min_text_height: float | None
    memory_limit: int | None

    def __post_init__(self) -> None:
        if not (isinstance(self.guided, Integral | np.bool_) and self.guided in (0, 1)):
            raise ValueError(f"guided must be True or False, not {self.guided!r}")
        _check("threads", self.threads, Integral, 1, 256)
        if self.memory_limit is not None:
            _check("memory_limit", self.memory_limit, Real, 1, 1 << 60)
        for name in ("threshold", "guidance_threshold"):
            if getattr(self, name) is not None:
                _check(name, getattr(self, name), Real, 0, 1)
        if self.min_text_height is not None:
            _check("min_text_height", self.min_text_height, Real, 1, 100_000)


def _check(name: str, value: float, kind: type, least: int, most: int) -> None:
    if not (isinstance(value, kind) and least <= value <= most):
        noun = "a whole number" if kind is Integral else "a number"
        raise ValueError(f"{name} must be {noun} from {least} to {most}, not {value!r}")


def usable_cores() -> int:
    # Only Linux tells how many of the machine's cores this process may use.
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def default_threads() -> int:
    return min(usable_cores(), MOST_DEFAULT_THREADS)


@dataclass(frozen=True)
class Picture:
    whole: np.ndarray
    pixels: np.ndarray  # a view of the part to search
    origin: tuple[int, int]  # its top left corner

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of that part."""
        return self.pixels.shape[1], self.pixels.shape[0]


def cut_roi(image: np.ndarray, roi: Roi | None) -> Picture:
    if roi is None:
        return Picture(image, image, (0, 0))
    if np.shape(roi) != (4,) or not all(isinstance(v, Real) and math.isfinite(v) for v in roi):
        raise ValueError(f"roi must be four numbers (x0, y0, x1, y1), not {roi!r}")
    height, width = image.shape[:2]
    x0, y0 = max(math.floor(roi[0]), 0), max(math.floor(roi[1]), 0)
    x1, y1 = min(math.ceil(roi[2]), width), min(math.ceil(roi[3]), height)
    if x0 >= x1 or y0 >= y1:
        raise ValueError(
            f"roi {tuple(roi)} holds no pixel of the {width}x{height} image; "
            "it is (x0, y0, x1, y1), not (x, y, width, height)"
        )
    return Picture(image, image[y0:y1, x0:x1], (x0, y0))
