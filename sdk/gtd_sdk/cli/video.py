"""Reading and writing video files."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from gtd_sdk.errors import GtdError, ImageError

VIDEO_SUFFIXES = frozenset(
    ".3gp .avi .flv .m2ts .m4v .mkv .mov .mp4 .mpeg .mpg .mts .ogv .webm .wmv".split()  # noqa: SIM905
)


class VideoReader:
    """Iterates over (seconds, BGR frame)."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise ImageError(f"{path}: there is no such file")
        self._path = path
        # Absolute, so that FFmpeg cannot take the start of a name for a protocol.
        self._capture = cv2.VideoCapture(str(path.absolute()))
        if not self._capture.isOpened():
            raise ImageError(f"{path}: damaged, or not a video that OpenCV can decode")
        self.frame_count = max(int(self._capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0)  # 0: unknown
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self.frame_rate = rate if 0 < rate < 1000 else 30.0

    def __iter__(self) -> Iterator[tuple[float, np.ndarray]]:
        count, seconds = 0, 0.0
        while (frame := self._capture.read()[1]) is not None:
            count += 1
            seconds = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            yield seconds, frame
        # OpenCV ends a damaged video as it ends a whole one. The declared length is only an
        # estimate, and at a variable frame rate only the times add up to it.
        reached = max(count, seconds * self._capture.get(cv2.CAP_PROP_FPS) + 1)
        if count == 0 or reached < 0.9 * self.frame_count - 2:
            raise ImageError(
                f"{self._path}: only {count} of about {self.frame_count} frames could be decoded; "
                "the video is cut short, damaged, or in a codec that OpenCV lacks"
            )

    def close(self) -> None:
        self._capture.release()


class VideoWriter:
    """An MP4 file that takes its size from the first frame."""

    def __init__(self, path: Path, frame_rate: float) -> None:
        self._path = path
        self._frame_rate = frame_rate
        self._writer = cv2.VideoWriter()

    def write(self, frame: np.ndarray) -> None:
        if not self._writer.isOpened():
            codec, size = cv2.VideoWriter.fourcc(*"mp4v"), (frame.shape[1], frame.shape[0])
            if not self._writer.open(str(self._path.absolute()), codec, self._frame_rate, size):
                raise GtdError(f"cannot write a {size[0]}x{size[1]} video to {self._path}")
        self._writer.write(frame)

    def close(self) -> None:
        self._writer.release()
