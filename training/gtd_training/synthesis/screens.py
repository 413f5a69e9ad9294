"""Desktops of tiled windows, laid out by headless Chromium and labelled from the DOM."""

import base64
import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from itertools import groupby
from random import Random

import cv2
import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright

from . import corpus, figures, fonts, grounds, widgets
from .labels import IGNORE, Box, Line, Sample, label_line
from .photos import Photos
from .widgets import Window, hex_colour, tag

SIZE = (1280, 800)
LINE_GAP = 1.5  # font sizes

_SCALES = {1.0: 58, 1.25: 19, 1.6: 13, 2.0: 10}  # each divides the image into whole CSS pixels
_CONTENTS: dict[Callable[[Window], str], float] = {
    widgets.editor: 10,
    widgets.terminal: 12,
    widgets.menu: 9,
    widgets.table: 10,
    widgets.chat: 6,
    widgets.article: 8,
    widgets.settings: 7,
    widgets.cards: 7,
    widgets.statuses: 7,
    figures.spreadsheet: 11,
    figures.keys: 10,
    figures.contacts: 7,
    figures.toolbox: 4,
}


@dataclass(frozen=True)
class Piece:
    """What measure.js reports."""

    pane: int
    text: str
    box: Box
    baseline: float
    size: float
    glued: bool  # no space parts it from the piece before
    cut: bool  # mostly hidden by the edge of its pane
    cell: int  # its column in a table, or -1


