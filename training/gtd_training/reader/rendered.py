"""Strips that are rendered as they are needed."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import cv2
import numpy as np

from gtd_sdk.reading.outputs import Kind
from gtd_training.reader import faces, looks, writing
from gtd_training.reader.characters import STACKED_MARK
from gtd_training.reader.lettering import (
    Lettering,
    Type,
    set_column,
    set_in_boxes,
    set_line,
    set_mixed,
    set_reading,
    type_of,
)
from gtd_training.reader.strips import Strip, cut_strip, loosened
from gtd_training.synthesis import corpus, decoys, fonts, grounds, typeset

SIZE = 36  # of type that is scaled afterwards
LINES_IN_A_STYLE = 10  # opening a face and drawing its glyphs costs as much as five lines
_HINTED_SIZES = (9, 10, 11, 11, 12, 12, 13, 13, 14, 15, 16, 18)
_LEFTWARDS = ("ar", "ar", "fa", "he", "he")
# Consonants of the scripts that have no word list.
_FOREIGN_LETTERS = (
    (0x561, 0x586), (0xA15, 0xA28), (0xA95, 0xAA8), (0xC15, 0xC28), (0xC95, 0xCA8), (0xD15, 0xD28),
    (0xD9A, 0xDB1), (0x1000, 0x1020), (0x10D0, 0x10F0), (0x1200, 0x1247), (0x1780, 0x17A2),
)  # fmt: skip


@dataclass(frozen=True)
class Medium:
    kinds: fonts.Kinds
    bold: float
    capitals: float
    looseness: float  # of the letters
    jitter: float  # of the outline
    longest: int  # in letters
    web: tuple[float, ...]  # the share of Latin lines in each of `WEB_CATEGORIES`


WEB_CATEGORIES = "sans-serif", "serif", "monospace", "display", "handwriting"
_ON_SCREENS = {"everyday": 5, "sans": 3, "mono": 2, "serif": 1, "any": 1.5}
_ON_PAPER = {"everyday": 4, "serif": 2, "mono": 3, "sans": 2, "any": 2, "hand": 0.3}
_ON_SIGNS = {"everyday": 2, "sans": 4, "serif": 2, "display": 2, "any": 3, "hand": 0.7}
_INLINE = {"everyday": 2.0, "mono": 2}
_CODE_SHARES = {"screen": 0.4, "paper": 0.2}  # of monospaced lines
_SCREEN = Medium(
    _ON_SCREENS, bold=0.2, capitals=0.07, looseness=0.03, jitter=0.6, longest=28,
    web=(0.2, 0.1, 0.05, 0.02, 0),
)  # fmt: skip
_PAPER = Medium(
    _ON_PAPER, bold=0.25, capitals=0.25, looseness=0.2, jitter=0.75, longest=26,
    web=(0.1, 0.13, 0.05, 0.02, 0.015),
)  # fmt: skip
_STREET = Medium(
    _ON_SIGNS, bold=0.6, capitals=0.5, looseness=0.35, jitter=1.1, longest=14,
    web=(0.25, 0.12, 0, 0.2, 0.08),
)  # fmt: skip
MEDIA = {"screen": _SCREEN, "monitor": _SCREEN, "paper": _PAPER, "glass": _PAPER, "street": _STREET}
_LOOKS = {
    "screen": looks.on_screen,
    "monitor": looks.off_screen,
    "paper": looks.on_paper,
    "glass": looks.behind_glass,
}
SNIPS = 0.12  # of short lines on screens: their image ends where their ink does
_READINGS = "#.#", "##.#", "###", "##:##", "-##.##", "#####", "####.#", "###.##", "####", "###.#"


class Renderer:
    """`script` is one of `writing.LANGUAGES`, or another of a `Rendering`'s."""

    def __init__(
        self,
        script: str,
        media: Sequence[str],
        backdrops: Sequence[np.ndarray],
        held_out: bool,
        web: Mapping[str, list[fonts.Face]] | None = None,
    ) -> None:
        self._web = web and [faces.for_training(web[category]) for category in WEB_CATEGORIES]
        self._script, self._media, self._backdrops = script, media, backdrops
        self._held_out, self._uses, self._neighbour = held_out, 0, np.zeros((1, 1), np.uint8)

    def draw(self, rng: Random) -> Strip:
        while True:
            if self._uses % LINES_IN_A_STYLE == 0:
                self._restyle(rng)
            self._uses += 1
            line, kind = self._letter(rng)
            if line.pieces and not line.text.endswith(" "):
                return self._finish(rng, line, kind)

    def _restyle(self, rng: Random) -> None:
        self._medium, script = rng.choice(self._media), self._script
        if script == "columns":
            script = rng.choice(("ja", "ja", "ja", "zh", "zh", "ko", "latin", "latin"))
        self._written = script if script in writing.LANGUAGES else "latin"
        medium, size = MEDIA[self._medium], SIZE
        face = faces.choose_face(rng, self._written, medium.kinds, medium.bold, self._held_out)
        if self._web and self._written == "latin" and rng.random() < sum(medium.web):
            face = rng.choice(rng.choices(self._web, medium.web)[0])
        self._wide = self._written in (*writing.UNSPACED, "ko")
        if self._medium == "screen" and rng.random() < (0.3 if self._wide else 0.55):
            size = rng.choice((12, 14, 16) if self._wide else _HINTED_SIZES)
        if script == "meters":
            face, size = rng.choice(faces.segment_faces()), SIZE
        self._type: Type = type_of(face, size)
        self._inline: Type | None = None
        if self._medium != "street" and rng.random() < (0.5 if self._wide else 0.15):
            face = faces.choose_face(rng, "latin", _INLINE, 0.3, self._held_out)
            self._inline = type_of(face, size)

    def _letter(self, rng: Random) -> tuple[Lettering, Kind]:
        medium, type_, line = MEDIA[self._medium], self._type, Lettering(self._type.size)
        if self._script == "mirrored":  # print that shows from the back
            words = (writing.word(rng, rng.choice(("en", "fr"))) for _ in range(rng.randint(1, 3)))
            text = rng.choice((str, str, str.capitalize))(" ".join(words)) + rng.choice("ersac")
            set_line(rng, line, type_, type_.setting(text), 0)
            ink = cv2.blur(line.inked()[0][:, ::-1], (rng.randint(2, 2 + type_.size // 12),) * 2)
            line = Lettering(type_.size)
            line.add("", ink, 0, -len(ink))
            return line, Kind.CLUTTER
        if self._script == "clutter":
            ink = _clutter(rng, type_.size)
            line.add("", ink, 0, -len(ink))
            return line, Kind.CLUTTER
        if self._script == "foreign":
            return line, self._add_foreign(rng, line)
        capitals = medium.capitals * (0.2 if "handwriting" in type_.face.path else 1)
        text = writing.line(rng, self._written, rng.randint(1, medium.longest), capitals)
        if self._script == "meters":
            set_reading(rng, line, type_, type_.setting(corpus.filled(rng, rng.choice(_READINGS))))
            return line, Kind.UPRIGHT
        if self._written == "latin" and rng.random() < 0.04:
            text = corpus.lone_character(rng)
        elif (
            self._script == "latin"
            and type_.monospaced
            and rng.random() < _CODE_SHARES.get(self._medium, 0)
        ):
            text = writing.code(rng, medium.longest)
        elif self._script == "latin" and rng.random() < 0.012:
            set_in_boxes(
                rng,
                line,
                type_,
                type_.setting(corpus.filled(rng, rng.choice(("####", "######", "@@#@#")))),
            )
            return line, Kind.UPRIGHT
        if self._script != "columns":
            if self._inline:
                set_mixed(rng, line, type_, self._inline, type_.setting(text))
            else:
                set_line(rng, line, type_, type_.setting(text), medium.looseness)
            return line, Kind.UPRIGHT
        if self._written == "latin":
            text = rng.choice((writing.word(rng, "en").upper(), corpus.lone_character(rng)))
        lying = rng.random() < 0.6
        set_column(rng, line, type_, type_.setting(text), lying)
        return line, Kind.STACKED if lying else Kind.UPRIGHT

    def _add_foreign(self, rng: Random, line: Lettering) -> Kind:
        language, size = (
            rng.choice((*_LEFTWARDS, "hi", "hi", "bn", "ta", "th", "th", "", "", "")),
            line.size,
        )
        letters = grounds.span(rng.choice(_FOREIGN_LETTERS))
        words = [_foreign_word(rng, language, letters) for _ in range(rng.randint(1, 4))]
        if options := faces.faces_with(words[0][0]):
            style = typeset.Style(language, _few(tuple(options[:60]))[rng.randrange(12)], size)
            for word in typeset.set_words(style, words).words:
                line.add_space(size * rng.uniform(0.25, 0.5))
                line.add_foreign(word)
                if rng.random() < 0.15 and (
                    own := self._type.setting(writing.line(rng, "latin", 3, 0.2))
                ):
                    line.add_space(size * rng.uniform(0.25, 0.5))
                    set_line(rng, line, self._type, own, 0)
        return Kind.FOREIGN_LEFTWARDS if language in _LEFTWARDS else Kind.FOREIGN

    def _finish(self, rng: Random, line: Lettering, kind: Kind) -> Strip:
        ink, left, top = line.inked()
        if self._medium == "street" and kind == Kind.UPRIGHT and rng.random() < 0.3:
            ink, rise = looks.bent(rng, ink, line.size)
            top -= rise
        size, (height, width), rim = line.size, ink.shape, round(0.55 * line.size) + 2
        sheet = np.zeros((height + 2 * rim, width + 2 * rim), np.uint8)
        sheet[rim:-rim, rim:-rim] = ink
        baseline = rim - top
        if kind != Kind.CLUTTER:
            _surround(rng, sheet, self._neighbour, rim, baseline, size, self._medium)
            self._neighbour = ink
        if self._medium == "street":
            image = looks.in_street(rng, sheet, size, self._backdrops, 15 if self._wide else 9)
        else:
            look = _LOOKS[self._medium]
            image = look(rng, sheet, size * 3 // 4 if self._wide and size > 20 else size)

        pad, high, low = size * rng.uniform(0.02, 0.13), float(rim), float(rim + height)
        if rng.random() < 0.2 or (height < 0.45 * size and kind != Kind.CLUTTER):
            high, low = (
                min(high, baseline - 0.72 * size),
                max(low, baseline + rng.choice((0, 0.2)) * size),
            )
        bends = 3 if self._medium == "street" and rng.random() < 0.3 and width > 3 * size else 2
        xs = np.linspace(rim - pad, rim + width + pad, bends)
        box = np.array([[x, high - pad] for x in xs] + [[x, low + pad] for x in xs[::-1]])
        zoom = np.divide(image.shape[1::-1], sheet.shape[::-1])
        ribbon = loosened(rng, box * zoom, MEDIA[self._medium].jitter)
        if self._medium == "screen" and width < 7 * size and rng.random() < SNIPS:
            near, far = np.rint(np.array([[rim, rim], [rim + width, rim + height]]) * zoom)
            (x0, y0), (x1, y1) = near.astype(int), np.maximum(far, near + 1).astype(int)
            ribbon = np.clip(box * zoom, near, far)
            pixels = cut_strip(image[y0:y1, x0:x1], (ribbon - near).astype(np.float32))
        else:
            pixels = cut_strip(image, ribbon)
        # The margins are as in native/reading/strip.cpp, nearly enough.
        start, end = (ribbon[0, 0] + ribbon[-1, 0]) / 2, ribbon[bends - 1 : bends + 1, 0].mean()
        margin = max(0.15 * (ribbon[-1, 1] - ribbon[0, 1]), 2)

        def columns(xs: Sequence[float]) -> np.ndarray:
            along = (np.add(xs, rim - left) * zoom[0] - start + margin) / (end - start + 2 * margin)
            return along * pixels.shape[1]

        strip = Strip(pixels, line.text, kind, columns(line.centres))
        if kind == Kind.STACKED:
            return replace(strip, text=STACKED_MARK * len(line.text))
        if line.foreign and len(line.text.strip()):
            spans = tuple((a, b, kind) for a, b in map(columns, line.foreign))
            return replace(strip, kind=Kind.UPRIGHT, foreign=spans)
        return strip


@cache
def _few(options: tuple[fonts.Face, ...]) -> list[fonts.Face]:
    return Random(0).choices(options, k=12)


def _foreign_word(rng: Random, language: str, letters: str) -> str:
    if not language:
        return "".join(rng.choices(letters, k=rng.randint(2, 7)))
    while True:  # word lists hold some Latin and digits too
        word = corpus.token(rng, "th", 6) if language == "th" else writing.word(rng, language)
        if len(word) > 1 and min(word) > "\u0530" and unicodedata.category(word[0]) == "Lo":
            return word


@cache
def _pictograms(face: fonts.Face) -> list[str]:
    return sorted(c for c in fonts.characters(face) if unicodedata.category(c) == "Co")


def _clutter(rng: Random, size: int) -> np.ndarray:
    chance = rng.random()
    if chance < 0.7 and (sets := fonts.families("icons")):
        face = rng.choice(sets)[0]
        ink = type_of(face, SIZE)[rng.choice(_pictograms(face))].ink
        if rng.random() < 0.5:  # an outline, as desktops now draw them
            ink = cv2.morphologyEx(np.pad(ink, 1), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        return looks.scaled(np.pad(ink, 1), size / SIZE)
    if chance < 0.78:  # a QR code, or a piece of one
        rows = rng.randint(3, 25)
        shape = rows, round(rows * rng.uniform(1, 5))
        modules = np.random.default_rng(rng.getrandbits(32)).integers(2, size=shape, dtype=np.uint8)
        return cv2.resize(
            255 * modules.repeat(4, 0).repeat(4, 1),
            (size * shape[1] // rows, size),
            interpolation=cv2.INTER_AREA,
        )
    sheet = decoys.decoy(rng, max(size, 24), size * rng.uniform(2, 6)).ink
    left, top, width, height = cv2.boundingRect(sheet)
    return sheet[top : top + min(max(height, 4), 2 * size), left : left + max(width, 4)]


def _surround(
    rng: Random,
    sheet: np.ndarray,
    other: np.ndarray,
    rim: int,
    baseline: int,
    size: int,
    medium: str,
) -> None:
    """Adds what shows at a strip's edges: other lines, rules, borders and specks."""
    height, width = sheet.shape
    other = other[:, rng.randrange(1 + other.shape[1] // 3) :][:, :width]
    for upper in (True, False):
        if rng.random() < 0.4 and (room := rim - round(size * rng.uniform(0.03, 0.4))) > 0:
            piece = other[-room:] if upper else other[:room]
            top = room - len(piece) if upper else height - room
            left = rng.randint(0, width - piece.shape[1])
            sheet[top : top + len(piece), left : left + piece.shape[1]] = piece
    if medium == "street" and rng.random() < 0.15:  # the next word, or the one before
        piece = other[: height - rim, : rim - round(size * rng.uniform(0.2, 0.4))]
        side = sheet if rng.random() < 0.5 else sheet[:, ::-1]
        side[rim : rim + len(piece), : piece.shape[1]] = piece[:, ::-1]
    weight, shade = max(1, round(size * rng.uniform(0.02, 0.08))), (rng.choice((255, 255, 110)),)
    chance = rng.random()
    if chance < (0.08 if medium == "street" else 0.16):  # an underline, or a form's rule
        y = baseline + size * rng.uniform(0.0 if medium == "paper" else 0.07, 0.28)
        ends = [(x, round(y + rng.gauss(0, 0.03 * size) * (medium == "paper"))) for x in (0, width)]
        rule = cv2.line(np.zeros_like(sheet), ends[0], ends[1], shade, weight)
        if rng.random() < 0.25:  # dotted or dashed
            rule[:, np.arange(width) // (weight * rng.choice((1, 1, 3))) % 2 == 0] = 0
        np.maximum(sheet, rule, out=sheet)
    elif chance < 0.24:  # a cell, a button or a plate
        gaps = [round(rim - size * rng.uniform(0.12, 0.7)) for _ in "ltrb"]
        cv2.rectangle(sheet, (gaps[0], gaps[1]), (width - gaps[2], height - gaps[3]), shade, weight)
    if medium == "paper" and rng.random() < 0.15:
        for _ in range(rng.randint(1, 2 + width // 25)):
            cv2.circle(
                sheet, (rng.randrange(width), rng.randrange(height)), rng.randint(0, 1), shade, -1
            )
    if medium == "street" and rng.random() < 0.06:  # a wire or a twig
        cv2.line(sheet, (rng.randrange(width), 0), (rng.randrange(width), height), shade, 1)
