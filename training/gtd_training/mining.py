"""Lists where a model is wrong on a labelled set, so that training can look there more often."""

import argparse
import math
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from tqdm import tqdm

from gtd_sdk import Detector
from gtd_sdk.evaluation.labels import Region, read_labels
from gtd_sdk.evaluation.report import equal_rectangles
from gtd_sdk.result import Line, Word
from gtd_training.packing import label_row

BEYOND_DOUBT = 0.95
LOWEST_SCORE = 0.55  # under the default threshold, since near misses teach too


def _is_small_print(text: Word | Line) -> bool:
    """What labellers skip. An unlabelled find that is large or square is mostly an ornament."""
    thickness, length = equal_rectangles(text.quad)
    return bool(thickness < 12 or (thickness < 28 and length > 1.5 * thickness))


def mistakes(
    regions: Sequence[Region], found: Sequence[Word | Line], trusted_score: float
) -> list[Region]:
    """The detections that resemble no label and do not lie on an ignored one.

    Those that lie on no label and look like small print from `trusted_score` up, or are beyond
    doubt, are taken for text that was left out.
    """
    labels = shapely.convex_hull([shapely.MultiPoint(region.polygon) for region in regions])
    ignored = np.array([region.ignored for region in regions], bool)
    wrong = []
    for text in found:
        shape = shapely.MultiPoint(text.quad).convex_hull
        shared = shapely.area(shapely.intersection(shape, labels))
        alike = shared > 0.25 * (shape.area + shapely.area(labels) - shared)
        if not alike.any() and shared[ignored].sum() < 0.3 * shape.area:
            least = trusted_score if _is_small_print(text) else max(trusted_score, BEYOND_DOUBT)
            left_out = text.score >= least and shared.sum() < 0.2 * shape.area
            wrong.append(Region(text.quad, bool(left_out)))
    return wrong


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m gtd_training.mining", description=__doc__)
    parser.add_argument("labels", type=Path, help="a PaddleOCR label file of a training set")
    parser.add_argument("--level", choices=("word", "line"), default="word")
    parser.add_argument("--model", type=Path, metavar="BUNDLE")
    parser.add_argument(
        "--trust",
        type=float,
        default=math.inf,
        metavar="SCORE",
        help="from this score, take a small find for unlabelled text, which training then ignores",
    )
    parser.add_argument("--threads", type=int)
    options = parser.parse_args(arguments)

    detector = Detector(options.model, threads=options.threads, threshold=LOWEST_SCORE)
    folder, rows = options.labels.parent, []
    for image in tqdm(read_labels(options.labels), unit="image"):
        result = detector.detect(image.path)
        texts = result.words if options.level == "word" else result.lines
        wrong = mistakes(image.regions, texts, options.trust)
        rows.append(label_row(os.path.relpath(image.path, folder), wrong))
    (folder / "mistakes.txt").write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    main()
