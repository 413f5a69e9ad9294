"""How a line's ink comes to look on a screen, on paper and in the street.

Each look takes ink on a blank sheet, and the font size. It gives BGR pixels of the same view.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

import cv2
import numpy as np

from gtd_training.damage import damage, jpeg
from gtd_training.synthesis import camera, finishes, grounds

_BANK = 256, 4096


@cache
def _noise(grain: int) -> np.ndarray:
    """Of unit deviation, in blobs about `grain` pixels wide."""
    cells = np.random.default_rng(grain).standard_normal(np.floor_divide(_BANK, grain), np.float32)
    noise = cv2.resize(cells, _BANK[::-1], interpolation=cv2.INTER_CUBIC)
    return noise / noise.std()


def _some_noise(rng: Random, grain: int, like: np.ndarray) -> np.ndarray:
    return cut_from(rng, _noise(grain), *like.shape[:2])


def cut_from(rng: Random, picture: np.ndarray, height: int, width: int) -> np.ndarray:
    if height > len(picture) or width > picture.shape[1]:
        return cv2.resize(picture, (width, height))
    top, left = rng.randint(0, len(picture) - height), rng.randint(0, picture.shape[1] - width)
    return picture[top : top + height, left : left + width]


def scaled(image: np.ndarray, zoom: float, stretch: float = 1, rough: bool = False) -> np.ndarray:
    size = max(2, round(image.shape[1] * zoom * stretch)), max(2, round(len(image) * zoom))
    method = cv2.INTER_LINEAR if rough or zoom > 0.8 else cv2.INTER_AREA
    return cv2.resize(image, size, interpolation=method)


def _between(rng: Random, low: float, high: float) -> float:
    return low * (high / low) ** rng.random()


@cache
def _weight(step: int) -> np.ndarray:
    return (255 * np.linspace(0, 1, 256) ** (1.15**step)).astype(np.uint8)


def bent(rng: Random, ink: np.ndarray, size: int) -> tuple[np.ndarray, int]:
    """On a slope or an arch, and in perspective; and how far its top has risen."""
    height, width = ink.shape
    along = np.linspace(-1, 1, width, dtype=np.float32)
    sway = min(size, width / 3) * rng.uniform(0.05, 0.3)
    shift = sway * (rng.gauss(0, 0.8) * along + rng.gauss(0, 1.3) * (along**2 - 0.5))
    zoom = 1 + rng.uniform(-0.25, 0.25) * rng.random() * along
    rim = round(float(abs(shift).max()) + 0.15 * height)
    below = (np.arange(-rim, height + rim, dtype=np.float32)[:, None] - height / 2 - shift) / zoom
    xs = np.arange(width, dtype=np.float32) + below * np.diff(shift, append=shift[-1:])
    result = cv2.remap(ink, xs, below + height / 2, cv2.INTER_LINEAR)
    _, top, _, rows = cv2.boundingRect(result)
    return (result[top : top + rows], rim - top) if rows else (ink, 0)


def disturbed(rng: Random, pixels: np.ndarray) -> np.ndarray:
    """A strip with ripples and stains, so that the few real ones are not learnt by heart."""
    ys, xs = np.indices(pixels.shape, np.float32)
    xs, ys = (axis + rng.uniform(0, 0.9) * _some_noise(rng, 16, pixels) for axis in (xs, ys))
    pixels = cv2.remap(pixels, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    stains = _some_noise(rng, rng.choice((2, 4, 16, 32)), pixels)
    return cv2.addWeighted(pixels, 1, stains, rng.uniform(0, 9), 0, dtype=cv2.CV_8U)


def on_screen(rng: Random, ink: np.ndarray, size: int) -> np.ndarray:
    if size > 20:  # not hinted
        ink = scaled(ink, _between(rng, 9, 32) / size, _between(rng, 0.88, 1.1))
    elif size > 11 and rng.random() < 0.05:  # not smoothed
        ink = cv2.threshold(ink, rng.randint(80, 120), 255, cv2.THRESH_BINARY)[1]
    if rng.random() < 0.3:  # what colour fringes come to in one channel
        side = rng.uniform(0.05, 0.22)
        ink = cv2.filter2D(ink, -1, np.array([[side, 1 - 2 * side, side]]))
    grey = cv2.convertScaleAbs(cv2.LUT(ink, _weight(rng.randint(-4, 3))), alpha=-0.75, beta=225)
    if rng.random() < 0.1:  # a selection, a link or a token of code
        start = rng.randrange(grey.shape[1])
        part = grey[:, start : start + rng.randint(20, 200)]
        gain, shift = rng.choice(((-1, 255), (0.75, 0), (0.5, 112), (0.5, 112)))
        part[:] = cv2.convertScaleAbs(part, alpha=gain, beta=shift)
    if rng.random() < 0.15:
        grey = scaled(grey, rng.uniform(0.85, 1.6))
    if rng.random() < 0.12:
        grey = jpeg(grey, rng.randint(35, 90))
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def off_screen(rng: Random, ink: np.ndarray, size: int) -> np.ndarray:
    """A photograph of a screen."""
    zoom = _between(rng, 13, 30) / size
    ink = cv2.GaussianBlur(scaled(ink, zoom), (0, 0), rng.uniform(0.4, 0.45 + size * zoom / 24))
    depth = rng.uniform(150, 220) / max(
        float(np.percentile(ink, 99)), 90
    )  # thin type must show too
    grey = 235 - np.minimum(cv2.convertScaleAbs(ink, alpha=depth), 235)
    lit = cv2.cvtColor(255 - grey if rng.random() < 0.15 else grey, cv2.COLOR_GRAY2BGR)
    return jpeg(camera.moire(rng, lit, rng.uniform(0.2, 0.65), 16), rng.randint(60, 95))


def behind_glass(rng: Random, ink: np.ndarray, size: int) -> np.ndarray:
    """A meter's display: dim, and with a patch of glare."""
    height, width = ink.shape
    glass = rng.uniform(110, 200)
    grey = glass * (1 - ink * np.float32(rng.uniform(0.2, 0.8) / 255))
    y, x = np.ogrid[:height, :width]
    away = np.hypot(x - rng.uniform(0, width), y - rng.uniform(0, height))
    grey += (
        (250 - grey) * np.exp(-((away / size / rng.uniform(0.6, 2.5)) ** 2)) * rng.uniform(0, 0.8)
    )
    grey = cv2.GaussianBlur(grey, (0, 0), rng.uniform(0.5, 1.2))
    grey += _some_noise(rng, 1, grey) * rng.uniform(0, 2.5)
    grey = scaled(cv2.convertScaleAbs(grey), _between(rng, 0.6, 1.2), _between(rng, 0.7, 1.1))
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def on_paper(rng: Random, ink: np.ndarray, size: int) -> np.ndarray:
    wear = rng.random() ** 1.3
    dark: np.ndarray = ink.astype(np.float32)
    if rng.random() < 0.1:  # a matrix of pins, or a thermal head
        pitch = rng.choice((3, 3, 4))
        dark[::pitch] *= rng.uniform(0, 0.5)
        dark[:, :: rng.choice((pitch, pitch, 7, 23))] *= rng.uniform(0, 0.7)
    dark = cv2.GaussianBlur(dark, (0, 0), 0.5 + 0.9 * wear * rng.random())
    if rng.random() < 0.5:  # uneven ribbon or toner
        dark *= 1 + 0.22 * wear * _some_noise(rng, rng.choice((2, 4, 16, 32)), dark)
    if rng.random() < 0.55:  # a copy: a low cut closes the letters, and a high one breaks them
        rough = dark + _some_noise(rng, rng.choice((1, 2, 2, 4)), dark) * (24 * wear)
        peak = max(float(cv2.mean(dark, ink & 128)[0]), 90)
        cut = max(peak * (0.55 + wear * rng.uniform(-0.33, 0.3)), 52 * wear)
        dark = np.clip((rough - cut) * rng.choice((3, 30)) + 128, 0, 255) * (rough > 0.8 * cut)
    elif rng.random() < 0.25:  # the back of the sheet
        back = np.roll(ink[:, ::-1], rng.randrange(len(ink)), 0)
        dark = cv2.scaleAdd(
            cv2.blur(back, (4, 4)).astype(np.float32), rng.uniform(0.08, 0.35), dark
        )
    least = 14 if rng.random() < 0.4 else 9
    zoom = _between(rng, least + 1.5 * wear, 34) / size
    dark = scaled(dark, zoom, _between(rng, 0.7, 1.25), rough=zoom > 0.4 and rng.random() < 0.4)
    dark += _some_noise(rng, 1, dark) * rng.choice((0, 3, 16 * wear))
    dark += _some_noise(rng, 32, dark) * rng.choice((0, 0, 18 * wear))
    grey = cv2.convertScaleAbs(np.clip(dark, -30, 290), alpha=-0.75, beta=225)
    if zoom > 0.5 and rng.random() < 0.12:  # a fax
        grey = cv2.threshold(grey, 0, 255, cv2.THRESH_OTSU)[1]
    if rng.random() < 0.25:
        grey = jpeg(grey, rng.randint(25, 85))
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def in_street(
    rng: Random, ink: np.ndarray, size: int, backdrops: Sequence[np.ndarray], least: float
) -> np.ndarray:
    """`least` is the smallest font size that may come of it."""
    height, width = ink.shape
    area = grounds.gradient(rng, width, height, grounds.colour(rng), rng.choice((0, 10, 30)))
    if backdrops and rng.random() < 0.55:
        share = rng.choice((0.12, 0.25, 0.5, 1))
        backdrop = cut_from(rng, rng.choice(backdrops), height, width)
        area = cv2.addWeighted(area, 1 - share, backdrop, share, 0)
    finishes.paint_letters(rng, area, ink, size + rng.choice((0, 8)))
    if rng.random() < 0.25:
        area = grounds.scale_by(
            area, grounds.clouds(rng, width, height, rng.randint(2, 5), 110, 255)
        )
    return photographed(rng, area, _between(rng, least, 36) / size, _between(rng, 0.55, 1.35))


def photographed(rng: Random, image: np.ndarray, zoom: float, stretch: float) -> np.ndarray:
    if rng.random() < 0.45:  # out of focus or shaken, by about a pixel of the result
        spread = (rng.uniform(0.2, 0.9) / zoom for _ in "xy")
        image = cv2.blur(image, [1 + 2 * round(sigma) for sigma in spread])
    image = scaled(image, zoom, stretch, rough=zoom > 0.45)
    return damage(image, np.random.default_rng(rng.getrandbits(32)), 1 if zoom > 0.5 else 0.7)
