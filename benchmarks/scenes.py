"""Rendered inputs for the benchmarks that need no data set."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from gtd_sdk.images import load_image

WORDS = "the quick brown fox jumps over seven lazy dogs while 42 engineers measure its speed"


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


def scrolling_screen(frames: int) -> Iterator[np.ndarray]:
    """1080p, with a still side bar, and a pane that scrolls by 3 to 30 px a frame."""
    random, screen = np.random.default_rng(0), page_of_text(1920, 1080)
    screen[:, 330:], document = 230, page_of_text(1280, 1000 + 30 * frames)
    for offset in random.integers(3, 31, frames).cumsum():
        screen[60:1040, 500:1780] = document[offset : offset + 980]
        yield screen.copy()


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
