"""What text is drawn on: colours, pictograms, and patterns that resemble text."""

import math
from collections.abc import Sequence
from functools import cache
from random import Random

import cv2
import numpy as np

from . import fonts
from .labels import corners, warp
from .typeset import Style, set_words

Colour = tuple[int, ...]


def colour(rng: Random, low: float = 0, high: float = 255) -> Colour:
    """A colour whose brightness lies in the range; more often muted than vivid."""
    level, spread = rng.uniform(low, high), rng.choice((0, 15, 50, 130))
    blue, green, red = (rng.uniform(-spread, spread) for _ in range(3))
    offset = level - brightness((blue, green, red))
    return tuple(int(min(255, max(0, value + offset))) for value in (blue, green, red))


def brightness(bgr: Sequence[float]) -> float:
    return 0.114 * bgr[0] + 0.587 * bgr[1] + 0.299 * bgr[2]


def contrasting(rng: Random, ground: Sequence[float], least: float) -> Colour:
    level = brightness(ground)
    lighter = level < 128 if min(level, 255 - level) < least else rng.random() < 0.5
    if lighter:
        return colour(rng, min(255, level + least), min(255, level + 3 * least))
    return colour(rng, max(0, level - 3 * least), max(0, level - least))


def flat(width: int, height: int, bgr: Sequence[float]) -> np.ndarray:
    image = np.empty((height, width, 3), np.uint8)
    return cv2.rectangle(image, (0, 0), (width, height), tuple(bgr), cv2.FILLED)


def generator(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(32))


@cache
def _normal_values() -> np.ndarray:
    return np.random.default_rng(0).standard_normal(1 << 20, np.float32)


def grain(rng: Random, shape: Sequence[int]) -> np.ndarray:
    """Up to a million standard normal values, cut from a store: drawing them is slow."""
    store, count = _normal_values(), math.prod(shape)
    return store[rng.randint(0, len(store) - count) :][:count].reshape(shape)


def clouds(rng: Random, width: int, height: int, cells: int, low: int, high: int) -> np.ndarray:
    """Smooth one-channel noise."""
    coarse = generator(rng).integers(low, high + 1, (cells, cells))
    return cv2.resize(coarse.astype(np.uint8), (width, height), interpolation=cv2.INTER_CUBIC)


def scale_by(image: np.ndarray, light: np.ndarray) -> np.ndarray:
    return cv2.multiply(image, cv2.merge([light] * 3), scale=1 / 255)


def paint(image: np.ndarray, alpha: np.ndarray, fill: Colour | np.ndarray) -> None:
    """Blend a colour or a picture into the image, in place."""
    top = fill if isinstance(fill, np.ndarray) else flat(alpha.shape[1], alpha.shape[0], fill)
    image[:] = cv2.add(scale_by(image, 255 - alpha), scale_by(top, alpha))


def gradient(rng: Random, width: int, height: int, base: Colour, spread: int) -> np.ndarray:
    knots = [[[value + rng.randint(-spread, spread) for value in base] for _ in "ab"] for _ in "ab"]
    return cv2.resize(np.clip(knots, 0, 255).astype(np.uint8), (width, height))


def choose_pictogram(rng: Random) -> tuple[fonts.Face, str]:
    shapes = fonts.families("sans", "★")[0][0], "★●■▲◆☎✈✔➜♥☀⚙✉⚠♻☂"
    sets = [(faces[0], PICTOGRAMS[faces[0].family]) for faces in fonts.families("icons")]
    face, glyphs = rng.choice([shapes, *sets, *sets])
    return face, rng.choice(glyphs)


def icon(rng: Random, size: int) -> np.ndarray:
    """The ink of a pictogram, at most `size` pixels each way."""
    face, glyph = choose_pictogram(rng)
    words = set_words(Style("latin", face, size), [glyph]).words
    return words[0].ink[:size, :size] if words else np.full((size, size), 255, np.uint8)


def span(*ranges: tuple[int, int]) -> str:
    return "".join(chr(code) for first, last in ranges for code in range(first, last + 1))


