"""PaddleOCR's label files: on each line an image's path, a tab, and its regions or its text."""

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
from gtd_sdk.formats.text import plain

if TYPE_CHECKING:
    from gtd_sdk.result import Line, Word

_IGNORED_TEXTS = (IGNORED_TEXT, "*")
_SEPARATOR = re.compile(r'[\t,;](?="?\[\s*[{\]])|\t\s*')


def write(shapes: Iterable[Word | Line], name: str) -> str:
    entries = [
        {
            "transcription": plain(shape.text),
            "points": whole(shape.polygon),
            "score": round(float(shape.score), 4),
        }
        for shape in shapes
    ]
    listed = json.dumps(entries, ensure_ascii=False)
    # PPOCRLabel turns these into Python's True, False and None, even inside a transcription.
    listed = re.sub("(?=true|false|null).", lambda letter: f"\\u{ord(letter[0]):04x}", listed)
    return f"{name}\t{listed}\n"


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


def read_transcriptions(path: Path, image_folder: Path) -> list[tuple[Path, str]] | None:
    """A recognition set, whose lines are a path, a tab and the text. None for any other labels."""
    lines = list(numbered_lines(path.read_bytes()))
    if not lines or "\t" not in lines[0][1] or any('"points"' in line for _, line in lines):
        return None
    texts = []
    for number, line in lines:
        name, tab, text = line.partition("\t")
        if not tab:
            raise LabelError(
                f"{path}, line {number}: expected an image path, a tab and text, got {line[:60]!r}"
            )
        texts.append((_locate(Path(name.strip().replace("\\", "/")), image_folder), text.strip()))
    return texts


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
