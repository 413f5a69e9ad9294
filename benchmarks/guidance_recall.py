"""How much text the guidance mask keeps, against how much of the image it keeps."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely

from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.bundle.model import load_model
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.detection.pyramid import TALLEST_TEXT, Level, Pyramid
from gtd_sdk.evaluation.labels import LabelledImage, read_labels
from gtd_sdk.evaluation.report import text_height
from gtd_sdk.geometry.blocks import BLOCK, listed, regridded, share
from gtd_sdk.images import load_image
from gtd_sdk.options import Options


def kept_blocks(polygon: np.ndarray, levels: list[Level], masks: list[np.ndarray]) -> np.ndarray:
    """For each block that a label touches, whether it is run on the level that answers for it."""
    shape = masks[0].shape
    blocks = listed(np.ones(shape, bool))
    y, x = blocks.T * BLOCK
    squares = shapely.box(x, y, x + BLOCK, y + BLOCK)
    rows, columns = blocks[shapely.intersects(shapely.Polygon(polygon), squares)].T
    finer = [text_height(polygon) > TALLEST_TEXT * level.scale[0] for level in levels[:-1]]
    mask, scale = masks[sum(finer)], levels[sum(finer)].scale
    return regridded(mask, (1 / scale[0], 1 / scale[1]), shape)[rows, columns]


def measure_guidance(
    bundle: Path, threshold: float | None, labelled: Sequence[LabelledImage]
) -> list[float]:
    """The coverage, the share of text blocks kept, and the share of labels kept whole."""
    finder = load_model(read_bundle(bundle), Options(True, 1, None, threshold, None, None)).finder
    coverages, kept = [], []
    for item in progress(labelled, "image"):
        levels = Pyramid().levels(load_image(item.path), None)
        masks = [finder.mask(level) for level in levels]
        coverages.append(share(masks))
        kept += [kept_blocks(r.polygon, levels, masks) for r in item.regions if not r.ignored]
    shares = (coverages, np.concatenate(kept), [blocks.all() for blocks in kept])
    return [float(np.mean(part)) for part in shares]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path)
    parser.add_argument("--model", type=Path, metavar="BUNDLE", default=DEFAULT_BUNDLE)
    parser.add_argument("--thresholds", type=float, nargs="+", default=[None])
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth image")
    options = parser.parse_args()

    labelled = read_labels(options.labels)[:: options.every]
    rows = [["threshold", "coverage", "text blocks kept", "labels kept whole"]]
    for threshold in options.thresholds:
        shares = measure_guidance(options.model, threshold, labelled)
        rows.append([str(threshold or "default"), *(f"{part:.1%}" for part in shares)])
    print_table(rows)


if __name__ == "__main__":
    main()
