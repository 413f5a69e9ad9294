"""Frames as a video file holds them."""

import io
from collections.abc import Iterable, Iterator, Sequence

import av
import numpy as np

from scenes import Shot

FILM_RATE = 24


def encoded(frames: Sequence[np.ndarray]) -> bytes:
    """As an MP4 file, in H.264 of the quality that is usual online."""
    file = io.BytesIO()
    with av.open(file, "w", format="mp4") as container:
        stream = container.add_stream(
            "libx264", FILM_RATE, options={"crf": "23", "preset": "veryfast"}
        )
        (stream.height, stream.width), stream.thread_count = frames[0].shape[:2], 1
        for frame in frames:
            container.mux(stream.encode(av.VideoFrame.from_ndarray(frame, format="bgr24")))
        container.mux(stream.encode())
    return file.getvalue()


def compressed(shots: Iterable[Shot]) -> Iterator[Shot]:
    frames, boxes = zip(*shots, strict=True)
    with av.open(io.BytesIO(encoded(frames)), "r") as container:
        for frame, shown in zip(container.decode(video=0), boxes, strict=True):
            yield frame.to_ndarray(format="bgr24"), shown
