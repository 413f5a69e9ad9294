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
    rectangle,
    rows,
    transcription,
    whole,
)
from gtd_sdk.formats.text import plain
from gtd_sdk.images.files import IMAGE_SUFFIXES

if TYPE_CHECKING:
    from gtd_sdk.result import Line, Word

_IGNORED_TEXTS = (IGNORED_TEXT, "*")
_LIST = re.compile(r'(?:^|[\t,;]) *("?) *(?=\[\s*(?:{\s*["}]|\]))')  # a spreadsheet quotes it
_PICTURE = "(?i:" + "|".join(map(re.escape, sorted(IMAGE_SUFFIXES))) + r')"? *'
_NAMES_PICTURE = re.compile(_PICTURE + r"(?:[\t,;]|$)")
_PICTURE_AND_TEXT = re.compile(rf"([^\t]*?{_PICTURE})([,;])(.*)")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"(?=[\t,;]|$)')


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
    for number, line in rows(path.read_bytes(), _is_heading):
        try:
            name, entries = _name_and_entries(line.strip("\t,; "))
            regions = list(map(_region, entries))
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise LabelError(
                f"{path}, line {number}: expected an image path, a tab and a JSON list of "
                f'{{"transcription": ..., "points": [[x, y], ...]}}, got {line[:60]!r} ({error}). '
                "For ICDAR labels, give their folder or zip."
            ) from error
        if name in labelled:
            raise LabelError(f"{path}, line {number}: {name} is listed twice; keep one line")
        labelled[name] = LabelledImage(_locate(Path(name), image_folder), regions)
    return list(labelled.values())


def read_transcriptions(path: Path, image_folder: Path) -> list[tuple[Path, str]] | None:
    """A recognition set, whose lines are a path, a tab and the text. None for any other labels."""
    lines = rows(path.read_bytes(), _is_heading)
    if any('"points"' in line for _, line in lines):
        return None
    if not lines or not ("\t" in lines[0][1] or _PICTURE_AND_TEXT.match(lines[0][1])):
        return None
    texts = []
    for number, line in lines:
        try:
            name, text = _name_and_text(line)
        except ValueError as error:
            raise LabelError(f"{path}, line {number}: {error}, got {line[:60]!r}") from error
        texts.append((_locate(Path(name), image_folder), transcription(text)))
    return texts


def _is_heading(line: str) -> bool:
    return not (_NAMES_PICTURE.search(line) or "[" in line)


def _name(cell: str) -> str:
    return cell.strip('"\t,; ').replace("\\", "/")


def _name_and_entries(line: str) -> tuple[str, list]:
    """The two cells may come in either order, and remarks may follow them."""
    if not (start := _LIST.search(line)):
        raise ValueError("no such list")
    rest = line[start.end() :].replace('""', '"') if start[1] else line[start.end() :]
    entries, end = json.JSONDecoder().raw_decode(rest.replace("\xa0", " "))
    after = rest[end:].lstrip('" ')
    if after[:1] not in "\t,;" or _LIST.search(after):
        raise ValueError(f"{after[:20]!r} follows the list")
    if not (name := _name(line[: start.start()]) or _name(after)):
        raise ValueError("no image path")
    return name, entries


def _name_and_text(line: str) -> tuple[str, str]:
    name, mark, text = line.partition("\t")
    if not mark and (cells := _PICTURE_AND_TEXT.match(line)):
        name, mark, text = cells.groups()
    if not mark:
        raise ValueError("expected an image path, a tab and text")
    if _NAMES_PICTURE.search(text) and not _NAMES_PICTURE.search(name):
        raise ValueError("the image path must be the first column, and the text the second")
    # In PaddleOCR's own form quotes are part of the text, so they go only if a spreadsheet's show.
    quoted = _QUOTED.match(text)
    if quoted and (mark != "\t" or name.startswith('"') or '""' in quoted[1]):
        return _name(name), quoted[1].replace('""', '"')
    return _name(name), text.partition("\t")[0]


def _region(entry: dict) -> Region:
    polygon = np.array(entry["points"], np.float32)
    if polygon.ndim != 2 or polygon.shape[1] != 2 or not np.isfinite(polygon).all():
        raise ValueError(f"bad points {entry['points']}")
    if len(polygon) == 2:  # annotation tools save a rectangle as two corners
        polygon = rectangle(*polygon.ravel())
    text = "" if entry.get("transcription") is None else transcription(str(entry["transcription"]))
    return Region(polygon, text in _IGNORED_TEXTS, text)


def _locate(name: Path, folder: Path) -> Path:
    """PPOCRLabel saves its file among the images, yet starts each path with their folder's name."""
    places = [folder / name, folder.joinpath(*name.parts[1:])]
    return next((place for place in places if place.is_file()), places[0])