# These ranges leave out the icons that are letters, digits or logos.
PICTOGRAMS = {
    "FontAwesome": span((0xF000, 0xF00E), (0xF010, 0xF01E), (0xF021, 0xF030), (0xF036, 0xF03E))
    + span((0xF040, 0xF04E), (0xF050, 0xF058), (0xF060, 0xF068), (0xF070, 0xF07E)),
    "Material Icons": span((0xE5C3, 0xE5D5), (0xE7EF, 0xE7FF), (0xE86C, 0xE872), (0xE8B4, 0xE8BA)),
}

EMOJI = span((0x1F300, 0x1F320), (0x1F330, 0x1F393), (0x1F400, 0x1F43E), (0x1F4A1, 0x1F4A3)) + span(
    (0x1F4BB, 0x1F4C4),
    (0x1F4C8, 0x1F4DA),
    (0x1F4DD, 0x1F4EF),
    (0x1F527, 0x1F53D),
    (0x1F600, 0x1F637),
)


def _bricks(rng: Random, image: np.ndarray, ink: Colour) -> None:
    """Also tiles and rows of windows."""
    rise = rng.randint(8, 48)
    run, joint = round(rise * rng.uniform(0.5, 3)), rng.uniform(0.08, 0.55)
    stagger, missing = rng.choice((0, run // 2)), rng.choice((0, 0, 0.25))
    gap, panes = max(2, round(min(rise, run) * joint)), rng.random() < 0.3
    for row, y in enumerate(range(0, len(image), rise)):
        for x in range(-stagger * (row % 2), image.shape[1], run):
            if rng.random() >= missing:
                tone = rng.uniform(0.7, 1.2)
                shade, far = [value * tone for value in ink], (x + run - gap, y + rise - gap)
                cv2.rectangle(image, (x, y), far, shade, 2 if panes else cv2.FILLED)
                if panes:
                    cv2.rectangle(image, (x, y), (x + (run - gap) // 2, far[1]), shade, 1)


def _fence(rng: Random, image: np.ndarray, ink: Colour) -> None:
    """Railings, wire mesh, or stripes where a rail is as tall as the image."""
    pitch, tall = rng.randint(7, 40), rng.choice((20, 35, 60, 120, len(image)))
    thick, rings = rng.randint(1, max(1, pitch // 3)), rng.random() < 0.2
    leans, rails = rng.choice(((0,), (0,), (tall // 2,), (tall, -tall))), rng.random() < 0.7
    for y in range(0, len(image), round(tall * rng.uniform(1, 2.5))):
        for x in range(-tall, image.shape[1] + tall, pitch):
            for lean in leans:
                cv2.line(image, (x, y), (x + lean, y + tall), ink, thick)
            if rings:
                cv2.circle(image, (x + pitch // 2, y + pitch // 2), pitch // 2, ink, 1)
        for rail in (y, y + tall) if rails else ():
            cv2.line(image, (0, rail), (image.shape[1], rail), ink, thick)


def _foliage(rng: Random, image: np.ndarray, ink: Colour) -> None:
    leaf, (height, width) = rng.randint(5, 20), image.shape[:2]
    for _ in range(min(700, height * width // leaf**2)):
        x, y, tone = rng.randrange(width), rng.randrange(height), rng.uniform(0.4, 1.4)
        shade = [value * tone for value in ink]
        if rng.random() < 0.2:
            tip = (x + rng.randint(-3 * leaf, 3 * leaf), y + rng.randint(-3 * leaf, 3 * leaf))
            cv2.line(image, (x, y), tip, shade, rng.randint(1, 2))
        else:
            cv2.ellipse(image, ((x, y), (2 * leaf, leaf * tone), rng.uniform(0, 180)), shade, -1)


def pattern(rng: Random, width: int, height: int) -> np.ndarray:
    base = colour(rng)
    image = gradient(rng, width, height, base, 30)
    draw = rng.choice((_bricks, _bricks, _fence, _fence, _foliage))
    draw(rng, image, contrasting(rng, base, rng.uniform(20, 70)))
    frame = corners((0, 0, width, height))
    inset = np.sign(frame.mean(0) - frame) * frame[2] * rng.choice((0.02, 0.3))
    seen = frame + inset * [[rng.random(), rng.random()] for _ in frame]
    view = cv2.getPerspectiveTransform(seen.astype(np.float32), frame.astype(np.float32))
    image = cv2.GaussianBlur(warp(image, view, (width, height), base), (3, 3), 0.7)
    return scale_by(image, clouds(rng, width, height, rng.choice((3, 8, 60)), 170, 255))
