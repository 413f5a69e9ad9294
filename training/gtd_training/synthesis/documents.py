"""Printed, typed and displayed pages: clean, scanned, copied or photographed."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from . import camera, corpus, damage, grounds
from .comics import render_comic
from .labels import Sample
from .layouts import SIDE, compose
from .page import Page
from .photos import Photos
from .typeset import Prose, Sheet, choose_style

COMICS = 0.07
# For each capture, the share of pages whose back shows through, and of those with pale print.
_THIN = {"library": 0.75, "scan": 0.25, "phone": 0.35, "clean": 0.4}
_PALE = {"display": 0.35, "clean": 0.2, "phone": 0.1}
# How often a page is captured in each way, and how often each layout is then chosen.
_PRINTED = {"article": 26, "form": 40, "figures": 12, "receipt": 11, "sparse": 7, "vertical": 4}
_DISPLAYED = {"article": 30, "form": 10, "figures": 40, "listing": 14, "sparse": 6}
_CAPTURES: dict[str, tuple[float, dict[str, int]]] = {
    "clean": (20, _PRINTED),
    "scan": (14, _PRINTED),
    "archive": (19, _PRINTED),
    "phone": (10, _PRINTED),
    "library": (11, {"typescript": 6, "article": 4}),
    "display": (24, _DISPLAYED),
    "monitor": (10, _DISPLAYED | {"article": 80}),
}


def _colours(rng: Random, capture: str) -> tuple[grounds.Colour, grounds.Colour]:
    """Of the paper and of the ink."""
    if capture == "library":
        tint = rng.choice(((225, 236, 240), (195, 222, 232), (205, 210, 205), (242, 242, 244)))
        ribbons = (30, 30, 30), (30, 30, 30), (75, 70, 70), (140, 60, 90), (130, 80, 50)
        return tuple(value + rng.randint(-8, 8) for value in tint), rng.choice(ribbons)
    displayed = capture in ("display", "monitor")
    if rng.random() < (0.3 if displayed else 0.04):
        return grounds.colour(rng, 0, 45), grounds.colour(rng, 170, 255)
    paper = rng.choice(((255, 255, 255), tuple(v + rng.randint(-9, 9) for v in (238, 243, 246))))
    return paper, (rng.choice((0, 0, 30, 70)),) * 3


def _blank_page(rng: Random, layout: str, capture: str, photos: Photos) -> Page:
    smallest = {"archive": rng.randint(19, 25), "monitor": 13, "library": 12}.get(capture, 0)
    script = corpus.choose_script(rng)
    size = 9 * 4 ** rng.betavariate(1.5, 2)
    kinds = {"serif": 4.0, "sans": 4, "mono": 1.5, "hand": 1.2}
    if capture in ("display", "monitor"):
        size, kinds = 10 * 2.8 ** rng.betavariate(1.5, 2), {"interface": 5, "sans": 2, "serif": 2}
    if layout in ("figures", "listing", "typescript") and rng.random() < 0.75:
        script = "latin"
    if layout == "typescript":
        kinds = {"typewriter": 1}
    if layout == "vertical":
        script = rng.choice(("ja", "ja", "ja", "zh"))
    if layout == "receipt":
        size, kinds = rng.uniform(12, 24), {"mono": 3, "sans": 2}
    size = max(size, smallest, 9 if script in ("latin", "ru") else 12)
    style = choose_style(rng, script, size, kinds, bold=0.12)
    style = replace(style, vertical=layout == "vertical")
    if rng.random() < (0.7 if layout == "receipt" else 0.2):
        style = replace(style, case=rng.choice((str.upper, str.capitalize)))
    tightest = 1.4 if script in corpus.TALL else 1.25 if style.vertical else 1.05
    if script in ("latin", "ru") and style.case is str.upper:  # no descenders keep rows apart
        tightest = 0.85
    leading = size * (tightest + 0.9 * rng.random() ** 2)
    paper, pen = (grounds.flat(SIDE, SIDE, colour) for colour in _colours(rng, capture))
    return Page(rng, Sheet.blank(SIDE, SIDE), paper, pen, Prose(rng, style), leading, photos)


def _strike_unevenly(page: Page) -> None:
    """Each key of a typewriter lands with its own force, on a ribbon that may be worn."""
    rng, ink = page.rng, page.sheet.ink
    if page.size > 15 and rng.random() < 0.5:
        ink = cv2.addWeighted(ink, 0.7, cv2.GaussianBlur(ink, (3, 3), 0), 1.2, 0)
    force = grounds.clouds(rng, SIDE, SIDE, 2 * SIDE // page.size, rng.randint(90, 220), 255)
    page.sheet.ink = cv2.multiply(ink, force, scale=1 / 235)


def _turn_pale(page: Page) -> None:
    """All lines or some, as disabled items, hints and watermarks are."""
    rng, force = page.rng, np.full_like(page.sheet.ink, 255)
    share, pale = rng.choice((0.3, 0.6, 1)), round(12 * 6 ** rng.random())
    for line in page.sheet.lines:
        if rng.random() < share:
            cv2.fillConvexPoly(force, line.region.points.round().astype(np.int32), (pale,))
    page.sheet.ink = cv2.multiply(page.sheet.ink, force, scale=1 / 255)


def _print(rng: Random, photos: Photos, capture: str) -> tuple[Sample, int]:
    layouts = _CAPTURES[capture][1]
    layout = rng.choices(list(layouts), list(layouts.values()))[0]
    page = _blank_page(rng, layout, capture, photos)
    thin = rng.random() < _THIN.get(capture, 0)
    bottoms = SIDE, SIDE - 150, rng.randint(SIDE // 5, SIDE)
    compose(page, layout, rng.choices(bottoms, (1, 1, 4) if thin else (6, 3, 1))[0])
    if layout == "typescript":
        _strike_unevenly(page)
    if not thin and rng.random() < _PALE.get(capture, 0):
        _turn_pale(page)
    if thin:
        back = replace(page, sheet=Sheet.blank(SIDE, SIDE))
        compose(back, "vertical" if layout == "vertical" else "back")
        page.sheet.draw(damage.show_through(rng, back.sheet.ink, page.size), 0, 0)
    grounds.paint(page.paper, page.sheet.ink, page.pen)
    return Sample(page.paper, page.sheet.lines), page.size


def _photographed(rng: Random, page: Sample, size: int, turn: float, photos: Photos) -> Sample:
    if rng.random() < 0.4:
        desk = grounds.gradient(rng, SIDE, SIDE, grounds.colour(rng, 0, 90), 10)
    else:
        desk = next(photos.patches(rng, [(SIDE, SIDE)]))
    tilt = rng.uniform(0.05, 0.3 if size > 12 else 0.1)
    page = camera.reframe(rng, page, turn + rng.gauss(0, 5), tilt, desk)
    return Sample(damage.photograph(rng, page.image), page.lines)


def render_document(rng: Random, photos: Photos) -> Sample:
    if rng.random() < COMICS:
        return render_comic(rng, photos)
    capture = rng.choices(list(_CAPTURES), [share for share, _ in _CAPTURES.values()])[0]
    sample, size = _print(rng, photos, capture)
    if capture == "display":
        return sample
    if capture == "monitor":
        sample = _photographed(rng, sample, size, 0, photos)
        blur = rng.uniform(0.4, 0.4 + size / 25)
        image = camera.through_lens(rng, sample.image, blur)
        return Sample(camera.moire(rng, image, rng.uniform(0.1, 0.55), 31), sample.lines)
    turn = rng.choices((0, 90, -90, 180, rng.uniform(-180, 180)), (86, 3, 3, 1, 7))[0]
    if capture == "phone":
        return _photographed(rng, sample, size, turn, photos)
    if capture != "clean" and rng.random() < 0.7:
        turn += rng.gauss(0, 1.3)
    if turn:
        lid = cv2.mean(sample.image[:2])[:3] if rng.random() < 0.75 else (30, 30, 30)
        sample = camera.reframe(rng, sample, turn, 0, grounds.flat(SIDE, SIDE, lid))
    if capture == "clean":
        return sample
    if capture == "library":
        return Sample(damage.age(rng, sample.image), sample.lines)
    if capture == "scan":
        worn = Sample(damage.scan(rng, sample.image, size), sample.lines)
    else:
        worn = damage.archive(rng, sample, size)
    return damage.without_lost_words(worn, sample.image)
