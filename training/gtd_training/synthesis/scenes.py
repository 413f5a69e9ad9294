"""Signs, posters, subtitles and meters, placed in perspective on photographs and patterns."""

import math
from random import Random

import cv2
import numpy as np

from . import camera, corpus, damage, grounds, meters, signs
from .decoys import decoy
from .finishes import grow, light, paint_letters, paint_plate
from .grounds import colour, paint
from .labels import IGNORE, Line, Region, Sample, corners, project, shift, warp
from .photos import Photos
from .typeset import Sheet

SIDE = 640
DECOYS = 0.22  # the share of signs that bear no text
_CELL = 8  # pixels in one cell of the grid of taken places
_OVERHANG = 5  # cells by which a sign may leave the image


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

    def keep_off(self, outlines: list[np.ndarray], busy: float) -> None:
        """Leaves alone the photograph's own text, and this share of it that has most detail."""
        cells = SIDE // _CELL
        grey = cv2.resize(self.image[..., 1], (4 * cells,) * 2, interpolation=cv2.INTER_AREA)
        edges = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        detail = cv2.blur(cv2.resize(edges, (cells,) * 2, interpolation=cv2.INTER_AREA), (5, 5))
        inner = self.taken[_OVERHANG:-_OVERHANG, _OVERHANG:-_OVERHANG]
        inner[:] = detail > np.quantile(detail, 1 - busy)
        for outline in outlines:
            ends = np.array([outline.min(0), outline.max(0) + _CELL]) // _CELL
            (left, top), (right, bottom) = ends.clip(0).astype(int)
            inner[top:bottom, left:right] = 1
            centre, sides, angle = cv2.minAreaRect(outline.astype(np.float32))
            wider = [side + min(sides) / 2 for side in sides]  # over the spaces of a line
            region = Region(IGNORE, cv2.boxPoints((centre, wider, angle)))
            self.lines.append(Line(region, (region,)))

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
        tilt = 0 if plain else rng.choice((0, 0.15, 0.35, 0.6 if size > 20 else 0.2))
        return bool(sheet.lines or is_decoy) and self.add(sheet, size, degrees, tilt, plain)

    def add(self, sheet: Sheet, size: int, degrees: float, tilt: float, plain: bool) -> bool:
        rng, (height, width) = self.rng, sheet.ink.shape
        stretch = 2 ** rng.uniform(-0.8, 0.5) if size > 17 and rng.random() < 0.35 else 1
        matrix = camera.view(rng, round(width * stretch), height, degrees, tilt) @ np.diag(
            [stretch, 1, 1]
        )
        place = self.find_place(project(matrix)(corners((0, 0, width, height))))
        if place is None:
            return False
        area, ink, outline = self.lay(sheet, place @ matrix)
        if plain:
            paint(area, ink, (0, 0, 0) if area.mean() > 128 else (255, 255, 255))
        else:
            if rng.random() < 0.5:
                paint_plate(rng, area, outline, size)
            paint_letters(rng, area, ink, size)
        return True


def _signs(rng: Random, photos: Photos) -> Sample:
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


def _street(rng: Random, photos: Photos) -> Sample:
    """Small signs in a whole photograph, seen in passing."""
    image, outlines = photos.square(rng, SIDE)
    scene, blur, lean = _Scene(rng, image), rng.uniform(0.6, 1.7), rng.gauss(0, 9)
    scene.keep_off(outlines, rng.uniform(0.05, 0.3))
    smallest = 8 + 4.5 * blur
    sizes = [round(smallest * 3.2 ** rng.random() ** 1.5) for _ in range(rng.randint(10, 18))]
    for size in sorted(sizes, reverse=True):
        script = "latin" if rng.random() < 0.75 else corpus.choose_script(rng)
        scene.add_sign(script, size, lean + rng.gauss(0, 8), plain=False)
    exposed = cv2.convertScaleAbs(image, alpha=rng.uniform(0.55, 1), beta=rng.uniform(0, 30))
    seen = Sample(camera.through_lens(rng, exposed, blur), scene.lines)
    return damage.without_lost_words(seen, image)


def _columns(rng: Random, photos: Photos) -> Sample:
    """Stacked letters, among level signs."""
    scene = _Scene(rng, _ground(rng, photos))
    for size in sorted((round(18 * 5 ** rng.random()) for _ in range(6)), reverse=True):
        sheet = signs.letter_column(rng, size, min(SIDE - 3 * size, 12 * size))
        scene.add(sheet, size, rng.choice((0, rng.gauss(0, 5))), rng.choice((0, 0.1, 0.3)), False)
    for _ in range(5):
        scene.add_sign("latin", rng.randint(14, 36), rng.gauss(0, 3), plain=False)
    return Sample(light(rng, scene.image), scene.lines)


def _meter(rng: Random, photos: Photos) -> Sample:
    height = round(20 * 7.5 ** rng.random())
    thing = meters.device(rng, height)
    size = [min(SIDE + 160, max(320, round(1.15 * side))) for side in thing.image.shape[1::-1]]
    desk = next(photos.patches(rng, [(size[0], size[1])]))
    posed = camera.reframe(rng, thing, rng.gauss(0, 9), rng.choice((0.05, 0.2, 0.4)), desk)
    blur = rng.uniform(0.4, 0.7 + height / 80)
    seen = Sample(camera.through_lens(rng, light(rng, posed.image), blur), posed.lines)
    return damage.without_lost_words(seen, posed.image)


def _close_up(rng: Random, photos: Photos) -> Sample:
    """A word or two that fill the image, with little or no margin."""
    script, size = corpus.choose_script(rng), round(40 * 8 ** rng.random())
    room = min(2 * SIDE, size * rng.uniform(2.5, 8))
    sheet = signs.letter_sign(rng, script, size, room)
    if not sheet.lines:
        return _signs(rng, photos)
    points = np.vstack([line.region.points for line in sheet.lines[:2]])
    margins = np.reshape([size * (0.5 * rng.random() ** 2 - 0.08) for _ in range(4)], (2, 2))
    low, high = np.floor(points.min(0) - margins[0]), np.ceil(points.max(0) + margins[1])
    width, height = (high - low).astype(int).tolist()
    image = grounds.gradient(rng, width, height, colour(rng, -30, 285), rng.choice((0, 0, 25)))
    if rng.random() < 0.3:
        image = next(photos.patches(rng, [(width, height)]))
    paint_letters(rng, image, warp(sheet.ink, shift(*-low), (width, height)), size)
    if rng.random() < 0.5:
        image = camera.through_lens(rng, image, rng.uniform(0.5, 0.5 + size / 50))
    return Sample(image, [line.moved(*-low) for line in sheet.lines])


_KINDS = {_signs: 42, _street: 28, _meter: 10, _close_up: 8, _columns: 12}


def render_scene(rng: Random, photos: Photos) -> Sample:
    return rng.choices(list(_KINDS), list(_KINDS.values()))[0](rng, photos)
