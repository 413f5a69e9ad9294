"""OCRmyPDF on labelled scans, with our plugin and with Tesseract, judged by pdftotext."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
from PIL import Image

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.evaluation.labels import LabelledImage, Region, read_labels
from gtd_sdk.evaluation.reading import PageReport, Share
from gtd_sdk.evaluation.scoring import lies_on
from gtd_sdk.formats.labels import rectangle

ENGINES = {"gtd_sdk": ["--plugin", "gtd_sdk.ocrmypdf"], "Tesseract": []}
DPI = 200


def output(*command: str | Path) -> str:
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    return subprocess.run(
        command, capture_output=True, text=True, check=True, env=environment
    ).stdout


def tokens(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def by_columns(page: LabelledImage) -> LabelledImage:
    """For labels that run across a two-column page row by row. A line that crosses the middle
    starts a band, in which the left column comes before the right."""
    spans = np.array([np.sort(region.polygon[:, 0])[[0, -1]] for region in page.regions])
    lengths, middle = np.diff(spans)[:, 0], (spans.min() + spans.max()) / 2
    crossing = (spans[:, 0] < middle) & (spans[:, 1] > middle)
    if lengths[crossing].sum() > lengths.sum() / 2:
        return page
    order = np.lexsort((spans[:, 0] >= middle, crossing.cumsum()))
    return LabelledImage(page.path, [page.regions[index] for index in order])


def judge(pdf: Path, pages: list[LabelledImage]) -> list[float]:
    """Words read, words in the labels' order, and the selected boxes that lie on labelled text."""
    report, ordered, on_ink = PageReport(), Share(), Share()
    texts = output("pdftotext", pdf, "-").split("\f")
    layouts = output("pdftotext", "-bbox", "-r", str(DPI), pdf, "-").split("<page")[1:]
    for page, text, layout in zip(pages, texts, layouts, strict=False):
        report.add(page.regions, [Region(rectangle(0, 0, 1, 1), text=text)])
        truth = tokens(" ".join(region.text for region in page.regions))
        runs = SequenceMatcher(None, truth, tokens(text), autojunk=False).get_matching_blocks()
        ordered.add(sum(run.size for run in runs), len(truth))
        words = re.findall(r"<word (.*?)>", layout)
        boxes = [rectangle(*map(float, re.findall(r'"(.*?)"', word))) for word in words]
        on_ink.add(lies_on(boxes, [region.polygon for region in page.regions]).sum(), len(boxes))
    return [report.shares["words_read"].value, ordered.value, on_ink.value]


def cpu_milliseconds(work: Callable[[Path], object], pages: list[LabelledImage]) -> float:
    work(pages[0].path)
    before = os.times()
    for page in pages:
        work(page.path)
    return 1000 * np.subtract(os.times(), before)[:4].sum() / len(pages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", type=Path, help="with transcriptions, in reading order")
    parser.add_argument("--pages", type=int, default=20)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth page")
    parser.add_argument("--columns", action="store_true", help="the labels ignore two columns")
    options = parser.parse_args()
    pages = read_labels(options.labels)[:: options.every][: options.pages]
    pages, detector = (
        list(map(by_columns, pages)) if options.columns else pages,
        Detector(threads=1),
    )
    work: dict[str, Callable[[Path], object]] = {
        "gtd_sdk": lambda path: detector.read(path).to_hocr(),
        "Tesseract": lambda path: output("tesseract", path, "-", "hocr"),
    }
    rows = [[f"{len(pages)} pages", "words read", "in order", "on the ink", "engine, CPU ms"]]
    with tempfile.TemporaryDirectory() as folder:
        scan, searchable = Path(folder, "scan.pdf"), Path(folder, "searchable.pdf")
        first, *rest = (Image.open(page.path).convert("RGB") for page in pages)
        first.save(scan, resolution=DPI, quality=95, save_all=True, append_images=rest)
        for name, plugin in progress(ENGINES.items(), "engine"):
            plain = "--output-type", "pdf", "--optimize", "0"
            output(sys.executable, "-m", "ocrmypdf", *plugin, *plain, scan, searchable)
            shares = (f"{100 * share:.1f}" for share in judge(searchable, pages))
            rows.append([name, *shares, f"{cpu_milliseconds(work[name], pages):.0f}"])
    print_table(rows)


if __name__ == "__main__":
    main()
