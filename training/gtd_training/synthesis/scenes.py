"""Signs, posters and subtitles, placed in perspective on photographs and patterns."""

import math
from random import Random

import cv2
import numpy as np

from . import corpus, grounds, signs
from .decoys import decoy
from .grounds import Photos, colour, contrasting, paint
from .labels import Line, Sample, corners, project, shift, warp
from .typeset import Sheet

SIDE = 640
DECOYS = 0.22  # the share of signs that bear no text
_CELL = 8  # pixels in one cell of the grid of taken places
_OVERHANG = 5  # cells by which a sign may leave the image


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


def _angle(rng: Random) -> float:
    choices = (0, rng.uniform(-15, 15), rng.uniform(-60, 60), rng.uniform(-180, 180), 90, -90)
    return rng.choices(choices, (25, 31, 22, 14, 4, 4))[0]


def _ground(rng: Random, photos: Photos) -> np.ndarray:
    """Up to four panels: a smaller patch of a photograph is more often free of text."""
    x, y = (rng.choice((SIDE, rng.randint(200, SIDE - 200))) for _ in "xy")
    cells = [(0, 0, x, y), (x, 0, SIDE, y), (0, y, x, SIDE), (x, y, SIDE, SIDE)]
    panels = [(a, b, c - a, d - b) for a, b, c, d in cells if c > a and d > b]
    sources = rng.choices(("photo", "pattern", "gradient"), (70, 17, 13), k=len(panels))
    wanted = [panel[2:] for panel, kind in zip(panels, sources, strict=True) if kind == "photo"]
    patches, image = photos.patches(rng, wanted), np.empty((SIDE, SIDE, 3), np.uint8)
    for (x, y, width, height), source in zip(panels, sources, strict=True):
        if source == "photo":
            patch = next(patches)
        elif source == "pattern":
            patch = grounds.pattern(rng, width, height)
        else:
            patch = grounds.gradient(rng, width, height, colour(rng), rng.choice((0, 40)))
        image[y : y + height, x : x + width] = patch
    return image


def _grow(ink: np.ndarray, radius: int) -> np.ndarray:
    return cv2.dilate(ink, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2))


