"""Recipes: TOML files that say what to train, on which data and for how long."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from gtd_sdk.detection.decoders.kernels import Share
from gtd_training.networks import DetectorShape
from gtd_training.reader.network import ReaderShape

WARM_UP_STEPS = 100

Count = Annotated[int, Meta(gt=0)]
Rate = Annotated[float, Meta(ge=0)]


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    """A labelled folder. `words` and `lines` name its label files; give one or both."""

    folder: str
    share: Annotated[float, Meta(gt=0)]
    words: str | None = None
    lines: str | None = None
    mistakes: str | None = None  # where an earlier model erred; see gtd_training.mining
    tilt: Share = 0.3  # the share of crops turned by more than a few degrees
    partial: bool = False  # only some of the text is labelled, so the rest is not background
    teachers_share: Share = 0.5  # of a target, where there is a label too; 0 if labels are exact
    # For a reader: whether the transcriptions ignore case, or the text is outside the alphabet.
    any_case: bool = False
    foreign: bool = False

    def __post_init__(self) -> None:
        if not (self.words or self.lines):
            raise ValueError(f"source {self.folder!r} needs a `words` or a `lines` label file")


class Rendering(Struct, frozen=True, forbid_unknown_fields=True):
    """Lines that are rendered for a reader while it trains."""

    script: Literal[
        "latin", "cyrillic", "greek", "zh", "ja", "ko", "columns", "foreign", "meters", "clutter",
        "mirrored",
    ]  # fmt: skip
    share: Annotated[float, Meta(gt=0)]
    media: tuple[Literal["screen", "paper", "street", "monitor", "glass"], ...] = (
        "screen", "paper", "street"
    )  # fmt: skip


class ReaderOptions(Struct, frozen=True, forbid_unknown_fields=True):
    shape: ReaderShape = ReaderShape()
    expert: ReaderShape | None = None  # a larger network for doubtful lines, trained beside it
    rendered: tuple[Rendering, ...] = ()
    backgrounds: str | None = None  # a folder of photographs without text
    fonts: str | None = None  # a folder from gtd_training.reader.web_fonts
    characters: str = ""  # to learn beside the default ones
    turned: Share = 0.04  # of the strips, upside down


class Phase(Struct, frozen=True, forbid_unknown_fields=True):
    steps: Count
    crop: Annotated[int, Meta(gt=0, multiple_of=64)]  # side of the network's input, in pixels
    batch: Count
    learning_rate: tuple[Rate, Rate]  # at the phase's start and end; linear between
    background: Share | None = None  # p of block-wise random synthesis; absent trains densely
    mask: Literal["true", "predicted"] = "true"  # what synthesis adds to


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    network: Literal[
        "guidance", "detector", "teacher", "verifier", "east", "ctpn", "reader", "compass"
    ]
    sources: Annotated[tuple[Source, ...], Meta(min_length=1)]
    phases: Annotated[tuple[Phase, ...], Meta(min_length=1)]
    shape: DetectorShape = DetectorShape()
    reader: ReaderOptions = ReaderOptions()
    context: bool = True  # whether guidance has its context module
    guided_plus: bool = False  # the bundle scales the background by the last phase's p
    start_from: str | None = None  # a checkpoint whose weights start the run
    teacher: str | None = None  # a checkpoint whose maps a detector learns beside the labels
    teachers_zoom: Annotated[float, Meta(ge=1, le=2)] = 1  # it also sees each crop so enlarged
    imagenet: str | None = None  # among the data, the weights that start a teacher's ResNet-34
    frozen: tuple[str, ...] = ()  # modules that keep their start's weights and statistics
    keep_statistics: bool = False  # batch norm keeps those of `start_from`
    seed: int = 0
    weight_decay: Rate = 0.05
    validate_every: Count = 2000
    validation_crops: Annotated[int, Meta(ge=0)] = 96  # for each source
    bfloat16: bool = True  # nearly twice as fast where the CPU has it, far slower elsewhere

    def __post_init__(self) -> None:
        if self.guided_plus and not (self.role == "detector" and self.phases[-1].background):
            raise ValueError("guided_plus needs a detector whose last phase has a `background`")
        if self.teacher and (self.network, self.shape.heads) != ("detector", "joint"):
            raise ValueError("only a detector with a joint head can have a `teacher`")
        if self.network == "teacher" and (
            self.shape.heads != "joint" or any(p.background is not None for p in self.phases)
        ):
            raise ValueError("a teacher has a joint head, and no `background` in its phases")

    @property
    def role(self) -> str:
        """What the network is to a bundle."""
        roles = {"guidance": "guidance network", "east": "detector", "ctpn": "detector"}
        return roles.get(self.network, self.network)

    @property
    def steps(self) -> int:
        return sum(phase.steps for phase in self.phases)

    def learning_rate(self, step: int) -> float:
        """A phase that starts above the end of the one before it rises to its rate gradually."""
        before = 0.0
        for phase in self.phases:
            first, last = phase.learning_rate
            if step < phase.steps:
                rate = first + (last - first) * step / phase.steps
                return min(rate, before + (rate - before) * min((step + 1) / WARM_UP_STEPS, 1))
            step, before = step - phase.steps, last
        return before


def read_recipe(path: Path) -> Recipe:
    return msgspec.toml.decode(path.read_text("utf-8-sig"), type=Recipe)
