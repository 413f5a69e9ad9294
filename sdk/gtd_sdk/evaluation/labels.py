"""Label files: PaddleOCR's one file per set, and ICDAR's one file per image."""

import json
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path, PurePosixPath

import numpy as np

from gtd_sdk.errors import GtdError
from gtd_sdk.images.files import IMAGE_SUFFIXES

IGNORED_TEXT = "###"

_NUMBER = re.compile(r"\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*", re.IGNORECASE)
_ICDAR_PREFIX = re.compile(r"^(gt|res)_", re.IGNORECASE)


class LabelError(GtdError):
    """A label file is missing, malformed or ambiguous."""


@dataclass(frozen=True, eq=False)
class Region:
    """One labelled word or line. An ignored one is neither sought nor held against a detector."""

    polygon: np.ndarray  # (N, 2) float32
    ignored: bool = False


@dataclass(frozen=True, eq=False)
class LabelledImage:
    """The regions of one image. The file need not exist: stored detections score without it."""

    path: Path
    regions: list[Region]


def read_labels(
    path: str | os.PathLike[str], images: str | os.PathLike[str] | None = None
) -> list[LabelledImage]:
    """Read a PaddleOCR label file, or a folder or zip of ICDAR 2013 or 2015 text files.

    `images` is the folder of the images, where they are not with the labels.
    """
    path = Path(path)
    image_folder = Path(images) if images is not None else path if path.is_dir() else path.parent
    try:
        if path.is_dir() or path.suffix.lower() == ".zip":
            labelled = _read_icdar(path, image_folder)
        else:
            labelled = _read_paddle(path, image_folder)
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise LabelError(f"cannot read {path}: {error}") from error
    if not labelled:
        raise LabelError(
            f"{path} holds no labels: give a PaddleOCR label file, "
            "or a folder or zip with one ICDAR .txt file per image"
        )
    return labelled


def _lines(data: bytes) -> Iterator[tuple[int, str]]:
    """Numbered non-blank lines. Transcriptions are not used, so a legacy code page does no harm."""
    text = data.decode(json.detect_encoding(data), errors="replace")
    # Not splitlines(): it also cuts at separators that a transcription may hold.
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        if line := line.strip("\ufeff\x1a \t"):
            yield number, line


def _read_paddle(path: Path, image_folder: Path) -> list[LabelledImage]:
    labelled: dict[str, LabelledImage] = {}
    for number, line in _lines(path.read_bytes()):
        try:
            name, entries = line.split("\t", 1)
            regions = [_paddle_region(entry) for entry in json.loads(entries)]
        except (ValueError, TypeError, KeyError) as error:
            raise LabelError(
                f"{path}, line {number}: expected an image path, a tab and a JSON list of "
                f'{{"transcription": ..., "points": [[x, y], ...]}}, got {line[:60]!r} ({error}). '
                "For ICDAR labels, give their folder or zip."
            ) from error
        name = name.strip().replace("\\", "/")
        if name in labelled:
            raise LabelError(f"{path}, line {number}: {name} is listed twice; keep one line")
        labelled[name] = LabelledImage(_locate(Path(name), image_folder), regions)
    return list(labelled.values())


def _paddle_region(entry: dict) -> Region:
    polygon = np.array(entry["points"], np.float32)
    if polygon.ndim != 2 or polygon.shape[1] != 2 or not np.isfinite(polygon).all():
        raise ValueError(f"bad points {entry['points']}")
    if len(polygon) == 2:  # annotation tools save a rectangle as two corners
        polygon = _rectangle(*polygon.ravel())
    return Region(polygon, str(entry.get("transcription")).strip() == IGNORED_TEXT)


def _locate(name: Path, folder: Path) -> Path:
    """PPOCRLabel saves its file among the images, yet starts each path with their folder's name."""
    places = [folder / name, folder.joinpath(*name.parts[1:])]
    return next((place for place in places if place.is_file()), places[0])


def _read_icdar(path: Path, image_folder: Path) -> list[LabelledImage]:
    files = {name: data for name, data in _text_files(path) if not name.name.startswith(".")}
    # Where files carry the prefix, one without it is a readme or a licence.
    names = [name for name in files if _ICDAR_PREFIX.match(name.name)] or list(files)
    pictures = _pictures_by_stem(image_folder)
    labelled: dict[PurePosixPath, LabelledImage] = {}
    for name in sorted(names):
        key = name.with_name(_ICDAR_PREFIX.sub("", name.name)).with_suffix("")
        if key in labelled:
            raise LabelError(f"{path} holds two files for {key}; keep labels and results apart")
        found = pictures.get(key.name, [])
        found = [p for p in found if p.parent == image_folder / key.parent] or found
        picture = found[0] if len(found) == 1 else image_folder / f"{key}.jpg"
        labelled[key] = LabelledImage(picture, _icdar_regions(files[name], path / name))
    return list(labelled.values())


def _text_files(path: Path) -> Iterator[tuple[PurePosixPath, bytes]]:
    if path.is_dir():
        for file in path.rglob("*.[tT][xX][tT]"):
            yield PurePosixPath(file.relative_to(path).as_posix()), file.read_bytes()
    else:
        with zipfile.ZipFile(path) as archive:
            for name in archive.namelist():
                if name.lower().endswith(".txt"):
                    yield PurePosixPath(name.replace("\\", "/")), archive.read(name)


def _pictures_by_stem(folder: Path) -> dict[str, list[Path]]:
    """The images in a folder and one level down: a zip's folder may be a whole home folder."""
    pictures: dict[str, list[Path]] = {}
    for file in [*folder.glob("*"), *folder.glob("*/*")]:
        if file.suffix.lower() in IMAGE_SUFFIXES:
            pictures.setdefault(file.stem, []).append(file)
    return pictures


def _icdar_regions(data: bytes, where: Path) -> list[Region]:
    regions = []
    counts = []
    for number, line in _lines(data):
        # Commas separate the fields only if one follows the first number: the text may hold some.
        separator = "," if _NUMBER.fullmatch(line.split(",")[0].strip('"')) else None
        fields = [field.strip() for field in line.rstrip(", ").split(separator)] or [""]
        if line.startswith('"'):  # a spreadsheet has quoted every field
            fields = [field.strip('"') for field in fields]
        values = [float(field) for field in takewhile(_NUMBER.fullmatch, fields)]
        counts.append(len(values))
        # Numbers past the coordinates are a confidence or a numeric transcription.
        if len(values) >= 8 and counts[0] >= 8:
            polygon = np.array(values[:8], np.float32).reshape(4, 2)
        elif len(values) in (4, 5) and counts[0] < 8:
            polygon = _rectangle(*values[:4])
        else:
            raise LabelError(
                f"{where}, line {number}: got {line[:60]!r}; every line of a file must start with "
                "x1,y1,...,x4,y4 (ICDAR 2015), or every line with left,top,right,bottom (2013)"
            )
        regions.append(Region(polygon, fields[-1].strip('"') == IGNORED_TEXT))
    if counts and min(counts) >= 12:
        raise LabelError(
            f"{where}: every line has more than four corners, which ICDAR files cannot hold; "
            "use PaddleOCR's format for polygons"
        )
    return regions


def _rectangle(left: float, top: float, right: float, bottom: float) -> np.ndarray:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)
