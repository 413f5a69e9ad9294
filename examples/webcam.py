"""Text in a camera or a video file, live. Keys: g guidance, m mask, r recomputed blocks, q quit."""

import argparse
import queue
import sys
import threading
import time
from collections.abc import Iterator

import cv2
import numpy as np

from gtd_sdk import Detector, Result

FONT = cv2.FONT_HERSHEY_SIMPLEX


def newest_frames(capture: cv2.VideoCapture, pause: float) -> Iterator[np.ndarray]:
    """Reads on its own thread and drops what the caller is too slow for, so nothing lags."""
    frames: queue.SimpleQueue[np.ndarray | None] = queue.SimpleQueue()
    stop = threading.Event()

    def read() -> None:
        while not stop.wait(pause) and (frame := capture.read()[1]) is not None:
            frames.put(frame)
        frames.put(None)

    reader = threading.Thread(target=read)
    reader.start()
    try:
        while (frame := frames.get()) is not None:
            if frames.empty():
                yield frame
    finally:
        stop.set()
        reader.join()


def tint(picture: np.ndarray, blocks: np.ndarray, colour: tuple[int, int, int]) -> None:
    for y, x in np.argwhere(blocks) * 32:
        square = picture[y : y + 32, x : x + 32]
        square[:] = 0.7 * square + 0.3 * np.array(colour)


def caption(picture: np.ndarray, result: Result) -> None:
    """Each line's text above it. Before version 5, OpenCV draws only ASCII."""
    for line in result.lines:
        place = round(line.box[0]), round(line.box[1]) - 4
        (width, height), descent = cv2.getTextSize(line.text or "", FONT, 0.5, 1)
        cv2.rectangle(
            picture, (place[0], place[1] - height, width, height + descent), (0, 0, 0), -1
        )
        cv2.putText(picture, line.text or "", place, FONT, 0.5, (255, 255, 255), 1, cv2.LINE_AA)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", default="0", help="a camera's number or a video file")
    source = parser.parse_args().source
    is_camera = source.isdecimal()
    capture = cv2.VideoCapture(int(source) if is_camera else source)
    capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # OpenCV 4.11 leaves portrait videos sideways
    if not capture.isOpened():
        sys.exit(
            f"There is no camera {source}, or it is in use. Pass another number, or a video file."
            if is_camera
            else f"Cannot open the video {source}."
        )

    streams = {guided: Detector(guided=guided).stream(read=True) for guided in (True, False)}
    on = {"g": True, "m": True, "r": True}
    pause = 0 if is_camera else 1 / (capture.get(cv2.CAP_PROP_FPS) or 30)
    spent, period, last = 0.01, 1 / 30, time.perf_counter()
    for frame in newest_frames(capture, pause):
        start = time.perf_counter()
        result = streams[on["g"]].update(frame)
        now = time.perf_counter()
        spent, period, last = (
            0.9 * spent + 0.1 * (now - start),
            0.9 * period + 0.1 * (now - last),
            now,
        )

        if on["m"]:
            tint(frame, result.mask, (255, 120, 0))
        if on["r"] and result.stats.recomputed_mask is not None:
            tint(frame, result.stats.recomputed_mask, (0, 0, 255))
        picture = result.draw(frame)
        caption(picture, result)
        status = (
            f"guidance {'on' if on['g'] else 'off'}  {1000 * spent:.1f} ms  {1 / period:.0f} fps"
        )
        picture[:30, :420] = 0
        cv2.putText(picture, status, (8, 22), FONT, 0.7, (255, 255, 255))
        cv2.imshow("gtd_sdk", picture)

        key = chr(cv2.waitKey(1) & 0xFF)
        if key in on:
            on[key] = not on[key]
            print(f"{key}: {'on' if on[key] else 'off'}, {len(result.lines)} lines", flush=True)
        if key in "q\x1b" or cv2.getWindowProperty("gtd_sdk", cv2.WND_PROP_VISIBLE) == 0:
            break


if __name__ == "__main__":
    main()
