"""From decoded image to text, beside RapidOCR and Tesseract, on the same images in one run."""

import argparse
import os
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import numpy as np
import pytesseract
from PIL import Image

from against_peer import TURN, examples
from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.reading import PageReport
from gtd_sdk.formats.labels import rectangle
from peer import limit_to_avx2, rapidocr
from timing import Timed

Reader = Callable[[np.ndarray], list[Region]]


def ours(model: Path | None, threads: int) -> Reader:
    detector = Detector(model, threads=threads)
    return lambda image: [
        Region(line.polygon, text=line.text or "") for line in detector.read(image).lines
    ]


def peer(threads: int, models: list[Path]) -> Reader:
    paths = dict(zip(("Det.model_path", "Rec.model_path"), map(str, models), strict=False))
    engine = rapidocr(threads, **paths)

    def read(image: np.ndarray) -> list[Region]:
        result = engine(image)
        texts = getattr(result, "txts", None) or ()
        return [Region(result.boxes[index], text=text) for index, text in enumerate(texts)]

    return read


def tesseract(image: np.ndarray) -> list[Region]:
    """As a program calls it: with the start of its process, but on an uncompressed file."""
    picture = Image.fromarray(image[..., ::-1])
    picture.format = "PPM"
    table = pytesseract.image_to_data(picture, output_type="dict")
    rows = zip(*(table[name] for name in ("left", "top", "width", "height", "text")), strict=False)
    return [Region(rectangle(x, y, x + w, y + h), text=text) for x, y, w, h, text in rows if text]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("labels", type=Path, help="a label file; or, for the times alone, an .mp4")
    add("--model", type=Path, metavar="BUNDLE")
    add("--threads", type=int, default=2)
    add("--every", type=int, default=1, metavar="N", help="take every Nth image")
    add("--tiny", type=Path, nargs=2, metavar=("DET", "REC"), help="PP-OCRv6 tiny's ONNX files")
    add("--without", nargs="+", choices=("small", "tesseract"), default=[])
    add("--avx2", action="store_true", help="limit the SDK and RapidOCR to plain AVX2")
    options = parser.parse_args()
    if options.avx2:
        limit_to_avx2()
    os.environ["OMP_THREAD_LIMIT"] = "1"  # Tesseract's threads cost more than they gain

    readers = {"gtd_sdk": ours(options.model, options.threads)}
    if options.tiny:
        readers["PP-OCRv6 tiny"] = peer(options.threads, options.tiny)
    if "small" not in options.without:
        readers["PP-OCRv6 small"] = peer(options.threads, [])
    if "tesseract" not in options.without:
        readers["Tesseract"] = tesseract
    contenders = {name: (Timed(reader), PageReport()) for name, reader in readers.items()}
    remaining = iter(progress(examples(options.labels, options.every), "image"))
    while turn := list(islice(remaining, TURN)):
        for timed, report in contenders.values():
            if not timed.milliseconds:
                timed.run(turn[0][0])  # the models load on the first call
            for (_, labels), read in zip(turn, [timed(image) for image, _ in turn], strict=True):
                report.add(labels, read)

    base = contenders["gtd_sdk"][0]
    heads = "words read", "exact words", "precision", "mean ms", "median", "p95", "ratio"
    rows = [[f"{len(base.milliseconds)} images", *heads]]
    for name, (timed, report) in contenders.items():
        shares = (f"{100 * share.value:.1f}" for share in report.shares.values())
        rows.append([name, *shares, *timed.summary(), f"{timed.mean / base.mean:.1f}x"])
    print_table(rows)


if __name__ == "__main__":
    main()
