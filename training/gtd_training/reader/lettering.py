"""Sets a line glyph by glyph, from a cache: five times as fast as shaping it, and each
character's place is known."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from gtd_training.reader.characters import known_part
from gtd_training.synthesis import fonts
from gtd_training.synthesis.fonts import Face
from gtd_training.synthesis.typeset import Word

_LIGATURES = {"ffi": "ﬃ", "ff": "ﬀ", "fi": "ﬁ", "fl": "ﬂ"}
_PIECES = re.compile("|".join([*_LIGATURES, "."]))
_LATIN_OR_NOT = re.compile("[!-~]+|[^!-~]+")
_KERNED = frozenset("AFLPTVWYrfvwyГТУ")
_TURNED_IN_COLUMNS, _RAISED_IN_COLUMNS = "ー「」『』（）()【】《》〈〉…～—-", "、。，"


class Glyph(NamedTuple):
    ink: np.ndarray
    left: int
    top: int  # from the baseline, negative upwards
    advance: float


class Type:
    """One face at one size."""

    def __init__(self, face: Face, size: int) -> None:
        self.face, self.size, self.known = face, size, fonts.characters(face)
        self._glyphs: dict[str, Glyph] = {}
        self._kerning: dict[str, float] = {}
        self.monospaced = face.covers("im") and self["i"].advance == self["m"].advance
        #: Whether its small letters are capitals.
        self.capitals_only = face.covers("ab") and self["a"].top <= 0.9 * self["b"].top

    def __getitem__(self, character: str) -> Glyph:
        if (glyph := self._glyphs.get(character)) is None:
            font = fonts.load(self.face, self.size)
            mask, (left, top) = font.getmask2(character, "L", anchor="ls")
            ink = np.frombuffer(bytes(mask), np.uint8).reshape(mask.size[::-1])
            rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
            if len(rows):
                ink = ink[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
                left, top = left + int(columns[0]), top + int(rows[0])
            glyph = Glyph(ink if len(rows) else ink[:0, :0], left, top, font.getlength(character))
            self._glyphs[character] = glyph
        return glyph

    def kerning(self, pair: str) -> float:
        if pair not in self._kerning:
            apart = sum(self[character].advance for character in pair)
            self._kerning[pair] = min(fonts.load(self.face, self.size).getlength(pair) - apart, 0)
        return self._kerning[pair]

    def setting(self, text: str) -> str:
        """The part of the text that it can set and a reader can learn."""
        text = known_part(text.upper() if self.capitals_only else text)
        kept = (c for c in text if c == " " or (c in self.known and self[c].ink.size))
        return " ".join("".join(kept).split())


type_of = lru_cache(maxsize=12_000)(Type)


@dataclass
class Lettering:
    """Pieces of ink along a baseline, and what they say."""

    size: int
    text: str = ""
    centres: list[float] = field(default_factory=list)  # of each character
    pieces: list[tuple[np.ndarray, int, int]] = field(default_factory=list)  # ink, left, top
    foreign: list[tuple[float, float]] = field(default_factory=list)  # from and to
    pen: float = 0

    def add(self, text: str, ink: np.ndarray, left: float, top: int) -> None:
        if self.text.endswith(" "):  # a space is in the middle of the gap that shows
            before, start, _ = self.pieces[-1]
            self.centres[-1] = (start + before.shape[1] + left) / 2
        self.pieces.append((ink, round(left), top))
        self.text += text
        self.centres += [left + ink.shape[1] * (i + 0.5) / len(text) for i in range(len(text))]

    def add_space(self, width: float) -> None:
        if self.pieces:
            self.text += " "
            self.centres.append(self.pen)
            self.pen += width

    def add_foreign(self, word: Word) -> None:
        self.add("", word.ink, self.pen, word.top)
        self.foreign.append((self.pen, self.pen + word.ink.shape[1]))
        self.pen += word.ink.shape[1]

    def inked(self) -> tuple[np.ndarray, int, int]:
        """All the ink, with the left and the top of it."""
        left, top = min(x for _, x, _ in self.pieces), min(y for _, _, y in self.pieces)
        width = max(x + ink.shape[1] for ink, x, _ in self.pieces) - left
        height = max(y + len(ink) for ink, _, y in self.pieces) - top
        whole = np.zeros((height, width), np.uint8)
        for ink, x, y in self.pieces:
            area = whole[y - top : y - top + len(ink), x - left : x - left + ink.shape[1]]
            np.maximum(area, ink, out=area)
        return whole, left, top


def set_line(rng: Random, line: Lettering, type_: Type, text: str, looseness: float) -> None:
    """Adds the text. `looseness` is the chance of wide tracking and of an uneven baseline."""
    size, plain = type_.size, not type_.monospaced
    tracking = rng.gauss(0, 0.015) * size * (size > 20)
    if rng.random() < looseness:
        tracking = size * rng.choice(
            (rng.uniform(-0.06, 0), rng.uniform(0, 0.15), rng.uniform(0, 0.45))
        )
    wobble = size * rng.uniform(0, 0.025) * (rng.random() < looseness)
    space = max(type_[" "].advance, 0.22 * size) * rng.uniform(0.87, 1.15) + 1.7 * max(tracking, 0)
    space += size * rng.choice((0, 0, 0, 0, rng.uniform(0, 0.3), rng.uniform(0, 0.9)))
    joins = (
        plain and abs(tracking) < 0.02 * size and type_.face.covers("ﬁﬂﬀﬃ") and rng.random() < 0.6
    )
    before = ""
    for piece in _PIECES.findall(text) if joins else text:
        if piece == " ":
            line.add_space(space)
        else:
            glyph = type_[_LIGATURES.get(piece, piece)]
            if plain and before in _KERNED and size > 20:
                line.pen += type_.kerning(before + piece[0])
            left, top = line.pen + glyph.left, glyph.top
            if wobble:
                left, top = left + rng.gauss(0, wobble), top + round(rng.gauss(0, wobble))
            line.add(piece, glyph.ink, left, top)
            line.pen += glyph.advance + tracking
        before = piece


def set_mixed(rng: Random, line: Lettering, type_: Type, latin: Type, text: str) -> None:
    """With some runs in another face, as code in prose is, or Latin among ideographs."""
    share = 0.3 if max(text, default="") < "\u3000" else 1
    for run in _LATIN_OR_NOT.findall(text):
        borrows = rng.random() < share and run.isascii() and latin.setting(run) == run
        set_line(rng, line, latin if borrows else type_, run, 0)


def set_reading(rng: Random, line: Lettering, type_: Type, text: str) -> None:
    """A meter's digits are evenly spaced, and its point may have room of its own."""
    tracking, room = (
        type_.size * rng.uniform(0, most) * (rng.random() < 0.6) for most in (0.2, 0.12)
    )
    for character in text:
        glyph, around = type_[character], room * (character == ".")
        line.add(character, glyph.ink, line.pen + around + glyph.left, glyph.top)
        line.pen += glyph.advance + 2 * around + tracking * (character != ".")


