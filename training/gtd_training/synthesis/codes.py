"""Bar codes and matrix codes: the closest thing to text that is not text."""

from random import Random

import cv2
import numpy as np

from . import grounds


def _target(rings: int) -> np.ndarray:
    """Squares within squares: each module's distance from the middle one."""
    steps = np.abs(np.arange(-rings, rings + 1))
    return np.maximum.outer(steps, steps)


def _modules(rng: Random, most: int) -> np.ndarray:
    """Random bits in the frame of a QR, Data Matrix or Aztec code."""
    count = min(rng.choice((21, 21, 25, 25, 29, 29, 33, 37, 45, 57)), max(21, most))
    bits = grounds.generator(rng).random((count, count)) < 0.5
    kind, middle = rng.random(), count // 2
    if kind < 0.8:
        finder = ~np.isin(_target(4), (2, 4))
        bits[6, ::2] = bits[::2, 6] = True
        bits[6, 1::2] = bits[1::2, 6] = False
        for corner in (bits, bits[::-1], bits[:, ::-1]):
            corner[:8, :8] = finder[1:, 1:]
        if count > 21:
            bits[-9:-4, -9:-4] = _target(2) != 1
    elif kind < 0.92:
        bits[0] = bits[:, -1] = np.arange(count) % 2 == 0
        bits[:, 0] = bits[-1] = True
    else:
        bits[middle - 4 : middle + 5, middle - 4 : middle + 5] = _target(4) % 2 == 0
    return bits.astype(np.uint8) * 255


def matrix_code(rng: Random, side: int) -> np.ndarray:
    modules = _modules(rng, side // 2)
    unit = -(-side // len(modules))
    ink = modules.repeat(unit, 0).repeat(unit, 1)
    if unit > 4 and rng.random() < 0.15:  # rounded modules
        ink = cv2.medianBlur(ink, unit | 1)
    if side > 90 and rng.random() < 0.15:  # an emblem in the middle
        icon, start = grounds.icon(rng, len(ink) // 5), 2 * len(ink) // 5
        ink[start - unit : unit - start, start - unit : unit - start] = 0
        ink[start : start + len(icon), start : start + icon.shape[1]] = icon
    return cv2.resize(ink, (side, side), interpolation=cv2.INTER_AREA)


def bar_code(rng: Random, width: int, height: int) -> np.ndarray:
    """One row of bars, at times with longer guards, or the stacked rows of a boarding pass."""
    generator, count = grounds.generator(rng), max(12, round(width / rng.uniform(1, 5)))
    rows = max(1, height // rng.randint(4, 10)) if rng.random() < 0.15 else 1
    bars = np.arange(count) % 2 * 255
    widths = generator.choice((1, 1, 1, 2, 2, 3, 4), count)
    bits = np.tile(bars.repeat(widths)[:count].astype(np.uint8), (rows, 1))
    if rows > 1:
        bits[:, 10:-10] = generator.permuted(bits[:, 10:-10], axis=1)
    ink = cv2.resize(bits.repeat(4, 1), (width, rows), interpolation=cv2.INTER_AREA)
    ink = cv2.resize(ink, (width, height), interpolation=cv2.INTER_NEAREST)
    if rows == 1 and rng.random() < 0.25:
        guard = width // 20 + 1
        foot = ink[height - height // 8 :]
        foot[:, guard : width // 2 - guard] = foot[:, width // 2 + guard : -guard] = 0
    return ink
