"""Articles, forms, receipts and nearly empty pages: clean, scanned, copied or photographed."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

import cv2
import numpy as np

from . import corpus, damage, grounds
from . import page as blocks
from .labels import Sample, project, shift
from .page import Page
from .typeset import Prose, Sheet, choose_style

SIDE = 800
Block = Callable[[Page, int, int, float], float]

_LAYOUTS = {"article": 30, "form": 42, "receipt": 12, "sparse": 11, "vertical": 5}
_ARTICLE: dict[Block, float] = {
    blocks.paragraph: 6,
    blocks.heading: 2.2,
    blocks.items: 1.3,
    blocks.table: 1,
    blocks.picture: 0.9,
    blocks.ornament: 0.5,
}
_FORM: dict[Block, float] = {
    blocks.form: 4,
    blocks.table: 3,
    blocks.heading: 1.7,
    blocks.items: 1.2,
    blocks.paragraph: 1.5,
    blocks.ornament: 0.7,
}
_RECEIPT: dict[Block, float] = {blocks.receipt: 3, blocks.heading: 1}


def _blank_page(rng: Random, layout: str, photos: grounds.Photos, smallest: int) -> Page:
    script = corpus.choose_script(rng)
    size = 9 * 4 ** rng.betavariate(1.5, 2)
    kinds = {"serif": 4.0, "sans": 4, "mono": 1.5, "hand": 1.2}
    if layout == "vertical":
        script = rng.choice(("ja", "ja", "ja", "zh"))
    if layout == "receipt":
        size, kinds = rng.uniform(12, 24), {"mono": 3, "sans": 2}
    size = max(size, smallest, 9 if script in ("latin", "ru") else 12)
    style = choose_style(rng, script, size, kinds, bold=0.12)
    style = replace(style, vertical=layout == "vertical")
    if rng.random() < (0.7 if layout == "receipt" else 0.2):
        style = replace(style, case=rng.choice((str.upper, str.capitalize)))
    tightest = 1.4 if script in corpus.TALL else 1.25 if style.vertical else 1.05
    if script in ("latin", "ru") and style.case is str.upper:  # no descenders keep rows apart
        tightest = 0.85
    leading = size * (tightest + 0.9 * rng.random() ** 2)
    paper = rng.choice(((255, 255, 255), grounds.gradient(rng, 1, 1, (238, 243, 246), 12)[0, 0]))
    paper_colour, pen = [int(value) for value in paper], (rng.choice((0, 0, 30, 70)),) * 3
    if rng.random() < 0.04:
        paper_colour, pen = [25, 22, 20], (235, 235, 235)
    sheets = grounds.flat(SIDE, SIDE, paper_colour), grounds.flat(SIDE, SIDE, pen)
    return Page(rng, Sheet.blank(SIDE, SIDE), *sheets, Prose(rng, style), leading, photos)


def _flow(page: Page, mix: dict[Block, float], columns: int) -> None:
    rng = page.rng
    margin, gutter = rng.randint(6, 60), round(page.gutter * rng.uniform(1.05, 1.8))
    full, top = SIDE - 2 * margin, float(rng.randint(0, 40))
    if not page.body.style.vertical and rng.random() < 0.45:
        top = blocks.heading(page, margin, full, top, scale=rng.choice((2, 2.5, 3, 4, 6, 10)))
    columns = max(1, min(columns, full // (13 * page.size)))
    width, ruled = (full - gutter * (columns - 1)) // columns, rng.random() < 0.2
    for column in range(columns):
        left, y = margin + column * (width + gutter), top
        if column and ruled:
            page.box(left - gutter / 2, top, left - gutter / 2, SIDE)
        while y < SIDE - 2 * page.size:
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


def _stamp_margin(page: Page) -> None:
    """A serial number or a fax header, running up the side of the page."""
    rng, ink = page.rng, page.sheet.ink
    prose = page.prose(page.size * rng.uniform(0.9, 1.8), {"sans": 2, "mono": 2, "serif": 1}, 0.5)
    run = rng.choice((page.short, page.figure))(prose, SIDE / 2)
    strip = Sheet.blank(run.width + 4, run.ascent + run.descent + 8)
    strip.put(run, 1, run.ascent + 4)
    strip = strip.turned()
    (rows, columns), top = strip.ink.shape, rng.randrange(SIDE // 3)
    labels = [line.region.points for line in page.sheet.lines]
    for left in range(SIDE - columns, 0, -page.size):
        low, high = np.subtract((left, top), page.size), (left + columns + page.size, top + rows)
        area = np.s_[top : top + rows, left : left + columns]
        bare = (page.paper[area] == page.paper[0, -1]).all()
        if bare and not any(((p.max(0) > low) & (p.min(0) < high)).all() for p in labels):
            ink[area] |= strip.ink
            page.sheet.lines += [line.mapped(project(shift(left, top))) for line in strip.lines]
            return


def _print(rng: Random, photos: grounds.Photos, smallest: int) -> tuple[Sample, int]:
    layout = rng.choices(list(_LAYOUTS), list(_LAYOUTS.values()))[0]
    page = _blank_page(rng, layout, photos, smallest)
    if layout == "sparse":
        _scatter(page)
    elif layout == "vertical":
        _flow(page, {blocks.paragraph: 1}, rng.randint(1, 3))
        page.sheet = page.sheet.turned()
    elif layout == "receipt":
        _flow(page, _RECEIPT, 2)
        if page.size >= 16 and rng.random() < 0.4:  # a dot-matrix or thermal print head
            page.sheet.ink[:: rng.choice((2, 3))] //= 3
            page.sheet.ink[:, :: rng.choice((3, 4, 23))] //= 3
    else:
        mix, most = (_ARTICLE, 3) if layout == "article" else (_FORM, rng.choice((1, 1, 2)))
        _flow(page, mix, rng.randint(1, most))
        if rng.random() < 0.4:
            _stamp_margin(page)
    grounds.paint(page.paper, page.sheet.ink, page.pen)
    return Sample(page.paper, page.sheet.lines), page.size


def render_document(rng: Random, photos: grounds.Photos) -> Sample:
    capture = rng.choices(("clean", "scan", "archive", "phone"), (18, 27, 40, 15))[0]
    sample, size = _print(rng, photos, rng.randint(19, 25) if capture == "archive" else 0)
    turn = rng.choices((0, 90, -90, 180, rng.uniform(-180, 180)), (86, 3, 3, 1, 7))[0]
    if capture == "phone":
        desk = next(photos.patches(rng, [(SIDE, SIDE)]))
        tilt = rng.uniform(0.05, 0.3 if size > 12 else 0.1)
        sample = damage.reframe(rng, sample, turn + rng.gauss(0, 5), tilt, desk)
        return Sample(damage.photograph(rng, sample.image), sample.lines)
    if capture != "clean" and rng.random() < 0.7:
        turn += rng.gauss(0, 1.3)
    if turn:
        lid = cv2.mean(sample.image[:2])[:3] if rng.random() < 0.75 else (30, 30, 30)
        sample = damage.reframe(rng, sample, turn, 0, grounds.flat(SIDE, SIDE, lid))
    if capture == "clean":
        return sample
    if capture == "scan":
        worn = Sample(damage.scan(rng, sample.image, size), sample.lines)
    else:
        worn = damage.archive(rng, sample, size)
    return damage.without_lost_words(worn, sample.image)
