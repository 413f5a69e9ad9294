"""Random views of a picture, at the scales at which the image pyramid will show it."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from gtd_sdk.detection.pyramid import LEVEL_FACTOR, SMALLEST_LAST_LEVEL, TALLEST_TEXT
from gtd_training.damage import damage
from gtd_training.sources import Picture, Polygons, finest_level

PADDING = 128  # normalises to zero, which is what the engine reads outside an image
CLOSE_UPS = 0.08


@dataclass(frozen=True)
class Crop:
    image: np.ndarray
    levels: tuple[Polygons | None, ...]
    teachers_share: float = 0.5

    @property
    def finest(self) -> Polygons:
        return finest_level(self.levels)


@dataclass(frozen=True)
class Cropper:
    size: int
    zoom: float = 1.0  # the guidance network sees each level at half size
    on_text: float = 0.6  # the share of crops that are placed on a label
    augment: bool = True

    def __call__(self, picture: Picture, tilt: float, random: np.random.Generator) -> Crop:
        centre, scale = self._place(picture, random)
        linear = scale * (_distortion(tilt, random) if self.augment else np.eye(2))
        reach = self.size / 2 / scale
        if random.random() < 0.85:  # padding teaches little, so mostly stay inside the picture
            margin = np.minimum(reach, picture.size / 2)
            centre = np.clip(centre, margin, picture.size - margin)
        transform = np.column_stack([linear, np.round(self.size / 2 - linear @ centre)])

        image = self._warp(picture, transform, scale)
        if self.augment:
            image = damage(image, random, self.zoom)
        frame = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * picture.size
        corners = np.round(frame @ linear.T + transform[:, 2] - 0.5).astype(np.int32)
        inside = cv2.fillConvexPoly(np.zeros(image.shape[:2], np.uint8), corners, (1,))
        image = cv2.copyTo(image, inside, np.full_like(image, PADDING))
        levels = (level and level.seen_through(transform, self.size) for level in picture.levels)
        crop = Crop(image, tuple(levels))
        return _close_up(crop, random) if self.augment and random.random() < CLOSE_UPS else crop

    def _place(self, picture: Picture, random: np.random.Generator) -> tuple[np.ndarray, float]:
        labels = finest_level(picture.levels)
        legible = np.flatnonzero(~labels.ignored)
        jitter = 2 ** random.uniform(-0.5, 0.5) if self.augment and random.random() < 0.8 else 1
        on_label = len(legible) and (labels.partial or random.random() < self.on_text)
        if on_label:
            index = random.choice(legible)
        elif self.augment and len(picture.mistakes.points) and random.random() < 0.7:
            labels, index = picture.mistakes, random.integers(len(picture.mistakes.points))
        else:
            # On a coarse level a paragraph, or a whole photo in its padding, looks like a word.
            level = int(random.choice(4, p=(0.5, 0.25, 0.15, 0.1)))
            while level and picture.size.min() / LEVEL_FACTOR ** (level - 1) <= SMALLEST_LAST_LEVEL:
                level -= 1
            return _busy_spot(picture, random), self.zoom * jitter / LEVEL_FACTOR**level

        thickness = float(labels.sides[0][index])
        level = max(0, math.ceil(math.log(thickness / TALLEST_TEXT, LEVEL_FACTOR)))
        scale = max(jitter / LEVEL_FACTOR**level, min(8 / thickness, 2))
        if self.augment and on_label and random.random() < 0.3:
            scale = min(math.exp(random.uniform(math.log(11), math.log(96))) / thickness, 3)
        scale *= self.zoom
        outline = labels.points[index]
        spot = (outline.mean(0) + outline[random.integers(len(outline))]) / 2
        return spot + random.uniform(-0.3, 0.3, 2) * self.size / scale, scale

    def _warp(self, picture: Picture, transform: np.ndarray, scale: float) -> np.ndarray:
        halvings = max(0, math.floor(0.4 - math.log2(scale)))
        linear = transform[:, :2] * 2**halvings
        # Labels put pixel edges on whole numbers; OpenCV puts pixel centres there.
        matrix = np.column_stack([linear, transform[:, 2] + linear.sum(1) / 2 - 0.5])
        return cv2.warpAffine(
            picture.halved(halvings), matrix, (self.size,) * 2, borderMode=cv2.BORDER_REPLICATE
        )


def _close_up(crop: Crop, random: np.random.Generator) -> Crop:
    """Pads over all but one label and a margin, as if the text filled its image."""
    labels, size = crop.levels[random.integers(2)] or crop.finest, len(crop.image)
    thickness = labels.sides[0]
    choices = np.flatnonzero(~labels.ignored & (thickness > size / 16))
    if not len(choices):
        return crop
    index = random.choice(choices)
    before, after = random.random((2, 2)) ** 2 * thickness[index]
    low, high = labels.points[index].min(0) - before, labels.points[index].max(0) + after
    (left, top), (right, bottom) = window = np.clip([low, high], 0, size).round().astype(int)
    image = np.full_like(crop.image, PADDING)
    image[top:bottom, left:right] = crop.image[top:bottom, left:right]
    return Crop(image, tuple(level and level.framed(*window) for level in crop.levels))


def _busy_spot(picture: Picture, random: np.random.Generator) -> np.ndarray:
    """The more textured of two random spots: false detections come from clutter, not from sky."""
    small = picture.halved(2)
    spots = random.random((2, 2)) * picture.size
    patches = [
        small[max(y - 12, 0) : y + 12, max(x - 12, 0) : x + 12] for x, y in spots.astype(int) // 4
    ]
    return spots[np.argmax([cv2.norm(cv2.Laplacian(patch, cv2.CV_16S)) for patch in patches])]


def _distortion(tilt: float, random: np.random.Generator) -> np.ndarray:
    if random.random() < tilt:
        choices = [random.normal(0, 20), random.uniform(-180, 180), random.choice([-90, 90])]
        degrees = random.choice(choices, p=[0.6, 0.27, 0.13])
    elif random.random() < 0.5:
        return np.eye(2)
    else:
        degrees = random.normal(0, 12 * tilt)
    # Double-height print and a fax's coarse rows change the aspect by up to two.
    octaves = random.uniform(-1, 1) * (0.5 if random.random() < 0.25 else 0.2)
    stretch, shear = 2**octaves, random.normal(0, 0.25 * tilt)
    rotation = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    return rotation @ np.array([[stretch, shear], [0, 1 / stretch]])
