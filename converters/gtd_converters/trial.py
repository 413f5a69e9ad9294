"""Times two detectors on the caller's own images, and compares their lines."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from gtd_sdk import Detector, ImageError, Result
from gtd_sdk.cli.console import progress
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_sdk.images import load_image
from gtd_sdk.images.files import IMAGE_SUFFIXES

MOST_IMAGES = 40
# Detectors take turns of this many images, so that one's idle threads rarely slow the other.
TURN = 5
FEW_IMAGES = 10  # these are timed three times, and the quickest counts


@dataclass(frozen=True)
class Trial:
    images: int
    lines: int  # that the baseline found
    milliseconds: float  # for each image
    baseline_milliseconds: float
    agreement: float  # the IoU F of the lines against the baseline's
    coverage: float

    @property
    def speed_up(self) -> float:
        return self.baseline_milliseconds / self.milliseconds


def sample_images(folder: Path) -> tuple[list[Path], list[str]]:
    """Readable images, spread evenly over the folder, and a warning for each unreadable one."""
    if not folder.is_dir():
        raise ImageError(f"{folder} is not a folder; --images takes a folder of images")
    found = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in IMAGE_SUFFIXES and not path.name.startswith(".")
    )
    readable, warnings = [], []
    for index in np.linspace(0, len(found) - 1, min(len(found), MOST_IMAGES)).round():
        try:
            load_image(found[int(index)])
            readable.append(found[int(index)])
        except ImageError as error:
            warnings.append(f"skipped {error}")
    if not readable:
        raise ImageError("; ".join([f"{folder} holds no readable image", *warnings[:1]]))
    return readable, warnings


def compare(detector: Detector, baseline: Detector, paths: Sequence[Path]) -> Trial:
    seconds, tally, coverages, lines = np.zeros(2), Tally(), [], 0
    for start in progress(range(0, len(paths), TURN), "turn"):
        images = [load_image(path) for path in paths[start : start + TURN]]
        results: list[list[Result]] = []
        for place, contender in enumerate((detector, baseline)):
            if start == 0:
                contender.detect(images[0])  # the first call sets up memory and kernels
            rounds = [_timed(contender, images) for _ in range(3 if len(paths) < FEW_IMAGES else 1)]
            seconds[place] += min(duration for _, duration in rounds)
            results.append(rounds[0][0])
        for found, expected in zip(*results, strict=True):
            regions = [Region(line.polygon, False) for line in expected.lines]
            tally += score("iou", regions, [line.polygon for line in found.lines])
            coverages.append(found.stats.coverage)
            lines += len(regions)
    own, base = (1000 * seconds / len(paths)).tolist()
    return Trial(len(paths), lines, own, base, tally.f, float(np.mean(coverages)))


def _timed(detector: Detector, images: list[np.ndarray]) -> tuple[list[Result], float]:
    began = time.perf_counter()
    return [detector.detect(image) for image in images], time.perf_counter() - began
