"""The native parts of gtd_sdk."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np

from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.network.lowering.program import Layer

Arrays = tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]  # the fields of Shapes
Text = tuple[Arrays, Arrays, np.ndarray]  # and of TextShapes
Pair = tuple[float, float]
T = TypeVar("T")

def grow_kernels(
    maps: np.ndarray,
    blocks: np.ndarray,
    depths: np.ndarray,
    cut: int,
    least_scores: tuple[float, float],
    stride: float,
    text_share: float,
    pool: ThreadPool | None,
) -> tuple[Arrays, Arrays]: ...
def look_closer(
    image: np.ndarray,
    maps: np.ndarray,
    blocks: np.ndarray,
    settings: object,
    thinnest: float,
    depths: np.ndarray,
    cut: int,
    text_share: float,
    detect: Callable[[np.ndarray, np.ndarray], np.ndarray],
    pool: ThreadPool | None,
) -> None: ...
def find_regions(
    maps: np.ndarray, blocks: np.ndarray, cut: int, dilate: bool, /
) -> tuple[np.ndarray, np.ndarray]: ...
def means_under(maps: np.ndarray, blocks: np.ndarray, quads: np.ndarray, /) -> np.ndarray: ...
def merge_rotated_boxes(
    maps: np.ndarray,
    blocks: np.ndarray,
    cut: float,
    least_score: float,
    agreement: float,
    overlap: float,
    stride: float,
) -> Arrays: ...
def join_slices(
    maps: np.ndarray,
    blocks: np.ndarray,
    anchors: Sequence[float],
    cut: float,
    least_score: float,
    stride: float,
    reach: int,
) -> Arrays: ...
def halve(image: np.ndarray, pool: ThreadPool | None = None) -> np.ndarray: ...
def paper_of(image: np.ndarray, /) -> list[int] | None: ...
def overlaps(a: Shapes, b: Shapes) -> tuple[np.ndarray, np.ndarray, np.ndarray]: ...
def areas(shapes: Shapes) -> np.ndarray: ...
def thicknesses(shapes: Shapes) -> np.ndarray: ...
def reaching_edge(lines: Shapes, box: Sequence[int], /) -> np.ndarray: ...
def take_shapes(*parts: tuple[Shapes, np.ndarray]) -> Arrays: ...
def order_lines(
    quads: np.ndarray, word_counts: np.ndarray, /
) -> tuple[np.ndarray, np.ndarray, np.ndarray]: ...
def build(kind: type[T], shapes: Shapes, /, **columns: Sequence[object] | None) -> tuple[T, ...]:
    """Objects whose first fields are a shape's. The others come from `columns`, or are None."""

def draw_close_ups(
    image: np.ndarray,
    shapes: Shapes,
    text_height: float,
    column: np.ndarray,
    height: int,
    pool: ThreadPool | None,
) -> None:
    """Each shape gets an equal part of `column`, and fills its first `height` rows."""

def plain_parts(parts: Sequence[object], fields: Mapping[str, Any], /) -> list[dict[str, Any]]:
    """A dict for each part. Each of `fields` has its decimals, None, or its own parts' fields."""

class Inspections: ...

class SelectionRules:
    def __init__(self, **rules: float) -> None: ...
    def select(
        self,
        levels: Sequence[tuple],
        size: tuple[int, int],
        origin: tuple[int, int],
        pixels: np.ndarray | None,
        inspections: Inspections | None,
        /,
    ) -> tuple[Arrays, Arrays, np.ndarray]: ...

class Changes:
    changed: np.ndarray  # the blocks that are not as they were
    stale: np.ndarray  # those of them that no shift explains
    new: np.ndarray  # and of those, all but the seams between what moved and what stayed
    moving: bool
    glides: bool  # the known lines only move along, and the next changes include these
    def glide(
        self, text: TextShapes, origin: Pair, /
    ) -> tuple[Text, np.ndarray, np.ndarray, np.ndarray]:
        """The text that stays in view. Which line each was, if it has moved and is cut off."""

    def carry(self, shapes: Shapes, scale: Pair, border: float, /) -> tuple[Arrays, np.ndarray]:
        """The shapes in their new places, and the blocks that did not move with a shape on them."""

    def move(self, maps: np.ndarray, block_size: Pair, /) -> None: ...

class Reference:
    def __init__(self, first: np.ndarray, /) -> None: ...
    def update(
        self,
        frame: np.ndarray,
        pool: ThreadPool | None = None,
        lines: Shapes | None = None,
        origin: Pair = (0, 0),
    ) -> Changes: ...

class Grab:
    is_alpha_even: bool
    def update(
        self, frame: np.ndarray, is_rgb: bool, bgr: np.ndarray, pool: ThreadPool, /
    ) -> bool: ...

class Looks:
    def learn(
        self, frame: np.ndarray, mask: np.ndarray, words: Shapes, origin: Pair, /
    ) -> None: ...
    def confirmed(
        self, frame: np.ndarray, mask: np.ndarray, words: Shapes, origin: Pair, /
    ) -> np.ndarray: ...

