"""How a sign looks: its plate, the make of its letters, and the light on the scene."""

from random import Random

import cv2
import numpy as np

from . import grounds
from .grounds import colour, contrasting, paint


def grow(ink: np.ndarray, radius: int) -> np.ndarray:
    return cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2))


def _grained(rng: Random, surface: np.ndarray) -> np.ndarray:
    """Stone, wood or brushed metal."""
    height, width = surface.shape[:2]
    generator = grounds.generator(rng)
    grain = np.zeros((height, width), np.float32)
    for _ in range(3):
        cells = [max(2, side // rng.choice((2, 2, 4, 9, 40))) for side in (height, width)]
        grain += cv2.resize(generator.standard_normal(cells, np.float32), (width, height))
    return _shaded(surface, grain * rng.uniform(2, 11))


def _shaded(image: np.ndarray, levels: np.ndarray) -> np.ndarray:
    return cv2.add(image, cv2.merge([levels] * 3), dtype=cv2.CV_8U)


def _emboss(rng: Random, area: np.ndarray, ink: np.ndarray, size: int, contrast: float) -> None:
    """Letters that are cut or cast in their ground, and show by their lit and shaded edges."""
    relief = cv2.GaussianBlur(ink.astype(np.float32), (0, 0), 0.6 + size * rng.uniform(0.005, 0.03))
    sun = rng.uniform(0, 2 * np.pi)
    slope = np.cos(sun) * cv2.Sobel(relief, -1, 1, 0) + np.sin(sun) * cv2.Sobel(relief, -1, 0, 1)
    edges = slope * contrast / max(np.abs(slope).max(), 1)
    area[:] = _shaded(area, (edges + relief * rng.uniform(-0.2, 0.12)).astype(np.float32))


def paint_plate(rng: Random, area: np.ndarray, outline: np.ndarray, size: int) -> None:
    base, polygon = colour(rng, -30, 285), [outline.round().astype(np.int32)]
    height, width = area.shape[:2]
    alpha = np.zeros((height, width), np.uint8)
    cv2.fillPoly(alpha, polygon, (rng.choice((255, 255, 255, 215)),), cv2.LINE_AA)
    surface = grounds.gradient(rng, width, height, base, rng.choice((0, 10, 25)))
    paint(area, alpha, _grained(rng, surface) if rng.random() < 0.35 else surface)
    if rng.random() < 0.4:
        cv2.polylines(area, polygon, True, colour(rng), 1 + size // 25, cv2.LINE_AA)


def paint_letters(rng: Random, area: np.ndarray, ink: np.ndarray, size: int) -> None:
    """Choose a colour and an effect that leave the letters readable on what lies under them."""
    mean, deviation = (value.ravel() for value in cv2.meanStdDev(area, mask=ink))
    busy, effect, stroke = float(deviation.mean()), rng.random(), 1 + min(4, size // 28)
    if size >= 22 and busy < 20 and 45 < mean.mean() < 225 and rng.random() < 0.13:
        _emboss(rng, area, ink, size, rng.uniform(45, 100) + 2 * busy)
        return
    if size >= 24 and rng.random() < 0.12:  # heavier than most fonts come
        ink = grow(ink, 1 + size // 45)
    faint = size >= 20 and rng.random() < 0.15
    fill = contrasting(rng, mean.tolist(), (35 if faint else rng.uniform(65, 130)) + 1.2 * busy)
    if busy > 42 or effect < 0.1:
        fill = rng.choice((colour(rng, 0, 70), colour(rng, 180, 255)))
        paint(area, grow(ink, stroke), contrasting(rng, fill, 120))
    elif effect < 0.24:  # a shadow, or the sides of raised letters
        offset = [rng.choice((-1, 1, 1)) * rng.randint(1, 1 + size // 18) for _ in "xy"]
        shadow = cv2.blur(np.roll(ink, offset, (0, 1)), (rng.choice((1, 1 + 2 * stroke)),) * 2)
        paint(area, shadow, contrasting(rng, fill, 80))
    elif effect < 0.29 and grounds.brightness(mean.tolist()) < 110:  # neon
        paint(area, cv2.blur(grow(ink, stroke), (size // 3,) * 2), colour(rng, 90, 150))
        fill = colour(rng, 220, 255)
    elif effect < 0.33 and size > 40:  # hollow letters
        ink = cv2.morphologyEx(ink, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    elif effect < 0.41 and size > 24:  # worn paint
        wear = grounds.clouds(rng, ink.shape[1], len(ink), 40, 110, 255)
        ink = cv2.multiply(ink, wear, scale=1 / 220)
    if rng.random() < 0.55:  # the photograph under the letters is never pixel-sharp either
        ink = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.4, min(2.2, 0.35 + size / 32)))
    spread = 40 if not faint and rng.random() < 0.2 else 0
    face = grounds.gradient(rng, ink.shape[1], len(ink), fill, spread)
    paint(area, ink, _grained(rng, face) if size > 24 and rng.random() < 0.2 else face)


def _interfere(rng: Random, image: np.ndarray) -> np.ndarray:
    """What comes between a sign and the camera: hard shadows, glare, wires and twigs."""
    height, width = image.shape[:2]

    def spots(count: int) -> np.ndarray:
        return np.array([(rng.randrange(width), rng.randrange(height)) for _ in range(count)])

    if rng.random() < 0.25:
        shade = np.full((height, width), 255, np.uint8)
        cv2.fillPoly(shade, [spots(rng.randint(3, 9))], (rng.randint(115, 200),))
        image = grounds.scale_by(image, cv2.blur(shade, (rng.choice((3, 7, 21)),) * 2))
    if rng.random() < 0.2:
        shine = grounds.clouds(rng, width, height, rng.randint(5, 16), 0, 255)
        paint(image, cv2.subtract(shine, np.full_like(shine, rng.randint(110, 170))), (255,) * 3)
    if rng.random() < 0.15:
        cv2.polylines(image, [spots(rng.randint(2, 9))], False, colour(rng), 1, cv2.LINE_AA)
    return image


def light(rng: Random, image: np.ndarray) -> np.ndarray:
    image, (height, width) = _interfere(rng, image), image.shape[:2]
    if rng.random() < 0.5:
        daylight = grounds.clouds(rng, width, height, rng.randint(2, 7), 175, 255)
        image = grounds.scale_by(image, daylight)
    chance = rng.random()
    if chance < 0.08:  # dusk
        return cv2.convertScaleAbs(image, alpha=rng.uniform(0.5, 0.75))
    if chance < 0.14:  # haze
        return cv2.convertScaleAbs(image, alpha=rng.uniform(0.55, 0.8), beta=rng.uniform(30, 70))
    if chance < 0.24:  # a moving camera
        return cv2.blur(image, rng.choice(((3, 1), (5, 1), (1, 3), (3, 3))))
    return image
