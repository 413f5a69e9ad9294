"""The lettering of one sign, before it is given a place and a colour."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from . import corpus, grounds
from .typeset import MAX_WORD_GAP, MIN_LINE_GAP, Run, Sheet, Style, choose_style, set_words

KINDS = {"sans": 50.0, "serif": 13, "display": 24, "hand": 8, "mono": 5}
SIDE_MARGIN = 0.8  # font sizes, so that neighbouring signs do not read as one line


def _style(rng: Random, script: str, size: float, vertical: bool) -> Style:
    style = choose_style(rng, script, size, KINDS, bold=0.55)
    case = rng.choice((str.upper, str.upper, str.capitalize, str))
    style = replace(style, case=str.upper if vertical else case, vertical=vertical)
    if vertical and script == "latin":  # capitals fill 0.7 of the em that each is given
        style = replace(style, tracking=rng.uniform(-0.18, 0.7))
    elif script not in corpus.TALL and rng.random() < 0.22:
        tracking = rng.uniform(0.05, 0.7 if script in corpus.UNSPACED else 0.36)
        gap = min(MAX_WORD_GAP, style.gap + 0.17 + 1.7 * tracking)
        style = replace(style, tracking=tracking, gap=gap)
    elif script == "latin" and rng.random() < 0.1:  # letters that touch
        style = replace(style, tracking=rng.uniform(-0.07, -0.02))
    elif rng.random() < 0.3:  # words that nearly touch
        style = replace(style, gap=max(1.6 / size, style.gap * rng.uniform(0.5, 0.8)))
    return style


def _run(rng: Random, style: Style, width: float) -> Run:
    chance, room = rng.random(), width / style.size / (1 + style.tracking)
    if style.vertical and style.script == "latin":
        texts = [max((corpus.identifier(rng) for _ in "ab"), key=len)[: max(3, int(room))]]
    elif chance < 0.07:
        texts = [corpus.lone_character(rng)]
    elif chance < 0.25 and not style.vertical:  # public sets label few of their numbers
        texts = [corpus.number(rng) if chance < 0.21 else corpus.address(rng)]
    elif style.script in corpus.UNSPACED:
        length = rng.randint(1, 2) + int(rng.uniform(0.2, 1) * max(0, min(room - 2, 12)))
        pieces = [length] if length < 5 or chance < 0.8 else [length // 2] * 2
        density = 2 if style.script == "th" else 1
        texts = [corpus.token(rng, style.script, count * density) for count in pieces]
    else:
        texts = corpus.phrase(rng, style.script, rng.choice((1, 1, 2, 2, 2, 3, 3, 4, 6)))
    run = set_words(style, texts, width)
    return run if run.words else set_words(style, [texts[0][: max(1, int(room))]])


def stack(rng: Random, runs: list[Run], prices: list[Run], align: float) -> Sheet:
    """Set runs one under another, the first few with a second column."""
    size = max(run.size for run in runs)
    side, margin = round(SIDE_MARGIN * size), round(size * rng.uniform(0.2, 0.5)) + 2
    spacing = rng.choice((0.1, 0.2, 0.3, 0.5, 0.8))
    column = max(run.width for run in runs)
    extra = max((run.width + round(size * MIN_LINE_GAP) + size // 2 for run in prices), default=0)
    baselines, y = [], margin
    for run in runs:
        baselines.append(y + max(run.ascent, round(0.7 * run.size)))
        bottom = baselines[-1] + max(run.descent, round(0.2 * size) if prices else 0)
        y = bottom + max(1, round(spacing * run.size))
    sheet = Sheet.blank(column + extra + 2 * side, bottom + margin)
    for run, baseline in zip(runs, baselines, strict=True):
        sheet.put(run, side + align * (column - run.width), baseline)
    for price, baseline in zip(prices, baselines, strict=False):
        sheet.put(price, side + column + extra - price.width, baseline)
    return sheet


def _bend(rng: Random, sheet: Sheet) -> Sheet:
    """Wrap the sheet round a circle that lies below it (an arch) or above it (a bowl)."""
    height, width = sheet.ink.shape
    radius = max(width / rng.uniform(0.6, 3.4), 1.5 * height) * rng.choice((1, 1, -1))

    def onto_circle(points: np.ndarray) -> np.ndarray:
        angle, reach = (points[:, 0] - width / 2) / radius, radius + height / 2 - points[:, 1]
        return np.stack([reach * np.sin(angle), -reach * np.cos(angle)], 1)

    def ribbon(quad: np.ndarray) -> np.ndarray:
        count = 2 + int((quad[1, 0] - quad[0, 0]) / abs(radius) / 0.2)
        sides = np.linspace(quad[0], quad[1], count), np.linspace(quad[2], quad[3], count)
        return onto_circle(np.concatenate(sides))

    outline = ribbon(np.array([[0, 0], [width, 0], [width, height], [0, height]]))
    low, high = np.floor(outline.min(0)), np.ceil(outline.max(0))
    axes = (np.arange(a + 0.5, b, dtype=np.float32) for a, b in zip(low, high, strict=True))
    x, y = np.meshgrid(*axes)
    side = 1 if radius > 0 else -1
    columns = np.arctan2(side * x, -side * y) * radius + (width - 1) / 2
    rows = radius + (height - 1) / 2 - side * np.hypot(x, y)
    ink = cv2.remap(sheet.ink, columns, rows, cv2.INTER_LINEAR)
    return Sheet(ink, [line.mapped(lambda quad: ribbon(quad) - low) for line in sheet.lines])


def _with_icon(rng: Random, sheet: Sheet, size: int) -> Sheet:
    icon = grounds.icon(rng, min(len(sheet.ink) - 2, 2 * size))
    (rows, columns), inset = icon.shape, size // 3
    ink = np.pad(sheet.ink, ((0, 0), (columns + inset, 0)))
    top = (len(ink) - rows) // 2
    ink[top : top + rows, inset : inset + columns] = icon
    return Sheet(ink, [line.moved(columns + inset, 0) for line in sheet.lines])


def _ringed(rng: Random, sheet: Sheet, size: int) -> Sheet:
    """A road sign, a seal or a badge: a ring round the text, or the text cut out of a disc."""
    left, top, width, height = cv2.boundingRect(sheet.ink)
    slack = rng.uniform(1.02, 1.3)
    axes = (
        np.full(2, np.hypot(width, height))
        if width < 2.5 * height
        else 1.42 * np.array([width, height])
    )
    weight = max(1, round(size * rng.uniform(0.04, 0.22)))
    axes = axes * slack + weight
    pad = round(max(axes - (width, height)) / 2) + weight + 2
    ink = np.pad(sheet.ink[top : top + height, left : left + width], pad)
    oval = (pad + (width - 1) / 2, pad + (height - 1) / 2), axes, 0
    solid = rng.random() < 0.4
    ring = cv2.ellipse(
        np.zeros_like(ink), oval, (255,), cv2.FILLED if solid else weight, cv2.LINE_AA
    )
    lines = [line.moved(pad - left, pad - top) for line in sheet.lines]
    return Sheet(cv2.absdiff(ring, ink), lines)


def letter_sign(rng: Random, script: str, size: int, width: float) -> Sheet:
    """One to several lines, about `width` wide at most; the first is set at `size`."""
    vertical = rng.random() < {"ja": 0.35, "zh": 0.15, "ko": 0.08, "latin": 0.03}.get(script, 0)
    curved = not vertical and size >= 16 and rng.random() < 0.17
    count = rng.choice((1, 1, 1, 2) if curved or size > 60 else (1, 1, 2, 2, 3, 4, 6))
    if vertical and script == "latin":
        count = 1
    style, mixed, runs = _style(rng, script, size, vertical), rng.random() < 0.45, []
    for _ in range(count):
        runs.append(_run(rng, style, width))
        if mixed:
            other = "latin" if not vertical and rng.random() < 0.3 else script
            style = _style(rng, other, max(12, size * rng.uniform(0.4, 1)), vertical)
    menu = count > 2 and not (mixed or vertical) and rng.random() < 0.25
    prices = [set_words(style, [corpus.number(rng)]) for _ in runs if menu]
    sheet = stack(rng, runs, prices, 0 if menu or vertical else rng.choice((0, 0.5, 0.5, 0.5, 1)))
    if size > 26 and rng.random() < 0.04:  # a matrix of lamps
        pitch = max(3, size // 11)
        sheet.ink[::pitch] //= 6
        sheet.ink[:, ::pitch] //= 6
    if vertical:
        return sheet.turned()
    if curved:
        return _bend(rng, sheet)
    if sheet.lines and sheet.ink.shape[1] < 6 * size and count < 3 and rng.random() < 0.2:
        return _ringed(rng, sheet, size)
    return _with_icon(rng, sheet, size) if rng.random() < 0.1 else sheet


def letter_column(rng: Random, size: int, height: float) -> Sheet:
    """Upright Latin capitals, one under the other."""
    return stack(rng, [_run(rng, _style(rng, "latin", size, True), height)], [], 0).turned()


def letter_subtitle(rng: Random, script: str, size: int, width: float) -> Sheet:
    style = choose_style(rng, script, size, {"sans": 1}, bold=0.5)
    texts = [corpus.phrase(rng, script, rng.randint(2, 7)) for _ in range(rng.randint(1, 2))]
    return stack(rng, [set_words(style, line, width) for line in texts], [], 0.5)
