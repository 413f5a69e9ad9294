"""Exact words, with case and punctuation, on HTML pages that Chromium shows in faces which
training keeps out. Each folder gives a row. Pictures are hidden, since their text is not known."""

import argparse
import re
from collections import Counter
from pathlib import Path
from random import Random

from playwright.sync_api import Browser

from gtd_sdk import Detector
from gtd_sdk.cli.console import print_table
from gtd_training.synthesis.screens import offline_browser

FACES = "Cabin", "Karla", "Caladea", "Oxygen-Sans", "Clear Sans", "Go", "Charis SIL"
FOR_OTHER_SCRIPTS = "'Clear Sans', 'VL PGothic', 'WenQuanYi Zen Hei', NanumBarunGothic"
STYLE = """
* {{ font: {size}px/1.4 '{face}', {others} !important; text-transform: none !important;
     color: {ink} !important; background: {paper} !important; list-style: none !important }}
pre, code, pre * {{ font-family: 'PT Mono', {others} !important; white-space: pre-wrap !important }}
img {{ display: none !important }}
"""
LARGEST_FILE = 16_000  # bytes, which come to a few screens
WIDE = "\u3001-\u9fff\uff01-\uff5e"
TOKEN = re.compile(rf"[{WIDE}]|[^\s{WIDE}]+")


def shown(browser: Browser, file: Path, rng: Random) -> tuple[bytes, str]:
    """A picture of the whole page, and its text."""
    paper, ink = rng.choice((("white", "black"), ("#f2f2f2", "#333"), ("#202428", "#ddd")))
    look = {"face": rng.choice(FACES), "size": rng.randint(12, 18), "paper": paper, "ink": ink}
    with browser.new_page(offline=True) as page:
        page.goto(file.absolute().as_uri())
        page.add_style_tag(content=STYLE.format(others=FOR_OTHER_SCRIPTS, **look))
        return page.screenshot(full_page=True), page.inner_text("body")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--bundle", nargs="+", default=[None], help="each gives a column")
    parser.add_argument("--pages", type=int, default=20, help="of each folder")
    options = parser.parse_args()
    detectors = list(map(Detector, options.bundle))
    rows = [["pages", "words or ideographs", *(f"exact, {b or 'default'}" for b in options.bundle)]]
    with offline_browser() as browser:
        for folder in options.folders:
            rng, total, exact = Random(0), 0, [0] * len(detectors)
            files = [f for f in sorted(folder.glob("*.html")) if f.stat().st_size < LARGEST_FILE]
            for file in rng.sample(files, min(options.pages, len(files))):
                picture, text = shown(browser, file, rng)
                wanted = Counter(TOKEN.findall(text))
                total += wanted.total()
                for index, detector in enumerate(detectors):
                    read = Counter(TOKEN.findall(detector.read(picture).text or ""))
                    exact[index] += (wanted & read).total()
            rows.append([folder.name, str(total), *(f"{n / max(total, 1):.1%}" for n in exact)])
    print_table(rows)


if __name__ == "__main__":
    main()
