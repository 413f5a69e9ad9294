"""Time each stage of detection, with guidance and without, and of reading."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from time import perf_counter

import numpy as np
from PIL import Image, ImageDraw

import gtd_sdk
from gtd_sdk.cli.console import Failures, print_table, progress
from gtd_sdk.cli.inputs import find_inputs
from gtd_sdk.cli.options import add_detector_arguments, open_detector, positive_int
from gtd_sdk.cli.video import VideoReader
from gtd_sdk.errors import GtdError
from gtd_sdk.images import load_image
from gtd_sdk.pages import read_pages

_VIDEO_FRAMES = 10


@dataclass
class _Totals:
    """Sums, over the images, of each one's median run."""

    images: int = 0
    milliseconds: float = 0.0
    coverage: float = 0.0
    stages: dict[str, float] = field(default_factory=dict)

    def measure(
        self, find: Callable[[np.ndarray], gtd_sdk.Result], image: np.ndarray, repeat: int
    ) -> None:
        find(image)  # untimed: the first call at a size sets up its buffers
        runs = []
        for _ in range(repeat):
            start = perf_counter()
            stats = find(image).stats
            runs.append((1000 * (perf_counter() - start), stats))
        milliseconds, stats = sorted(runs, key=lambda run: run[0])[(repeat - 1) // 2]
        self.images += 1
        self.milliseconds += milliseconds
        self.coverage += stats.coverage
        for stage, spent in stats.milliseconds.items():
            self.stages[stage] = self.stages.get(stage, 0) + spent


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="*", type=Path, metavar="INPUT", help="default: a rendered 720p frame")
    add("--repeat", type=positive_int, default=5, metavar="N", help="runs per image (default: 5)")
    add_detector_arguments(parser)


def run(options: argparse.Namespace) -> int:
    failures = Failures()
    modes = {"guided": True, "unguided": False} if options.guided else {"unguided": False}
    totals = {name: _Totals() for name in (*modes, "read")}
    with ExitStack() as stack:
        detectors = {
            name: stack.enter_context(open_detector(options, guided))
            for name, guided in modes.items()
        }
        calls = {name: detector.detect for name, detector in detectors.items()}
        calls["read"] = next(iter(detectors.values())).read
        # All on one image, then the next: a change in the machine's load hits them alike.
        for image in _images(options.inputs, failures) if options.inputs else [_sample_frame()]:
            for name, call in calls.items():
                totals[name].measure(call, image, options.repeat)
    if not totals["unguided"].images:
        raise GtdError("there is nothing to time")
    _print_totals(totals)
    return failures.exit_status()


def _images(paths: Sequence[Path], failures: Failures) -> Iterator[np.ndarray]:
    for item in progress(find_inputs(paths, failures), "file"):
        with failures.of(item.path):
            if item.is_video:
                with closing(VideoReader(item.path)) as video:
                    yield from (frame for _, frame in islice(video, _VIDEO_FRAMES))
            else:
                yield from read_pages(item.path)


def _sample_frame() -> np.ndarray:
    """Three signs on blurred colour, which is about as much text as a street photo has."""
    colours = np.random.default_rng(0).integers(60, 200, (9, 16, 3), np.uint8)
    image = Image.fromarray(colours).resize((1280, 720), Image.Resampling.BICUBIC)
    draw = ImageDraw.Draw(image)
    for text, place, size in (
        ("Central Station", (130, 110), 48),
        ("Platforms 4 to 9", (820, 330), 30),
        ("Tickets and information", (360, 570), 20),
    ):
        x0, y0, x1, y1 = draw.textbbox(place, text, font_size=size)
        draw.rectangle((x0 - 12, y0 - 10, x1 + 12, y1 + 10), fill="navy")
        draw.text(place, text, fill="white", font_size=size)
    return load_image(image)


def _print_totals(totals: dict[str, _Totals]) -> None:
    columns = list(totals.values())
    count = columns[0].images
    rows = [[f"mean of {count} image{'s' * (count > 1)}", *totals]]
    for stage in dict.fromkeys(stage for column in columns for stage in column.stages):
        cells = (f"{c.stages[stage] / count:.2f}" if stage in c.stages else "-" for c in columns)
        rows.append([f"{stage}, ms", *cells])
    rows.append(["whole call, ms", *(f"{column.milliseconds / count:.2f}" for column in columns)])
    rows.append(["coverage", *(f"{column.coverage / count:.1%}" for column in columns)])
    print_table(rows)
    if "guided" in totals:
        ratio = totals["unguided"].milliseconds / totals["guided"].milliseconds
        print(f"\nguidance gives {ratio:.2f}x the speed of guided=False")
