"""Text images with known ink boxes, drawn by default with Pillow's built-in scalable font."""

from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageDraw, ImageFont

SAMPLE_LINES = ("Fresh bread daily", "Open from 7 to 19", "Closed on Monday")


@dataclass
class Page:
    """A picture and the (x0, y0, x1, y1) ink boxes of its text, in the order it was written."""

    image: Image.Image
    lines: list = field(default_factory=list)
    words: list = field(default_factory=list)

    @classmethod
    def blank(cls, width, height, paper="white"):
        return cls(Image.new("RGB", (width, height), paper))

    def write(self, text, x, y, size=32, ink="black", face=None):
        """Draw one line whose ascender's top left is at (x, y); `size` is the font's, in pixels."""
        font = ImageFont.truetype(face, size) if face else ImageFont.load_default(size)
        boxes = []
        for word in text.split(" "):
            if word:
                _, _, right, bottom = font.getbbox(word)
                # The margin holds glyphs that reach left of their origin.
                mask = Image.new("L", (right + 2 * size, bottom + size))
                ImageDraw.Draw(mask).text((size, 0), word, fill=255, font=font)
                left = round(x) - size
                self.image.paste(ink, (left, y), mask)
                x0, y0, x1, y1 = mask.getbbox()
                boxes.append((left + x0, y + y0, left + x1, y + y1))
            x += font.getlength(word + " ")
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        self.words += boxes
        self.lines.append((min(lefts), min(tops), max(rights), max(bottoms)))
        return self

    @property
    def bgr(self):
        """A new (H, W, 3) uint8 array."""
        return np.array(self.image)[..., ::-1].copy()


def render(lines=SAMPLE_LINES, size=32, ink="black", paper="white"):
    """A page just large enough for these lines, with a margin of one font size."""
    pitch = round(1.6 * size)
    width = round(max(map(ImageFont.load_default(size).getlength, lines)))
    page = Page.blank(width + 2 * size, pitch * len(lines) + 2 * size, paper)
    for row, text in enumerate(lines):
        page.write(text, size, size + row * pitch, size, ink)
    return page


def corners(box):
    """An (x0, y0, x1, y1) box as a (4, 2) float32 polygon, clockwise from the top left."""
    x0, y0, x1, y1 = box
    return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], np.float32)
