"""Rendered inputs for the benchmarks that need no data set."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
from PIL import Image, ImageDraw

from gtd_sdk.images import load_image

WORDS = "the quick brown fox jumps over seven lazy dogs while 42 engineers measure its speed"
SUBTITLE_STYLES = (
    {"fill": "white", "stroke_width": 2, "stroke_fill": "black"},
    {"fill": (0, 230, 255), "stroke_width": 1, "stroke_fill": "black"},
    {"fill": "white"},
)

Shot = tuple[np.ndarray, dict[int, np.ndarray]]  # a frame, and the box of each line in full view


def page_of_text(width: int, height: int) -> np.ndarray:
    """Columns of 16 px text from edge to edge."""
    random = np.random.default_rng(0)
    patch = Image.new("RGB", (640, 600), "white")
    draw = ImageDraw.Draw(patch)
    for top in range(2, 580, 24):
        words = list(random.choice(WORDS.split(), 20))
        while draw.textlength(" ".join(words), font_size=16) > 590:
            words.pop()
        draw.text((16, top), " ".join(words), "black", font_size=16)
    tile, page = load_image(patch), np.empty((height, width, 3), np.uint8)
    for top in range(0, height, 600):
        for left in range(0, width, 640):
            part = page[top : top + 600, left : left + 640]
            part[:] = tile[: part.shape[0], : part.shape[1]]
    return page


def street_sign(width: int = 1280, height: int = 720) -> np.ndarray:
    """One three-line sign, a third of the picture high, on blurred colour."""
    colours = np.random.default_rng(0).integers(60, 200, (9, 16, 3), np.uint8)
    image = Image.fromarray(colours).resize((width, height), Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    text, place, size = (
        "Central Station\nPlatforms 4 to 9\nTickets",
        (width / 3, height / 3),
        height / 14,
    )
    x0, y0, x1, y1 = draw.textbbox(place, text, font_size=size, spacing=size / 2)
    draw.rectangle((x0 - size, y0 - size / 2, x1 + size, y1 + size / 2), fill="navy")
    draw.text(place, text, "white", font_size=size, spacing=size / 2)
    return load_image(image)


def noisy_frames(image: np.ndarray, deviation: float) -> Iterator[np.ndarray]:
    random = np.random.default_rng(0)
    while True:
        noise = deviation * random.standard_normal(image.shape, np.float32)
        yield (image + noise).round().clip(0, 255).astype(np.uint8)


def hand_held(photo: np.ndarray, count: int, pan: float, seed: int = 0) -> Iterator[np.ndarray]:
    """720p views of a photo from a camera that shakes, and pans by `pan` pixels a frame."""
    random, zoom = np.random.default_rng(seed), 1.15 * max(1280 / photo.shape[1], 720 / len(photo))
    pose, speed = np.zeros(4), np.zeros(4)
    for index in range(count):
        speed = 0.7 * speed - 0.05 * pose + random.normal(0, (0.8, 0.8, 0.04, 0.0006))
        pose += speed
        centre = np.divide(photo.shape[1::-1], 2)
        matrix = cv2.getRotationMatrix2D(centre.tolist(), pose[2], zoom * (1 + pose[3])).astype(
            float
        )
        matrix[:, 2] += (640 + pan * (index - count / 2), 360) - centre + pose[:2]
        yield cv2.warpAffine(photo, matrix, (1280, 720), borderMode=cv2.BORDER_REFLECT)


def subtitled(frames: Iterable[np.ndarray], each: int, seed: int = 0) -> Iterator[Shot]:
    """A new subtitle on every `each` frames. The styles take turns."""
    random = np.random.default_rng(seed)
    for index, frame in enumerate(frames):
        if index % each == 0:
            text = " ".join(random.choice(WORDS.split(), random.integers(3, 8))).capitalize()
        height, width = frame.shape[:2]
        image, style = Image.fromarray(frame), SUBTITLE_STYLES[index // each % 3]
        draw, place = ImageDraw.Draw(image), (width // 2, height - height // 12)
        draw.text(place, text, font_size=height // 20, anchor="ms", **style)
        box = draw.textbbox(place, text, font_size=height // 20, anchor="ms")
        yield np.array(image), {index // each: np.array(box)}
