"""Reads a rendered sign with the installed package: here, in a spawned worker, and as a command."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from gtd_sdk import Detector
from gtd_sdk.network import instruction_sets

TEXT = "Fresh bread daily"


def main() -> None:
    sign = Image.new("RGB", (448, 128), "white")
    ImageDraw.Draw(sign).text((40, 40), TEXT, "black", ImageFont.load_default(40))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "招牌 é.png")
        sign.save(path)
        detector = Detector(threads=2)
        texts = [detector.read(path).text, Detector(guided=False).read(path).text]
        with multiprocessing.get_context("spawn").Pool(1) as worker:
            texts.append(worker.apply(detector.read, [path]).text)
        if not getattr(sys, "frozen", False):
            command = [sys.executable, "-m", "gtd_sdk.cli", "read", str(path)]
            environment = os.environ | {"PYTHONIOENCODING": "ascii"}
            texts.append(subprocess.check_output(command, env=environment).decode().strip())
    assert set(texts) == {TEXT}, texts
    print(f"read with {instruction_sets()[0]}")


if __name__ == "__main__":
    multiprocessing.freeze_support()
    main()
