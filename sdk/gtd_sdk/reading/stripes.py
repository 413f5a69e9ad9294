"""Takes out moiré: in a small part of a photo it is one wave, which stands out of the spectrum."""

from functools import cache

import cv2
import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.tracks import courses
from gtd_sdk.reading.strips import Letters

SURE = 0.975  # the mean chance of all letters
# The look costs a tenth of a street frame, so two long lines must have this sum of doubts, and
# such lines this share of the letters.
LEAST_LETTERS, LEAST_DOUBT, LEAST_SHARE = 14, 1.0, 0.4
CELL_HEIGHTS, LEAST_CELL, MOST_CELL = 2.0, 32, 128  # in text heights, and in pixels
STANDS_OUT = 5  # times the waves around it
LEAST_WAVES = 4  # in a window; longer ones are the light
ROW_SHARE = 1.5  # so many times as many must lie above each other, or they are the rows of text
LEAST_DEPTH = 0.05  # of the stripes, as a share of the light
LEAST_STRIPED = 0.12  # the stripes' share of the variance
BLACK = 20  # levels that are added before the logarithm, since stripes multiply


def are_striped(image: np.ndarray, lines: Shapes, letters: Letters) -> bool:
    """Judged at the middle of the line that is most in doubt, if the `letters` as a whole are."""
    if not len(letters.codes) or letters.chances.mean() > SURE:
        return False
    counts = np.bincount(letters.lines)
    doubts = np.bincount(letters.lines, 1 - letters.chances) * (counts >= LEAST_LETTERS)
    doubted = counts[doubts > LEAST_DOUBT]
    if len(doubted) < 2 or doubted.sum() < LEAST_SHARE * len(letters.codes):
        return False
    cell = _cell(lines)
    window = _window(image, lines.quads[doubts.argmax()].mean(0).astype(int) - cell // 2, cell)
    # The strokes of a typewriter make a wave too, but on even paper.
    if np.diff(np.percentile(window[::3, ::3], (55, 90))) < LEAST_DEPTH:
        return False
    return bool(_stripes(window).var() > LEAST_STRIPED * _inner(window).var())


def without_stripes(image: np.ndarray, lines: Shapes) -> np.ndarray:
    """A copy, which is grey and even around the lines."""
    image = np.ascontiguousarray(image)  # or OpenCV would copy it for each window
    cell, even = _cell(lines), image.copy()
    wanted = np.zeros([-(-side // cell) for side in image.shape[:2]], bool)
    for index in range(len(lines)):
        outline = lines.polygon(index)
        left, top = np.maximum(outline.min(0) / cell - 0.25, 0).astype(int)
        right, bottom = (outline.max(0) / cell + 1.25).astype(int)
        wanted[top:bottom, left:right] = True
    for corner in np.argwhere(wanted)[:, ::-1] * cell:
        window = _window(image, corner, cell)
        grey = np.clip(np.exp(_inner(window) - _stripes(window)) - BLACK + 0.5, 0, 255)
        part = even[corner[1] :, corner[0] :][:cell, :cell]
        part[:] = grey[: len(part), : part.shape[1], None]
    return even


def _cell(lines: Shapes) -> int:
    side = np.clip(CELL_HEIGHTS * np.median(courses(lines).heights), LEAST_CELL, MOST_CELL)
    return 2 * cv2.getOptimalDFTSize(int(side) // 2)


def _window(image: np.ndarray, corner: np.ndarray, cell: int) -> np.ndarray:
    """The logarithm of the lightness, in a cell and half a cell around it."""
    centre = (corner + (cell - 1) / 2).tolist()
    pixels = cv2.getRectSubPix(image, (2 * cell, 2 * cell), centre)
    return np.log(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY) + np.float32(BLACK))


def _inner(window: np.ndarray) -> np.ndarray:
    rim = len(window) // 4
    return window[rim:-rim, rim:-rim]


def _stripes(window: np.ndarray) -> np.ndarray:
    """In the window's cell."""
    taper, is_short = _taper_and_short_waves(len(window))
    spectrum = cv2.dft((window - window.mean()) * taper, flags=cv2.DFT_COMPLEX_OUTPUT)
    strength = np.fft.fftshift(cv2.magnitude(*cv2.split(spectrum))) + np.float32(1e-6)
    usual = np.exp(cv2.blur(np.log(strength), (11, 11)))
    peaks = is_short & (cv2.GaussianBlur(strength, (3, 3), 0.7) > STANDS_OUT * usual)
    excess = np.fft.ifftshift(peaks * (1 - usual / strength).clip(0))
    waves = cv2.idft(spectrum * excess[..., None], flags=cv2.DFT_REAL_OUTPUT | cv2.DFT_SCALE)
    return _inner(waves) / _inner(taper)


@cache
def _taper_and_short_waves(side: int) -> tuple[np.ndarray, np.ndarray]:
    down, across = np.indices((side, side)) - side // 2
    is_short = np.hypot(down / ROW_SHARE, across) >= LEAST_WAVES
    return cv2.createHanningWindow((side, side), cv2.CV_32F), is_short
