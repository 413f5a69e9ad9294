"""Scales, clocks, meters and monitors: readings in segments, dots or drums, on their devices."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from . import corpus, grounds
from .finishes import grow
from .grounds import Colour, colour, contrasting, paint
from .labels import Sample, label_line
from .typeset import Sheet, choose_style, set_words

# A segment runs between two corners of a figure 1 wide and 2 high.
_SEGMENTS = {
    "a": (0, 0, 1, 0),
    "b": (1, 0, 1, 1),
    "c": (1, 1, 1, 2),
    "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2),
    "f": (0, 0, 0, 1),
    "g": (0, 1, 1, 1),
}
_FIGURES = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg g"
_LIT = dict(zip("0123456789-", _FIGURES.split(), strict=True))
_READINGS = (
    "## ## ### 1## 1## ##.# ##.# #.## ###.# 1##.# ##:## 1#:## #### ####.# ##.## -##.# 00###.#"
)
_UNITS = "kg lb g °C °F % V A kWh m3 mmHg mg/dL bpm SYS DIA PULSE SpO2 AM PM MAX MEM ON SET MODE"
_FINE = 16  # steps in a pixel, for OpenCV's shift of 4


def segments(rng: Random, text: str, height: int) -> tuple[Sheet, np.ndarray]:
    """A labelled reading, and the ink of every segment, lit or not."""
    width, weight = height * rng.uniform(0.33, 0.58), max(1.6, height * rng.uniform(0.06, 0.17))
    pitch, joint = width + weight + height * rng.uniform(0.08, 0.24), weight * rng.uniform(0, 0.3)
    slant, point = rng.choice((0, 0, 0.08, 0.12, 0.18)), rng.choice((0.5, 0.5, 0.2))
    margin = round(weight + 0.12 * height) + 2
    sheet = Sheet.blank(round(len(text) * pitch + slant * height) + 2 * margin, height + 2 * margin)
    ghost, x = sheet.ink.copy(), float(margin)

    def fill(ink: np.ndarray, outline: np.ndarray) -> None:
        leant = outline + np.outer(height - outline[:, 1], (slant, 0)) + (x, margin)
        cv2.fillConvexPoly(ink, (leant * _FINE).astype(np.int32), (255,), cv2.LINE_AA, 4)

    dot = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * weight / 2
    for mark in text:
        if mark in ".:":
            for level in (1,) if mark == "." else (0.3, 0.7):
                fill(sheet.ink, np.add(dot, ((width + 1.2 * weight - pitch) / 2, level * height)))
            x += 1.2 * weight
            continue
        for name, ends in _SEGMENTS.items():
            start, end = np.reshape(ends, (2, 2)) * (width, height / 2)
            along = (end - start) / np.hypot(*(end - start))
            start, end = start + joint * along, end - joint * along
            side, tip = along[::-1] * weight / 2, along * weight * point
            edge = np.array([start + tip, end - tip])
            outline = np.vstack([start, edge + side, end, edge[::-1] - side])
            for ink in (ghost, sheet.ink)[: 1 + (name in _LIT[mark])]:
                fill(ink, outline)
        x += pitch
    left, top, columns, rows = cv2.boundingRect(sheet.ink)
    sheet.lines.append(label_line([(text, (left, top, left + columns, top + rows))], height))
    used = np.s_[:, : round(x + slant * height - pitch + width) + margin]
    return Sheet(sheet.ink[used], sheet.lines), ghost[used]


def _lettered(rng: Random, texts: list[str], size: float, tracking: float = 0) -> Sheet:
    style = choose_style(rng, "latin", size, {"sans": 4, "mono": 1}, bold=0.5)
    return Sheet.around(set_words(replace(style, tracking=tracking), texts))


def _reading(rng: Random, kind: str, height: int) -> tuple[Sheet, np.ndarray]:
    text = corpus.filled(rng, rng.choice(_READINGS.split()))
    if kind == "segments":
        return segments(rng, text, height)
    if kind == "drums":
        sheet = _lettered(rng, [corpus.filled(rng, "#" * rng.randint(4, 7))], height, 0.35)
        ghost = np.zeros_like(sheet.ink)
        gaps = 255 - cv2.dilate(sheet.ink.max(0)[None], np.ones((1, height // 4), np.uint8))
        ghost[:] = gaps
        return sheet, ghost
    sheet, pitch = _lettered(rng, [text], 1.2 * height), max(3, height // rng.randint(11, 16))
    rows, columns = sheet.ink.shape
    coarse = cv2.resize(sheet.ink, (columns // pitch, rows // pitch), interpolation=cv2.INTER_AREA)
    cell = np.pad(np.full((pitch - 1,) * 2, 255, np.uint8), (0, 1))
    rest = (0, rows % pitch), (0, columns % pitch)
    lit, ghost = (np.pad(np.kron(coarse >= least, cell), rest) for least in (90, 0))
    return Sheet(lit, sheet.lines), ghost


def _colours(rng: Random, glowing: bool) -> tuple[Colour, Colour]:
    """Of the glass and of the figures."""
    if glowing:
        lamps = (40, 40, 255), (70, 255, 70), (255, 220, 60), (255, 120, 70), (40, 190, 255)
        return colour(rng, 0, 45), rng.choice((*lamps, (255, 255, 255)))
    tints = (
        (0.9, 1, 0.93),
        (0.9, 1, 0.93),
        (1, 1, 1),
        (1.3, 1, 0.6),
        (0.5, 1.1, 0.9),
        (0.4, 0.9, 1.3),
    )
    level, depth = rng.uniform(105, 215), rng.uniform(0.1, 0.68)
    glass = tuple(min(255, round(level * share)) for share in rng.choice(tints))
    return glass, tuple(round(value * depth) for value in glass)


def _display(rng: Random, height: int) -> Sample:
    """One to three readings, one above the other, with their units and icons."""
    kind = rng.choices(("segments", "dots", "drums"), (80, 12 * (height > 36), 8))[0]
    count = rng.choice((1, 1, 2, 3)) if height < 110 else 1
    sizes = [height, *(max(14, round(height * rng.choice((1, 0.7, 0.45)))) for _ in range(2))]
    if kind == "dots":
        sizes = [height] * 3
    readings = [_reading(rng, kind, size) for size in sizes[:count]]
    small, edge = max(10, round(height * rng.uniform(0.16, 0.3))), rng.randint(0, height // 3)
    right = max(r.ink.shape[1] for r, _ in readings) + small + rng.randint(0, height)
    face = Sheet.blank(right + 4 * small, sum(len(r.ink) for r, _ in readings) + 2 * edge)
    ghosts, y = Sheet(face.ink.copy()), edge
    for reading, ghost in readings:
        face.paste(reading, right - ghost.shape[1], y)
        ghosts.draw(ghost, right - ghost.shape[1], y)
        y += len(ghost)
        if rng.random() < 0.6:
            unit = _lettered(rng, [rng.choice(_UNITS.split())], small)
            face.paste(unit, right, y - len(unit.ink) - len(ghost) // 10)
        if rng.random() < 0.4:
            face.draw(grounds.icon(rng, small), 2, y - len(ghost) // 2 - small // 2)
    glowing, (rows, columns) = rng.random() < 0.3, face.ink.shape
    glass, figures = _colours(rng, glowing)
    image = grounds.gradient(rng, columns, rows, glass, rng.choice((0, 8, 16)))
    unlit = 0.3 if kind == "drums" else rng.choice((0, 0, rng.uniform(0.03, 0.15)))
    paint(image, cv2.convertScaleAbs(ghosts.ink, alpha=unlit), figures)
    if glowing:
        paint(image, cv2.blur(grow(face.ink, 1), (height // 6 + 1,) * 2) // 2, figures)
    else:  # the figures float above their reflector, and cast a shadow on it
        paint(image, np.roll(face.ink, 1 + height // 30, (0, 1)) // rng.randint(5, 20), figures)
    paint(image, face.ink, figures)
    if rng.random() < 0.55:
        glare = grounds.clouds(rng, columns, rows, rng.randint(2, 5), 0, 255)
        paint(image, cv2.multiply(glare, glare, scale=0.65 / 255), (245,) * 3)
    return Sample(image, face.lines)


def device(rng: Random, height: int) -> Sample:
    """A display whose figures are `height` px high, in a case with a name and buttons."""
    display = _display(rng, height)
    rows, columns = display.image.shape[:2]
    size = max(11, round(height * rng.uniform(0.2, 0.45)))
    left, top = rng.randint(size, 4 * size), rng.randint(3 * size, 5 * size)
    marks = Sheet.blank(columns + 2 * left, top + rows + rng.randint(4, 8) * size)
    name = _lettered(rng, corpus.phrase(rng, "latin", rng.randint(1, 2)), size)
    marks.paste(name, left + rng.randint(0, columns // 3), top - len(name.ink) - size // 2)
    x, y = left, top + rows + size
    while x < left + columns - 2 * size:
        label = _lettered(rng, [rng.choice(_UNITS.split())], max(10, 0.7 * size))
        button = label if rng.random() < 0.6 else Sheet(np.pad(grounds.icon(rng, size), size // 3))
        marks.paste(button, x, y)
        far = x + button.ink.shape[1], y + len(button.ink)
        if rng.random() < 0.5:
            cv2.rectangle(marks.ink, (x - 2, y), (far[0] + 2, far[1]), (130,), 1)
        x = far[0] + rng.randint(2 * size, 4 * size)
    case = rng.choice((colour(rng), (rng.randint(170, 245),) * 3, (rng.randint(10, 120),) * 3))
    image = grounds.gradient(rng, marks.ink.shape[1], len(marks.ink), case, 14)
    paint(image, marks.ink, contrasting(rng, case, 90))
    bezel = (left, top), (left + columns, top + rows)
    cv2.rectangle(image, *bezel, (rng.randint(0, 140),) * 3, rng.randint(2, 2 + size // 2))
    image[top : top + rows, left : left + columns] = display.image
    return Sample(image, [*marks.lines, *(line.moved(left, top) for line in display.lines)])
