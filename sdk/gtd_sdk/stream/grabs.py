"""Tells that a screen grab repeats. Comparing its four channels is quicker than converting them."""

import numpy as np


class LastGrab:
    def __init__(self) -> None:
        self._key, self._bytes = "", bytearray()

    def repeats(self, frame: object, keywords: object) -> bool:
        """Whether this is a grab, and just like the frame before. It keeps a copy."""
        before, self._key = self._key, ""
        if not (isinstance(frame, np.ndarray) and frame.shape[2:] == (4,)):
            return False
        if frame.dtype != np.uint8 or not frame.flags.c_contiguous or not frame.size:
            return False
        key = repr((frame.shape, keywords))
        repeats = key == before and self._bytes == frame.data
        if key != before:
            self._bytes = bytearray(frame.data)
        elif not repeats:
            memoryview(self._bytes)[:] = frame.data.cast("B")
        self._key = key
        return repeats
