"""A stream beside `detect` and RapidOCR on the same frames: time, agreement and id changes."""

import argparse
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table
from gtd_sdk.cli.video import VideoReader
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_sdk.images import load_image
from peer import Peer
from scenes import noisy_frames, page_of_text, scrolling_screen, street_sign
from timing import Timed

TURN = 30  # frames; see against_peer.py
PEER_EVERY = 10  # the peer keeps no state, so a sample of the frames gives its time
HEADER = ["", "stream ms", "median", "p95", "detect", "RapidOCR", "word F", "new ids", "recomputed"]


def grabbed(frames: list[np.ndarray]) -> Iterator[np.ndarray]:
    """Each frame just written into one buffer, as a camera or a screen grabber hands it over."""
    buffer = np.empty_like(frames[0])
    for frame in frames:
        buffer[:] = frame
        yield buffer


def measure(detector: Detector, peer: Peer, frames: Iterator[np.ndarray]) -> list[str]:
    """The first frame, which a stream must compute in full, starts all three and is not timed."""
    stream, detect, rapid = Timed(detector.stream().update), Timed(detector.detect), Timed(peer)
    first = next(frames)
    detect.run(first), rapid.run(load_image(first))
    seen = {line.id for line in stream.run(first).lines}
    first_ids, agreement, recomputed = len(seen), Tally(), []
    while turn := list(islice(frames, TURN)):
        results = [list(map(contender, grabbed(turn))) for contender in (stream, detect)]
        for streamed, fresh in zip(*results, strict=True):
            regions = [Region(word.polygon, False) for word in fresh.words]
            agreement += score("iou", regions, [word.polygon for word in streamed.words])
            seen.update(line.id for line in streamed.lines)
            recomputed.append(streamed.stats.recomputed)
        for frame in grabbed(turn[::PEER_EVERY]):
            rapid(load_image(frame))
    ratios = [f"{other.mean / stream.mean:.2f}x" for other in (detect, rapid)]
    figures = [f"{100 * agreement.f:.1f}", str(len(seen) - first_ids), f"{np.mean(recomputed):.1%}"]
    return [*stream.summary(), *ratios, *figures]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path, nargs="*")
    parser.add_argument("--model", type=Path, metavar="BUNDLE")
    parser.add_argument("--peer-model", type=Path, metavar="ONNX")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()

    screen = page_of_text(1920, 1080)
    inputs: dict[str, Iterable[np.ndarray]] = {
        "unchanged 1080p screen": (screen.copy() for _ in range(61)),
        "the same as BGRA": (cv2.cvtColor(screen, cv2.COLOR_BGR2BGRA) for _ in range(61)),
        "a scrolling pane": scrolling_screen(61),
        "fixed camera, noise 3": islice(noisy_frames(street_sign(), 3), 151),
    }
    for path in options.videos:
        inputs[path.name] = (frame for _, frame in VideoReader(path))
    detector = Detector(options.model, threads=options.threads)
    peer = Peer(options.threads, options.peer_model)
    rows = [[name, *measure(detector, peer, iter(frames))] for name, frames in inputs.items()]
    print_table([HEADER, *rows])


if __name__ == "__main__":
    main()
