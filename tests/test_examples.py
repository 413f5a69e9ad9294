"""Each example as its user runs it, on a virtual screen."""

import os
import queue
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path

import cv2
import pytest
from distributed import LocalCluster, SchedulerPlugin
from PIL import ExifTags, Image

from gtd_sdk.cli.video import VideoReader, VideoWriter
from gtd_sdk.images import load_image
from rendering import render

EXAMPLES = Path(__file__).parents[1] / "examples"
PAGE = render(("Fresh bread daily", "Closed on Monday"), size=40)
WORDS = ["Fresh", "bread", "daily", "Closed", "on", "Monday"]
PATIENCE = 90  # seconds


@pytest.fixture(scope="module")
def desktop():
    """The environment of a program on a new X server."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1024x768x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        ours = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
        yield ours | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        server.terminate()


@contextmanager
def running(desktop, example, *arguments):
    """The process, and a function that waits for its next line of output."""
    command = [sys.executable, EXAMPLES / example, *arguments]
    process, lines = (
        subprocess.Popen(command, env=desktop, stdout=subprocess.PIPE, text=True),
        queue.Queue(),
    )
    threading.Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()
    try:
        yield process, lambda: lines.get(timeout=PATIENCE).strip()
    finally:
        process.kill()
        process.wait()


def tool(desktop, *command):
    return subprocess.run(
        command, env=desktop, capture_output=True, text=True, timeout=PATIENCE
    ).stdout


def focus(desktop, title):
    window = tool(desktop, "xdotool", "search", "--sync", "--onlyvisible", "--name", title).split()[
        -1
    ]
    tool(desktop, "xdotool", "windowfocus", "--sync", window)
    time.sleep(0.5)


def test_webcam_plays_a_file_and_obeys_its_keys(desktop, tmp_path):
    frame = cv2.resize(PAGE.bgr, (448, 208))
    video = cv2.VideoWriter(
        str(tmp_path / "sign.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 5, (448, 208)
    )
    for _ in range(5 * PATIENCE):
        video.write(frame)
    video.release()
    with running(desktop, "webcam.py", tmp_path / "sign.avi") as (process, next_line):
        focus(desktop, "^gtd_sdk$")
        for key, answer in (("g", "g: off, 2 lines"), ("m", "m: off, 2 lines")):
            tool(desktop, "xdotool", "key", key)
            assert next_line() == answer
        tool(desktop, "xdotool", "key", "q")
        assert process.wait(PATIENCE) == 0


def test_webcam_says_when_there_is_no_camera():
    done = subprocess.run(
        [sys.executable, EXAMPLES / "webcam.py", "97"], capture_output=True, text=True
    )
    assert done.returncode == 1 and "There is no camera 97" in done.stderr


def test_screen_watch_sees_lines_come_and_go(desktop, tmp_path):
    PAGE.image.save(tmp_path / "sign.png")
    # Without a window manager, OpenCV's own window sometimes stays unpainted.
    viewer = (
        "import sys; from PySide6 import QtGui, QtWidgets; app = QtWidgets.QApplication();"
        "sign = QtWidgets.QLabel(pixmap=QtGui.QPixmap(sys.argv[1])); sign.show(); app.exec()"
    )
    with running(desktop, "screen_watch.py") as (_, next_line):
        with subprocess.Popen(
            [sys.executable, "-c", viewer, tmp_path / "sign.png"], env=desktop
        ) as window:
            try:
                came = {next_line(), next_line()}
            finally:
                window.kill()
        gone = {next_line(), next_line()}
    for text in ("+ Fresh bread daily", "+ Closed on Monday"):
        assert get_close_matches(text, came, cutoff=0.9)
    assert gone == {"-" + line[1:] for line in came}


@pytest.mark.parametrize("how", ["open", "paste"])
def test_desktop_ocr_copies_the_words(desktop, tmp_path, how):
    path = tmp_path / "sign.png"
    PAGE.image.save(path)
    with running(desktop, "desktop_ocr.py", *([path] if how == "open" else [])):
        focus(desktop, "Desktop OCR")
        if how == "paste":
            copy = ["xclip", "-selection", "clipboard", "-t", "image/png", path]
            subprocess.run(copy, env=desktop, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            tool(desktop, "xdotool", "key", "ctrl+v")
        copied, deadline = b"", time.monotonic() + PATIENCE
        while not (copied and copied.isascii()):  # at first it is empty, or the PNG
            assert time.monotonic() < deadline
            tool(desktop, "xdotool", "key", "ctrl+a", "ctrl+c")
            time.sleep(2)
            read = ["xclip", "-selection", "clipboard", "-out"]
            copied = subprocess.run(read, env=desktop, capture_output=True).stdout
    assert copied == b"Fresh bread daily\nClosed on Monday"


def redact(*arguments):
    command = [sys.executable, EXAMPLES / "redact.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def blacked(image):
    """Of `PAGE`'s words, the ones that are covered."""
    return [image[y0:y1, x0:x1].max() < 60 for x0, y0, x1, y1 in PAGE.words]


def test_redact_covers_all_text_and_copies_no_metadata(tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.ImageDescription] = "secret"
    PAGE.image.save(tmp_path / "a.jpg", exif=exif)
    assert "no guarantee" in redact(tmp_path / "a.jpg", tmp_path / "b.jpg").stdout
    data, covered = (tmp_path / "b.jpg").read_bytes(), load_image(tmp_path / "b.jpg")
    assert blacked(covered) == [True] * 6 and (covered > 200).mean() > 0.4
    assert b"Exif" not in data and b"secret" not in data
    assert redact(tmp_path / "a.jpg", tmp_path / "b.jpg").returncode == 2


def test_redact_covers_what_matches_in_every_frame(tmp_path):
    with (tmp_path / "a.mp4").open("wb") as file, closing(VideoWriter(file, Fraction(5))) as video:
        for seconds in (0, 0.2):
            video.write(seconds, PAGE.bgr)
    assert redact(tmp_path / "a.mp4", tmp_path / "b.mp4", "--pattern", "ead d|mond").returncode == 0
    with closing(VideoReader(tmp_path / "b.mp4")) as video:
        assert [blacked(frame) for _, frame in video] == [
            [False, True, True, False, False, True]
        ] * 2


class Killer(SchedulerPlugin):
    """Kills the worker that is given the third file."""

    given = 0

    async def start(self, scheduler):
        self.scheduler = scheduler

    def transition(self, key, start, finish, *_, **__):
        if finish == "processing" and key.startswith("read_file"):
            self.given += 1
            if self.given == 3:
                os.kill(self.scheduler.tasks[key].processing_on.pid, signal.SIGKILL)


def test_dask_archive_loses_no_page_with_a_worker(tmp_path):
    (tmp_path / "in").mkdir()
    for number in range(6):
        PAGE.image.save(tmp_path / f"in/{number}.tif", save_all=True, append_images=[PAGE.image])
    killer, local = Killer(), {"host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_kwargs={"plugins": [killer]}, **local
    ) as cluster:
        arguments = tmp_path / "in", tmp_path / "out", "--scheduler", cluster.scheduler_address
        with running(os.environ, "dask_archive.py", *arguments) as (process, _):
            assert process.wait(PATIENCE) == 0
    pages = [page for path in (tmp_path / "out").iterdir() for page in path.read_text().split("\f")]
    assert killer.given > 6 and [page.split() for page in pages] == [WORDS] * 12
