"""Makes a compact copy of labelled folders, to train on another machine.

Pictures shrink as far as their smallest text allows. Rows keep their order, and so the validation
split stays the same.
"""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from tqdm import tqdm

from gtd_sdk import GtdError
from gtd_sdk.evaluation.labels import IGNORED_TEXT, Region, read_labels
from gtd_sdk.images import load_image
from gtd_training.sources import Polygons
from gtd_training.synthesis import labels

SHORTEST_SIDE = 480  # pixels; a smaller picture would fill few crops
WORTH_SHRINKING = 0.85
COMPACT = 0.14  # bytes for each pixel, under which a file is not encoded again


def shrinkage(regions: Sequence[Region], size: np.ndarray, text_height: float) -> float:
    """The scale at which nine labels in ten are still `text_height` thick."""
    legible = Polygons.from_regions([region for region in regions if not region.ignored])
    if not len(legible.points):
        return 1
    scale = max(text_height / np.quantile(legible.sides[0], 0.1), SHORTEST_SIDE / size.min())
    return float(scale) if scale < WORTH_SHRINKING else 1


def label_row(name: str, regions: Sequence[Region], scale: np.ndarray | float = 1) -> str:
    scaled = (
        labels.Region(IGNORED_TEXT if one.ignored else one.text, one.polygon.astype(float) * scale)
        for one in regions
    )
    return labels.label_row(name, scaled)


def _pack_picture(
    path: Path, regions: Sequence[Region], stem: Path, text_height: float, quality: int
) -> tuple[Path, np.ndarray]:
    """The file that was written, and its scale in x and y."""
    image = load_image(path)
    size = np.array(image.shape[1::-1])
    smaller = np.round(size * shrinkage(regions, size, text_height)).astype(int)
    if (smaller == size).all() and path.stat().st_size < COMPACT * size.prod():
        return shutil.copyfile(path, stem.with_suffix(path.suffix)), np.ones(2)
    image = cv2.resize(image, smaller.tolist(), interpolation=cv2.INTER_AREA)
    written = stem.with_suffix(".webp")
    Image.fromarray(cv2.cvtColor(image, cv2.COLOR_BGR2RGB)).save(written, quality=quality, method=2)
    return written, smaller / size


def pack(folder: Path, out: Path, text_height: float, quality: int) -> None:
    """Every .txt file in `folder` is a label file."""
    files = {
        path.name: {image.path: image.regions for image in read_labels(path)}
        for path in sorted(folder.glob("*.txt"))
    }
    if not files:
        raise ValueError(f"{folder} holds no .txt file of labels")
    (out / "images").mkdir(parents=True)
    paths = dict.fromkeys(path for file in files.values() for path in file)
    packed = {}
    for index, path in enumerate(tqdm(paths, desc=folder.name, disable=None)):
        regions = [region for file in files.values() for region in file.get(path, [])]
        stem = out / "images" / f"{index:06}"
        packed[path] = _pack_picture(path, regions, stem, text_height, quality)
    for name, file in files.items():
        rows = (
            label_row(f"images/{packed[path][0].name}", regions, packed[path][1])
            for path, regions in file.items()
        )
        (out / name).write_text("".join(rows), "utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m gtd_training.packing", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    parser.add_argument("--out", type=Path, required=True, help="gets a new folder for each")
    parser.add_argument("--text-height", type=float, default=24, help="to keep, in pixels")
    parser.add_argument("--quality", type=int, default=80, help="of WebP, up to 100")
    options = parser.parse_args(arguments)
    if not (options.text_height > 0 and 0 <= options.quality <= 100):
        parser.error("give a --text-height above 0, and a --quality from 0 to 100")
    try:
        for folder in options.folders:
            pack(folder, options.out / folder.resolve().name, options.text_height, options.quality)
    except (GtdError, OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
