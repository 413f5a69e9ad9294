"""The plugin in OCRmyPDF itself, with no Tesseract on the path, judged by pdftotext."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest

from rendering import Page

LINES = (
    "Fresh bread is baked here every morning",
    "and the kitchen closes before midnight",
    "Orders over twenty pounds travel free",
)
PAGE = Page.blank(900, 600)
for row, text in enumerate(LINES):
    PAGE.write(text.replace(" ", "  "), 100, 180 + 55 * row, 34)
WORDS = " ".join(LINES).split()


def ocrmypdf(folder, images, *options):
    images[0].save(folder / "in.pdf", resolution=200, save_all=True, append_images=images[1:])
    command = [sys.executable, "-m", "ocrmypdf", "--plugin", "gtd_sdk.ocrmypdf", *options]
    command += ["--output-type", "pdf", "--optimize", "0", "in.pdf", "out.pdf"]
    environment = os.environ | {"PATH": ""}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def selectable(folder, page):
    """The words of a page, and their boxes in the pixels of the scan."""
    command = ["pdftotext", "-bbox", "-r", "200", "-f", f"{page}", "-l", f"{page}", "out.pdf", "-"]
    listing = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout
    words = re.findall(r"<word (.*?)>(.*?)</word>", listing)
    boxes = [list(map(float, re.findall(r'"(.*?)"', box))) for box, _ in words]
    return [text for _, text in words], np.array(boxes)


def test_pages_are_turned_straightened_and_searchable_on_their_ink(tmp_path):
    skewed = PAGE.image.rotate(3, fillcolor="white", resample=3)
    pages = [PAGE.image, skewed, *(PAGE.image.rotate(angle, expand=True) for angle in (90, 180))]
    options = "--rotate-pages", "--deskew", "--sidecar", "text.txt", "--jobs", "2", "-l", "eng+deu"
    done = ocrmypdf(tmp_path, [*pages, Page.blank(900, 600).image], *options)
    assert done.returncode == 0, done.stderr
    texts = (tmp_path / "text.txt").read_text().split("\f")
    assert [text.split() for text in texts] == [WORDS] * len(pages) + [[]]
    for page in range(1, len(pages) + 1):
        words, boxes = selectable(tmp_path, page)
        assert words == WORDS
        np.testing.assert_allclose(boxes, PAGE.words, atol=17)


@pytest.mark.parametrize(
    ("options", "cause"),
    [(("-l", "eng+ara"), "cannot read ara;"), (("--pdf-renderer", "sandwich"), "leave out")],
)
def test_what_it_cannot_do_is_refused(tmp_path, options, cause):
    done = ocrmypdf(tmp_path, [PAGE.image], *options)
    assert done.returncode == 1 and cause in done.stderr
    assert not (tmp_path / "out.pdf").exists()
