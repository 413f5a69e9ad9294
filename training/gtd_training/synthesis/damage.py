"""What scanners, fax machines and phone cameras do to a page."""

from random import Random

import cv2
import numpy as np

from . import grounds
from .labels import IGNORE, Line, Region, Sample

LEAST_LIKENESS = 0.6  # of a damaged word to its clean print, as a correlation
LEAST_DEVIATION = 3.0  # grey levels within a word that can still be seen


def _probes(outlines: list[np.ndarray]) -> np.ndarray:
    """A grid of points on each word, clear of its padding, where a band's edge may lie."""
    quads = [points[[0, len(points) // 2 - 1, len(points) // 2, -1]] for points in outlines]
    down, along = np.mgrid[0.15:0.85:7j, 0.03:0.97:41j].reshape(2, -1, 1)
    shares = np.hstack([1 - along, along, along * down, (1 - along) * down])
    shares[:, :2] *= 1 - down
    return np.asarray(shares @ np.array(quads) - 0.5, np.float32)


def without_lost_words(damaged: Sample, clean: np.ndarray) -> Sample:
    """Ignores the words that damage has wiped out or filled in, and lines made mostly of them."""
    if not (outlines := [word.points for line in damaged.lines for word in line.words]):
        return damaged
    after = cv2.cvtColor(damaged.image, cv2.COLOR_BGR2GRAY)
    before = cv2.cvtColor(clean, cv2.COLOR_BGR2GRAY)
    before = cv2.resize(before, after.shape[::-1], interpolation=cv2.INTER_AREA)
    x, y = cv2.split(_probes(outlines))

    def seen(grey: np.ndarray) -> np.ndarray:
        smooth = cv2.GaussianBlur(grey, (3, 3), 0.6)
        levels = cv2.remap(smooth, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(levels - levels.mean(1, keepdims=True))

    was, now = seen(before), seen(after)
    alike = np.abs((was * now).mean(1)) > LEAST_LIKENESS * was.std(1) * now.std(1)
    kept, lines = iter(alike & (now.std(1) >= LEAST_DEVIATION)), []
    for line in damaged.lines:
        words = tuple(word if next(kept) else Region(IGNORE, word.points) for word in line.words)
        lost = 2 * sum(word.text == IGNORE for word in words) > len(words)
        lines.append(Line(Region(IGNORE, line.region.points) if lost else line.region, words))
    return Sample(damaged.image, lines)


def _blot(rng: Random, grey: np.ndarray, size: float) -> None:
    """A crumb of toner or a staple's mark, up to half as large as a letter."""
    spot = np.array([rng.randrange(grey.shape[1]), rng.randrange(len(grey))], float)
    shade = rng.choice((0, 0, 60, 130))
    for _ in range(rng.randint(1, 5)):
        axes = [size * rng.uniform(0.08, 0.35) for _ in "ab"]
        cv2.ellipse(
            grey, (spot.tolist(), axes, rng.uniform(0, 180)), (shade,), cv2.FILLED, cv2.LINE_AA
        )
        spot += [rng.gauss(0, 0.13 * size) for _ in "xy"]


def _soil(rng: Random, grey: np.ndarray, size: float) -> None:
    height, width = grey.shape
    for _ in range(rng.choice((0, 0, 5, 25))):
        _blot(rng, grey, size)
    generator, count = grounds.generator(rng), rng.choice((0, 30, 300, 1500))
    rows, columns = (generator.integers(1, side - 1, count) for side in grey.shape)
    grey[rows, columns] = shades = generator.integers(0, 151, count)
    larger = count // 4
    for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        grey[rows[:larger] + down, columns[:larger] + right] = shades[:larger]
    for _ in range(rng.choice((0, 0, 1, 3))):  # dirt on the glass, or a dead nozzle
        grey[:, rng.randrange(width)] = rng.choice((60, 160, 255))
    if rng.random() < 0.15:  # punched holes
        for y in range(rng.randrange(200), height, rng.randint(200, 400)):
            cv2.circle(grey, (10, y), 8, (20,), cv2.FILLED)


def scan(rng: Random, image: np.ndarray, smallest: int) -> np.ndarray:
    """Damage is bounded so that the page's smallest font size stays readable."""
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    height, width = grey.shape
    scale = min(1, max(rng.uniform(0.5, 1.2), 12 / smallest))
    grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    if smallest >= 16 and rng.random() < 0.3:  # ink that has spread
        grey = cv2.min(grey, cv2.blur(cv2.erode(grey, np.ones((2, 2), np.uint8)), (2, 1)))
    grain = grounds.grain(rng, grey.shape) * rng.uniform(2, 13)
    fading = grounds.clouds(
        rng, grey.shape[1], len(grey), rng.randint(3, 30), rng.randint(140, 255), 255
    )
    paper = float(np.percentile(grey[::4, ::4], 70))
    darkness = (paper - grey.astype(np.float32)) * fading / 255 + grain
    fax = smallest >= 12 and paper > 200 and rng.random() < 0.5
    if fax:
        grey = np.where(darkness > rng.uniform(38, 68), 0, 255).astype(np.uint8)
    else:
        grey = np.clip(paper - darkness, 0, 255).astype(np.uint8)
    blocky = fax and rng.random() < 0.5
    resampling = cv2.INTER_NEAREST_EXACT if blocky else cv2.INTER_LINEAR
    grey = cv2.resize(grey, (width, height), interpolation=resampling)
    _soil(rng, grey, smallest)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def archive(rng: Random, page: Sample, size: int) -> Sample:
    """A worn photocopy, scanned in black and white, and stored so small that text is 7 to 13 px."""
    grey = cv2.cvtColor(page.image, cv2.COLOR_BGR2GRAY)
    height, width = grey.shape
    paper = float(np.percentile(grey[::4, ::4], 70))
    darkness = np.abs(paper - grey.astype(np.float32))
    darkness = cv2.GaussianBlur(darkness, (0, 0), rng.uniform(0.4, 1.1))
    darkness *= grounds.clouds(rng, width, height, rng.randint(3, 40), rng.randint(130, 255), 255)
    darkness /= 255
    grain = cv2.blur(grounds.grain(rng, grey.shape), (2, 2))
    darkness += grain * rng.uniform(8, 36) * (1 + (darkness > 20))
    # A low cut spreads the ink until letters close; a high one breaks them. On a dark ground the
    # cut rises, or white letters would always close.
    half = cv2.medianBlur(cv2.convertScaleAbs(darkness[::2, ::2]), size | 1)
    cut = np.maximum(rng.uniform(40, 95), np.float32(0.7) * cv2.resize(half, (width, height)))
    copy = np.where(darkness > cut, 0, 255).astype(np.uint8)
    _soil(rng, copy, size)
    stored = round(width * rng.uniform(7, 13) / size)
    resampling = rng.choice((cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_LINEAR))
    small = cv2.resize(copy, (stored, stored * height // width), interpolation=resampling)
    lines = [line.mapped(lambda points: points * stored / width) for line in page.lines]
    return Sample(cv2.cvtColor(small, cv2.COLOR_GRAY2BGR), lines)


def show_through(rng: Random, back: np.ndarray, size: int) -> np.ndarray:
    """The ink of a sheet's other side, as it is seen from the front."""
    height, width = back.shape
    mirrored = np.roll(back[:, ::-1], (rng.randint(0, 2 * size), rng.randint(-30, 30)), (0, 1))
    soft = cv2.GaussianBlur(mirrored, (0, 0), 0.5 + size * rng.uniform(0, 0.07))
    uneven = grounds.clouds(rng, width, height, rng.randint(3, 20), rng.randint(120, 255), 255)
    return cv2.multiply(soft, uneven, scale=rng.uniform(0.08, 0.34) / 255)


def age(rng: Random, image: np.ndarray) -> np.ndarray:
    """An old sheet as a library scans it: in colour, with its stains and fibres."""
    height, width = image.shape[:2]
    stains = grounds.clouds(rng, width, height, rng.randint(3, 25), rng.randint(215, 250), 255)
    stains = cv2.add(stains, grounds.grain(rng, stains.shape) * rng.uniform(0, 5), dtype=cv2.CV_8U)
    return cv2.GaussianBlur(grounds.scale_by(image, stains), (3, 3), rng.uniform(0.3, 0.8))


def photograph(rng: Random, image: np.ndarray) -> np.ndarray:
    height, width = image.shape[:2]
    light = grounds.clouds(rng, width, height, rng.randint(2, 6), rng.randint(120, 220), 255)
    for _ in range(rng.randint(0, 2)):  # the shadow of a hand, or a fold
        shade = np.full((64, 64), 255, np.uint8)
        edge = np.array([[rng.randint(-40, 104) for _ in "xy"] for _ in range(3)], np.int32)
        cv2.fillPoly(shade, [edge], (rng.randint(160, 230),), cv2.LINE_AA)
        light = cv2.multiply(light, cv2.resize(shade, (width, height)), scale=1 / 255)
    tint = grounds.flat(width, height, [rng.randint(220, 255) for _ in "bgr"])
    lit = cv2.multiply(grounds.scale_by(image, light), tint, scale=1 / 255)
    return cv2.GaussianBlur(lit, (3, 3), rng.uniform(0.3, 0.7))
