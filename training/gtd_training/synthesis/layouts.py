"""How the blocks of each kind of page are arranged."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

import numpy as np

from . import page as blocks
from . import tables
from .page import Page
from .typeset import Sheet, set_words

SIDE = 800
Block = Callable[[Page, int, int, float], float]

_ARTICLE: dict[Block, float] = {
    blocks.paragraph: 7,
    blocks.heading: 2.2,
    blocks.items: 1.3,
    blocks.table: 0.7,
    blocks.picture: 0.8,
    blocks.ornament: 0.5,
    tables.tight_table: 0.6,
    tables.contacts: 1.5,
}
_FORM: dict[Block, float] = {
    blocks.form: 4,
    blocks.table: 2.5,
    blocks.heading: 1.7,
    blocks.items: 1.2,
    blocks.paragraph: 1.5,
    blocks.ornament: 0.7,
    tables.tight_table: 0.7,
    tables.boxed_code: 0.4,
    tables.ticket: 0.3,
}
_FIGURES: dict[Block, float] = {
    tables.tight_table: 3,
    tables.contacts: 7,
    tables.ticket: 2.5,
    tables.boxed_code: 2,
    tables.command_output: 1,
    blocks.table: 1,
    blocks.heading: 1,
}
_MIXES: dict[str, tuple[dict[Block, float], tuple[int, ...]]] = {  # with their columns
    "article": (_ARTICLE, (1, 1, 2, 2, 3, 4)),
    "form": (_FORM, (1, 1, 1, 2)),
    "figures": (_FIGURES, (1, 1, 2)),
    "listing": ({tables.command_output: 1}, (1,)),
    "typescript": ({blocks.paragraph: 8, blocks.items: 1, tables.tight_table: 0.7}, (1,)),
    "receipt": ({blocks.receipt: 3, blocks.heading: 1}, (2,)),
    "vertical": ({blocks.paragraph: 1}, (1, 2, 3)),
    "back": ({blocks.paragraph: 1}, (1,)),
}


def _flow(page: Page, mix: dict[Block, float], columns: int, bottom: int) -> None:
    rng = page.rng
    margin, gutter = rng.randint(6, 60), round(page.gutter * rng.uniform(1.05, 1.8))
    if mix is _ARTICLE and rng.random() < 0.5:  # as narrow as a newspaper's
        gutter = round(page.size * (page.body.style.gap + rng.uniform(0.65, 1.5)))
    page.between_columns = gutter if columns > 1 else math.inf
    full, top = SIDE - 2 * margin, float(rng.randint(0, 40))
    if blocks.heading in mix and rng.random() < 0.4:
        top = blocks.heading(page, margin, full, top, scale=rng.choice((2, 2.5, 3, 4, 6, 10)))
    columns = max(1, min(columns, full // (13 * page.size)))
    width, ruled = (full - gutter * (columns - 1)) // columns, rng.random() < 0.2
    for column in range(columns):
        left, y = margin + column * (width + gutter), top
        if column and ruled:
            page.box(left - gutter / 2, top, left - gutter / 2, SIDE)
        while y < bottom - 2 * page.size:
            y = rng.choices(list(mix), list(mix.values()))[0](page, left, width, y)


def _scatter(page: Page) -> None:
    """Lone digits and short labels, far from each other."""
    rng, cells = page.rng, page.rng.randint(3, 8)
    pitch, ruled = SIDE // cells, rng.random() < 0.3
    for top in range(0, pitch * cells, pitch):
        size = rng.uniform(page.size, max(page.size, pitch / 3.2))
        prose = page.prose(size, {"sans": 4, "serif": 3, "mono": 1, "hand": 2}, 0.3)
        for left in range(0, pitch * cells, pitch):
            room, chance = pitch - 2 * size, rng.random()
            if ruled:
                page.box(left, top, left + pitch, top + pitch)
            if chance < 0.75:
                lone = chance < 0.45
                run = page.figure(prose, room, lone) if chance < 0.6 else page.short(prose, room)
                baseline = top + rng.uniform(1.1 * size, pitch - 0.5 * size)
                page.put(run, left + size, room, baseline, rng.random())


def _where_bare(page: Page, strip: Sheet, places: Iterable[tuple[int, int]]) -> None:
    """Pastes the strip at the first place that has no text, picture or band near it."""
    (rows, columns), clear = strip.ink.shape, 2 * page.size
    for left, top in places:
        area = np.s_[
            max(0, top - clear) : top + rows + clear, max(0, left - clear) : left + columns + clear
        ]
        plain = ((colours[area] == colours[0, -1]).all() for colours in (page.paper, page.pen))
        if not page.sheet.ink[area].any() and all(plain):
            page.sheet.paste(strip, left, top)
            return


def _stamp_margin(page: Page) -> None:
    """A serial number or a fax header, running up the side of the page."""
    rng = page.rng
    prose = page.prose(page.size * rng.uniform(0.9, 1.8), {"sans": 2, "mono": 2, "serif": 1}, 0.5)
    strip = Sheet.around(rng.choice((page.short, page.figure))(prose, SIDE / 2)).turned()
    lefts = range(SIDE - strip.ink.shape[1], 0, -2 * page.size)
    _where_bare(page, strip, ((left, rng.randrange(SIDE - len(strip.ink))) for left in lefts))


def _number_page(page: Page) -> None:
    """Page numbers, and the lone figures of margins: small, and far from other text."""
    rng = page.rng
    for _ in range(rng.randint(1, 3)):
        style = replace(page.body.style, size=max(9, round(page.size * rng.uniform(0.7, 1))))
        number = str(rng.randrange(1, rng.choice((10, 10, 10, 100, 400))))
        texts = rng.choices(([number], ["-", number, "-"], [rng.choice("vx")]), (8, 1, 1))[0]
        places = [(rng.randrange(SIDE), SIDE - rng.randint(30, 200)) for _ in range(4)]
        _where_bare(page, Sheet.around(set_words(style, texts)), places)


def compose(page: Page, layout: str, bottom: int = SIDE) -> None:
    """Fills the page down to about `bottom`."""
    rng = page.rng
    if layout == "sparse":
        _scatter(page)
        return
    mix, columns = _MIXES[layout]
    _flow(page, mix, rng.choice(columns), bottom)
    if layout == "vertical":
        page.sheet = page.sheet.turned()
    elif layout == "receipt":
        if page.size >= 16 and rng.random() < 0.4:  # a dot-matrix or thermal print head
            page.sheet.ink[:: rng.choice((2, 3))] //= 3
            page.sheet.ink[:, :: rng.choice((3, 4, 23))] //= 3
    else:
        if layout in ("article", "form") and rng.random() < 0.5:
            _stamp_margin(page)
        _number_page(page)
