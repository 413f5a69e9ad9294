"""The keywords of `Detector` and of `detect`, checked."""

import math
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from numbers import Integral, Real

import numpy as np

Roi = tuple[float, float, float, float]
PixelBox = tuple[int, int, int, int]

_BOX_FORM = "it is (x0, y0, x1, y1), not (x, y, width, height)"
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
    ignored: tuple[PixelBox, ...] = ()  # in its pixels, and painted over in both arrays

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of that part."""
        return self.pixels.shape[1], self.pixels.shape[0]

    @property
    def box(self) -> PixelBox:
        (left, top), (width, height) = self.origin, self.size
        return left, top, left + width, top + height


def cut_roi(image: np.ndarray, roi: Roi | None, ignore: Sequence[Roi] | None) -> Picture:
    height, width = image.shape[:2]
    x0, y0, x1, y1 = (0, 0, width, height) if roi is None else _in_image("roi", roi, image)
    if x0 >= x1 or y0 >= y1:
        raise ValueError(f"roi {roi} holds no pixel of the {width}x{height} image; {_BOX_FORM}")
    if not isinstance(ignore, Iterable | None):
        raise ValueError(f"ignore must be a list of boxes, not {ignore!r}")
    given = () if ignore is None else ignore
    boxes = [_in_image("a box of ignore", box, image) for box in given]
    boxes = [box for box in boxes if box[0] < box[2] and box[1] < box[3]]
    if boxes:
        image = _painted_over(image, boxes)
    ignored = tuple((a - x0, b - y0, c - x0, d - y0) for a, b, c, d in boxes)
    return Picture(image, image if roi is None else image[y0:y1, x0:x1], (x0, y0), ignored)


def _in_image(name: str, box: Roi, image: np.ndarray) -> PixelBox:
    if np.shape(box) != (4,) or not all(isinstance(v, Real) and math.isfinite(v) for v in box):
        raise ValueError(f"{name} must be four numbers (x0, y0, x1, y1), not {box!r}")
    if box[0] > box[2] or box[1] > box[3]:
        raise ValueError(f"{name} {tuple(box)} holds no pixel; {_BOX_FORM}")
    x0, y0 = max(math.floor(box[0]), 0), max(math.floor(box[1]), 0)
    return x0, y0, min(math.ceil(box[2]), image.shape[1]), min(math.ceil(box[3]), image.shape[0])


def _painted_over(image: np.ndarray, boxes: Sequence[PixelBox]) -> np.ndarray:
    """Each box takes the colour around it, so that no stage sees its text or its changes."""
    painted = image.copy()
    for x0, y0, x1, y1 in boxes:
        rows = image[max(y0 - 1, 0) : y0, x0:x1], image[y1 : y1 + 1, x0:x1]
        columns = image[y0:y1, max(x0 - 1, 0) : x0], image[y0:y1, x1 : x1 + 1]
        around = np.concatenate([side.reshape(-1, 3) for side in (*rows, *columns)])
        colour = np.median(around, axis=0) if len(around) else np.zeros(3)
        painted[y0:y1, x0:x1] = np.tile(colour.astype(np.uint8), (x1 - x0, 1))
    return painted
