"""How a camera sees a flat thing: its pose, the lens, and the stripes of a photographed screen."""

import math
from random import Random

import cv2
import numpy as np

from . import grounds
from .labels import Sample, project, shift, warp


def view(rng: Random, width: int, height: int, degrees: float, tilt: float) -> np.ndarray:
    """The homography of a rectangle, turned and tilted away from the camera, about its centre."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    reach = max(width, height)
    depth = [rng.uniform(-tilt, tilt) / reach, rng.uniform(-tilt, tilt) / reach / 2, 1]
    shear = [rng.uniform(-tilt, tilt) * 0.5 for _ in "xy"]
    lean = np.array([[1 - rng.uniform(0, tilt) * 0.7, shear[0], 0], [shear[1], 1, 0], depth])
    return (
        np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]) @ lean @ shift(-width / 2, -height / 2)
    )


def reframe(rng: Random, page: Sample, degrees: float, tilt: float, desk: np.ndarray) -> Sample:
    """Lay the page on a desk, turned and tilted."""
    (height, width), size = page.image.shape[:2], (desk.shape[1], desk.shape[0])
    matrix = shift(size[0] / 2, size[1] / 2) @ view(rng, width, height, degrees, tilt)
    image = warp(page.image, matrix, size, cv2.mean(page.image))
    grounds.paint(image, 255 - warp(np.full((height, width), 255, np.uint8), matrix, size), desk)
    return Sample(image, [line.mapped(project(matrix)) for line in page.lines])


def moire(rng: Random, image: np.ndarray, strength: float, widest: float) -> np.ndarray:
    """The beats between a screen's pixels and a sensor's: curved stripes, grey or coloured."""
    height, width = image.shape[:2]
    y, x = np.ogrid[:height, :width]
    x, y = ((axis - rng.random() * axis.size).astype(np.float32) for axis in (x, y))
    image = cv2.convertScaleAbs(image, alpha=rng.uniform(0.75, 0.95), beta=rng.uniform(5, 45))
    for depth in (strength, rng.uniform(0.05, 0.25))[: rng.randint(1, 2)]:
        frequency = 1 / (2.6 * (widest / 2.6) ** rng.random() ** 1.2)
        angle = rng.uniform(0, math.pi)
        bend = [rng.gauss(0, 0.4) * frequency / max(width, height) for _ in range(3)]
        along = x * (frequency * math.cos(angle) + bend[0] * x)
        turns = along + y * (frequency * math.sin(angle) + bend[1] * y + bend[2] * x)
        phase = (turns * 256).astype(np.int32).astype(np.uint8)
        lags = np.arange(3) * rng.choice((0, rng.uniform(-1, 1), rng.uniform(-2.1, 2.1)))
        wave = np.cos(np.arange(256)[:, None] * math.tau / 256 + lags)
        shades = (255 - 127 * depth * (1 + wave)).astype(np.uint8)[None]
        stripes = cv2.LUT(cv2.merge([phase] * 3), shades)
        image = cv2.multiply(image, stripes, scale=(1 + depth / 3) / 255)
    return image


def through_lens(rng: Random, image: np.ndarray, blur: float) -> np.ndarray:
    """A cheap camera in a moving hand. `blur` is the deviation of its spread, in pixels."""
    if rng.random() < 0.45:
        reach, angle = 1.7 * blur, rng.gauss(0, 0.7)
        half = math.ceil(reach)
        path = np.linspace(-reach, reach, 25)[:, None] * (math.sin(angle), math.cos(angle))
        streak = np.zeros((2 * half + 1,) * 2, np.float32)
        np.add.at(streak, tuple((path + half).round().astype(int).T), 1 / len(path))
        image, blur = cv2.filter2D(image, -1, streak), 0.55
    image = cv2.GaussianBlur(image, (0, 0), blur)
    if rng.random() < 0.4:  # the halos of sharpening
        image = cv2.addWeighted(image, 1.6, cv2.blur(image, (5, 5)), -0.6, 0)
    height, width = image.shape[:2]
    noise = grounds.generator(rng).integers(0, 256, (height // 2 + 1, width // 2 + 1, 3), np.uint8)
    strength = rng.uniform(0, 0.07)
    return cv2.addWeighted(image, 1, cv2.resize(noise, (width, height)), strength, -128 * strength)
