"""Converts only those rows of a four-channel screen grab that have changed."""

from collections.abc import Sequence

import numpy as np

from gtd_sdk import _native
from gtd_sdk.images import Color, ImageSource, load_image
from gtd_sdk.images.pixels import MAX_PIXELS


class LastGrab:
    def __init__(self) -> None:
        self._kind: Sequence[object] = ()

    def load(
        self, frame: ImageSource, color: Color, pool: _native.ThreadPool
    ) -> tuple[np.ndarray, bool]:
        """As `load_image`, and whether it is known to be the frame before."""
        kind, self._kind = self._kind, ()
        if not (isinstance(frame, np.ndarray) and _is_grab(frame) and color in ("bgr", "rgb")):
            return load_image(frame, color), False
        if kind != (frame.shape, color):
            self._grab, self._bgr = _native.Grab(), np.empty((*frame.shape[:2], 3), np.uint8)
        changed = self._grab.update(frame, color == "rgb", self._bgr, pool)
        if changed:
            self._pixels = self._bgr if self._grab.is_alpha_even else load_image(frame, color)
        self._kind = frame.shape, color
        return self._pixels, not changed


def _is_grab(frame: np.ndarray) -> bool:
    is_packed = frame.dtype == np.uint8 and frame.shape[2:] == (4,) and frame.strides[1:] == (4, 1)
    return is_packed and 0 < frame.size <= 4 * MAX_PIXELS
