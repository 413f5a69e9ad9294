"""A result as plain data for JSON, and back from that of any release."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from gtd_sdk._native import plain_parts
from gtd_sdk.errors import GtdError
from gtd_sdk.result.parts import Box, Character, Line, Paragraph, Word

SCHEMA_VERSION = 2  # each only adds to the one before
# The decimals of each field.
_CHARACTER = {"text": None, "quad": 2, "box": 2, "confidence": 4}
_SHAPE = {"polygon": 2, "quad": 2, "box": 2, "score": 4, "text": None, "confidence": 4}
_LINE = {**_SHAPE, "id": None, "cut_off": None, "words": {**_SHAPE, "characters": _CHARACTER}}

Plain = dict[str, Any]
Stored = Mapping[str, Any]


def to_plain(
    paragraphs: Sequence[Paragraph], size: tuple[int, int], rotation: int, text: str | None
) -> Plain:
    return {
        "schema_version": SCHEMA_VERSION,
        "width": int(size[0]),
        "height": int(size[1]),
        "rotation": rotation,
        "text": text,
        "paragraphs": plain_parts(paragraphs, {"box": 2, "lines": _LINE}),
    }


def from_plain(data: Stored) -> tuple[tuple[Paragraph, ...], tuple[int, int], int, str | None]:
    """The arguments of `to_plain`."""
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
        rotation, text = int(data.get("rotation", 0)), _optional(str, data, "text")
        paragraphs = tuple(
            Paragraph(tuple(map(_line, _filled(paragraph, "lines"))))
            for paragraph in data["paragraphs"]
        )
    except KeyError as error:
        raise GtdError(f"The stored result is damaged: {error} is missing.") from error
    except (AttributeError, TypeError, ValueError) as error:
        raise GtdError(f"The stored result is damaged: {error}.") from error
    return paragraphs, size, rotation, text


def _filled(data: Stored, key: str) -> list[Any]:
    if not data[key]:
        raise ValueError(f"'{key}' is empty")
    return data[key]


def _optional(kind: type, data: Stored, key: str) -> Any:
    return None if data.get(key) is None else kind(data[key])


def _points(rows: Any) -> np.ndarray:
    points = np.array(rows, np.float32)
    if not math.isfinite(np.vdot(points, points)):  # the quickest look at all of them
        raise ValueError("a coordinate is not a finite number")
    points.setflags(write=False)
    return points


def _geometry(data: Stored, outline: str = "polygon") -> tuple[np.ndarray, np.ndarray, Box]:
    quad = _points(data["quad"])
    polygon = quad if outline == "quad" else _points(data[outline])
    if polygon.shape[1:] != (2,) or len(polygon) < 4 or len(polygon) % 2 or quad.shape != (4, 2):
        raise ValueError(f"a polygon has shape {polygon.shape} and its quad {quad.shape}")
    x0, y0, x1, y1 = map(float, data["box"])
    return polygon, quad, (x0, y0, x1, y1)


def _word(data: Stored) -> Word:
    characters = tuple(
        Character(*_geometry(own, "quad"), float(own["confidence"]), str(own["text"]))
        for own in data.get("characters", ())
    )
    read = _optional(str, data, "text"), _optional(float, data, "confidence")
    return Word(*_geometry(data), float(data["score"]), *read, (characters, 0, len(characters)))


def _line(data: Stored) -> Line:
    shape, words = _word(data), tuple(map(_word, _filled(data, "words")))
    line_id = None if data["id"] is None else int(data["id"])
    read = shape.text, shape.confidence, bool(data.get("cut_off"))
    return Line(shape.polygon, shape.quad, shape.box, shape.score, words, line_id, *read)
