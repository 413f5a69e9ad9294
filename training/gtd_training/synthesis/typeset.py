"""Shape words, join them into runs, and set runs on a sheet that keeps their labels."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw

from . import corpus, fonts
from .labels import Line, label_line, project

MAX_WORD_GAP = 1.05  # font sizes; a wider gap could be read as the end of the line
MIN_LINE_GAP = 1.9
_VOCABULARY = 130  # shaping is the main cost, so a long text repeats its words


@dataclass(frozen=True)
class Style:
    """Vertical text is set lying on its side; `Sheet.turned` stands it up."""

    script: str
    face: fonts.Face
    size: int
    gap: float = 0.28  # the width of a space, in font sizes
    tracking: float = 0.0
    case: Callable[[str], str] = str
    vertical: bool = False


@dataclass(frozen=True)
class Word:
    text: str
    ink: np.ndarray
    top: int  # from the baseline, negative upwards
    before: float = 0  # the side bearings of its first and last characters
    after: float = 0


@dataclass(frozen=True)
class Run:
    """The words of one line, from left to right."""

    words: list[Word]
    gap: float
    size: int

    @property
    def width(self) -> int:
        return round(self.lefts[-1] + self.words[-1].ink.shape[1]) if self.words else 0

    @cached_property
    def lefts(self) -> list[float]:
        """Where each word's ink starts."""
        steps = (a.ink.shape[1] + a.after + self.gap + b.before for a, b in pairwise(self.words))
        return list(accumulate(steps, initial=0.0))

    @property
    def ascent(self) -> int:
        return max((-word.top for word in self.words), default=0)

    @property
    def descent(self) -> int:
        return max((word.top + len(word.ink) for word in self.words), default=0)

    def justified(self, width: int, widest: float) -> "Run":
        """Spread to the width, unless that takes gaps of more than `widest` pixels."""
        gap = self.gap + (width - self.width) / max(1, len(self.words) - 1)
        return Run(self.words, gap, self.size) if gap <= widest else self


@dataclass
class Sheet:
    ink: np.ndarray
    lines: list[Line] = field(default_factory=list)

    @classmethod
    def blank(cls, width: int, height: int) -> "Sheet":
        return cls(np.zeros((height, width), np.uint8))

    @classmethod
    def around(cls, run: Run) -> "Sheet":
        margin = run.size // 4 + 2
        sheet = cls.blank(run.width + 2 * margin, run.ascent + run.descent + 2 * margin)
        sheet.put(run, margin, margin + run.ascent)
        return sheet

    def draw(self, ink: np.ndarray, left: int, top: int) -> None:
        """As much of the ink as the right and bottom edges leave."""
        target = self.ink[top : top + len(ink), left : left + ink.shape[1]]
        np.maximum(target, ink[: len(target), : target.shape[1]], out=target)

    def paste(self, other: "Sheet", left: int, top: int) -> None:
        """Draw and label the other sheet if all of it fits."""
        if min(top, left, *np.subtract(self.ink.shape, other.ink.shape) - (top, left)) >= 0:
            self.draw(other.ink, left, top)
            self.lines += [line.moved(left, top) for line in other.lines]

    def place(self, words: Sequence[tuple[Word, float]], baseline: float, size: int) -> None:
        """Draw and label one line, each word with its ink's left edge, if all of it fits."""
        (height, width), boxes = self.ink.shape, []
        for word, left in words:
            x, y, (rows, columns) = round(left), round(baseline) + word.top, word.ink.shape
            if min(x, y) < 0 or x + columns > width or y + rows > height:
                return
            boxes.append((word.text, (x, y, x + columns, y + rows)))
        for (word, _), (_, box) in zip(words, boxes, strict=True):
            self.draw(word.ink, *box[:2])
        if boxes:
            self.lines.append(label_line(boxes, size))

    def put(self, run: Run, left: float, baseline: float) -> None:
        places = [(word, left + x) for word, x in zip(run.words, run.lefts, strict=False)]
        self.place(places, baseline, run.size)

    def turned(self) -> "Sheet":
        """A quarter turn clockwise: the first line becomes the rightmost column."""
        turn = project(np.array([[0, -1, len(self.ink)], [1, 0, 0], [0, 0, 1]], np.float64))
        ink = cv2.rotate(self.ink, cv2.ROTATE_90_CLOCKWISE)
        return Sheet(ink, [line.mapped(turn) for line in self.lines])


