"""HTML for windows in which characters stand alone, or signs and icons stand in for words."""

import base64
import html
import string
from collections.abc import Callable

import cv2

from . import codes, corpus
from .widgets import Window, tag


def spreadsheet(window: Window) -> str:
    rng = window.rng
    makers: list[tuple[Callable[[], str], str]] = [
        (lambda: window.label(1), "left"),
        (window.number, "right"),
        (lambda: str(rng.randrange(10)), rng.choice(("right", "right", "center"))),
        (lambda: str(rng.randrange(10 ** rng.randint(1, 3))), "right"),
        (lambda: corpus.lone_character(rng), rng.choice(("left", "center"))),
    ]
    width, empty = rng.uniform(3, 8), rng.choice((0, 0.1, 0.3, 0.7))
    columns = rng.choices(makers, k=min(26, int(window.columns / width) + 1))
    first = rng.randint(0, 26 - len(columns)) * (rng.random() < 0.5)
    letters = string.ascii_uppercase[first : first + len(columns)]
    heads = (tag("td", letter, "margin", f"min-width:{width:.1f}em") for letter in letters)
    rows = [tag("td", "", "margin", "min-width:2.6em") + "".join(heads)]
    for number in range(1, window.rows + 1):
        cells = (
            tag("td", make() if rng.random() > empty else "", style=f"text-align:{align}")
            for make, align in columns
        )
        rows.append(tag("td", str(number), "margin") + "".join(cells))
    return tag("table", "".join(tag("tr", row) for row in rows), "sheet tight")


def _key_rows(window: Window) -> str:
    """A one-time code, a pager, a calendar, a keypad or a puzzle."""
    rng, count = window.rng, window.rng.randint(4, 8)
    code = [rng.choice(string.digits) for _ in range(count)]
    days = [str(day) for day in range(1, 29)]
    alone = [[corpus.lone_character(rng) for _ in range(count)] for _ in range(rng.randint(1, 3))]
    month = [list("MTWTFSS"), *(days[start : start + 7] for start in range(0, 28, 7))]
    rows = rng.choices(([code], [days[:count]], alone, month), (5, 2, 3, 1.5))[0]
    scale = rng.choice((1, 1, 1.2) if rows is month else (1, 1.2, 1.5, 2, 2.6))
    look = rng.choice(("boxed", "boxed", "filled", "underlined", "round", ""))
    joined = look and rows is not month and rng.random() < 0.5  # clear of the gap that ends a line
    pitch = rng.uniform(1.4, 1.85) if joined else rng.uniform(2.8 if rows is month else 2.3, 3.2)
    gap = rng.choice((0, 0.1, 0.2)) * pitch
    width = pitch - gap
    shape = f"width:{width:.2f}em;line-height:{rng.uniform(1.5, 2.3):.2f}em"
    style = f"font-size:{scale}em;gap:{gap:.2f}em;"
    style += window.maybe("font-weight:bold", 0.4)

    def key(text: str) -> str:
        return tag("div", text, f"key {look} {window.maybe('selected', 0.05)}", shape)

    return "".join(tag("div", "".join(map(key, row)), "keys", style) for row in rows)


def keys(window: Window) -> str:
    return "".join(
        tag("p", window.label(6)) + _key_rows(window) for _ in range(window.rows // 4 + 1)
    )


def _code(window: Window) -> str:
    rng, side = window.rng, window.rng.randint(50, 240)
    square = rng.random() < 0.7
    ink = codes.matrix_code(rng, side) if square else codes.bar_code(rng, 2 * side, side // 3)
    picture = base64.b64encode(cv2.imencode(".png", 255 - ink)[1].tobytes()).decode()
    style = f"display:block;border:8px solid white;width:{ink.shape[1] + 16}px"
    return f'<img src="data:image/png;base64,{picture}" style="{style};height:{len(ink) + 16}px">'


def contacts(window: Window) -> str:
    """Addresses and numbers among short words, and the codes that stand for them."""
    rng, lines = window.rng, []
    for _ in range(window.rows):
        address = tag(rng.choice(("span", "span", "a", "u")), html.escape(corpus.address(rng)))
        parts = [window.label(2), address, window.number(), window.text(1), window.number()]
        line = " ".join(rng.sample(parts, rng.randint(2, 5)))
        code = _code(window) if rng.random() < 0.06 else ""
        lines.append(code + tag("div", line, "item", "white-space:nowrap"))
    return tag("div", "".join(lines), style=f"font-size:{rng.choice((1, 1, 1.25, 1.5))}em")


def toolbox(window: Window) -> str:
    """Icons and lone characters of one size, so that only their shapes tell them apart."""
    rng, scale = window.rng, window.rng.choice((1, 1.3, 1.8, 2.5))
    count = min(120, int(window.rows * window.columns / scale**2 / 7))
    cells = (
        tag("div", window.icon() if rng.random() < 0.7 else corpus.lone_character(rng))
        for _ in range(count)
    )
    return tag("div", "".join(cells), "loose", f"font-size:{scale}em")