def _paint_plate(rng: Random, area: np.ndarray, outline: np.ndarray, size: int) -> None:
    base, polygon = colour(rng, -30, 285), [outline.round().astype(np.int32)]
    height, width = area.shape[:2]
    alpha = np.zeros((height, width), np.uint8)
    cv2.fillPoly(alpha, polygon, (rng.choice((255, 255, 255, 215)),), cv2.LINE_AA)
    paint(
        area,
        alpha,
        grounds.gradient(rng, width, height, base, rng.choice((0, 10, 25))),
    )
    if rng.random() < 0.4:
        cv2.polylines(area, polygon, True, colour(rng), 1 + size // 25, cv2.LINE_AA)


def _paint_letters(rng: Random, area: np.ndarray, ink: np.ndarray, size: int) -> None:
    """Choose a colour and an effect that leave the letters readable on what lies under them."""
    mean, deviation = (value.ravel() for value in cv2.meanStdDev(area, mask=ink))
    busy, effect, stroke = float(deviation.mean()), rng.random(), 1 + min(4, size // 28)
    faint = size >= 20 and rng.random() < 0.15
    fill = contrasting(rng, mean.tolist(), (35 if faint else rng.uniform(65, 130)) + 1.2 * busy)
    if busy > 42 or effect < 0.1:
        fill = rng.choice((colour(rng, 0, 70), colour(rng, 180, 255)))
        paint(area, _grow(ink, stroke), contrasting(rng, fill, 120))
    elif effect < 0.24:  # a shadow, or the sides of raised letters
        offset = [rng.choice((-1, 1, 1)) * rng.randint(1, 1 + size // 18) for _ in "xy"]
        shadow = cv2.blur(np.roll(ink, offset, (0, 1)), (rng.choice((1, 1 + 2 * stroke)),) * 2)
        paint(area, shadow, contrasting(rng, fill, 80))
    elif effect < 0.29 and grounds.brightness(mean.tolist()) < 110:  # neon
        paint(area, cv2.blur(_grow(ink, stroke), (size // 3,) * 2), colour(rng, 90, 150))
        fill = colour(rng, 220, 255)
    elif effect < 0.33 and size > 40:  # hollow letters
        ink = cv2.morphologyEx(ink, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    elif effect < 0.41 and size > 24:  # worn paint
        wear = grounds.clouds(rng, ink.shape[1], len(ink), 40, 110, 255)
        ink = cv2.multiply(ink, wear, scale=1 / 220)
    if rng.random() < 0.55:  # the photograph under the letters is never pixel-sharp either
        ink = cv2.GaussianBlur(ink, (0, 0), rng.uniform(0.4, min(2.2, 0.35 + size / 32)))
    spread = 40 if not faint and rng.random() < 0.2 else 0
    paint(area, ink, grounds.gradient(rng, ink.shape[1], len(ink), fill, spread))


class _Scene:
    def __init__(self, rng: Random, image: np.ndarray) -> None:
        self.rng, self.image = rng, image
        self.lines: list[Line] = []
        self.taken = np.zeros((SIDE // _CELL + 2 * _OVERHANG,) * 2, np.uint8)

    def find_place(self, outline: np.ndarray) -> np.ndarray | None:
        """Reserve room for a polygon; return the shift that takes it there."""
        low = outline.min(0)
        cells = ((outline - low) / _CELL).round().astype(np.int32)
        columns, rows = cells.max(0) + 1
        border = 0 if self.rng.random() < 0.2 else _OVERHANG - 1
        grid = self.taken[border : len(self.taken) - border, border : len(self.taken) - border]
        if max(rows, columns) > len(grid):
            return None
        shape = np.zeros((rows, columns), np.uint8)
        cv2.fillPoly(shape, [cells], (1,))
        free = np.argwhere(cv2.matchTemplate(grid, shape, cv2.TM_CCORR) < 0.5)
        if not len(free):
            return None
        row, column = free[self.rng.randrange(len(free))]
        grid[row : row + rows, column : column + columns] |= shape
        return shift(*((np.array([column, row]) + border - _OVERHANG + 0.5) * _CELL - low))

    def lay(self, sheet: Sheet, matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Label the sheet; return the part of the image under it, and its ink and outline there."""
        outline = project(matrix)(corners((0, 0, sheet.ink.shape[1], len(sheet.ink))))
        left, top = np.clip(outline.min(0) - 3, 0, SIDE - 2).astype(int)
        right, bottom = np.clip(outline.max(0) + 4, 2, SIDE).astype(int)
        ink = warp(sheet.ink, shift(-left, -top) @ matrix, (right - left, bottom - top))
        self.lines += [line.mapped(project(matrix)) for line in sheet.lines]
        return self.image[top:bottom, left:right], ink, outline - (left, top)

    def add_subtitle(self, script: str) -> None:
        rng, size = self.rng, self.rng.randint(16, 40)
        sheet = signs.letter_subtitle(rng, script, size, SIDE - 2 * size)
        height, width = sheet.ink.shape
        top = SIDE - height - rng.randint(0, 40)
        area, ink, _ = self.lay(sheet, shift((SIDE - width) // 2, top))
        self.taken[top // _CELL + _OVERHANG :] = 1
        if rng.random() < 0.25:
            area //= 4
        paint(area, _grow(ink, rng.randint(1, 1 + size // 14)), (0, 0, 0))
        paint(area, ink, rng.choice(((255, 255, 255), (255, 255, 255), (40, 235, 250))))

    def add_sign(self, script: str, size: int, degrees: float, plain: bool) -> bool:
        rng = self.rng
        room, is_decoy = min(SIDE - size, size * rng.uniform(5, 16)), rng.random() < DECOYS
        sheet = decoy(rng, size, room) if is_decoy else signs.letter_sign(rng, script, size, room)
        height, width = sheet.ink.shape
        tilt = 0 if plain else rng.choice((0, 0.15, 0.35, 0.6 if size > 20 else 0.2))
        matrix = view(rng, width, height, degrees, tilt)
        place = self.find_place(project(matrix)(corners((0, 0, width, height))))
        if place is None or not (sheet.lines or is_decoy):
            return False
        area, ink, outline = self.lay(sheet, place @ matrix)
        if plain:
            paint(area, ink, (0, 0, 0) if area.mean() > 128 else (255, 255, 255))
        else:
            if rng.random() < 0.5:
                _paint_plate(rng, area, outline, size)
            _paint_letters(rng, area, ink, size)
        return True


def _light(rng: Random, image: np.ndarray) -> np.ndarray:
    if rng.random() < 0.5:
        image = grounds.scale_by(
            image, grounds.clouds(rng, SIDE, SIDE, rng.randint(2, 7), 175, 255)
        )
    chance = rng.random()
    if chance < 0.08:  # dusk
        return cv2.convertScaleAbs(image, alpha=rng.uniform(0.5, 0.75))
    if chance < 0.14:  # haze
        return cv2.convertScaleAbs(image, alpha=rng.uniform(0.55, 0.8), beta=rng.uniform(30, 70))
    if chance < 0.24:  # a moving camera
        return cv2.blur(image, rng.choice(((3, 1), (5, 1), (1, 3), (3, 3))))
    return image


def render_scene(rng: Random, photos: Photos) -> Sample:
    plain = rng.random() < 0.07
    paper = (rng.choice((255, 255, 255, 0)),) * 3
    scene = _Scene(rng, grounds.flat(SIDE, SIDE, paper) if plain else _ground(rng, photos))
    local_script, common_angle = corpus.choose_script(rng), _angle(rng)
    if rng.random() < 0.15:
        scene.add_subtitle(local_script)
    sizes = [round(13 * (72 / 13) ** rng.random() ** 1.25) for _ in range(rng.randint(10, 16))]
    if rng.random() < 0.25:
        sizes.append(rng.randint(70, 200))
    largest = math.inf
    for size in sorted(sizes, reverse=True):
        size = max(12, round(min(size, largest)))
        script = local_script if rng.random() < 0.6 else corpus.choose_script(rng)
        degrees = common_angle if rng.random() < 0.65 else _angle(rng)
        if not scene.add_sign(script, size, degrees, plain):
            largest = 0.75 * size
    return Sample(scene.image if plain else _light(rng, scene.image), scene.lines)
