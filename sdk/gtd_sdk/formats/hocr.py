"""hOCR, with Tesseract's classes and properties."""

from __future__ import annotations

import math
from html import escape
from typing import TYPE_CHECKING

import numpy as np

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


def page(result: Result, number: int = 1, image: str = "") -> str:
    """What stands between `HEAD` and `TAIL`. Each paragraph is a block of its own."""
    require_text(result, "hOCR")
    rows: list[str] = []

    def tag(name: str, kind: str, box: Box, properties: str = "") -> str:
        title = "bbox {} {} {} {}".format(*pixel_box(box, result.size)) + properties
        return f'<{name} class="{kind}" id="{kind}_{number}_{len(rows)}" title="{escape(title)}">'

    # Readers split a title at semicolons and know no escapes.
    source = plain(image).translate({ord(";"): "%3B", ord('"'): "%22"})
    about = f'; image "{source}"' * bool(source) + f"; ppageno {number - 1}"
    rows.append("  " + tag("div", "ocr_page", (0, 0, *result.size), about))
    for paragraph in result.paragraphs:
        if not any(line.text for line in paragraph.lines):
            continue
        rows.append("   " + tag("div", "ocr_carea", paragraph.box))
        rows.append("    " + tag("p", "ocr_par", paragraph.box))
        for line in (line for line in paragraph.lines if line.text):
            slant = _slant(line, pixel_box(line.box, result.size))
            rows.append("     " + tag("span", "ocr_line", line.box, slant))
            for word in (word for word in line.words if word.text):
                start = tag("span", "ocrx_word", word.box, f"; x_wconf {round(percent(word))}")
                rows.append(f"      {start}{escape(plain(word.text))}</span>")
            rows.append("     </span>")
        rows += ["    </p>", "   </div>"]
    return "\n".join([*rows, "  </div>\n"])


def _slant(line: Line, box: tuple[int, int, int, int]) -> str:
    """Quarter turns go into `textangle`. The baseline, in the turned box, has the rest."""
    top_left, top_right, _, bottom_left = line.quad.astype(float) @ (1, 1j)
    along = top_right - top_left
    turns = round(-math.degrees(np.angle(along)) / 90) % 4
    upright = 1j**turns
    corners = np.array([complex(*box[:2]), complex(*box[2:])]) * upright
    start = (bottom_left + _DESCENT * (top_left - bottom_left)) * upright
    slope = math.tan(np.angle(along * upright))
    offset = start.imag + slope * (corners.real.min() - start.real) - corners.imag.max()
    return f"; textangle {90 * turns}" * bool(turns) + f"; baseline {slope:z.3f} {round(offset)}"
