"""hOCR, with Tesseract's classes and properties."""

from __future__ import annotations

import cmath
import math
from html import escape
from itertools import pairwise
from statistics import median
from typing import TYPE_CHECKING

from gtd_sdk.formats.labels import pixel_box
from gtd_sdk.formats.text import percent, plain, require_text

if TYPE_CHECKING:
    from gtd_sdk.result import Line, Result
    from gtd_sdk.result.parts import Box

HEAD = """\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml">
 <head>
  <title></title>
  <meta http-equiv="Content-Type" content="text/html;charset=utf-8"/>
  <meta name="ocr-system" content="gtd_sdk"/>
  <meta name="ocr-capabilities" content="ocr_page ocr_carea ocr_par ocr_line ocrx_word ocrp_wconf"/>
 </head>
 <body>
"""
TAIL = " </body>\n</html>\n"

_DESCENT = 0.2  # of a line's height lies under its baseline, in usual type
_SAME_TYPE = 0.72, 1.3  # a line's height over its paragraph's usual one
_LEAST_GAP = 0.18  # line heights; pdftotext joins words that lie closer, whatever spaces they have


def page(result: Result, number: int = 1, image: str = "") -> str:
    """What stands between `HEAD` and `TAIL`. Each paragraph is a block of its own."""
    require_text(result, "hOCR")
    rows: list[str] = []

    def tag(name: str, kind: str, box: Box, properties: str = "") -> str:
        x0, y0, x1, y1 = pixel_box(box, result.size)
        title = f"bbox {x0} {y0} {x1} {y1}{properties}"
        return f'<{name} class="{kind}" id="{kind}_{number}_{len(rows)}" title="{title}">'

    # Readers split a title at semicolons and know no escapes.
    source = plain(image).translate({ord(";"): "%3B", ord('"'): "%22"})
    about = f'; image "{source}"' * bool(source) + f"; ppageno {number - 1}"
    rows.append("  " + tag("div", "ocr_page", (0, 0, *result.size), escape(about)))
    for paragraph in result.paragraphs:
        if not any(line.text for line in paragraph.lines):
            continue
        rows.append("   " + tag("div", "ocr_carea", paragraph.box))
        rows.append("    " + tag("p", "ocr_par", paragraph.box))
        lines = [line for line in paragraph.lines if line.text]
        heights = [max(math.dist(*line.quad[::3].tolist()), 1) for line in lines]
        usual = median(heights)
        for line, height in zip(lines, heights, strict=True):
            # A line's foot moves with its descenders. Text extractors would take that for a change
            # of type, and break the paragraph there.
            body = usual if _SAME_TYPE[0] < height / usual < _SAME_TYPE[1] else height
            slant = _slant(line, pixel_box(line.box, result.size), (1 - _DESCENT) * body / height)
            rows.append("     " + tag("span", "ocr_line", line.box, slant))
            words = [word for word in line.words if word.text]
            boxes = [pixel_box(word.box, result.size) for word in words]
            for word, box in zip(words, _set_apart(boxes, line, height), strict=True):
                start = tag("span", "ocrx_word", box, f"; x_wconf {round(percent(word))}")
                rows.append(f"      {start}{escape(plain(word.text))}</span>")
            rows.append("     </span>")
        rows += ["    </p>", "   </div>"]
    return "\n".join([*rows, "  </div>\n"])


def _set_apart(boxes: list[tuple[int, int, int, int]], line: Line, height: float) -> list[Box]:
    """A word's outline has a margin, which may fill a narrow space. Each gives up half of what
    the gap lacks, and at most a quarter of its length."""
    sides = [list(box) for box in boxes]
    axis = int(line.box[3] - line.box[1] > line.box[2] - line.box[0])
    for one, other in pairwise(sides):
        low, high = (one, other) if one[axis] <= other[axis] else (other, one)
        lack = math.ceil(_LEAST_GAP * height) - (high[axis] - low[axis + 2])
        if lack > 0:
            low[axis + 2] -= min(lack // 2, (low[axis + 2] - low[axis]) // 4)
            high[axis] += min(lack - lack // 2, (high[axis + 2] - high[axis]) // 4)
    return [(x0, y0, x1, y1) for x0, y0, x1, y1 in sides]


def _slant(line: Line, box: tuple[int, int, int, int], ascent: float) -> str:
    """Quarter turns go into `textangle`. The baseline, in the turned box, has the rest. It lies
    the share `ascent` of the way down the line."""
    top_left, top_right, _, bottom_left = (complex(x, y) for x, y in line.quad.tolist())
    along = top_right - top_left
    turns = round(-math.degrees(cmath.phase(along)) / 90) % 4
    upright = 1j**turns
    one, other = complex(*box[:2]) * upright, complex(*box[2:]) * upright
    start = (top_left + min(ascent, 1) * (bottom_left - top_left)) * upright
    slope = math.tan(cmath.phase(along * upright))
    left, foot = min(one.real, other.real), max(one.imag, other.imag)
    offset = start.imag + slope * (left - start.real) - foot
    return f"; textangle {90 * turns}" * bool(turns) + f"; baseline {slope:z.3f} {round(offset)}"
