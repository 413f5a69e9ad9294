"""Write a synthetic data set: images/, words.txt and lines.txt."""

import argparse
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from random import Random

import cv2
from PIL import features
from tqdm import trange

from .documents import render_document
from .grounds import Photos
from .labels import Sample, label_row
from .scenes import render_scene
from .screens import screen_renderer

LEVELS = ("words", "lines")
RENDERERS: dict[str, Callable[[], AbstractContextManager[Callable[[Random, Photos], Sample]]]] = {
    "scenes": lambda: nullcontext(render_scene),
    "documents": lambda: nullcontext(render_document),
    "screens": screen_renderer,
    "screens-1080p": lambda: screen_renderer((1920, 1080)),
}


def generate(kind: str, count: int, seed: int, out: Path, photos: Photos) -> None:
    """Rows are flushed after their image, so the set can be read while it grows."""
    with ExitStack() as stack:
        render = stack.enter_context(RENDERERS[kind]())
        (out / "images").mkdir(parents=True, exist_ok=True)
        files = {
            level: stack.enter_context((out / f"{level}.txt").open("x", 1, "utf-8"))
            for level in LEVELS
        }
        for index in trange(count, desc=kind, disable=None):
            sample = render(Random(f"{kind} {seed} {index}"), photos)
            suffix = ".png" if kind.startswith("screens") else ".jpg"
            name = f"images/{index:06}{suffix}"
            options = [] if suffix == ".png" else [cv2.IMWRITE_JPEG_QUALITY, 92]
            cv2.imencode(suffix, sample.image, options)[1].tofile(out / name)
            for level, file in files.items():
                file.write(label_row(name, sample.regions(level)))
                file.flush()


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m gtd_training.synthesis", description=__doc__)
    parser.add_argument("kind", choices=RENDERERS)
    parser.add_argument("--count", type=int, required=True, help="number of images")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, required=True, help="a new or empty folder")
    parser.add_argument(
        "--backgrounds",
        type=Path,
        nargs="+",
        default=[],
        metavar="LABELS",
        help="label files of training photographs whose text-free parts may be drawn on",
    )
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error(f"--count is {options.count}: ask for at least one image")
    if any(options.out.glob("*")):
        parser.error(f"{options.out} is not empty: give a new folder")
    if not features.check("raqm"):
        parser.error("Pillow cannot shape text without FriBiDi: install libfribidi0")
    cv2.setNumThreads(1)
    try:
        photos = Photos(options.backgrounds)
        generate(options.kind, options.count, options.seed, options.out, photos)
    except OSError as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
