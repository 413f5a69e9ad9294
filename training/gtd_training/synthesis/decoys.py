"""Marks that are painted and placed as signs are, but are not text."""

from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from . import codes, fonts, grounds
from .typeset import Sheet, Style, set_words

INK = (255,)
# Stars, snowflakes, florets, leaves and arrows.
_DINGBATS = grounds.span((0x2723, 0x274B), (0x2764, 0x2767), (0x27A1, 0x27BE), (0x1F650, 0x1F667))
_EMOJI_SIZE = 109  # the only one that the face holds


def _hole(rng: Random, size: int) -> np.ndarray:
    """One slot, rivet, lamp or window."""
    width = max(3, round(size * rng.uniform(0.15, 1)))
    ink = np.zeros((size, width), np.uint8)
    kind = rng.choice(("round", "square", "slanted"))
    if kind == "round":  # never hollow, as that is a zero
        oval = ((width - 1) / 2, (size - 1) / 2), (width - 2, size - 2), 0
        return cv2.ellipse(ink, oval, INK, cv2.FILLED, cv2.LINE_AA)
    if kind == "square":
        weight = rng.choice((cv2.FILLED, cv2.FILLED, 1 + size // 16))
        return cv2.rectangle(ink, (0, 0), (width - 1, size - 1), INK, weight)
    return cv2.line(ink, (1, size - 1), (width - 2, 0), INK, 1 + size // 10, cv2.LINE_AA)


def _flourish(rng: Random, size: int) -> np.ndarray:
    """Curls and leaves, mirrored: an ornament, or wrought iron."""
    width = round(size * rng.uniform(0.5, 2))
    ink, weight = np.zeros((size, width), np.uint8), rng.randint(1, 1 + size // 14)
    leafy = rng.random()
    for _ in range(rng.randint(3, 9)):
        radius = size * rng.uniform(0.12, 0.3)
        x, y = rng.uniform(radius, width), rng.uniform(radius, size - radius)
        if rng.random() < leafy:
            leaf = (x, y), (2 * radius, 0.7 * radius), rng.uniform(0, 180)
            cv2.ellipse(ink, leaf, INK, cv2.FILLED, cv2.LINE_AA)
            continue
        turn = np.linspace(0, 1, 40)
        curl = radius * turn * np.exp(1j * (rng.uniform(0, 7) + rng.uniform(8, 14) * turn))
        points = np.column_stack([x + curl.real, y + curl.imag]).astype(np.int32)
        cv2.polylines(ink, [points], False, INK, weight, cv2.LINE_AA)
    return np.hstack([ink, ink[:, ::-1]])


def _dingbat(rng: Random, size: int) -> np.ndarray:
    for face, *_ in fonts.families("dingbats"):
        for word in set_words(Style("latin", face, size), [rng.choice(_DINGBATS)]).words:
            return word.ink
    return _flourish(rng, size)


def _clip_art(rng: Random, size: int) -> np.ndarray:
    """A plant, an animal, a dish or a face, printed in one colour."""
    for face, *_ in fonts.families("emoji"):
        canvas, font = Image.new("RGBA", (140, 132)), fonts.load(face, _EMOJI_SIZE)
        ImageDraw.Draw(canvas).text(
            (2, 2), rng.choice(grounds.EMOJI), font=font, embedded_color=True
        )
        tone, cover = (np.asarray(band) for band in canvas.convert("LA").split())
        if cover.any():
            darker = tone <= np.percentile(tone[cover > 0], rng.uniform(35, 100))
            ink = cover * darker if rng.random() < 0.8 else cv2.Canny(tone & cover, 60, 160)
            return cv2.resize(ink, (size, size), interpolation=cv2.INTER_AREA)
    return _flourish(rng, size)


def _sprig(rng: Random, size: int) -> np.ndarray:
    """Laurel, wheat or a fern."""
    width, leaf = round(size * rng.uniform(1.5, 5)), size * rng.uniform(0.4, 0.6)
    ink, lean = np.zeros((size, width), np.uint8), rng.uniform(25, 65)
    cv2.line(ink, (0, size // 2), (width, size // 2), INK, 1 + size // 25, cv2.LINE_AA)
    for x in np.arange(leaf / 2, width - leaf / 2, size * rng.uniform(0.25, 0.6)):
        for side in (-1, 1):
            centre, angle = (x, size * (0.5 + 0.22 * side)), side * lean + rng.gauss(0, 8)
            axes = leaf, leaf * rng.uniform(0.2, 0.45)
            cv2.ellipse(ink, (centre, axes, angle), INK, cv2.FILLED, cv2.LINE_AA)
    return ink


def _repeated(rng: Random, motif: np.ndarray, width: float) -> np.ndarray:
    gaps = (round(len(motif) * rng.uniform(0.15, most)) + 1 for most in (1, 0.6))
    cell = np.pad(motif, [(0, gap) for gap in gaps])
    rows = min(rng.choice((1, 1, 1, 2, 3, 6)), max(1, 200 // len(cell)))
    return np.tile(cell, (rows, max(3, round(width / cell.shape[1]))))


def _strewn(rng: Random, motif: np.ndarray, width: float) -> np.ndarray:
    """A print on cloth or wallpaper, or a bed of flowers."""
    side = max(motif.shape)
    ink = np.zeros((max(2 * side, min(3 * side, 200)), max(2 * side, round(width / 2))), np.uint8)
    for _ in range(ink.size // side**2):
        copy = np.asarray(
            Image.fromarray(motif).rotate(rng.uniform(0, 360), Image.Resampling.BILINEAR)
        )
        top, left = (rng.randint(0, room - side) for room in ink.shape)
        area = ink[top : top + len(copy), left : left + copy.shape[1]]
        np.maximum(area, copy, out=area)
    return ink


def decoy(rng: Random, size: int, width: float) -> Sheet:
    """A grille, a code, or emblems and ornaments: alone, in rows or strewn."""
    kind = rng.choices(("holes", "row", "strewn", "lone", "bars", "code"), (24, 11, 7, 42, 7, 9))[0]
    motif = rng.choices((grounds.icon, _clip_art, _dingbat, _flourish, _sprig), (5, 6, 3, 4, 2))[0]
    if kind == "holes":
        ink = _repeated(rng, _hole(rng, size), width)
    elif kind == "bars":
        ink = codes.bar_code(rng, max(2 * size, round(width * rng.uniform(0.4, 1))), size)
    elif kind == "code":
        ink = codes.matrix_code(rng, min(400, max(36, round(size * rng.uniform(1.5, 5)))))
    elif kind == "lone":
        ink = motif(rng, round(1.4 * size))
    else:
        ink = (_repeated if kind == "row" else _strewn)(rng, motif(rng, size), width)
    return Sheet(np.pad(ink, size // 3 + 2), [])
