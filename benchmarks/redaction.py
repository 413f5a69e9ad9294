"""How often examples/redact.py leaves a legible word in a photo, and how much it covers."""

import argparse
import runpy
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.evaluation.labels import read_labels
from gtd_sdk.images import load_image

REDACT = runpy.run_path(str(Path(__file__).parents[1] / "examples/redact.py"))


def hidden_share(mask: np.ndarray, polygon: np.ndarray) -> float:
    word = cv2.fillPoly(np.zeros(mask.shape, np.uint8), [polygon.round().astype(np.int32)], 1)
    return cv2.countNonZero(word & mask) / max(cv2.countNonZero(word), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    labelled = read_labels(parser.parse_args().labels)
    plain, eager = Detector(), REDACT["eager_detector"]()
    masks = {
        "defaults": lambda image: plain.detect(image).text_mask(),
        "redact.py": lambda image: REDACT["to_cover"](eager, image, None),
    }
    rows = [[f"{len(labelled)} photos", "a word under 50% hidden", "under 80%", "area covered"]]
    for name, to_cover in masks.items():
        figures = []
        for photo in progress(labelled, "image"):
            mask = to_cover(load_image(photo.path))
            legible = (region.polygon for region in photo.regions if not region.ignored)
            least = min((hidden_share(mask, polygon) for polygon in legible), default=1)
            figures.append((least < 0.5, least < 0.8, mask.mean()))
        rows.append([name, *(f"{share:.1%}" for share in np.mean(figures, axis=0))])
    print_table(rows)


if __name__ == "__main__":
    main()
