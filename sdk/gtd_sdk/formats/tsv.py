"""Tesseract's TSV: a row for the page, and for each block, paragraph, line and word."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gtd_sdk.formats.labels import pixel_box
from gtd_sdk.formats.text import percent, plain, require_text

if TYPE_CHECKING:
    from gtd_sdk.result import Result
    from gtd_sdk.result.parts import Box

HEAD = (
    "level\tpage_num\tblock_num\tpar_num\tline_num\tword_num\t"
    "left\ttop\twidth\theight\tconf\ttext\n"
)

_FORMULA = re.compile(r'[\s"]*[=+@-]')
# LibreOffice proposes to part cells at commas and semicolons too.
_INNER_FORMULA = re.compile(r'(?<=[,;])(?=[\s"]*=)')
_HARMLESS = re.compile(r"[+@-]|[+-][\d.,]+%?")


def page(result: Result, number: int = 1) -> str:
    """What follows `HEAD`. Each paragraph is a block of its own."""
    require_text(result, "TSV")
    rows = []

    def add(place: tuple[int, ...], box: Box, confidence: str = "-1", text: str = "") -> None:
        x0, y0, x1, y1 = pixel_box(box, result.size)
        numbers = len(place), *(*place, 0, 0, 0, 0)[:5], x0, y0, x1 - x0, y1 - y0
        rows.append("\t".join([*map(str, numbers), confidence, text]) + "\n")

    add((number,), (0, 0, *result.size))
    paragraphs = (p for p in result.paragraphs if any(line.text for line in p.lines))
    for block, paragraph in enumerate(paragraphs, start=1):
        add((number, block), paragraph.box)
        add((number, block, 1), paragraph.box)
        for row, line in enumerate((line for line in paragraph.lines if line.text), start=1):
            add((number, block, 1, row), line.box)
            for index, word in enumerate((word for word in line.words if word.text), start=1):
                place = number, block, 1, row, index
                add(place, word.box, f"{percent(word):.2f}", _cell(plain(word.text)))
    return "".join(rows)


def _cell(text: str) -> str:
    """Tesseract's readers know no quoting, and a spreadsheet must see neither formula nor quote."""
    text = _INNER_FORMULA.sub("'", text)
    if _FORMULA.match(text) and not _HARMLESS.fullmatch(text):
        return f"'{text}"
    # LibreOffice finds a quote behind plain spaces too.
    return f"\N{NO-BREAK SPACE}{text}" if text.lstrip().startswith('"') else text
