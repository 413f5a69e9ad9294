"""Watches the desktop, and prints each line of text as it comes (+) and goes (-)."""

import argparse
import contextlib
import time

import mss
import numpy as np

from gtd_sdk import Detector


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--monitor", type=int, default=1, help="from 1; 0 is all of them")
    parser.add_argument("--interval", type=float, default=0.1, help="seconds between looks")
    options = parser.parse_args()

    with mss.MSS() as screen, Detector() as detector, detector.stream(read=True) as stream:
        if not 0 <= options.monitor < len(screen.monitors):
            parser.error(f"--monitor must be from 0 to {len(screen.monitors) - 1}")
        while True:
            frame = np.asarray(screen.grab(screen.monitors[options.monitor]))  # BGRA
            result = stream.update(frame)
            for sign, lines in (("-", result.ended), ("+", result.appeared)):
                for line in lines:
                    print(sign, line.text or "(cannot be read)", flush=True)
            time.sleep(options.interval)


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):
        main()
