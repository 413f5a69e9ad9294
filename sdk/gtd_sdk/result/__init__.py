"""What a detection returns: words in lines in paragraphs, in reading order."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from gtd_sdk.errors import GtdError, ImageError
from gtd_sdk.images import Color, ImageSource, load_image
from gtd_sdk.images.drawing import draw_lines
from gtd_sdk.reading.crops import crop_line, crop_words

SCHEMA_VERSION = 1

Box = tuple[float, float, float, float]


# eq=False throughout: arrays have no single truth value, and identity keeps the objects hashable.
@dataclass(frozen=True, slots=True, eq=False)
class Word:
    """One word, in pixels of the image as a viewer shows it. The arrays are read-only."""

    polygon: NDArray[np.float32]  # (N, 2), clockwise; follows curved text
    quad: NDArray[np.float32]  # (4, 2), clockwise from the top left
    box: Box  # x0, y0, x1, y1
    score: float  # 0..1


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """One line of text, with at least one word. Its geometry is as for `Word`."""

    polygon: NDArray[np.float32]
    quad: NDArray[np.float32]
    box: Box
    score: float
    words: tuple[Word, ...]
    id: int | None = None  # in a stream, the same id means the same text


@dataclass(frozen=True, slots=True, eq=False)
class Paragraph:
    """Lines that are read one after the other as a block."""

    lines: tuple[Line, ...]

    @property
    def box(self) -> Box:
        x0, y0, x1, y1 = zip(*(line.box for line in self.lines), strict=True)
        return min(x0), min(y0), max(x1), max(y1)


@dataclass(frozen=True, slots=True, eq=False)
class Stats:
    """Diagnostics of one call. They may change between releases."""

    coverage: float = 0.0  # share of the blocks that may hold text
    recomputed: float = 0.0  # share of the blocks that this call computed
    milliseconds: dict[str, float] = field(default_factory=dict)  # by stage
    recomputed_mask: NDArray[np.bool_] | None = None  # like Result.mask; None outside a stream
    origin: tuple[int, int] = (0, 0)  # x, y of the first block in the image


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Result:
    """The text of one image. It keeps no pixels, so `crops` and `draw` take the image again."""

    paragraphs: tuple[Paragraph, ...]
    size: tuple[int, int]  # width, height
    mask: NDArray[np.bool_]  # (rows, cols) of 32 px blocks that may hold text
    stats: Stats
    lines: tuple[Line, ...] = field(init=False)
    words: tuple[Word, ...] = field(init=False)

    def __post_init__(self) -> None:
        lines = tuple(chain.from_iterable([paragraph.lines for paragraph in self.paragraphs]))
        words = tuple(chain.from_iterable([line.words for line in lines]))
        object.__setattr__(self, "lines", lines)
        object.__setattr__(self, "words", words)

    def __repr__(self) -> str:
        return (
            f"Result(size={self.size}, paragraphs={len(self.paragraphs)}, "
            f"lines={len(self.lines)}, words={len(self.words)})"
        )

    def crops(
        self,
        image: ImageSource,
        level: Literal["line", "word"] = "line",
        color: Color = "bgr",
    ) -> list[NDArray[np.uint8]]:
        """Straightened, padded BGR crops, one for each of `lines` or `words`, in that order."""
        if level not in ("line", "word"):
            raise ValueError(f"level must be 'line' or 'word', not {level!r}.")
        pixels = self._load(image, color)
        if level == "line":
            return [crop_line(pixels, *line) for line in self._outlines()]
        return [crop for line in self._outlines() for crop in crop_words(pixels, *line)]

    def draw(self, image: ImageSource, color: Color = "bgr") -> NDArray[np.uint8]:
        """A new BGR array: the image with its lines and words outlined."""
        return draw_lines(self._load(image, color), self._outlines())

    def to_dict(self) -> dict[str, Any]:
        """Plain data for `json.dumps`, without the diagnostics. `from_dict` reads it back."""
        return {
            "schema_version": SCHEMA_VERSION,
            "width": int(self.size[0]),
            "height": int(self.size[1]),
            "paragraphs": [
                {
                    "box": _rounded(paragraph.box),
                    "lines": [_line_to_dict(line) for line in paragraph.lines],
                }
                for paragraph in self.paragraphs
            ],
        }

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Result:
        """Read what `to_dict` wrote, in this release or an earlier one. Diagnostics are empty."""
        version = data.get("schema_version") if isinstance(data, Mapping) else None
        if not isinstance(version, int) or version < 1:
            raise GtdError(
                f"This is not a stored result: its schema_version is {version!r}. "
                "Pass the dict that Result.to_dict returned."
            )
        if version > SCHEMA_VERSION:
            raise GtdError(
                f"The result has schema version {version}, and this release reads up to "
                f"{SCHEMA_VERSION}. Upgrade gtd-sdk."
            )
        try:
            size = int(data["width"]), int(data["height"])
            paragraphs = tuple(
                Paragraph(tuple(map(_line_from_dict, _filled(paragraph, "lines"))))
                for paragraph in data["paragraphs"]
            )
        except KeyError as error:
            raise GtdError(f"The stored result is damaged: {error} is missing.") from error
        except (TypeError, ValueError) as error:
            raise GtdError(f"The stored result is damaged: {error}.") from error
        return Result(paragraphs, size, np.zeros((0, 0), np.bool_), Stats())

    def _outlines(self) -> list[tuple[NDArray[np.float32], list[NDArray[np.float32]]]]:
        return [(line.polygon, [word.polygon for word in line.words]) for line in self.lines]

    def _load(self, image: ImageSource, color: Color) -> NDArray[np.uint8]:
        pixels = load_image(image, color=color)
        height, width = pixels.shape[:2]
        if (width, height) != tuple(self.size):
            raise ImageError(
                f"The image is {width}x{height}, but this result is of a "
                f"{self.size[0]}x{self.size[1]} one. Pass the image that was detected."
            )
        return pixels


def _rounded(coordinates: NDArray[np.float32] | Box) -> list[Any]:
    return np.asarray(coordinates, np.float64).round(2).tolist()


def _shape_to_dict(shape: Word | Line) -> dict[str, Any]:
    return {
        "polygon": _rounded(shape.polygon),
        "quad": _rounded(shape.quad),
        "box": _rounded(shape.box),
        "score": round(float(shape.score), 4),
    }


def _line_to_dict(line: Line) -> dict[str, Any]:
    return {"id": line.id, **_shape_to_dict(line), "words": list(map(_shape_to_dict, line.words))}


def _filled(data: Mapping[str, Any], key: str) -> list[Any]:
    if not data[key]:
        raise ValueError(f"'{key}' is empty")
    return data[key]


def _word_from_dict(data: Mapping[str, Any]) -> Word:
    polygon, quad = np.array(data["polygon"], np.float32), np.array(data["quad"], np.float32)
    if polygon.shape[1:] != (2,) or len(polygon) < 4 or len(polygon) % 2 or quad.shape != (4, 2):
        raise ValueError(f"a polygon has shape {polygon.shape} and its quad {quad.shape}")
    if not (np.isfinite(polygon).all() and np.isfinite(quad).all()):
        raise ValueError("a coordinate is not a finite number")
    polygon.flags.writeable = quad.flags.writeable = False
    x0, y0, x1, y1 = map(float, data["box"])
    return Word(polygon, quad, (x0, y0, x1, y1), float(data["score"]))


def _line_from_dict(data: Mapping[str, Any]) -> Line:
    shape = _word_from_dict(data)
    words = tuple(map(_word_from_dict, _filled(data, "words")))
    line_id = None if data["id"] is None else int(data["id"])
    return Line(shape.polygon, shape.quad, shape.box, shape.score, words, line_id)
