"""Lays strips end to end in sheets, as the SDK does, with their labels as flat arrays."""

import string
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from gtd_sdk.reading.look_alikes import TO_SHAPES
from gtd_sdk.reading.outputs import CELL, FRAME
from gtd_training.reader.strips import Strip

NEUTRAL = 128
UNLABELLED = -100
# A character may be given this many frames from its centre. Further off it costs `STRAY` nats,
# which spares CTC its slow start and tells the SDK where each character is.
LEEWAY, STRAY = 1, 4.0


class Sheets(NamedTuple):
    """Frames and cells are counted through all sheets. Lines are the strips that have a text."""

    pixels: Tensor  # (sheets, 32, width)
    gaps: Tensor  # (sheets, cells)
    kinds: Tensor  # (cells,)
    starts: Tensor  # (lines,): the first frame
    frames: Tensor  # (lines,): how many
    lengths: Tensor  # (lines,): in characters
    choices: Tensor  # (lines, choices, 2): the groups in a line, blank first, and their other case
    targets: Tensor  # (characters,): positions among their line's choices
    strays: Tensor  # (frames of lines, choices): whether the choice is far from its place
    # For the small groups, for Hangul and for ideographs: (2, characters that are to be told from
    # others of their group), with the position among `targets` and that in the alphabet.
    letters: Tensor
    syllables: Tensor
    ideographs: Tensor


class Labeller:
    def __init__(self, groups: Sequence[str]) -> None:
        self.group_of = {c: group for group, members in enumerate(groups) for c in members}
        self.position_of = {c: position for position, c in enumerate("".join(groups))}
        self._alone = {members for members in groups if len(members) == 1}
        self.starts_of_parts = [0, *(len("".join(groups[:end])) for end in (-2, -1))]

    def knows(self, text: str) -> bool:
        return all(character in self.group_of for character in text.translate(TO_SHAPES))

    def lay_out(self, rows: Sequence[Sequence[tuple[Strip, int]]], width: int) -> Sheets:
        """Each row lists its strips with the columns that each takes. A cell lies between them."""
        pixels = np.full((len(rows), 32, width), NEUTRAL, np.uint8)
        gaps = np.ones((len(rows), width // CELL), bool)
        kinds = np.full(gaps.shape, UNLABELLED)
        lines: list[tuple[Strip, int, int]] = []
        for index, row in enumerate(rows):
            left = 0
            for strip, room in row:
                pixels[index, :, left : left + strip.pixels.shape[1]] = strip.pixels
                gaps[index, left // CELL : (left + room) // CELL] = False
                own = kinds[index, left // CELL : (left + strip.pixels.shape[1]) // CELL]
                own[:] = strip.kind
                for start, end, kind in strip.foreign:
                    own[max(round(start / CELL), 0) : round(end / CELL)] = kind
                if strip.text is not None and self.group_of:
                    lines.append((strip, (index * width + left) // FRAME, room // FRAME))
                left += room + CELL
        arrays = pixels, gaps, kinds.ravel(), *self._labels(lines)
        return Sheets(*map(torch.from_numpy, arrays))

    def _labels(self, lines: list[tuple[Strip, int, int]]) -> tuple[np.ndarray, ...]:
        texts = [(strip.text or "").translate(TO_SHAPES) for strip, _, _ in lines]
        starts, frames = (np.array([line[part] for line in lines], np.int64) for part in (1, 2))
        most = 1 + max((len(set(text)) for text in texts), default=0)
        choices = np.zeros((len(lines), most, 2), np.int64)
        strays = np.zeros((frames.sum(), most), bool)
        targets: list[int] = []
        characters: list[int] = []
        for (strip, _, count), text, own, end in zip(
            lines, texts, choices, frames.cumsum(), strict=True
        ):
            pairs = [(self.group_of[c],) * 2 for c in text]
            if strip.any_case:
                pairs = [
                    (self.group_of[c], self.group_of.get(c.swapcase(), self.group_of[c]))
                    for c in text
                ]
            places = {pair: place for place, pair in enumerate(dict.fromkeys([(0, 0), *pairs]))}
            own[: len(places)] = list(places)
            chosen = [places[pair] for pair in pairs]
            targets += chosen
            # People who transcribe seldom keep the kind of a quote or a dash.
            loose = string.punctuation if strip.centres is None else ""
            characters += [
                UNLABELLED
                if strip.any_case or c in loose or c in self._alone
                else self.position_of[c]
                for c in text
            ]
            if strip.centres is not None and text:
                part = strays[end - count : end]
                part[:, 1:] = True
                near = (strip.centres // FRAME).astype(int) + np.arange(-LEEWAY, LEEWAY + 1)[
                    :, None
                ]
                part[near.clip(0, count - 1), chosen] = False
        lengths = np.array([len(text) for text in texts], np.int64)
        members = np.array([range(len(characters)), characters], np.int64)
        parts = np.searchsorted(self.starts_of_parts, members[1], "right")
        told = (members[:, parts == part] for part in (1, 2, 3))
        return starts, frames, lengths, choices, np.array(targets, np.int64), strays, *told
