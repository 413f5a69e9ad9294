"""Write a synthetic data set: images/, words.txt and lines.txt."""

import argparse
import sys
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import partial
from pathlib import Path
from random import Random

import cv2
from PIL import features
from tqdm import tqdm

from .documents import render_document
from .labels import Sample, label_row
from .photos import Photos
from .scenes import render_scene
from .small_print import render_small_print

Renderer = AbstractContextManager[Callable[[Random, Photos], Sample]]

LEVELS = ("words", "lines")
MOST_FAILURES = 0.01  # the share of images that may fail to render


def _screens(width: int, height: int) -> Renderer:
    from .screens import screen_renderer  # the other kinds run where there is no browser

    return screen_renderer((width, height))


RENDERERS: dict[str, Callable[[], Renderer]] = {
    "scenes": lambda: nullcontext(render_scene),
    "documents": lambda: nullcontext(render_document),
    "small-print": lambda: nullcontext(render_small_print),
    "screens": partial(_screens, 1280, 800),
    "screens-1080p": partial(_screens, 1920, 1080),
}
_JPEG = ".jpg", [cv2.IMWRITE_JPEG_QUALITY, 92]
_FORMATS = {"screens": (".webp", [cv2.IMWRITE_WEBP_QUALITY, 80]), "screens-1080p": (".png", [])}


def _write_images(
    kind: str, seed: int, out: Path, photos: Photos, indexes: range
) -> list[list[str]]:
    """Returns each image's rows, one for each level. A draw that fails is named and left out."""
    cv2.setNumThreads(1)
    (suffix, options), rows = _FORMATS.get(kind, _JPEG), []
    with RENDERERS[kind]() as render:
        for index in indexes:
            name = f"images/{index:06}{suffix}"
            try:
                sample = render(Random(f"{kind} {seed} {index}"), photos)
                labels = [label_row(name, sample.regions(level)) for level in LEVELS]
            except FileNotFoundError:  # a font or a photograph, which every run will miss
                raise
            except Exception:
                print(f"{name} is left out: {traceback.format_exc()}", file=sys.stderr)
                continue
            cv2.imencode(suffix, sample.image, options)[1].tofile(out / name)
            rows.append(labels)
    return rows


def generate(kind: str, count: int, seed: int, out: Path, photos: Photos, jobs: int = 1) -> int:
    """Returns the number written. Rows follow their images, so the set can be read as it grows."""
    most = 100 if kind.startswith("screens") else 20  # each batch of screens starts a browser
    size, written = min(most, -(-count // jobs)), 0
    batches = [range(count)[start : start + size] for start in range(0, count, size)]
    (out / "images").mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        files = [stack.enter_context((out / f"{n}.txt").open("x", 1, "utf-8")) for n in LEVELS]
        progress = stack.enter_context(tqdm(total=count, desc=kind, disable=None))
        work = partial(_write_images, kind, seed, out, photos)
        results: Iterator[list[list[str]]] = map(work, batches)
        if jobs > 1:
            results = stack.enter_context(ProcessPoolExecutor(jobs)).map(work, batches)
        for rows in results:
            for level, file in enumerate(files):
                file.writelines(row[level] for row in rows)
            written += len(rows)
            progress.update(len(rows))
    return written


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m gtd_training.synthesis", description=__doc__)
    parser.add_argument("kind", choices=RENDERERS)
    parser.add_argument("--count", type=int, required=True, help="number of images")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="processes that render at once")
    parser.add_argument("--out", type=Path, required=True, help="a new or empty folder")
    parser.add_argument(
        "--backgrounds",
        type=Path,
        nargs="+",
        default=[],
        metavar="PHOTOS",
        help="what to draw on: label files of training photographs, or folders of photographs "
        "without text",
    )
    options = parser.parse_args(arguments)
    if options.count < 1:
        parser.error(f"--count is {options.count}: ask for at least one image")
    if options.jobs < 1:
        parser.error(f"--jobs is {options.jobs}: ask for at least one process")
    if any(options.out.glob("*")):
        parser.error(f"{options.out} is not empty: give a new folder")
    if not features.check("raqm"):
        parser.error("Pillow cannot shape text without FriBiDi: install libfribidi0")
    try:
        photos = Photos(options.backgrounds)
        written = generate(
            options.kind, options.count, options.seed, options.out, photos, options.jobs
        )
    except OSError as error:
        parser.exit(1, f"error: {error}\n")
    if written < (1 - MOST_FAILURES) * options.count:
        parser.exit(1, f"error: only {written} of {options.count} images could be rendered\n")


if __name__ == "__main__":
    main()
