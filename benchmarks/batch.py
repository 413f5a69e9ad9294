"""The command on a folder, against decoding and the same call in a warm loop."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table
from gtd_sdk.images import load_image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of images alone, such as ICDAR 2015's 500")
    folder = parser.parse_args().folder
    paths, detector = sorted(folder.iterdir()), Detector()
    rows = [[f"{len(paths)} files", "loop, s", "command, s", "ratio"]]
    for name in ("detect", "read"):
        call = getattr(detector, name)
        call(paths[0])
        start = perf_counter()
        for path in paths:
            call(load_image(path))
        loop = perf_counter() - start
        with tempfile.TemporaryDirectory() as out:
            start = perf_counter()
            subprocess.run(
                [sys.executable, "-m", "gtd_sdk.cli", name, folder, "--out", out], check=True
            )
            command = perf_counter() - start
        rows.append([name, *(f"{figure:.2f}" for figure in (loop, command, command / loop))])
    print_table(rows)


if __name__ == "__main__":
    main()