def set_in_boxes(rng: Random, line: Lettering, type_: Type, text: str) -> None:
    """One character to a box, as for a one-time code or on a form."""
    size = type_.size
    width, height = round(size * rng.uniform(1, 1.8)), round(size * rng.uniform(1.1, 1.4))
    box, gap = np.zeros((height, width), np.uint8), rng.choice((0, rng.uniform(0.1, 0.5) * size))
    box[:, : 1 + size // 25] = box[:, -1 - size // 25 :] = rng.choice((80, 140, 255))
    for index, character in enumerate(text):
        glyph = type_[character]
        line.add(character, glyph.ink, line.pen + (width - glyph.ink.shape[1]) / 2, glyph.top)
        if index or rng.random() < 0.5:
            line.add("", box[:, : width // 2], line.pen, round(-0.36 * size - height / 2))
        if index + 1 < len(text) or rng.random() < 0.5:
            line.add(
                "", box[:, width // 2 :], line.pen + width // 2, round(-0.36 * size - height / 2)
            )
        line.pen += width + gap


def set_column(rng: Random, line: Lettering, type_: Type, text: str, lying: bool) -> None:
    """Adds characters that stand one under the other: as their strip shows them if `lying`, and
    otherwise as the SDK sets them side by side for a second look."""
    size = type_.size
    pitch = size * rng.choice((1, 1, rng.uniform(0.95, 1.5)))
    if text.isascii():
        pitch = size * rng.uniform(0.8, 1.75)
    lead = rng.uniform(0.95, 1.25) * size
    for character in text.replace(" ", ""):
        ink, across, down = type_[character].ink, 0.0, 0.0
        if character in _TURNED_IN_COLUMNS:
            ink = np.rot90(ink, -1)
        elif character in _RAISED_IN_COLUMNS:
            across, down = 0.3 * size, -0.3 * size
        elif character in "ぁぃぅぇぉっゃゅょァィゥェォッャュョ":
            across, down = 0.1 * size, -0.05 * size
        if lying:
            ink, across, down = np.rot90(ink), down, -across
        else:
            down += rng.gauss(0, 0.03 * size)
        left = line.pen + across - ink.shape[1] / 2
        line.add(character, ink, left, round(down - 0.36 * size - len(ink) / 2))
        line.pen += pitch if lying else lead
