"""Clean, small type with spaces of two or three pixels, as office programs show it."""

from dataclasses import replace
from random import Random

import cv2
import numpy as np

from . import corpus, grounds
from .labels import Sample
from .photos import Photos
from .typeset import MIN_LINE_GAP, Sheet, Style, choose_style, set_words

SIDE = 640
_BESIDE_FIGURES = "a at by if in is it of on or to the for and from I de la et zu Mar Oct July Nov"
_FIGURES = "# ## ## ### #### #### ##:## ##.## #.## ##,### ##%"


def _word(rng: Random) -> str:
    chance = rng.random()
    if chance < 0.22:
        return rng.choice(_BESIDE_FIGURES.split())
    if chance < 0.47:
        return corpus.filled(rng, rng.choice(_FIGURES.split()))
    return corpus.token(rng, "latin")


def _style(rng: Random) -> Style:
    kinds = {"interface": 5.0, "sans": 3, "serif": 2}
    style = choose_style(rng, "latin", 11 * 2 ** rng.betavariate(1.3, 2.2), kinds, 0.15)
    case = rng.choices((str, str.upper, str.capitalize), (5, 2, 2))[0]
    return replace(style, case=case, gap=style.gap if style.gap > 0.4 else rng.uniform(0.19, 0.29))


def render_small_print(rng: Random, _: Photos) -> Sample:
    sheet, y = Sheet.blank(SIDE, SIDE), 0.0
    while y < SIDE:
        style = _style(rng)
        words, pitch = [_word(rng) for _ in range(50)], style.size * rng.uniform(1.15, 1.8)
        y += 8
        for _row in range(7):
            x, y = rng.uniform(4, 30), y + pitch
            while (
                run := set_words(style, rng.choices(words, k=rng.randint(1, 9)), SIDE - x)
            ).words:
                sheet.put(run, x, y)
                x += run.width + style.size * (MIN_LINE_GAP + rng.random())
    dark = rng.random() < 0.25
    paper, pen = (
        grounds.colour(rng, *levels) for levels in ((0, 50), (170, 255))[:: 1 if dark else -1]
    )
    image = grounds.flat(SIDE, SIDE, paper if dark or rng.random() < 0.4 else (255, 255, 255))
    if rng.random() < 0.3:  # smoothed over its neighbours, as for an LCD's stripes
        sheet.ink = cv2.filter2D(sheet.ink, -1, np.array([[0.2, 0.6, 0.2]]))
    grounds.paint(image, sheet.ink, grounds.flat(SIDE, SIDE, pen))
    return Sample(image, sheet.lines)