@cache
def _resource(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _tile(rng: Random, box: Box) -> list[Box]:
    left, top, right, bottom = box
    width, height, share = right - left, bottom - top, rng.uniform(0.33, 0.67)
    if width > rng.uniform(400, 900):
        x = left + round(width * share)
        return _tile(rng, (left, top, x, bottom)) + _tile(rng, (x, top, right, bottom))
    if height > rng.uniform(330, 900):
        y = top + round(height * share)
        return [(left, top, right, y), (left, y, right, bottom)]
    return [box]


def _theme(rng: Random) -> tuple[grounds.Colour, str]:
    dark = rng.random() < 0.45
    level = rng.randint(0, 55) if dark else rng.choice((255, rng.randint(228, 255)))
    ground = tuple(min(255, max(0, level + rng.randint(-5, 5))) for _ in "bgr")
    if rng.random() < 0.1:
        ground = grounds.colour(rng, *((25, 70) if dark else (205, 240)))

    def towards_text(amount: float) -> grounds.Colour:
        return tuple(round(value + ((255 if dark else 0) - value) * amount) for value in ground)

    colours = {
        "ground": ground,
        "text": towards_text(rng.uniform(0.7, 1)),
        "muted": towards_text(rng.uniform(0.42, 0.65)),
        "rule": towards_text(rng.uniform(0.12, 0.45)),
        "tint": towards_text(rng.uniform(0.04, 0.13)),
        "accent": grounds.colour(rng, *((140, 200) if dark else (60, 125))),
    }
    return ground, "".join(f"--{name}:{hex_colour(value)};" for name, value in colours.items())


def _window(rng: Random, box: Box, inset: int, scale: float) -> str:
    content = rng.choices(list(_CONTENTS), list(_CONTENTS.values()))[0]
    fixed = content in (widgets.editor, widgets.terminal)
    script = "latin" if fixed and rng.random() < 0.75 else corpus.choose_script(rng)
    size = rng.choice((9, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 16, 18, 22))
    size = max(size, 9 if script in ("latin", "ru") or scale > 1 else 11)
    leading = rng.uniform(1.45 if script in corpus.TALL else 1.15, 1.7)
    kinds = {"sans": 1, "serif": 0.7 if content is widgets.article else 0.04}
    face = fonts.choose_face(rng, script, kinds | {"interface": 1}, bold=0)
    width, height = box[2] - box[0] - 2 * inset, box[3] - box[1] - 2 * inset
    ground, colours = _theme(rng)
    window = Window(rng, script, face, ground, int(width / size), int(height / size / leading))
    bars = [
        tag("div", widgets.bar(window), f"pane bar {window.maybe('strong', 0.2)}")
        for _ in range(rng.randint(0, 3))
    ]
    if fixed:
        mono = fonts.choose_face(rng, "latin", {"mono": 1, "terminal": 1}, bold=0)
        inner = f"font-family:'{mono.family}','{face.family}'"
    else:
        inner = "direction:rtl" if script == "ar" else ""
    panes = [*bars[:2], tag("div", content(window), "pane content", inner), *bars[2:]]
    style = (
        f"left:{box[0] + inset}px;top:{box[1] + inset}px;width:{width}px;height:{height}px;"
        f"font:{size}px/{leading:.2f} '{face.family}','DejaVu Sans';{colours}"
        f"--air:{rng.uniform(0.05, 0.5):.2f}em;--round:{rng.choice((0, 3, 6, 14))}px;"
        f"--cell:{rng.choice((0.5, 0.6, 0.75, 1, 1))}em"
    )
    return tag("div", "".join(panes), "window", style)


def _desktop(rng: Random, photos: Photos, size: tuple[int, int], scale: float) -> str:
    patch = next(photos.patches(rng, [(420, 300)]))
    photo = base64.b64encode(cv2.imencode(".jpg", patch)[1].tobytes())
    inset = rng.choice((0, 0, 0, 0, 3, 8, 20))
    tiles = _tile(rng, (0, 0, size[0] / scale, size[1] / scale))
    windows = "".join(_window(rng, box, inset, scale) for box in tiles)
    picture = f"body, .photo {{ background-image: url(data:image/jpeg;base64,{photo.decode()}) }}"
    return f"<!doctype html><style>{_resource('screen.css')}{picture}</style><body>{windows}"


def _rows(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """Pieces of one pane that share a baseline, from left to right."""
    for _, pane in groupby(pieces, lambda piece: piece.pane):
        rows: list[list[Piece]] = []
        for piece in sorted(pane, key=lambda piece: piece.baseline):
            if not rows or piece.baseline - rows[-1][-1].baseline > 0.15 * piece.size:
                rows.append([])
            rows[-1].append(piece)
        yield from (sorted(row, key=lambda piece: piece.box[0]) for row in rows)


def _joined(first: Piece, second: Piece) -> Piece:
    (left, top, _, bottom), other = first.box, second.box
    box = (left, min(top, other[1]), other[2], max(bottom, other[3]))
    return replace(first, text=first.text + second.text, box=box, cut=first.cut and second.cut)


def assemble(pieces: list[Piece], scale: float) -> list[Line]:
    """Join pieces into words, and words into lines that end at a wide gap or with their cell."""
    lines: list[list[Piece]] = []
    for row in _rows(pieces):
        lines.append(row[:1])
        for piece in row[1:]:
            last = lines[-1][-1]
            far = piece.box[0] - last.box[2] > LINE_GAP * max(piece.size, last.size)
            if far or piece.cell != last.cell:
                lines.append([piece])
            elif piece.glued:
                lines[-1][-1] = _joined(last, piece)
            else:
                lines[-1].append(piece)

    def word(piece: Piece) -> tuple[str, Box]:
        left, top, right, bottom = (edge * scale for edge in piece.box)
        return IGNORE if piece.cut else piece.text, (left, top, right, bottom)

    return [label_line([word(p) for p in line], scale * line[0].size) for line in lines]


def _fringe(image: np.ndarray) -> np.ndarray:
    """The coloured edges of subpixel antialiasing, which a headless browser leaves out."""
    blue, green, red = cv2.split(image)
    lean = np.array([[0, 2 / 3, 1 / 3]])
    return cv2.merge([cv2.filter2D(blue, -1, lean), green, cv2.filter2D(red, -1, lean[:, ::-1])])


def capture(page: Page, markup: str, scale: float) -> Sample:
    page.set_content(markup)
    pieces = [Piece(**piece) for piece in json.loads(page.evaluate(_resource("measure.js")))]
    shot = np.frombuffer(page.screenshot(caret="initial"), np.uint8)
    return Sample(np.asarray(cv2.imdecode(shot, cv2.IMREAD_COLOR)), assemble(pieces, scale))


@contextmanager
def offline_browser() -> Iterator[Browser]:
    if not (executable := shutil.which("chromium")):
        raise FileNotFoundError("chromium is not on PATH: install training/debian-packages.txt")
    flags = ["--disable-background-networking", "--disable-gpu", "--no-proxy-server"]
    flags.append("--host-resolver-rules=MAP * ~NOTFOUND")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=flags) as browser,
    ):
        yield browser


@contextmanager
def screen_renderer(
    size: tuple[int, int] = SIZE,
) -> Iterator[Callable[[Random, Photos], Sample]]:
    """One browser for all pages."""
    with offline_browser() as browser:

        @cache
        def tab(scale: float) -> Page:
            return browser.new_page(
                viewport={"width": round(size[0] / scale), "height": round(size[1] / scale)},
                device_scale_factor=scale,
                offline=True,
            )

        def render(rng: Random, photos: Photos) -> Sample:
            scale = rng.choices(list(_SCALES), list(_SCALES.values()))[0]
            sample = capture(tab(scale), _desktop(rng, photos, size, scale), scale)
            return Sample(_fringe(sample.image), sample.lines) if rng.random() < 0.2 else sample

        yield render
