"""Accuracy and time beside RapidOCR and the unguided model, on the same images in one run."""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.cli.video import VideoReader
from gtd_sdk.evaluation.labels import Region, read_labels
from gtd_sdk.evaluation.report import Report
from gtd_sdk.evaluation.scoring import PROTOCOLS
from gtd_sdk.images import load_image
from peer import Peer, limit_to_avx2
from plots import plot_lines
from timing import Timed

# Contenders take turns of this many images. Turns share any drift in the machine's load, and are
# long enough that one contender's idle threads do not run into the next one's time.
TURN = 20
VIDEO_SIZE = (1280, 720)
OURS = "gtd_sdk"

Finder = Callable[[np.ndarray], list[np.ndarray]]


def polygons_of(detector: Detector, level: str) -> Finder:
    def run(image: np.ndarray) -> list[np.ndarray]:
        result = detector.detect(image)
        return [text.polygon for text in (result.words if level == "word" else result.lines)]

    return run


def examples(path: Path, every: int) -> Iterator[tuple[np.ndarray, list[Region]]]:
    """A video stands for 720p frames without text."""
    if path.suffix == ".mp4":
        frames = islice(VideoReader(path), 0, None, every)
        return ((cv2.resize(frame, VIDEO_SIZE), []) for _, frame in frames)
    return ((load_image(item.path), item.regions) for item in read_labels(path)[::every])


def finders(options: argparse.Namespace) -> dict[tuple[str, str], Finder]:
    """By family and variant."""
    load = partial(Detector, options.model, threads=options.threads)
    ours = {"": load()} | {f"min_text_height={h}": load(min_text_height=h) for h in options.heights}
    found = {(OURS, name): polygons_of(detector, options.level) for name, detector in ours.items()}
    if options.unguided:
        found["full mask", ""] = polygons_of(load(guidance_threshold=0), options.level)
        found["guided=False", ""] = polygons_of(load(guided=False), options.level)
    if not options.no_peer:
        for side in (None, *options.short_sides):
            found["PP-OCRv6 small", f"at {side}" if side else ""] = Peer(
                options.threads, None, side
            )
    if options.peer_model:
        found[options.peer_model.stem, ""] = Peer(options.threads, options.peer_model)
    return found


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("labels", type=Path, help="a label file, or an .mp4 without text")
    add("--level", choices=("word", "line"), default="word")
    add("--model", type=Path, metavar="BUNDLE")
    add("--threads", type=int, default=2)
    add("--every", type=int, default=1, metavar="N", help="take every Nth image")
    add("--unguided", action="store_true", help="also the engine on a full mask, and OpenVINO")
    add("--heights", type=int, nargs="+", default=[], help="also with these min_text_height")
    add("--short-sides", type=int, nargs="+", default=[], help="also the peer on shrunk images")
    add("--peer-model", type=Path, metavar="ONNX", help="also RapidOCR with this model")
    add("--no-peer", action="store_true", help="leave RapidOCR's own model out")
    add("--avx2", action="store_true", help="limit the SDK and RapidOCR to plain AVX2")
    add("--plot", type=Path, metavar="PNG", help="cover F against time")
    return parser.parse_args()


def main() -> None:
    options = parse_arguments()
    if options.avx2:
        limit_to_avx2()
    contenders = {name: Timed(finder) for name, finder in finders(options).items()}
    reports = {name: {protocol: Report(protocol) for protocol in PROTOCOLS} for name in contenders}
    remaining = iter(progress(examples(options.labels, options.every), "image"))
    while turn := list(islice(remaining, TURN)):
        for name, contender in contenders.items():
            if not contender.milliseconds:
                contender.run(turn[0][0])  # RapidOCR loads its model on the first call
            found = [contender(image) for image, _ in turn]
            for (_, regions), polygons in zip(turn, found, strict=True):
                for report in reports[name].values():
                    report.add(regions, polygons)

    ours = contenders[OURS, ""]
    heads = [f"{protocol} F" for protocol in PROTOCOLS]
    rows = [[f"{len(ours.milliseconds)} images", *heads, "mean ms", "median", "p95", "ratio"]]
    curves: dict[str, list[tuple[float, float]]] = {}
    for name, contender in contenders.items():
        scores = [f"{100 * report.total.f:.1f}" for report in reports[name].values()]
        ratio = f"{contender.mean / ours.mean:.1f}x"
        rows.append([" ".join(name), *scores, *contender.summary(), ratio])
        curves.setdefault(name[0], []).append(
            (contender.mean, 100 * reports[name]["cover"].total.f)
        )
    print_table(rows)
    if options.plot:
        plot_lines(options.plot, "mean time, ms", "cover F", curves, log=True)


if __name__ == "__main__":
    main()
