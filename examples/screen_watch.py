"""Watches the desktop, and prints each line of text as it comes (+) and goes (-)."""

import argparse
import contextlib
import time

import mss
import numpy as np

from gtd_sdk import Detector, Line


def describe(line: Line) -> str:
    x0, y0, x1, y1 = (round(edge) for edge in line.box)
    return f"line {line.id} at {x0},{y0} size {x1 - x0}x{y1 - y0}, {len(line.words)} words"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--monitor", type=int, default=1, help="from 1; 0 is all of them")
    parser.add_argument("--interval", type=float, default=0.1, help="seconds between looks")
    options = parser.parse_args()

    known: dict[int | None, Line] = {}
    with mss.MSS() as screen, Detector() as detector, detector.stream() as stream:
        if not 0 <= options.monitor < len(screen.monitors):
            parser.error(f"--monitor must be from 0 to {len(screen.monitors) - 1}")
        while True:
            frame = np.asarray(screen.grab(screen.monitors[options.monitor]))  # BGRA
            lines = {line.id: line for line in stream.update(frame).lines}
            for sign, these, others in (("-", known, lines), ("+", lines, known)):
                for line in these.values():
                    if line.id not in others:
                        print(sign, describe(line), flush=True)
            known = lines
            time.sleep(options.interval)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
