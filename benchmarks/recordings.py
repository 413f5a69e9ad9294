"""Real programs that scroll on a virtual 1080p screen, grabbed with the true boxes of their lines.

It needs Xvfb and Chromium, and the `examples` and `train` extras.
"""

import html
import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import mss
import numpy as np
from playwright.sync_api import sync_playwright
from PySide6 import QtCore, QtGui, QtWidgets

from scenes import Shot

WIDTH, HEIGHT = 1920, 1080
LICENCE = Path(__file__).parents[1] / "LICENSE"
PAGE = """<body style="margin:0; font:17px/1.5 'DejaVu Sans'; color:#222; overflow:hidden">
<header style="height:58px; padding:14px 24px 0; background:#24405e; color:white; font-size:24px">
Terms and conditions for use, reproduction and distribution</header>
<nav style="float:left; width:290px; height:1008px; padding:0 20px; background:#eee">{links}</nav>
<main style="height:975px; overflow:auto; padding:0 250px 0 90px">{paragraphs}</main>
<footer style="padding:4px 350px; font-size:14px">Version 2.0, January 2004</footer>"""
_SCROLL = """async step => {
    const pane = document.querySelector('main'), range = document.createRange();
    pane.scrollTop += step;
    for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
    const boxes = [...pane.children].flatMap(paragraph => {
        range.selectNodeContents(paragraph);
        return [...range.getClientRects()];
    });
    return [pane.getBoundingClientRect(), ...boxes].map(b => [b.left, b.top, b.right, b.bottom]);
}"""


@contextmanager
def virtual_screen() -> Iterator[mss.MSS]:
    """Programs that start meanwhile show on it."""
    command = f"Xvfb -displayfd 1 -screen 0 {WIDTH}x{HEIGHT}x24 -nolisten tcp -noreset"
    with subprocess.Popen(command.split(), stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            with mss.MSS() as screen:
                yield screen
        finally:
            server.terminate()


def browser(screen: mss.MSS, steps: Iterable[int]) -> Iterator[Shot]:
    """Chromium scrolls an article between a header, a side bar and a footer."""
    texts = [
        html.escape(" ".join(part.split()), False) for part in LICENCE.read_text().split("\n\n")
    ]
    page = PAGE.format(
        links="".join(f"<p>{text[:24]}</p>" for text in texts[3:24]),
        paragraphs="".join(f"<p>{text}</p>" for text in texts[3:] * 2),
    )
    flags = ["--disable-gpu", "--disable-background-networking", "--window-position=0,0"]
    flags.append("--host-resolver-rules=MAP * ~NOTFOUND")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(
            executable_path=shutil.which("chromium"), headless=False, args=flags
        ) as chromium,
    ):
        tab = chromium.new_page(viewport={"width": WIDTH, "height": HEIGHT})
        tab.set_content(page)
        tab.wait_for_timeout(1000)
        top = tab.evaluate("outerHeight - innerHeight")  # the tabs and the address bar
        for step in steps:
            pane, *boxes = np.add(tab.evaluate(_SCROLL, int(step)), (0, top, 0, top))
            yield _shot(screen, pane, boxes)


def editor(screen: mss.MSS, moves: Iterable[tuple[int, int, int, int]]) -> Iterator[Shot]:
    """Qt shows text in a window. Each move scrolls it by x and y, and drags it by x and y."""
    application = QtWidgets.QApplication.instance() or QtWidgets.QApplication([])
    rows = [row.strip() for row in LICENCE.read_text().splitlines() if len(row.strip()) > 20]
    view = QtWidgets.QTextEdit(lineWrapMode=QtWidgets.QTextEdit.LineWrapMode.NoWrap)
    view.setStyleSheet("background:#1e1f22; color:#bcbec4; font:15px 'DejaVu Sans Mono'")
    view.setPlainText("\n".join(" " * (7 * index % 150) + row for index, row in enumerate(rows)))
    view.setGeometry(150, 70, 1250, 860)
    view.show()
    for right, down, *drag in moves:
        for bar, step in ((view.horizontalScrollBar(), right), (view.verticalScrollBar(), down)):
            bar.setValue(bar.value() + int(step))
        view.move(view.pos() + QtCore.QPoint(*map(int, drag)))
        painted = QtCore.QEventLoop(application)
        QtCore.QTimer.singleShot(50, painted.quit)
        painted.exec()
        boxes, corner = [], np.array(view.viewport().mapToGlobal(QtCore.QPoint()).toTuple())
        for index, row in enumerate(rows):
            block = view.document().findBlockByNumber(index)
            start, end = QtGui.QTextCursor(block), QtGui.QTextCursor(block)
            end.setPosition(block.position() + block.length() - 1)
            start.setPosition(end.position() - len(row))
            boxes.append(view.cursorRect(start).united(view.cursorRect(end)).getCoords())
        pane, *placed = np.array([view.viewport().rect().getCoords(), *boxes]) + np.tile(corner, 2)
        yield _shot(screen, pane, placed)
    view.close()


def _shot(screen: mss.MSS, pane: np.ndarray, boxes: list[np.ndarray]) -> Shot:
    """With the lines that are in full view. The screen is grabbed until it rests."""
    before, frame = np.empty(0), np.array(screen.grab(screen.monitors[0]))
    while not np.array_equal(before, frame):
        before, frame = frame, np.array(screen.grab(screen.monitors[0]))
    low, high = pane[:2], np.minimum(pane[2:], (WIDTH, HEIGHT))
    shown = {
        key: box for key, box in enumerate(boxes) if all(box[:2] >= low) and all(box[2:] <= high)
    }
    return frame[..., :3].copy(), shown
