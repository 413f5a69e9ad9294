"""What the label formats share."""

import json
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

import numpy as np

from gtd_sdk.errors import GtdError

IGNORED_TEXT = "###"


class LabelError(GtdError):
    """A label file is missing, malformed or ambiguous."""


@dataclass(frozen=True, eq=False)
class Region:
    """One labelled word or line. An ignored one is neither sought nor held against a detector."""

    polygon: np.ndarray  # (N, 2) float32
    ignored: bool = False
    text: str = ""


@dataclass(frozen=True, eq=False)
class LabelledImage:
    """The regions of one image. The file need not exist: stored detections score without it."""

    path: Path
    regions: list[Region]


def _numbered_lines(data: bytes) -> Iterator[tuple[int, str]]:
    """The lines that hold something. A legacy code page spoils only the transcriptions."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    # Not splitlines(): it also cuts at separators that a transcription may hold.
    for number, line in enumerate(re.split(r"\r*\n|\r", text), start=1):
        line = line.strip("\ufeff\x1a\0 ")
        # A spreadsheet saves an empty row as bare separators, and a chat wraps a file in fences.
        if line.strip(',;"\t\xa0 ') and not re.fullmatch(r"```\w*", line):
            yield number, line


def rows(data: bytes, is_heading: Callable[[str], bool]) -> list[tuple[int, str]]:
    """Numbered, and less the headings above them. With nothing below, those are no headings."""
    lines = list(_numbered_lines(data))
    return list(dropwhile(lambda line: is_heading(line[1]), lines)) or lines


def transcription(text: str) -> str:
    """As the reader would give it: composed, and with plain spaces."""
    return unicodedata.normalize("NFC", re.sub("[\xa0\u202f]", " ", text)).strip()


def rectangle(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def whole(coordinates: np.ndarray) -> list:
    return np.round(coordinates).astype(int).tolist()


def pixel_box(box: Sequence[float], size: tuple[int, int]) -> tuple[int, int, int, int]:
    """In whole pixels, and inside the image."""
    x0, y0, x1, y1 = map(round, box)
    if x0 < 0 or y0 < 0 or x1 > size[0] or y1 > size[1]:
        x0, y0, x1, y1 = np.clip((x0, y0, x1, y1), 0, size * 2).tolist()
    return x0, y0, x1, y1
