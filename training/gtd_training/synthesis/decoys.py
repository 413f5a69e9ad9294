"""Marks that are painted and placed as signs are, but are not text."""

from random import Random

import cv2
import numpy as np

from . import grounds
from .typeset import Sheet

INK = (255,)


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


def _bars(rng: Random, size: int, width: float) -> np.ndarray:
    unit = max(1, round(size * rng.uniform(0.03, 0.12)))
    widths = [unit * rng.choice((1, 1, 2, 3)) for _ in range(rng.randint(25, 60))]
    row = np.repeat(np.arange(len(widths)) % 2 * 255, widths)[: round(width)]
    return np.tile(row.astype(np.uint8), (size, 1))


def _repeated(rng: Random, motif: np.ndarray, width: float) -> np.ndarray:
    gaps = (round(len(motif) * rng.uniform(0.15, most)) + 1 for most in (1, 0.6))
    cell = np.pad(motif, [(0, gap) for gap in gaps])
    rows = min(rng.choice((1, 1, 1, 2, 3, 6)), max(1, 200 // len(cell)))
    return np.tile(cell, (rows, max(3, round(width / cell.shape[1]))))


def decoy(rng: Random, size: int, width: float) -> Sheet:
    """A grille, a row of emblems, a lone emblem, an ornament or a bar code."""
    kind = rng.choices(("holes", "row", "emblem", "ornament", "bars"), (36, 12, 22, 20, 10))[0]
    if kind == "holes":
        ink = _repeated(rng, _hole(rng, size), width)
    elif kind == "row":
        ink = _repeated(rng, rng.choice((grounds.icon, _flourish))(rng, size), width)
    elif kind == "bars":
        ink = _bars(rng, size, width)
    else:
        ink = (grounds.icon if kind == "emblem" else _flourish)(rng, round(1.4 * size))
    return Sheet(np.pad(ink, size // 3 + 2), [])
