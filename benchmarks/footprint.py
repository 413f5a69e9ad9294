"""Memory, and how it grows with the image and with time. Linux only: it reads /proc."""

import argparse
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk import Detector
from scenes import page_of_text, street_sign


def megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def reading() -> None:
    detector = Detector(threads=2)
    for width, height in ((1920, 1080), (1920, 10800)):
        words = len(detector.read(page_of_text(width, height)).words)
        print(f"{words} words in {width}x{height}: peak {megabytes('VmHWM'):.0f} MB")


def many_sizes() -> None:
    detector, random = Detector(threads=2), np.random.default_rng(0)
    pictures = (page_of_text(1280, 720), street_sign())
    for count in range(1, 601):
        height, width = random.integers((200, 300), (721, 1281))
        detector.detect(pictures[count % 2][:height, :width].copy())
        if count in (100, 300, 600):
            print(f"{count} sizes up to 720p: peak {megabytes('VmHWM'):.0f} MB")


def long_stream() -> None:
    """A page scrolls now and then, under a counter that gives each frame a new line to read."""
    stream, page = Detector(threads=2).stream(read=True), page_of_text(320, 1200)
    for count in range(1, 100_001):
        top = 7 * (count // 10) % 600
        frame = page[top : top + 192].copy()
        frame[:32] = 255
        cv2.putText(frame, str(count), (20, 24), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0))
        stream.update(frame)
        if count in (1000, 10_000, 100_000):
            print(f"{count} frames, each with a new line: {megabytes('VmRSS'):.1f} MB", flush=True)


def large_images() -> None:
    detector = Detector(threads=2)
    detector.detect(page_of_text(1280, 720))
    makers: list[tuple[Callable[[int, int], np.ndarray], int, int]] = [
        (street_sign, 4000, 3000),
        (page_of_text, 253, 14400),
        (page_of_text, 3795, 2846),
        (page_of_text, 12000, 9000),
    ]
    for make, width, height in makers:
        image = make(width, height)
        Path("/proc/self/clear_refs").write_text("5")  # restarts the peak
        before = megabytes("VmRSS")
        result = detector.detect(image)
        peak = megabytes("VmHWM") - before
        words, coverage = len(result.words), result.stats.coverage
        del result
        print(
            f"{make.__name__} {width}x{height}: {words} words, coverage "
            f"{coverage:.0%}, peak +{peak:.0f} MB, afterwards {megabytes('VmRSS') - before:+.0f} MB"
        )


def main() -> None:
    parts = {part.__name__: part for part in (reading, many_sizes, long_stream, large_images)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="default: each in its own process")
    if chosen := parser.parse_args().part:
        parts[chosen]()
    else:
        for name in parts:
            subprocess.run([sys.executable, __file__, name], check=True)


if __name__ == "__main__":
    main()
