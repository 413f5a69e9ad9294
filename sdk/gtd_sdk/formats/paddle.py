"""PaddleOCR's label file: on each line an image's path, a tab and a JSON list of its regions."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from gtd_sdk.formats.labels import (
    IGNORED_TEXT,
    LabelError,
    LabelledImage,
    Region,
    numbered_lines,
    rectangle,
    whole,
)

if TYPE_CHECKING:
    from gtd_sdk.result import Line, Word

_IGNORED_TEXTS = (IGNORED_TEXT, "*")
_SEPARATOR = re.compile(r'[\t,;](?="?\[\s*[{\]])|\t\s*')


def write(shapes: Iterable[Word | Line], name: str) -> str:
    entries = [
        {
            "transcription": "",
            "points": whole(shape.polygon),
            "score": round(float(shape.score), 4),
        }
        for shape in shapes
    ]
    return f"{name}\t{json.dumps(entries)}\n"


def read(path: Path, image_folder: Path) -> list[LabelledImage]:
    labelled: dict[str, LabelledImage] = {}
    for number, line in numbered_lines(path.read_bytes()):
        try:
            name, entries = _SEPARATOR.split(line.strip("\t,; "), 1)
            if entries.startswith('"'):  # as a spreadsheet saves it
                entries = entries[1:-1].replace('""', '"')
            regions = list(map(_region, json.loads(entries)))
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise LabelError(
                f"{path}, line {number}: expected an image path, a tab and a JSON list of "
                f'{{"transcription": ..., "points": [[x, y], ...]}}, got {line[:60]!r} ({error}). '
                "For ICDAR labels, give their folder or zip."
            ) from error
        name = name.strip('" ').replace("\\", "/")
        if name in labelled:
            raise LabelError(f"{path}, line {number}: {name} is listed twice; keep one line")
        labelled[name] = LabelledImage(_locate(Path(name), image_folder), regions)
    return list(labelled.values())


def _region(entry: dict) -> Region:
    polygon = np.array(entry["points"], np.float32)
    if polygon.ndim != 2 or polygon.shape[1] != 2 or not np.isfinite(polygon).all():
        raise ValueError(f"bad points {entry['points']}")
    if len(polygon) == 2:  # annotation tools save a rectangle as two corners
        polygon = rectangle(*polygon.ravel())
    text = "" if entry.get("transcription") is None else str(entry["transcription"]).strip()
    return Region(polygon, text in _IGNORED_TEXTS, text)


def _locate(name: Path, folder: Path) -> Path:
    """PPOCRLabel saves its file among the images, yet starts each path with their folder's name."""
    places = [folder / name, folder.joinpath(*name.parts[1:])]
    return next((place for place in places if place.is_file()), places[0])