class Outcome:
    ids: list[int]  # of the lines to show
    resting: list[int]  # those of them that are where, and as, they were last reported
    changed: list[int]  # and those with other pixels than before
    retired: list[int]
    twins: dict[int, int]  # for a new id, an earlier one that looked the same
    holds_back: bool

class Tracker:
    def __init__(self, first_id: int, /) -> None: ...
    def update(
        self,
        frame: np.ndarray,
        picture: Sequence[int],
        changes: Changes | None,
        text: TextShapes,
        /,
    ) -> tuple[Text, np.ndarray, Outcome]:
        """The text to show, and whether each of its lines is cut off."""

    def rename(self, line_id: int, another: int | None = None) -> int: ...
    @property
    def next_id(self) -> int: ...

def instruction_sets() -> list[str]: ...
def has_integer_kernels(isa: str, /) -> bool: ...

class ThreadPool:
    def __init__(self, threads: int, most_kept: int = ...) -> None: ...
    def __enter__(self) -> None: ...
    def __exit__(self, *exception: object) -> None: ...
    @property
    def threads(self) -> int: ...
    @property
    def kept_bytes(self) -> int: ...

class Engine:
    def __init__(
        self,
        layers: list[Layer],
        block: int,
        mean: Sequence[float],
        scale: Sequence[float],
        isa: str,
        /,
    ) -> None: ...
    def run(
        self,
        image: np.ndarray,
        blocks: np.ndarray,
        pool: ThreadPool,
        wanted: int | None,
        as_bytes: bool,
        earlier_sum: np.ndarray | None,
        earlier_count: int,
        dimmed: np.ndarray | None,
        /,
    ) -> list[np.ndarray]: ...
    @property
    def isa(self) -> str: ...
    @property
    def halo(self) -> int: ...
    @property
    def pooled_channels(self) -> int: ...
    @property
    def bytes_per_block(self) -> int: ...

def mark_patches(
    scores: np.ndarray, band: int, mark_of: np.ndarray, wanted: np.ndarray, marks: np.ndarray
) -> None: ...
def add_marked(
    mask: np.ndarray, marks: np.ndarray, zoom: int, growth: int, only_possible: bool
) -> None: ...
def listed(mask: np.ndarray, /) -> np.ndarray:
    """The (row, column) of each set block, in raster order, as the engine takes them."""

def grown(mask: np.ndarray, blocks: int, /) -> np.ndarray: ...
def has_run(mask: np.ndarray, length: int, /) -> bool:
    """Whether that many blocks in a row, across or down, are set."""

def regridded(
    mask: np.ndarray, zoom: tuple[float, float], shape: tuple[int, int], /
) -> np.ndarray: ...
def shapes_on_blocks(
    points: np.ndarray, starts: np.ndarray, mask: np.ndarray, margin: float
) -> tuple[np.ndarray, np.ndarray]: ...
def courses(shapes: Shapes, /) -> np.ndarray: ...
def facing(shapes: Shapes, directions: np.ndarray, /) -> Arrays: ...
def places_along(tracks: Shapes, owners: np.ndarray, shapes: Shapes, /) -> np.ndarray: ...
def cut_pieces(tracks: Shapes, owners: np.ndarray, spans: np.ndarray, /) -> Arrays: ...
def straighten(image: np.ndarray, ribbon: np.ndarray, canvas: np.ndarray) -> None: ...
def cut_crop(image: np.ndarray, ribbon: np.ndarray, padded: bool = True) -> np.ndarray: ...
def cut_strip(image: np.ndarray, ribbon: np.ndarray) -> np.ndarray: ...

class Classifier:
    def __init__(
        self, sizes: np.ndarray, vectors: np.ndarray, scales: np.ndarray, biases: np.ndarray, /
    ) -> None: ...

class Context:
    def __init__(
        self,
        tables: Sequence[tuple[np.ndarray, int, np.ndarray, np.ndarray, float]] = ...,
        space: float = ...,
        /,
    ) -> None: ...

def part_words(
    letters: tuple[np.ndarray, ...], found: TextShapes, spans: np.ndarray, /
) -> tuple[tuple[np.ndarray, ...], np.ndarray, np.ndarray, np.ndarray]: ...

class Review:
    def __init__(
        self,
        tracks: Shapes,
        letters: tuple[np.ndarray, ...],
        wanted: np.ndarray,
        weight: float,
        allowance: float,
        share: float,
        /,
    ) -> None: ...
    def ask(
        self, hopeless: float, sure: float, besides: Sequence[float], /
    ) -> tuple[np.ndarray, ...]: ...
    def hear(self, letters: tuple[np.ndarray, ...], /) -> None: ...
    def verdict(self) -> tuple[np.ndarray, ...]: ...

class Sheet:
    def __init__(
        self, tracks: Shapes, views: Sequence[tuple[float, float]], narrowing: float, /
    ) -> None: ...
    def fitting(self, first: int, blocks: int, /) -> int: ...
    def draw(
        self, image: np.ndarray, first: int, count: int, pool: ThreadPool, /
    ) -> tuple[np.ndarray, np.ndarray]: ...
    def spell(
        self,
        outputs: np.ndarray,
        first: int,
        count: int,
        chooser: Classifier,
        context: Context,
        pool: ThreadPool,
        /,
    ) -> tuple[np.ndarray, ...]: ...