def choose_style(rng: Random, script: str, size: float, kinds: fonts.Kinds, bold: float) -> Style:
    face = fonts.choose_face(rng, script, kinds, bold)
    gap = rng.uniform(0.5, 0.66) if _monospaced(face) else rng.uniform(0.16, 0.34)
    return Style(script, face, round(size), gap)


def advance(style: Style) -> float:
    """Pixels from one character to the next, in a face of fixed width."""
    return fonts.load(style.face, round(style.size * _enlargement(style.face))).getlength("m")


@cache
def _monospaced(face: fonts.Face) -> bool:
    font = fonts.load(face, 40)
    return face.covers("im") and font.getlength("i") == font.getlength("m")


@cache
def _enlargement(face: fonts.Face) -> float:
    """Some faces, most of them handwriting, fill little of their em square."""
    cap_height = -fonts.load(face, 100).getbbox("H", anchor="ls")[1] if face.covers("H") else 70
    return float(np.clip(cap_height, 64, 78) / cap_height)


@lru_cache(maxsize=1024)
def _shape(text: str, face: fonts.Face, size: int, tracking: float, vertical: bool) -> Word | None:
    font = fonts.load(face, round(size * _enlargement(face)))
    length, breadth = round((len(text) * (1.4 + tracking) + 2) * size), 3 * size
    canvas = Image.new("L", (breadth, length) if vertical else (length, breadth))
    draw, position = ImageDraw.Draw(canvas), float(size)
    for piece in text if tracking else [text]:
        if vertical:
            draw.text((round(1.65 * size), position), piece, 255, font, "mt", direction="ttb")
        else:
            draw.text((round(position), 2 * size), piece, 255, font, "ls")
        if tracking:
            position += (size if vertical else font.getlength(piece)) + tracking * size
    if vertical:
        canvas = canvas.transpose(Image.Transpose.ROTATE_90)
    if not (box := canvas.getbbox()):
        return None
    baseline = round(1.7 * size) if vertical else 2 * size
    bearings = (0.0, 0.0)
    if not (vertical or tracking):
        bearings = box[0] - size, size + font.getlength(text) - box[2]
    before, after = (min(max(0, bearing), 0.25 * size) for bearing in bearings)
    return Word(text, np.asarray(canvas.crop(box)), box[1] - baseline, before, after)


def set_words(style: Style, texts: Iterable[str], width: float = np.inf) -> Run:
    """As many of the words as fit the width, less the characters that the face lacks."""
    words, gap, used = [], style.gap * style.size, 0.0
    known = fonts.characters(style.face)
    for wanted in texts:
        text = "".join(character for character in style.case(wanted) if character in known)
        word = _shape(text, style.face, style.size, style.tracking, style.vertical)
        if word is None:
            continue
        used += word.before + word.ink.shape[1] + word.after + gap
        if used - gap > width:
            break
        words.append(word)
    return Run(words[::-1] if style.script == "ar" else words, gap, style.size)


@dataclass
class Prose:
    """An endless supply of lines in one style."""

    rng: Random
    style: Style
    vocabulary: list[str] = field(default_factory=list)

    def line(self, width: float) -> Run:
        style = self.style
        if style.script in corpus.UNSPACED:
            return self._unspaced_line(width)
        texts = (self.token() for _ in range(int(width / style.size / 1.8) + 1))
        return set_words(style, texts, width)

    def token(self) -> str:
        if self.rng.random() < len(self.vocabulary) / _VOCABULARY:
            return self.rng.choice(self.vocabulary)
        self.vocabulary.append(corpus.token(self.rng, self.style.script))
        return self.vocabulary[-1]

    def _unspaced_line(self, width: float) -> Run:
        rng, style = self.rng, self.style
        pitch = (0.55 if style.script == "th" else 1.02 * _enlargement(style.face)) + style.tracking
        length = int(width / style.size / pitch)
        lengths = [length]
        if length > 8 and rng.random() < (0.7 if style.script == "th" else 0.15):
            first = rng.randint(3, length - 4)
            lengths = [first, length - first - 1]
        return set_words(style, [corpus.token(rng, style.script, n) for n in lengths], width)
