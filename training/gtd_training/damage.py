"""What lenses, sensors and codecs do to an image, applied at random to training crops."""

from functools import cache

import cv2
import numpy as np


def damage(image: np.ndarray, random: np.random.Generator, zoom: float) -> np.ndarray:
    """`zoom` is the crop's scale against the detector's input, which blur and noise follow."""
    if random.random() < 0.75:
        image = _recolour(image, random)
    if random.random() < 0.12:
        image = cv2.GaussianBlur(image, (0, 0), random.uniform(0.5, 1.2) * zoom)
    elif random.random() < 0.06 * zoom:
        tips = np.round(2 + np.array([[1], [-1]]) * random.uniform(-2, 2, 2)).astype(int).tolist()
        streak = cv2.line(np.zeros((5, 5), np.float32), tips[0], tips[1], (1,))
        image = cv2.filter2D(image, -1, streak / streak.sum())
    if random.random() < 0.15:
        start, deviation = random.integers(image.size), random.uniform(1, 9) * zoom
        noise = _noise(2 << image.size.bit_length())[start : start + image.size].reshape(
            image.shape
        )
        image = cv2.addWeighted(image, 1, noise, deviation, 0, dtype=cv2.CV_8U)
    if random.random() < 0.15 * zoom:
        image = jpeg(image, int(random.integers(25, 85)))
    return image


def jpeg(image: np.ndarray, quality: int) -> np.ndarray:
    encoded = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    decoded = cv2.imdecode(encoded, cv2.IMREAD_UNCHANGED)
    assert decoded is not None
    return decoded


@cache
def _noise(count: int) -> np.ndarray:
    """Drawing fresh noise would cost as much as the rest of a crop."""
    return np.random.default_rng(0).standard_normal(count, np.float32)


def _recolour(image: np.ndarray, random: np.random.Generator) -> np.ndarray:
    saturation = 0 if random.random() < 0.08 else random.uniform(0.6, 1.4)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    if random.random() < 0.25:
        mix = mix[random.permutation(3)]
    gain = 2 ** random.uniform(-0.8, 0.4)
    mix = mix * gain * random.uniform(0.92, 1.08, (3, 1))
    offset = np.full(3, random.uniform(0, 1) * (1 - gain) * 220 + random.uniform(-15, 15))
    if random.random() < 0.08:
        mix, offset = -mix, 255 - offset
    return cv2.transform(image, np.column_stack([mix, offset]))
