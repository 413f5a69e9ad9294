"""Training a reader, or a compass: a small network that learns only the kinds of strip."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F
from torch.utils.data import DataLoader, IterableDataset

from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.images import load_image
from gtd_sdk.reading.look_alikes import TO_SHAPES
from gtd_sdk.reading.outputs import CELL, FRAMES, Kind
from gtd_training.reader import looks, writing
from gtd_training.reader.characters import groups_with
from gtd_training.reader.loss import MemberLoss, aligned_loss, imitation_loss
from gtd_training.reader.network import ReaderNetwork
from gtd_training.reader.real import Cuttings, read_cuttings
from gtd_training.reader.rendered import Renderer
from gtd_training.reader.sheets import Labeller, Sheets
from gtd_training.reader.strips import Strip
from gtd_training.reader.web_fonts import web_faces
from gtd_training.recipe import Phase, Recipe
from gtd_training.synthesis import grounds
from gtd_training.tasks import PIXEL_MEAN, PIXEL_SCALE

KIND_WEIGHT = 0.15  # of a cell, against a character
BACKDROPS = 300
VALIDATION_WIDTH = 4096


def groups_of(recipe: Recipe) -> tuple[str, ...]:
    return groups_with(recipe.reader.characters) if recipe.network == "reader" else ()


def reader_network(recipe: Recipe) -> ReaderNetwork:
    return ReaderNetwork(recipe.reader.shape, groups_of(recipe), recipe.reader.expert)


def _room(strip: Strip, unit: int) -> int:
    return -(-strip.pixels.shape[1] // unit) * unit


def _drawn(source: Cuttings | Renderer, rng: Random, tries: int = 20) -> Strip:
    """Among millions of lines, a few meet a glyph that FreeType refuses or shrink to nothing."""
    for _ in range(tries - 1):
        with suppress(OSError, ValueError, IndexError, cv2.error):
            return source.draw(rng)
    return source.draw(rng)


class Strips(IterableDataset):
    """Endless sheets. Each source gets its share of the columns."""

    def __init__(self, course: "ReaderCourse", phase: Phase) -> None:
        self._course, self._phase = course, phase

    def __iter__(self) -> Iterator[Sheets]:
        rng, width = Random(torch.initial_seed()), self._phase.crop  # differs between workers
        sources, shares = zip(*self._course.sources, strict=True)
        used = [0.0] * len(sources)
        waiting: Row = []
        while True:
            rows = []
            for _ in range(self._phase.batch):
                while sum(room for _, room in waiting) < 1.4 * width:
                    index = min(range(len(used)), key=used.__getitem__)
                    strip = self._perhaps_turned(rng, _drawn(sources[index], rng))
                    # The SDK pads to whole blocks. Mostly less will do, which saves work.
                    room = _room(strip, BLOCK if rng.random() < 0.3 else CELL)
                    used[index] += room / shares[index]
                    waiting += [(strip, room)] * (room < width)
                row, waiting = _filled(waiting, width)
                rows.append(row)
            yield self._course.labeller.lay_out(rows, width)

    def _perhaps_turned(self, rng: Random, strip: Strip) -> Strip:
        turnable = strip.kind in (Kind.UPRIGHT, Kind.STACKED) and not strip.foreign
        chance = self._course.recipe.reader.turned if strip.kind == Kind.UPRIGHT else 0.3
        # A lone sign can look the same either way up, and is mostly upright.
        if turnable and rng.random() < chance * min(1, len(strip.text or "") / 3):
            return strip.turned()
        return strip


Row = list[tuple[Strip, int]]


def _filled(waiting: Row, width: int) -> tuple[Row, Row]:
    """Those that fit in one sheet, and the rest."""
    parts: tuple[Row, Row] = ([], [])
    for strip, room in waiting:
        parts[room > width].append((strip, room))
        width -= (room + CELL) * (room <= width)
    return parts


class ReaderCourse:
    def __init__(self, recipe: Recipe, data: Path, out: Path) -> None:
        self.recipe, self.network, self.groups = recipe, reader_network(recipe), groups_of(recipe)
        self.labeller, self._forward = Labeller(self.groups), self.network.forward
        self._members = MemberLoss(self.groups, self.labeller.starts_of_parts)
        self.sources: list[tuple[Cuttings | Renderer, float]] = []
        self.validation: dict[str, list[Strip]] = {}
        count = recipe.validation_crops
        for source in recipe.sources:
            labels = data / source.folder / (source.lines or source.words or "")
            training, validation = (
                [
                    c
                    for c in part
                    if source.foreign
                    or (c.text and (not self.groups or self.labeller.knows(c.text)))
                ]
                for part in read_cuttings(labels, out / "cuttings" / f"{source.folder}.pickle")
            )
            if not training:
                raise ValueError(
                    f"{labels} has no line to train on; add its characters to the recipe's"
                )
            cuttings = Cuttings(training, source.any_case, source.foreign)
            self.sources.append((cuttings, source.share))
            chosen = Random(0).sample(validation, min(count, len(validation)))
            self.validation[source.folder] = list(map(cuttings.plain, chosen))
        backdrops = self._backdrops(data)
        web = web_faces(data / recipe.reader.fonts) if recipe.reader.fonts else None
        if recipe.reader.rendered:
            writing.keep_texts(out / "texts.json")
        for rendering in recipe.reader.rendered:
            script, media, rng = rendering.script, rendering.media, Random(0)
            self.sources.append((Renderer(script, media, backdrops, False, web), rendering.share))
            held_out = Renderer(script, media, backdrops, True)
            name = " ".join((script, *media) if len(media) == 1 else (script,))
            self.validation[name] = [held_out.draw(rng) for _ in range(count // 2)]

    def batches(self, phase: Phase, workers: int) -> Iterator[list[Tensor]]:
        return iter(DataLoader(Strips(self, phase), None, num_workers=workers, in_order=False))

    def inputs(self, batch: Sequence[Tensor]) -> Tensor:
        pixels = (batch[0][..., None].float() - PIXEL_MEAN) * PIXEL_SCALE
        return pixels.permute(0, 3, 1, 2)

    def prepare(self, batch: list[Tensor]) -> list[Tensor]:
        return batch

    def compile(self) -> None:
        self._forward = torch.compile(self.network.forward, dynamic=False)

    def loss(self, batch: list[Tensor]) -> Tensor:
        """The mean of the reader's and the expert's."""
        sheets = Sheets(*batch)
        kinds, groups, features = self._outputs(sheets, self._forward)
        wanted = sheets.kinds.repeat(len(kinds))
        loss = F.cross_entropy(kinds.flatten(0, 1).float(), wanted, label_smoothing=0.002)
        if not len(sheets.frames):
            return loss
        log_chances = groups.float().log_softmax(2)
        total, frames, better = aligned_loss(log_chances, sheets)
        total = total + self._members(features, frames, sheets, self.network.characters())
        total = total + imitation_loss(log_chances, better, sheets)
        total = total + KIND_WEIGHT * len(wanted) * loss
        return total / (len(kinds) * max(len(sheets.targets), 1))

    def validate(self) -> dict[str, float]:
        """The share of exact words or, where there are none, of strips of the right kind."""
        figures = {}
        for name, strips in self.validation.items():
            by_network = zip(*self.read(strips), strict=True)
            for prefix, readings in zip(("", "expert "), by_network, strict=False):
                right = [
                    _share_right(strip, text, kind) if self.groups else (kind == strip.kind, 1)
                    for strip, (text, kind) in zip(strips, readings, strict=True)
                ]
                parts, wholes = zip(*right, strict=True)
                figures[prefix + name] = sum(parts) / max(sum(wholes), 1)
        return figures

    def read(self, strips: Sequence[Strip]) -> Iterator[list[tuple[str, Kind]]]:
        """For each strip, what each network makes of it."""
        device = self.network.head.weight.device
        vectors = self.network.characters().float().cpu().numpy()
        waiting = [(replace(strip, text=None), _room(strip, BLOCK)) for strip in strips]
        while waiting:
            ends = np.cumsum([room + CELL for _, room in waiting])
            count = max(1, int(np.searchsorted(ends, VALIDATION_WIDTH)))
            row, waiting = waiting[:count], waiting[count:]
            sheets = self.labeller.lay_out([row], max(VALIDATION_WIDTH, row[0][1]))
            outputs = self._outputs(Sheets(*(part.to(device) for part in sheets)), self.network)
            kinds, groups, features = (part.float().cpu() for part in outputs)
            cell = 0
            for strip, room in row:
                own = kinds[:, cell : cell + strip.pixels.shape[1] // CELL].softmax(2).mean(1)
                frames = groups[:, cell * FRAMES : (cell + room // CELL) * FRAMES].numpy()
                yield [
                    (self._spelt(logits, cells[cell:].numpy(), vectors), Kind(int(kind.argmax())))
                    for logits, cells, kind in zip(frames, features, own, strict=True)
                ]
                cell += room // CELL + 1

    def _spelt(self, logits: np.ndarray, features: np.ndarray, vectors: np.ndarray) -> str:
        text, frame = "", 0
        for group, run in groupby(logits.argmax(1).tolist() if self.groups else []):
            members = self.groups[group]
            if len(members) > 1:
                own = vectors[self.labeller.position_of[members[0]] :][: len(members)]
                members = members[(own[:, :-1] @ features[frame // FRAMES] + own[:, -1]).argmax()]
            text, frame = text + members, frame + len(list(run))
        return text

    def _outputs(self, sheets: Sheets, forward: Callable[..., Tensor]) -> tuple[Tensor, ...]:
        """Kinds and features by (network, cell), and groups by (network, frame)."""
        cells = forward(self.inputs(sheets), sheets.gaps).permute(0, 2, 3, 1)
        cells = cells.reshape(-1, sheets.gaps.numel(), cells.shape[-1])
        kinds, groups, features = cells.split(self.network.parts, 2)
        return (
            kinds,
            groups.reshape(len(cells), FRAMES * cells.shape[1], len(self.groups)),
            features,
        )

    def _backdrops(self, data: Path) -> list[np.ndarray]:
        rng, folder = Random(0), self.recipe.reader.backgrounds
        files = sorted((data / folder).rglob("*")) if folder else []
        paths = [path for path in files if path.suffix in (".jpg", ".webp")][:BACKDROPS]
        photos = [looks.scaled(image, 700 / image.shape[1]) for image in map(load_image, paths)]
        return photos + [grounds.pattern(rng, 700, 200) for _ in range(1 + len(photos) // 3)]


def _share_right(strip: Strip, text: str, kind: Kind) -> tuple[int, int]:
    if not strip.text or not strip.text.strip():
        return kind == strip.kind, 1
    wanted = strip.text.translate(TO_SHAPES)
    if strip.any_case:
        wanted, text = wanted.upper(), text.upper()
    tokens = list if max(wanted) > "\u3000" else str.split
    found = tokens(text)
    return sum(token in found for token in tokens(wanted)), len(tokens(wanted))
