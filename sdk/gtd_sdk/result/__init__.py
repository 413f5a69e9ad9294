"""What `detect` and `read` return: words in lines in paragraphs, in reading order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain
from numbers import Real
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from gtd_sdk.errors import ImageError
from gtd_sdk.formats import hocr, tsv
from gtd_sdk.images import Color, ImageSource, load_image
from gtd_sdk.images.drawing import draw_lines, filled
from gtd_sdk.reading.crops import crop_line, crop_words
from gtd_sdk.result.parts import Character, Line, Paragraph, Word, restore
from gtd_sdk.result.plain import from_plain, to_plain

__all__ = ["Character", "Line", "Paragraph", "Result", "Stats", "Word"]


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
    rotation: int = 0  # turn the image clockwise by this many degrees to stand it upright
    text: str | None = None  # the page, in reading order; None from `detect`
    appeared: tuple[Line, ...] = ()  # in a stream, the lines whose ids are new
    ended: tuple[Line, ...] = ()  # and those of the update before whose ids are gone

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

    def text_mask(
        self, margin: float = 0, words: Iterable[Word] | None = None
    ) -> NDArray[np.bool_]:
        """(height, width): True on all lines and words, or on `words`, grown by `margin` pixels."""
        if not (isinstance(margin, Real) and 0 <= margin <= 10_000):
            raise ValueError(f"margin must be a number from 0 to 10000, not {margin!r}")
        shapes: Iterable[Word | Line] = self.lines + self.words if words is None else words
        return filled([shape.polygon for shape in shapes], self.size, margin)

    def to_hocr(self) -> str:
        """What `read` found, as an hOCR document of one page."""
        return hocr.HEAD + hocr.page(self) + hocr.TAIL

    def to_tsv(self) -> str:
        """What `read` found, in the table that Tesseract writes."""
        return tsv.HEAD + tsv.page(self)

    def to_dict(self) -> dict[str, Any]:
        """Plain data for `json.dumps`, without the diagnostics. `from_dict` reads it back."""
        return to_plain(self.paragraphs, self.size, self.rotation, self.text)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> Result:
        """Read what `to_dict` wrote, in this release or an earlier one. Diagnostics are empty."""
        paragraphs, size, rotation, text = from_plain(data)
        return Result(paragraphs, size, np.zeros((0, 0), np.bool_), Stats(), rotation, text)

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


Result.__setstate__ = restore  # type: ignore[attr-defined]
