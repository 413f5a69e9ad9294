"""Accuracy and time beside RapidOCR and beside guided=False, on the same images in one run."""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.evaluation.labels import read_labels
from gtd_sdk.evaluation.report import Report
from gtd_sdk.images import load_image
from peer import Peer
from timing import Timed

# Contenders take turns of this many images. Turns share any drift in the machine's load, and are
# long enough that one contender's idle threads do not run into the next one's time.
TURN = 20


def polygons_of(detector: Detector, level: str) -> Callable[[np.ndarray], list[np.ndarray]]:
    def run(image: np.ndarray) -> list[np.ndarray]:
        result = detector.detect(image)
        return [text.polygon for text in (result.words if level == "word" else result.lines)]

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--level", choices=("word", "line"), default="word")
    parser.add_argument("--model", type=Path, metavar="BUNDLE")
    parser.add_argument("--peer-model", type=Path, metavar="ONNX")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth image")
    parser.add_argument("--skip-unguided", action="store_true")
    options = parser.parse_args()

    modes = {"gtd_sdk": True} | ({} if options.skip_unguided else {"guided=False": False})
    contenders = {
        name: Timed(
            polygons_of(
                Detector(options.model, guided=guided, threads=options.threads), options.level
            )
        )
        for name, guided in modes.items()
    }
    contenders["RapidOCR"] = Timed(Peer(options.threads, options.peer_model))
    reports = {name: (Report("iou"), Report("cover")) for name in contenders}

    labelled = read_labels(options.labels)[:: options.every]
    for start in progress(range(0, len(labelled), TURN), "turn"):
        turn = labelled[start : start + TURN]
        images = [load_image(item.path) for item in turn]
        for name, contender in contenders.items():
            if start == 0:
                contender.run(images[0])  # RapidOCR loads its model on the first call
            for item, polygons in zip(turn, list(map(contender, images)), strict=True):
                for report in reports[name]:
                    report.add(item.regions, polygons)

    rows = [[f"{len(labelled)} images", "IoU F", "cover F", "mean ms", "median", "p95", "ratio"]]
    for name, contender in contenders.items():
        scores = [f"{100 * report.total.f:.1f}" for report in reports[name]]
        ratio = contender.mean / contenders["gtd_sdk"].mean
        rows.append([name, *scores, *contender.summary(), f"{ratio:.1f}x"])
    print_table(rows)


if __name__ == "__main__":
    main()
