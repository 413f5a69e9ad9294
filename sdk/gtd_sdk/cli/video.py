"""Reading and writing video files, through PyAV."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import cv2
import numpy as np

from gtd_sdk.errors import GtdError, ImageError, import_extra
from gtd_sdk.images.pixels import check_size, squared

if TYPE_CHECKING:
    from av import VideoFrame

VIDEO_SUFFIXES = frozenset(
    ".3gp .avi .flv .m2ts .m4v .mkv .mov .mp4 .mpeg .mpg .mts .ogv .webm .wmv".split()  # noqa: SIM905
)
_TURNS = {90: cv2.ROTATE_90_COUNTERCLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_CLOCKWISE}
# Not all that FFmpeg knows: a playlist under a video's name would make it open other files.
_CONTAINERS = "asf,avi,flv,gif,h264,hevc,ivf,m4v,matroska,mjpeg,mov,mpeg,mpegts,mpegvideo,ogg"
_TICK = Fraction(1, 30_000)  # whole for the usual frame rates; MPEG-4 takes none under 1/65,535


class VideoReader:
    """Iterates over (seconds, BGR frame as a player shows it). Damage is raised at the end."""

    def __init__(self, path: Path) -> None:
        self._av = av = import_extra("av", "video")
        self._path = path
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for too long a name)
            raise ImageError(f"{path}: there is no such file")
        av.logging.set_level(av.logging.ERROR)
        av.logging.set_skip_repeated(False)
        with ExitStack() as stack, av.logging.Capture(local=False) as self._complaints:
            try:
                file = stack.enter_context(path.open("rb"))
                options = {"format_whitelist": _CONTAINERS}
                self._container = stack.enter_context(
                    av.open(file, container_options=options, metadata_errors="replace")
                )
            except (av.FFmpegError, OSError) as error:
                raise ImageError(f"{path}: damaged, or not a video ({error.strerror})") from error
            self._stream = self._container.streams.best("video")
            if self._stream is None or self._stream.codec_context is None:
                raise ImageError(f"{path}: it has no picture, or none in a known codec")
            self.close = stack.pop_all().close
        self.frame_count: int = self._stream.frames  # as declared; 0 is unknown
        self.frame_rate: Fraction = self._stream.guessed_rate or Fraction(30)

    def __iter__(self) -> Iterator[tuple[float, np.ndarray]]:
        stream, count, seconds = self._stream, 0, -1 / float(self.frame_rate)
        start = float((stream.start_time or 0) * stream.time_base)
        reformatter = self._av.video.reformatter.VideoReformatter()
        damage: list[str] = []
        for frame in self._frames(damage):
            count += 1
            # An AVI stores only the order of decoding, and a bare stream no times at all.
            timed = frame.time is not None and frame.time - start > seconds
            seconds = frame.time - start if timed else seconds + 1 / self.frame_rate
            check_size(frame.width, frame.height)
            bgr = np.ascontiguousarray(reformatter.reformat(frame, format="bgr24").to_ndarray())
            bgr = squared(bgr, float(stream.sample_aspect_ratio or 1))
            turn = _TURNS.get(frame.rotation % 360)
            yield seconds, bgr if turn is None else cv2.rotate(bgr, turn)
        if damage or not count:
            raise ImageError(
                f"{self._path}: the video is damaged or cut short "
                f"({damage[0] if damage else 'it has no frames'}); {count} frames were decoded"
            )

    def _frames(self, damage: list[str]) -> Iterator[VideoFrame]:
        """Goes on past damage, and lists it. Demuxers skip what they cannot read and log it."""
        av, container = self._av, self._container.format.name
        packets, complaints = self._container.demux(self._stream), self._complaints
        begun, last = False, -1
        while True:
            with av.logging.Capture(local=False) as logged:
                try:
                    packet = next(packets, None)
                except av.FFmpegError as error:
                    damage.append(error.strerror)
                    return
                try:
                    frames = [] if packet is None else packet.decode()
                except av.FFmpegError as error:
                    frames = []
                    logged.append((av.logging.ERROR, "", error.strerror))
            # A recording may begin between key frames, so decoders count from their first picture.
            damage += [
                text.strip()
                for _, source, text in complaints + logged
                if begun or source == container
            ]
            if packet is None:
                break
            if packet.is_corrupt or any(frame.is_corrupt for frame in frames):
                damage.append("a frame is incomplete")
            begun, complaints = begun or bool(frames), []
            last = last if packet.dts is None else packet.dts + max(packet.duration or 0, 1) - 1
            yield from frames
        # Only an AVI's count is exact, and only its demuxer says nothing of a gap.
        if container == "avi" and last + 1 < self.frame_count:
            damage.append(f"it declares {self.frame_count} frames")


class VideoWriter:
    """An MP4 file that takes its size from the first frame, and keeps each frame's time."""

    def __init__(self, file: BinaryIO, frame_rate: Fraction) -> None:
        self._av = import_extra("av", "video")
        self._container = self._av.open(file, "w", format="mp4")
        rate = frame_rate.limit_denominator(1001)
        self._stream = self._container.add_stream("mpeg4", rate, options={"qmax": "4"})
        self._stream.codec_context.time_base = _TICK
        self._last = -1

    def write(self, seconds: float, bgr: np.ndarray) -> None:
        if self._last < 0:
            self._stream.height, self._stream.width = bgr.shape[:2]
        frame = self._av.VideoFrame.from_ndarray(bgr, format="bgr24")
        frame.pts = self._last = max(round(seconds / _TICK), self._last + 1)
        frame.time_base = _TICK
        try:
            self._container.mux(self._stream.encode(frame))
        except self._av.FFmpegError as error:
            size = f"{frame.width}x{frame.height}"
            raise GtdError(f"cannot write a {size} video: {error.strerror}") from error

    def close(self) -> None:
        with self._container:
            if self._stream.codec_context.is_open:
                self._container.mux(self._stream.encode())
