"""Signs, posters and subtitles, placed in perspective on photographs and patterns."""

import math
from random import Random

import cv2
import numpy as np

from . import corpus, grounds, signs
from .decoys import decoy
from .finishes import grow, light, paint_letters, paint_plate
from .grounds import Photos, colour, paint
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
    return rng.choices(choices, (30, 37, 17, 10, 3, 3))[0]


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
        paint(area, grow(ink, rng.randint(1, 1 + size // 14)), (0, 0, 0))
        paint(area, ink, rng.choice(((255, 255, 255), (255, 255, 255), (40, 235, 250))))

    def add_sign(self, script: str, size: int, degrees: float, plain: bool) -> bool:
        rng = self.rng
        room, is_decoy = min(SIDE - size, size * rng.uniform(5, 16)), rng.random() < DECOYS
        sheet = decoy(rng, size, room) if is_decoy else signs.letter_sign(rng, script, size, room)
        height, width = sheet.ink.shape
        tilt = 0 if plain else rng.choice((0, 0.15, 0.35, 0.6 if size > 20 else 0.2))
        stretch = 2 ** rng.uniform(-0.6, 0.6) if size > 18 and rng.random() < 0.3 else 1
        matrix = view(rng, round(width * stretch), height, degrees, tilt) @ np.diag([stretch, 1, 1])
        place = self.find_place(project(matrix)(corners((0, 0, width, height))))
        if place is None or not (sheet.lines or is_decoy):
            return False
        area, ink, outline = self.lay(sheet, place @ matrix)
        if plain:
            paint(area, ink, (0, 0, 0) if area.mean() > 128 else (255, 255, 255))
        else:
            if rng.random() < 0.5:
                paint_plate(rng, area, outline, size)
            paint_letters(rng, area, ink, size)
        return True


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
    return Sample(scene.image if plain else light(rng, scene.image), scene.lines)
