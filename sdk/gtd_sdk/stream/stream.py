"""Detection on the frames of one camera or screen, recomputing only what changed."""

import os
import threading
from collections.abc import Callable, Sequence
from typing import Self

from gtd_sdk.errors import GtdError
from gtd_sdk.images import Color, ImageSource
from gtd_sdk.options import Roi
from gtd_sdk.result import Result
from gtd_sdk.stream.frame_cache import FrameCache

Pipeline = Callable[[ImageSource, Color, Roi | None, Sequence[Roi] | None, FrameCache], Result]

# Never freed: a thread that a fork left behind may have been in the middle of changing them.
_abandoned: list[FrameCache] = []


class Stream:
    """Made by `Detector.stream`. Its lines carry ids."""

    def __init__(self, pipeline: Pipeline) -> None:
        self._pipeline = pipeline
        self._cache = FrameCache(first_id=0)
        self._locks = {os.getpid(): threading.Lock()}
        self._closed = False

    def update(
        self,
        frame: ImageSource,
        *,
        color: Color = "bgr",
        roi: Roi | None = None,
        ignore: Sequence[Roi] | None = None,
    ) -> Result:
        """Like `Detector.detect`. The frame may be overwritten as soon as this returns."""
        with self._lock():
            if self._closed:
                raise GtdError("the stream is closed; get a new one from detector.stream()")
            return self._pipeline(frame, color, roi, ignore, self._cache)

    def reset(self) -> None:
        """Forgets the earlier frames. Later lines get new ids."""
        with self._lock():
            self._cache = FrameCache(self._cache.next_id)

    def close(self) -> None:
        self._closed = True
        self.reset()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _lock(self) -> threading.Lock:
        """This process's own. If a fork came during an update, the child starts afresh."""
        locks, process = self._locks, os.getpid()
        if process not in locks and any(lock.locked() for lock in list(locks.values())):
            _abandoned.append(self._cache)
            self._cache = FrameCache(self._cache.next_id)
        return locks.setdefault(process, threading.Lock())
