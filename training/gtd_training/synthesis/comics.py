"""Comic pages: panels of line art and screen tone, with speech in bubbles."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from . import corpus, grounds, signs
from .decoys import decoy
from .finishes import grow
from .labels import Sample
from .photos import Photos
from .typeset import Sheet, Style, choose_style, set_words

SIDE = 800
_BLACK, _WHITE = (0,), (255,)


def _art(rng: Random, photos: Photos, width: int, height: int) -> np.ndarray:
    """A photograph as a pen would draw it, in grey."""
    photo = next(photos.patches(rng, [(width, height)]))
    grey = cv2.GaussianBlur(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY), (0, 0), rng.uniform(1, 2))
    pitch = rng.randint(3, 6)
    tone = np.full_like(grey, rng.choice((255, 255, rng.randint(150, 235))))
    if tone[0, 0] == 255:
        tone[::pitch, :: rng.choice((1, pitch, pitch))] = 0
    dark, middle = np.percentile(grey[::8, ::8], (rng.uniform(0, 25), rng.uniform(25, 80)))
    art = np.where(grey < middle, tone, np.uint8(255))
    art[(grey < dark) | (cv2.Canny(grey, 20, rng.randint(40, 90)) > 0)] = 0
    if rng.random() < 0.25:  # speed lines
        centre, calm = complex(rng.randrange(width), rng.randrange(height)), rng.uniform(40, 150)
        for _ in range(rng.randint(40, 140)):
            ray = np.exp(1j * rng.uniform(0, 7)) * np.array([calm * rng.uniform(1, 2), SIDE])
            near, far = ((round(end.real), round(end.imag)) for end in centre + ray)
            cv2.line(art, near, far, _BLACK, 1, cv2.LINE_AA)
    for _ in range(rng.randint(0, 2)):
        ink = decoy(rng, rng.randint(20, 90), width / 2).ink[:height, :width]
        top, left = rng.randint(0, height - len(ink)), rng.randint(0, width - ink.shape[1])
        art[top : top + len(ink), left : left + ink.shape[1]] &= ~ink
    return cv2.GaussianBlur(art, (3, 3), 0.6)


def _speech(rng: Random, style: Style) -> Sheet:
    runs = []
    for _ in range(rng.choice((1, 2, 2, 3, 3, 4, 5))):
        if style.script in corpus.UNSPACED:
            ending = rng.choice(("", "", "", "", "！", "？", "…", "。", "ー", "っ"))
            texts = [corpus.token(rng, style.script, rng.randint(2, 8)) + ending]
        else:
            texts = corpus.phrase(rng, style.script, rng.randint(1, 3))
        runs.append(set_words(style, texts, 11 * style.size))
    sheet = signs.stack(rng, runs, [], 0 if style.vertical else 0.5)
    return sheet.turned() if style.vertical else sheet


def _bubble(rng: Random, centre: np.ndarray, half: np.ndarray) -> np.ndarray:
    """An outline round a rectangle: smooth, cloudy, spiky or square, and mostly with a tail."""
    kind = rng.choice(("oval", "oval", "oval", "cloud", "spiky", "square"))
    angle = np.linspace(0, 2 * np.pi, 72, endpoint=False)
    circle = np.column_stack([np.cos(angle), np.sin(angle)])
    power = 12 if kind == "square" else rng.uniform(2, 3.2)
    reach = (2 / (np.abs(circle) ** power).sum(1)) ** (1 / power) * rng.uniform(0.95, 1.2)
    if kind == "cloud":
        reach *= 1 + 0.12 * np.abs(np.sin(angle * rng.randint(4, 7)))
    if kind == "spiky":
        reach[::3] *= grounds.generator(rng).uniform(1.1, 1.4, 24)
    if kind == "oval" and rng.random() < 0.7:
        reach[rng.randrange(72)] *= 1.35
    return (centre + circle * reach[:, None] * half).round().astype(np.int32)


def _panels(rng: Random) -> list[tuple[int, int, int, int]]:
    panels, top, gutter = [], rng.randint(0, 30), rng.randint(6, 20)
    while top < SIDE - 150:
        bottom = min(SIDE - 4, top + rng.randint(220, 480))
        split = rng.choice((SIDE, rng.randint(250, SIDE - 250), rng.randint(250, SIDE - 250)))
        panels += [
            (a + gutter, top, b - 4, bottom) for a, b in ((0, split), (split, SIDE)) if a < b
        ]
        top = bottom + gutter
    return panels


def render_comic(rng: Random, photos: Photos) -> Sample:
    script = rng.choices(("ja", "zh", "ko", "latin"), (70, 10, 4, 16))[0]
    style = choose_style(rng, script, rng.uniform(13, 28), {"hand": 3, "sans": 2}, bold=0.35)
    style = replace(style, vertical=script in ("ja", "zh"), case=str.upper)
    grey, words = np.full((SIDE, SIDE), 255, np.uint8), Sheet.blank(SIDE, SIDE)
    for left, top, right, bottom in _panels(rng):
        panel, placed = grey[top:bottom, left:right], []
        panel[:] = _art(rng, photos, right - left, bottom - top)
        x = rng.randint(8, 40)
        while True:
            loud = rng.choice((1, 1, 1, 1, rng.uniform(0.85, 2.2)))
            sheet = _speech(rng, replace(style, size=round(style.size * loud)))
            rows, columns = sheet.ink.shape
            if x + columns > panel.shape[1] or rows > len(panel):
                break
            y = rng.randint(0, len(panel) - rows)
            if rng.random() < 0.85:
                half = np.array([columns, rows]) / 2
                outline = [_bubble(rng, np.add(half, (x, y)), half)]
                cv2.fillPoly(panel, outline, _WHITE)
                cv2.polylines(panel, outline, True, _BLACK, rng.randint(1, 2), cv2.LINE_AA)
            placed.append((sheet, x, y))
            x += round(columns * rng.uniform(1.25, 2.2))
        for sheet, x, y in placed:  # a white edge keeps what has no bubble readable on the art
            panel[y : y + len(sheet.ink), x : x + sheet.ink.shape[1]] |= grow(sheet.ink, 3)
            words.paste(sheet, left + x, top + y)
        cv2.rectangle(grey, (left, top), (right, bottom), _BLACK, rng.randint(1, 3))
    paper = grounds.colour(rng, 225, 255) if rng.random() < 0.3 else (255, 255, 255)
    image = grounds.scale_by(grounds.flat(SIDE, SIDE, paper), cv2.subtract(grey, words.ink))
    return Sample(cv2.GaussianBlur(image, (3, 3), rng.uniform(0.2, 0.7)), words.lines)
