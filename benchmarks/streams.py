"""A stream beside `detect`, `read` and RapidOCR on the same frames: time, agreement and ids."""

import argparse
import gc
import io
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import redirect_stdout
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from films import FILM_RATE, compressed, encoded
from gtd_sdk import Detector, Result, cli
from gtd_sdk.cli.console import print_table
from gtd_sdk.cli.video import VideoReader
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_sdk.images import load_image
from peer import Peer
from recordings import browser, editor, virtual_screen
from scenes import (
    Shot,
    hand_held,
    noisy_frames,
    page_of_text,
    street_sign,
    subtitled,
)
from timing import Timed

TURN = 30  # frames; see against_peer.py
PHOTOS = Path(__file__).parents[1] / "tests" / "photos"
HEADER = ["", "ms", "median", "p95", "detect", "word F", "ids a line", "read ms", "read", "word F"]
HEADER += ["ids a line", "RapidOCR"]


def grabbed(frames: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """Each frame just written into one buffer, as a camera or a screen grabber hands it over."""
    buffer = None
    for frame in frames:
        buffer = np.empty_like(frame) if buffer is None else buffer
        buffer[:] = frame
        yield buffer


class Race:
    """A stream against the call that it stands for. That keeps no state, so it gets a sample."""

    def __init__(self, detector: Detector, read: bool, first: np.ndarray) -> None:
        self.stream = Timed(detector.stream(read).update)
        self._afresh: Timed[Result] = Timed(detector.read if read else detector.detect)
        self._agreement, self._ids = Tally(), defaultdict[int, set[int | None]](set)
        self.stream.run(first), self._afresh.run(first)  # a stream computes it in full

    def run(self, shots: list[Shot], every: int) -> None:
        frames = [frame for frame, _ in shots]
        streamed = list(map(self.stream, grabbed(frames)))
        sample = list(map(self._afresh, grabbed(frames[::every])))
        for result, fresh in zip(streamed[::every], sample, strict=True):
            regions = [Region(word.polygon, False) for word in fresh.words]
            self._agreement += score("iou", regions, [word.polygon for word in result.words])
        for result, (_, truths) in zip(streamed, shots, strict=True):
            boxes = np.reshape([line.box for line in result.lines], (-1, 4))
            for key, truth in truths.items():
                sides = np.minimum(boxes[:, 2:], truth[2:]) - np.maximum(boxes[:, :2], truth[:2])
                covered = sides.clip(0).prod(1) / np.prod(truth[2:] - truth[:2])
                if covered.max(initial=0) >= 0.5:
                    self._ids[key].add(result.lines[covered.argmax()].id)

    def figures(self) -> list[str]:
        ids = f"{np.mean(list(map(len, self._ids.values()))):.2f}" if self._ids else ""
        return [
            f"{self._afresh.mean / self.stream.mean:.2f}x",
            f"{100 * self._agreement.f:.1f}",
            ids,
        ]


def measure(detector: Detector, peer: Peer, shots: Iterator[Shot], every: int) -> list[str]:
    gc.freeze()  # or one collection of the libraries and recordings would land on some frame
    first = next(shots)[0]
    finding, reading = (Race(detector, read, first) for read in (False, True))
    while turn := list(islice(shots, TURN)):
        finding.run(turn, every)
        reading.run(turn, every)
    rapid = Timed(peer)
    for call in (rapid.run, rapid, rapid):
        call(load_image(first))
    of_reading = [reading.stream.summary()[0], *reading.figures()]
    against_peer = f"{rapid.mean / finding.stream.mean:.0f}x"
    return [*finding.stream.summary(), *finding.figures(), *of_reading, against_peer]


def recorded() -> dict[str, list[Shot]]:
    random, none = np.random.default_rng(0), np.zeros(30, int)
    steps, drags = random.integers(3, 31, 60), random.integers(-12, 20, (2, 30))
    with virtual_screen() as screen:
        shots = list(browser(screen, [*steps, *[2] * 60]))
        moves = {
            "down": [none, steps[:30], none, none],
            "sideways": [steps[:30], none, none, none],
            "dragged": [none, none, *drags],
        }
        editors = {
            f"Qt, {name}": list(editor(screen, zip(*columns, strict=True)))
            for name, columns in moves.items()
        }
    smaller = [
        (cv2.resize(frame, (1280, 720), interpolation=cv2.INTER_AREA), _scaled(truths, 2 / 3))
        for frame, truths in shots[60:]
    ]
    return {
        "Chromium, 3 to 30 px": shots[:60],
        "Chromium, 2 px, H.264": list(compressed(shots[60:])),
        "the same at 720p": list(compressed(smaller)),
        **editors,
    }


def _scaled(truths: dict[int, np.ndarray], zoom: float) -> dict[int, np.ndarray]:
    return {key: box * zoom for key, box in truths.items()}


def film() -> list[Shot]:
    """Street photos that pan and shake, with a cut every 0.9 s and a subtitle every second."""
    photos = enumerate(map(load_image, sorted(PHOTOS.glob("*.jpg"))))
    views = (hand_held(photo, 22, 3 * (seed % 3), seed) for seed, photo in photos)
    return list(subtitled(chain.from_iterable(views), FILM_RATE))


def time_subtitles(shots: list[Shot], threads: int) -> str:
    with TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        path = Path(folder, "film.mp4")
        path.write_bytes(encoded([frame for frame, _ in shots]))
        start = time.perf_counter()
        cli.main(["read", str(path), "--format", "srt", "--threads", str(threads)])
        speed = len(shots) / FILM_RATE / (time.perf_counter() - start)
    return f"gtd read film.mp4 --format srt: {speed:.1f}x real time"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("videos", type=Path, nargs="*")
    parser.add_argument("--model", type=Path, metavar="BUNDLE")
    parser.add_argument("--peer-model", type=Path, metavar="ONNX")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()

    def unlabelled(frames: Iterable[np.ndarray]) -> Iterator[Shot]:
        return ((frame, {}) for frame in frames)

    screen, subtitles = page_of_text(1920, 1080), film()
    # Each with how many frames it has for one that is computed afresh.
    inputs: dict[str, tuple[Iterable[Shot], int]] = {
        "unchanged 1080p screen": (unlabelled([screen] * 61), 15),
        "the same as BGRA": (unlabelled([cv2.cvtColor(screen, cv2.COLOR_BGR2BGRA)] * 61), 15),
        **{name: (shots, 5) for name, shots in recorded().items()},
        "fixed camera, noise 3": (unlabelled(islice(noisy_frames(street_sign(), 3), 61)), 15),
        "film": (compressed(subtitles), 5),
    }
    for path in options.videos:
        video = VideoReader(path)
        every = min(video.frame_count // 150 + 1, TURN)
        inputs[path.name] = unlabelled(frame for _, frame in video), every
    detector = Detector(options.model, threads=options.threads)
    peer = Peer(options.threads, options.peer_model)
    rows = [[name, *measure(detector, peer, iter(s), every)] for name, (s, every) in inputs.items()]
    print_table([HEADER, *rows])
    print(time_subtitles(subtitles, options.threads))


if __name__ == "__main__":
    main()
