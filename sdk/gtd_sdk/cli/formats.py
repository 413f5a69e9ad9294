"""One result as text, in each of the output formats."""

import json
from pathlib import Path

import numpy as np

from gtd_sdk.result import Line, Result, Word

FORMATS = ("json", "icdar", "paddle")


def as_json(result: Result, source: Path, **position: float) -> str:
    """One line. `position` says which page or frame of the source this is."""
    return json.dumps({"source": source.as_posix(), **position, **result.to_dict()}) + "\n"


def as_icdar(result: Result, level: str) -> str:
    """Whole numbers only, as the competition's scorer demands."""
    quads = (_whole(shape.quad.ravel()) for shape in shapes_at(result, level))
    return "".join(",".join(map(str, quad)) + "\n" for quad in quads)


def as_paddle(result: Result, level: str, name: str) -> str:
    entries = [
        {
            "transcription": "",
            "points": _whole(shape.polygon),
            "score": round(float(shape.score), 4),
        }
        for shape in shapes_at(result, level)
    ]
    return f"{name}\t{json.dumps(entries)}\n"


def shapes_at(result: Result, level: str) -> tuple[Word | Line, ...]:
    return result.words if level == "word" else result.lines


def _whole(coordinates: np.ndarray) -> list:
    return coordinates.round().astype(int).tolist()
