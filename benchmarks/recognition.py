"""How many labelled words RapidOCR's recogniser reads from our line crops, and from its own."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.evaluation.labels import read_labels
from gtd_sdk.images import load_image
from peer import rapidocr

Reading = tuple[np.ndarray, str]  # a polygon and its text


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()


def read_with_our_crops(engine: Any, detector: Detector, image: np.ndarray) -> list[Reading]:
    result = detector.detect(image)
    if not result.lines:
        return []
    upright, _ = engine.cls_and_rotate(result.crops(image))
    texts = engine.recognize_txt(upright).txts
    return [(line.polygon, text) for line, text in zip(result.lines, texts, strict=True)]


def read_with_its_own(engine: Any, image: np.ndarray) -> list[Reading]:
    result = engine(image, text_score=0)
    return (
        list(zip(result.boxes, result.txts, strict=True)) if getattr(result, "txts", None) else []
    )


def count_read(words: Sequence[Reading], lines: Sequence[Reading]) -> int:
    """A word is read if a line that touches it holds its letters and digits, in any case."""
    outlines = [shapely.MultiPoint(polygon).convex_hull for polygon, _ in lines]
    count = 0
    for polygon, word in words:
        near = np.flatnonzero(shapely.intersects(shapely.MultiPoint(polygon).convex_hull, outlines))
        count += any(word in letters(lines[index][1]) for index in near.tolist())
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="a PaddleOCR label file of words")
    parser.add_argument("--model", type=Path, metavar="BUNDLE")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth image")
    options = parser.parse_args()

    engine, detector = rapidocr(options.threads), Detector(options.model, threads=options.threads)
    total = ours = its_own = 0
    for item in progress(read_labels(options.labels)[:: options.every], "image"):
        spelt = [(word.polygon, letters(word.text)) for word in item.regions if not word.ignored]
        words, image = [word for word in spelt if word[1]], load_image(item.path)
        total += len(words)
        ours += count_read(words, read_with_our_crops(engine, detector, image))
        its_own += count_read(words, read_with_its_own(engine, image))
    rows = (("our crops", ours), ("RapidOCR's crops", its_own))
    print_table([[f"{total} words", "read"], *([name, f"{n / total:.1%}"] for name, n in rows)])


if __name__ == "__main__":
    main()
