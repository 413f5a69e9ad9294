"""The labels and results of ICDAR 2013 and 2015: one text file per image, in a folder or zip."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterable, Iterator
from itertools import dropwhile, takewhile
from pathlib import Path, PurePosixPath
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

_NUMBER = re.compile(r"\s*[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?\s*", re.IGNORECASE)
_GROUPED = re.compile(r"[1-9]\d?[.,]\d{3}")  # thousands, or three decimals
_PREFIX = re.compile(r"^(gt|res)_", re.IGNORECASE)
# The multilingual sets name each line's script before its text.
_SCRIPT = re.compile(r"(Arabic|Bangla|Chinese|Hindi|Japanese|Korean|Latin|Mixed|None|Symbols),")


def write(shapes: Iterable[Word | Line]) -> str:
    """Whole numbers only, as the competition's scorer demands."""
    lines = []
    for shape in shapes:
        text = [] if shape.text is None else [_quoted(plain(shape.text))]
        lines.append(",".join([*map(str, whole(shape.quad.ravel())), *text]) + "\n")
    return "".join(lines)


def read(path: Path, image_folder: Path) -> list[LabelledImage]:
    files = {name: data for name, data in _text_files(path) if not name.name.startswith(".")}
    # Where files carry the prefix, one without it is a readme or a licence.
    names = [name for name in files if _PREFIX.match(name.name)] or list(files)
    pictures = _pictures_by_stem(image_folder)
    labelled: dict[PurePosixPath, LabelledImage] = {}
    for name in sorted(names):
        key = name.with_name(_PREFIX.sub("", name.name)).with_suffix("")
        if key in labelled:
            raise LabelError(f"{path} holds two files for {key}; keep labels and results apart")
        found = pictures.get(key.name, [])
        found = [p for p in found if p.parent == image_folder / key.parent] or found
        picture = found[0] if len(found) == 1 else image_folder / f"{key}.jpg"
        labelled[key] = LabelledImage(picture, _regions(files[name], path / name))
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


def _regions(data: bytes, where: Path) -> list[Region]:
    body = dropwhile(lambda row: _is_header(row[1]), rows(data, _is_title))
    lines = [(number, line.strip(), _separator(line)) for number, line in body]
    # A spreadsheet gives all rows as many fields. Elsewhere a last comma is part of the text.
    padded = len(lines) > 1 and len({line.count(mark) for _, line, mark in lines}) == 1
    polygons, texts, fractions = [], [], []
    counts: list[int] = []
    for number, line, mark in lines:
        fields = _fields(line.rstrip(mark) if padded else line, mark)
        numbers = list(takewhile(_NUMBER.fullmatch, map(_bare, fields)))
        values = [float(value.replace(",", ".")) for value in numbers]
        counts.append(len(values))
        # Numbers past the coordinates are a confidence or a numeric transcription.
        if len(values) >= 8 and counts[0] >= 8:
            polygon, rest = np.array(values[:8], np.float32).reshape(4, 2), fields[8:]
        elif len(values) in (4, 5) and counts[0] < 8:
            polygon, rest = rectangle(*values[:4]), fields[4:]
        else:
            raise LabelError(
                f"{where}, line {number}: got {line[:60]!r}; every line of a file must start with "
                "x1,y1,...,x4,y4 (ICDAR 2015), or every line with left,top,right,bottom (2013)"
            )
        polygons.append(polygon)
        texts.append(mark.join(rest).strip())
        coordinates = numbers[: len(fields) - len(rest)]
        fractions += [(number, value, mark) for value in coordinates if re.search("[.,]", value)]
    _refuse_thousands(fractions, where)
    if counts and min(counts) >= 12:
        raise LabelError(
            f"{where}: every line has more than four corners, which ICDAR files cannot hold; "
            "use PaddleOCR's format for polygons"
        )
    if all(map(_SCRIPT.match, texts)):
        texts = [text.partition(",")[2] for text in texts]
    return [
        Region(polygon, _is_ignored(text), transcription(_unquoted(text)))
        for polygon, text in zip(polygons, texts, strict=True)
    ]


def _fields(line: str, mark: str) -> list[str]:
    """Cut at each mark, but not inside a number that a spreadsheet has quoted."""
    if mark != ",":
        return line.split(mark.strip(" ") or None)
    return re.findall(r'(?:^|,)("-?\d+,\d+"(?=,|$)|[^,]*)', line)


def _bare(field: str) -> str:
    """Less its quotes, and the space that parts its thousands."""
    return re.sub(r"^(-?\d+)[\xa0\u202f ](?=\d{3}([.,]\d*)?$)", r"\1", _unquoted(field.strip()))


def _refuse_thousands(fractions: list[tuple[int, str, str]], where: Path) -> None:
    """Of the coordinates that are not whole, each with its line and that line's separator."""
    if fractions and all(
        _GROUPED.fullmatch(value) and (mark == ";" or "," in value) for _, value, mark in fractions
    ):
        number, value, _ = fractions[0]
        raise LabelError(
            f"{where}, line {number}: {value!r} may be thousands or a decimal; "
            "save the file without thousands separators"
        )


def _separator(line: str) -> str:
    """What stands between the numbers. The text may hold any of them, and `10,5;` is a decimal."""
    firsts = {mark: _bare(_fields(line, mark)[0]) for mark in ";\t|," if mark in line}
    return next((mark for mark, first in firsts.items() if _NUMBER.fullmatch(first)), " ")


def _is_title(line: str) -> bool:
    """A comment, or a row of one cell. A row of several may be damaged, or name other columns."""
    alone = not re.search(r"[,;\t]", line.strip(",;\t")) and len(re.findall(r"\d+", line)) < 4
    return alone or line.startswith("# ")


def _is_header(line: str) -> bool:
    """Only one that names the columns in the format's own order."""
    names = "".join(re.findall(r"\w+", line.lower()))
    return names == "sep" or names.startswith(("x1y1x2y2x3y3x4y4", "lefttoprightbottom"))


def _is_ignored(text: str) -> bool:
    return any(cell.strip('"\xa0 ') == IGNORED_TEXT for cell in re.split(r"[,;\t]", text))


def _quoted(text: str) -> str:
    """Only where a reader would drop the text's own quotes or its last comma."""
    if not text.startswith('"') and not text.endswith(","):
        return text
    return '"' + re.sub(r'[\\"]', r"\\\g<0>", text) + '"'


def _unquoted(text: str) -> str:
    """The competition escapes a quote with a backslash, and a spreadsheet doubles it."""
    if len(text) < 2 or text[0] + text[-1] != '""':
        return text
    inner = re.sub(r'\\([\\"])|"(")', r"\1\2", text[1:-1])
    # A spreadsheet takes the quotes of `, "text"` for part of the text, and quotes them again.
    return _unquoted(inner.strip()) if re.match(r'\s+"', inner) else inner
