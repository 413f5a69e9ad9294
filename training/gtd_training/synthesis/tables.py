"""Blocks of a page in which cells, characters and codes stand close together."""

import re
import string
from dataclasses import replace

import numpy as np

from . import codes, corpus
from .listings import listing
from .page import Page
from .typeset import Run, Style, advance, set_words


def _cell(page: Page, kind: str) -> list[str]:
    rng, script = page.rng, page.body.style.script
    if kind == "digit":
        return [str(rng.randrange(rng.choice((10, 10, 30))))]
    if kind == "number":
        return [corpus.number(rng)]
    if kind == "address":
        return [corpus.address(rng)]
    if script in corpus.UNSPACED:
        return corpus.phrase(rng, script, rng.randint(1, 3))
    words = [page.body.token() for _ in range(rng.randint(1, 3))]
    if kind == "mixed":
        words = [*words[:2], corpus.number(rng), str(rng.randrange(32))]
        rng.shuffle(words)
    return words


def tight_table(page: Page, left: int, width: int, y: float) -> float:
    """Columns as wide as their cells, which only their alignment or a thin rule keeps apart."""
    rng, size, style = page.rng, page.size, page.body.style
    rules = rng.choice(("none", "none", "none", "rows", "grid"))
    gap = size * (rng.uniform(0.5, 1.2) if rules == "grid" else style.gap + rng.uniform(0.7, 1.7))
    pitch = max(page.leading, size * rng.uniform(1.4 if rules != "none" else 1.15, 1.7))
    baselines = y + pitch * np.arange(1.2, rng.randint(5, 14))
    x, kinds = left + gap / 2, ("words", "mixed", "number", "digit", "address")
    for kind in rng.choices(kinds, (5, 3, 3, 4, 0.7), k=rng.randint(3, 9)):
        cells = [set_words(style, _cell(page, kind), 16 * size) for _ in baselines]
        room = max(size, *(cell.width for cell in cells))
        if x + room > left + width:
            break
        align = rng.choice((0, 1, 1, 0.5)) if kind in ("number", "digit") else 0
        for cell, baseline in zip(cells, baselines, strict=True):
            page.put(cell, x, room, baseline, align)
            bottom = baseline + pitch / 2 - 0.35 * size
            if rules != "none":
                top = bottom - pitch * (rules == "grid")
                page.box(x - gap / 2, top, x + room + gap / 2, bottom)
        x += room + gap
    return float(baselines[-1]) + size


def command_output(page: Page, left: int, width: int, y: float) -> float:
    style = page.fixed_width
    step = advance(style)
    for row in listing(page.rng, page.rng.randint(4, 14)):
        y += max(page.leading, 1.15 * page.size)
        for line in re.finditer(r"\S+( {1,2}\S+)*", row[: int(width / step)]):
            places = [
                (word, left + (line.start() + text.start()) * step + word.before)
                for text in re.finditer(r"\S+", line[0])
                for word in set_words(style, [text[0]]).words
            ]
            page.sheet.place(places, y, style.size)
    return y + page.size


def boxed_code(page: Page, left: int, width: int, y: float) -> float:
    """One character to a box: one line if they are close, and else a line each."""
    rng = page.rng
    face = page.latin({"sans": 4, "mono": 1, "hand": 1}, 0.4)
    style = replace(face, size=round(page.size * rng.uniform(1, 2.4)))
    size, joined = style.size, rng.random() < 0.6
    pitch = size * (rng.uniform(1.3, 1.85) if joined else rng.uniform(2.4, 3))
    side, tall = pitch * rng.choice((1, 0.9, 0.8)), size * rng.uniform(1.4, 2.1)
    alphabet = string.digits + string.ascii_uppercase * (rng.random() < 0.3)
    texts = rng.choices(alphabet, k=min(rng.randint(4, 10), int(width / pitch)))
    top, weight, places = y + page.size, rng.choice((1, 1, 2)), []
    drop = rng.choice((0, 0, 0, 1)) * tall  # of a box's top, which leaves just a rule
    for index, word in enumerate(set_words(style, texts).words):
        x = left + index * pitch
        page.box(x, top + drop, x + side, top + tall, weight)
        places.append((word, x + (side - word.ink.shape[1]) / 2))
    for line in [places] if joined else [[place] for place in places]:
        page.sheet.place(line, top + tall / 2 + 0.35 * size, size)
    return top + tall + page.size / 2


def _particulars(page: Page, style: Style, width: float) -> Run:
    rng = page.rng
    texts = [corpus.address(rng), corpus.number(rng), corpus.number(rng)]
    texts += [corpus.word(rng, "latin") for _ in range(3)]
    return set_words(style, rng.sample(texts, rng.randint(2, 6)), width)


def contacts(page: Page, left: int, width: int, y: float) -> float:
    """Addresses and figures, whose stops and signs leave gaps nearly as wide as a space."""
    style = page.latin({"interface": 3, "sans": 2, "serif": 2, "mono": 1}, 0.15)
    for _ in range(page.rng.randint(3, 9)):
        y += max(page.leading, 1.3 * page.size)
        page.put(_particulars(page, style, width), left, width, y)
    return y + page.size


def ticket(page: Page, left: int, width: int, y: float) -> float:
    """A code, large or small, with text beside it and its number below."""
    rng, top = page.rng, round(y + page.size)
    side = min(round(45 * 8 ** rng.random()), width * 2 // 3)
    square = rng.random() < 0.65
    wide = min(round(side * rng.uniform(1.2, 2)), width * 2 // 3)
    tall = max(12, round(side * rng.uniform(0.15, 0.6)))
    ink = codes.matrix_code(rng, side) if square else codes.bar_code(rng, wide, tall)
    (rows, columns), gap = ink.shape, round(page.size * rng.uniform(0.8, 3))
    first = rng.random() < 0.6
    x, room = left if first else left + width - columns, width - columns - gap
    page.sheet.draw(ink, x, top)
    for baseline in np.arange(top + page.size, top + rows, page.leading * rng.uniform(1, 2)):
        run = page.body.line(room * rng.uniform(0.4, 1))
        page.put(run, left + first * (columns + gap), room, baseline)
    bottom = top + rows + page.size * rng.uniform(0.95, 1.4)
    if rng.random() < 0.6:
        digits = corpus.filled(rng, rng.choice(("# ###### ######", "############", "@@-#####")))
        page.put(set_words(page.body.style, digits.split(), columns), x, columns, bottom, 0.5)
    return bottom + page.size / 2
