"""The blocks of a printed page. Each fills a column from `y` down and returns its bottom."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from random import Random

import cv2
import numpy as np

from . import codes, corpus, grounds
from .decoys import decoy
from .fonts import Kinds
from .photos import Photos
from .typeset import MAX_WORD_GAP, MIN_LINE_GAP, Prose, Run, Sheet, Style, choose_style, set_words

HEADING_KINDS = {"sans": 5.0, "serif": 3, "display": 1.5}


@dataclass
class Page:
    rng: Random
    sheet: Sheet
    paper: np.ndarray
    pen: np.ndarray  # the colour that ink takes at each pixel
    body: Prose
    leading: float  # pixels from one baseline to the next
    photos: Photos
    between_columns: float = math.inf  # pixels; justified words must stay closer than that

    @property
    def size(self) -> int:
        return self.body.style.size

    @property
    def gutter(self) -> int:
        return round(MIN_LINE_GAP * self.size) + 2

    @cached_property
    def filled_in(self) -> Prose:
        """The hand or the typewriter that completes forms."""
        size = self.size * self.rng.uniform(1, 1.25)
        return self.prose(size, {"hand": 3, "mono": 2, "sans": 1}, 0.2)

    @cached_property
    def fixed_width(self) -> Style:
        return self.latin({"terminal": 2, "mono": 1}, 0.1)

    def latin(self, kinds: Kinds, bold: float) -> Style:
        return choose_style(self.rng, "latin", self.size, kinds, bold)

    def prose(self, size: float, kinds: Kinds, bold: float) -> Prose:
        return Prose(self.rng, choose_style(self.rng, self.body.style.script, size, kinds, bold))

    def box(self, left: float, top: float, right: float, bottom: float, weight: int = 1) -> None:
        """A frame, or a rule if it has no height or no width."""
        near, far = (round(left), round(top)), (round(right), round(bottom))
        cv2.rectangle(self.sheet.ink, near, far, (255,), weight)

    def underline(self, left: float, right: float, baseline: float) -> None:
        """Forms are filled in askew, so a rule may touch the letters or run through them."""
        y = baseline + self.size * self.rng.choice(
            (0.15, 0.15, 0.3, 0, self.rng.uniform(-0.3, 0.3))
        )
        self.box(left, y, right, y + self.size // self.rng.choice((12, 20, 99)), cv2.FILLED)

    def dashes(self, left: float, right: float, y: float) -> None:
        pitch = max(3, round(self.size * self.rng.uniform(0.25, 0.7)))
        length, rows = self.rng.choice((0, pitch // 2, pitch - 3)), self.rng.choice((1, 1, 2))
        for x in range(round(left), round(right) - pitch, pitch):
            for row in (y, y + self.size // 4)[:rows]:
                self.box(x, row, x + length, row + self.size // 18, cv2.FILLED)

    def band(self, left: float, top: float, right: float, bottom: float, dark: bool) -> None:
        area = np.s_[max(0, round(top)) : round(bottom), round(left) : round(right)]
        self.paper[area] = grounds.colour(self.rng, *((10, 90) if dark else (220, 245)))
        self.pen[area] = 255 if dark else 0
        if not dark and self.size >= 16 and self.rng.random() < 0.5:  # a halftone screen
            pitch = self.rng.randint(3, 5)
            self.paper[area][::pitch, ::pitch] = self.rng.randint(0, 90)

    def put(self, run: Run, left: float, width: float, baseline: float, align: float = 0) -> None:
        self.sheet.put(run, left + align * (width - run.width), baseline)

    def short(self, prose: Prose, width: float) -> Run:
        texts = corpus.phrase(self.rng, prose.style.script, self.rng.choice((1, 1, 2, 2, 3)))
        run = set_words(prose.style, texts, width)
        return run if run.words else prose.line(width)

    def figure(self, prose: Prose, width: float, lone: bool = False) -> Run:
        text = corpus.lone_character(self.rng) if lone else corpus.number(self.rng)
        return set_words(prose.style, [text], width)


def paragraph(page: Page, left: int, width: int, y: float) -> float:
    rng, size, count = page.rng, page.size, page.rng.randint(2, 9)
    usual = 1.0 if page.body.style.script == "ar" else 0.0
    align, justify = rng.choice((usual,) * 7 + (0.5,)), rng.random() < 0.45
    widest = min(MAX_WORD_GAP * size, 0.6 * page.between_columns)
    for index in range(count):
        y += page.leading
        if y > len(page.paper):
            break
        indent, last = rng.choice((0, 2 * size)) if index == 0 else 0, index == count - 1
        run = page.body.line((width - indent) * (rng.uniform(0.15, 0.9) if last else 1))
        run = run.justified(width - indent, widest) if justify and not last else run
        page.put(run, left + indent, width - indent, y, align)
        if align == 0 and not page.body.style.vertical and rng.random() < 0.05:
            page.underline(left + indent, left + indent + run.width * rng.uniform(0.3, 1), y)
    return y + size * rng.uniform(0.3, 1.2)


def heading(page: Page, left: int, width: int, y: float, scale: float = 0) -> float:
    rng = page.rng
    size = min(page.size * (scale or rng.uniform(1.05, 2.2)), width / 3.5, 190)
    style = page.prose(max(page.size, size), HEADING_KINDS, 0.75).style
    style = replace(style, case=rng.choice((str.upper, str.capitalize, str.capitalize)))
    if style.script not in corpus.TALL and rng.random() < 0.12:
        style = replace(style, tracking=rng.uniform(0.08, 0.3), gap=rng.uniform(0.85, 1.05))
    run = Prose(rng, style).line(width * rng.uniform(0.8 if scale else 0.4, 0.95))
    top, chance = y + 0.4 * page.size, rng.random()
    baseline = top + run.ascent + 0.25 * size
    bottom = baseline + run.descent + 0.25 * size
    page.put(run, left + 3, width - 6, baseline, rng.choice((0, 0, 0.5)))
    if chance < 0.18:
        page.band(left, top, left + width, bottom, dark=chance < 0.11)
    elif chance < 0.38:
        page.box(left, bottom, left + width, bottom + rng.randint(0, 2), cv2.FILLED)
    elif chance < 0.55:
        tint = grounds.contrasting(rng, page.paper[0, -1].tolist(), 110)
        page.pen[round(top) : round(bottom), left : left + width] = tint
    return bottom + 0.2 * page.size


def _mark(page: Page, left: float, baseline: float, checkbox: bool) -> None:
    side = round(page.size * 0.75)
    x, y = round(left), round(baseline)
    if not checkbox:
        radius = max(1, page.size // 7)
        cv2.circle(page.sheet.ink, (x + side // 2, y - side // 2), radius, (255,), -1, cv2.LINE_AA)
        return
    page.box(x, y - side, x + side, y)
    if page.rng.random() < 0.35:
        tick = np.array([[x + 1, y - side // 2], [x + side // 2, y - 1], [x + side, y - side - 1]])
        cv2.polylines(page.sheet.ink, [tick], False, (255,), 1 + page.size // 20, cv2.LINE_AA)


def items(page: Page, left: int, width: int, y: float) -> float:
    """A list with bullets, checkboxes or numbers, or a table of contents."""
    rng, size = page.rng, page.size
    kind = rng.choice(("bullet", "checkbox", "number", "contents"))
    for index in range(rng.randint(2, 7)):
        y += max(page.leading, 1.25 * size)
        run = page.body.line((width - 5 * size) * rng.uniform(0.3, 1))
        if kind == "number":
            marker = set_words(page.body.style, [f"{index + 1}."])
            page.put(replace(run, words=marker.words + run.words), left, width, y)
        elif kind == "contents":
            page.put(run, left, width, y)
            page.put(set_words(page.body.style, [str(rng.randrange(200))]), left, width, y, 1)
            page.sheet.ink[
                round(y) - 1 : round(y) + size // 16,
                left + run.width + size // 2 : max(0, left + width - round(2.4 * size)) : size // 3,
            ] = 255
        else:
            _mark(page, left, y, kind == "checkbox")
            page.put(run, left + 1.4 * size, width, y)
    return y + size


def table(page: Page, left: int, width: int, y: float) -> float:
    rng, size = page.rng, page.size
    count = rng.randint(2, max(2, min(8, width // (5 * size))))
    shares = np.cumsum([0] + [rng.uniform(1, 2.2) for _ in range(count)])
    cells = list(pairwise(left + shares / shares[-1] * width))
    kinds = ["text", *rng.choices(("text", "number", "lone"), (3, 4, 3), k=count - 1)]
    aligns = [rng.choice((0, 0.5, 1)) if kind != "text" else 0 for kind in kinds]
    rules = rng.choice(("grid", "grid", "rows", "columns", "stripes", "none"))
    pitch, y = max(page.leading, size * rng.uniform(1.35, 2.3)), y + size / 2
    inset = size * rng.choice((0.3, 0.3, 0.1))
    drop = rng.choice((pitch / 2 + 0.35 * size,) * 3 + (pitch - 0.08 * size, 0.9 * size))
    for row in range(rng.randint(3, 12)):
        if y + pitch > len(page.paper):
            break
        if (row == 0 and rng.random() < 0.4) or (rules == "stripes" and row % 2):
            page.band(left, y, left + width, y + pitch, dark=row == 0 and rng.random() < 0.5)
        for (start, end), kind, align in zip(cells, kinds, aligns, strict=True):
            room = end - start - page.gutter
            if kind == "text" or row == 0:
                run = page.short(page.body, room)
            else:
                run = page.figure(page.body, room, lone=kind == "lone")
            if rng.random() < 0.92:
                page.put(run, start + inset, room, y + drop, align)
            if rules in ("grid", "columns"):
                page.box(start, y, start if rules == "columns" else end, y + pitch)
        y += pitch
        if rules == "rows":
            page.box(left, y, left + width, y)
    return y + size


def form(page: Page, left: int, width: int, y: float) -> float:
    rng, size = page.rng, page.size
    kind, case = rng.choice(("rule", "rule", "box", "dots", "bare")), rng.choice((str.upper, str))
    labels, pitch = replace(page.body.style, case=case), size * rng.uniform(1.8, 2.8)
    for _ in range(rng.randint(2, 7)):
        y += pitch
        field_width = width // rng.randint(1, max(1, min(3, width // (15 * size))))
        for start in range(left, left + width - field_width + 1, field_width):
            *words, last = corpus.phrase(rng, labels.script, rng.randint(1, 2))
            label = set_words(labels, [*words, last.rstrip(",.:;") + ":"], field_width * 0.55)
            end = start + field_width - 1.3 * page.gutter
            near = rng.random() < 0.3  # close enough to share the label's line
            blank = start + label.width + size * 0.6
            x = blank + 1.7 * size
            if near:
                value = page.short(page.body, end - blank)
                joined = replace(label, words=label.words + value.words, gap=0.7 * size)
                page.put(joined, start, field_width, y)
            else:
                page.put(label, start, field_width, y)
                fill = rng.choice((page.short, page.figure))
                if rng.random() < 0.85:
                    page.put(fill(page.filled_in, end - x), x, 0, y + rng.randint(-2, 1))
            if kind == "rule":
                page.underline(blank, end, y)
            elif kind == "box":
                page.box(start - 0.3 * size, y - 1.2 * size, end + size, y + 0.5 * size)
            elif kind == "dots":
                page.dashes(blank, end, y + 0.25 * size)
    return y + size


def receipt(page: Page, left: int, width: int, y: float) -> float:
    rng, size, body = page.rng, page.size, page.body
    for _ in range(rng.randint(1, 4)):
        y += page.leading
        page.put(body.line(width * rng.uniform(0.3, 0.95)), left, width, y, 0.5)
    for _ in range(2):
        page.dashes(left, left + width, y + 0.7 * size)
        y += size
        quantities = width > 19 * size and rng.random() < 0.6
        for _ in range(rng.randint(2, 7)):
            y += page.leading
            price = set_words(body.style, [f"{rng.uniform(0, 10 ** rng.randint(1, 3)):.2f}"])
            room = width - (price.width + page.gutter if not quantities else 9.5 * size)
            page.put(price, left, width, y, 1)
            page.put(body.line(room * rng.uniform(0.4, 1)), left, width, y)
            if quantities:
                page.put(page.figure(body, size, lone=True), left + width - 7.4 * size, 0, y)
    y += size
    if rng.random() < 0.5:
        y = _code(page, left + width // 6, width * 2 // 3, round(y))
    return y


def _code(page: Page, left: int, width: int, top: int) -> float:
    rng, height = page.rng, page.size * page.rng.randint(2, 8)
    if rng.random() < 0.4:
        ink = codes.matrix_code(rng, min(width, height + 3 * page.size))
    else:
        ink = codes.bar_code(rng, width, height)
    page.sheet.draw(ink, left, top)
    area = page.sheet.ink[top : top + len(ink), left : left + ink.shape[1]]
    if area.size and rng.random() < 0.5:  # a worn print head leaves the bars speckled
        grain = grounds.grain(rng, area.shape)
        wear = cv2.GaussianBlur(grain, (0, 0), rng.uniform(0.5, 1.5))
        area[wear > wear.std() * rng.uniform(0.6, 1.8)] = 0
    return top + len(ink) + page.size / 2


def ornament(page: Page, left: int, width: int, y: float) -> float:
    """A letterhead's emblem, or a decorated divider."""
    rng, top = page.rng, round(y)
    ink = decoy(rng, round(page.size * rng.uniform(0.9, 2.5)), width * rng.uniform(0.3, 0.9)).ink
    left += rng.randint(0, max(0, width - ink.shape[1]))
    page.sheet.draw(ink[:, :width], left, top)
    return top + len(ink)


def picture(page: Page, left: int, width: int, y: float) -> float:
    rng, top = page.rng, round(y + page.size / 2)
    area = page.paper[top : top + rng.randint(50, 160), left : left + width]
    height, chance = len(area), rng.random()
    if height < 30:
        return y + page.size
    if chance < 0.45:
        area[:] = next(page.photos.patches(rng, [(width, height)]))
    elif chance < 0.6:
        return _code(page, left, min(width, 14 * page.size), top)
    else:  # a chart
        bottom, step = top + height, rng.randint(8, 40)
        points = np.array([(x, rng.randint(top, bottom)) for x in range(left, left + width, step)])
        page.box(left, top, left + width, bottom)
        if chance < 0.8:
            cv2.polylines(page.sheet.ink, [points], False, (255,), rng.randint(1, 2), cv2.LINE_AA)
        else:
            weight = rng.choice((1, cv2.FILLED))
            for x, level in points[:-1]:
                page.box(x, level, x + 0.6 * step, bottom, weight)
    return top + height + page.size / 2
