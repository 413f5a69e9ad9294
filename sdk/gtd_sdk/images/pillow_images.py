"""Pillow images to upright BGR, under this package's pixel limit instead of Pillow's."""

import contextlib
import struct
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from typing import Any

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageFile

from gtd_sdk.errors import ImageError
from gtd_sdk.images.pixels import array_to_bgr, check_size, rows_to_bgr

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

_is_our_call: ContextVar[bool] = ContextVar("gtd_sdk_is_decoding", default=False)


@contextlib.contextmanager
def decoding(name: str) -> Iterator[None]:
    """Apply our pixel limit to Pillow in this thread, and report any failure as an ImageError."""
    _route_size_check()
    token = _is_our_call.set(True)
    try:
        yield
    except ImageError as error:
        raise ImageError(f"{name}: {error}") from error.__cause__
    except MemoryError:
        raise
    except Exception as error:  # decoders raise a dozen types on damaged data
        raise ImageError(f"{name}: the image is damaged or cut short ({error})") from error
    finally:
        _is_our_call.reset(token)


@cache
def _route_size_check() -> None:
    """Pillow's limit is one global, so raising it even briefly would disarm the host's threads.

    Its plugins all go through one function; calls that are not ours pass through as before.
    """
    pillow_check = Image._decompression_bomb_check

    def check(size: tuple[int, int], **options: Any) -> None:
        if not _is_our_call.get():
            pillow_check(size, **options)
        elif all(size):
            check_size(*size)

    Image._decompression_bomb_check = check


def pillow_to_bgr(image: Image.Image) -> np.ndarray:
    """The image's current frame as a viewer shows it. Call this inside `decoding`."""
    check_size(*image.size)
    encoded = _file_if_deep_colour(image)
    bgr = _convert(image)
    # Pillow keeps only the high byte of 16-bit colour, which is nearly empty in sensor data.
    if encoded is not None and bgr.max() < 64:
        page = image.tell()
        flags = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH
        decoded, pages = cv2.imdecodemulti(encoded, flags, range=(page, page + 1))
        if decoded:
            return array_to_bgr(pages[0], rgb=False)
    return bgr


def _file_if_deep_colour(image: Image.Image) -> np.ndarray | None:
    if not isinstance(image, ImageFile.ImageFile) or not image.tile or image.fp is None:
        return None
    if image.format not in ("PNG", "TIFF") or image.mode not in ("RGB", "RGBA"):
        return None
    if ";16" not in str(image.tile[0].args):
        return None
    image.fp.seek(0)
    return np.frombuffer(image.fp.read(), np.uint8)


def _convert(image: Image.Image) -> np.ndarray:
    image.load()  # first, as it turns a TIFF upright and removes its tag
    orientation = _orientation(image)
    sideways = orientation >= 5
    width, height = image.size[::-1] if sideways else image.size

    def read(rows: slice) -> np.ndarray:
        start, stop = rows.start, rows.stop
        if orientation in (3, 4, 7, 8):  # the top of the picture is stored last
            start, stop = height - stop, height - start
        strip = image.crop((start, 0, stop, width) if sideways else (0, start, width, stop))
        return _samples(strip.transpose(_UPRIGHT[orientation]) if orientation > 1 else strip)

    return rows_to_bgr(read, width, height, rgb=True)


def _orientation(image: Image.Image) -> int:
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    except (SyntaxError, ValueError, struct.error):  # viewers show such a file as it is stored
        return 1
    return orientation if orientation in _UPRIGHT else 1


def _samples(strip: Image.Image) -> np.ndarray:
    """Gray, RGB or RGBA, as (rows, width, channels)."""
    if strip.mode == "F":
        raise ImageError("it holds floats, whose value for white is ambiguous; save it as 8-bit")
    if strip.mode.startswith("I"):
        values = np.atleast_3d(np.asarray(strip))
        if values.min() < 0 or values.max() > 65535:
            raise ImageError(
                f"it holds values from {values.min()} to {values.max()}, outside 0..65535; "
                "save it as 8-bit or unsigned 16-bit"
            )
        return values.astype(np.uint16)
    if strip.mode == "La":  # converts to nothing else
        strip = strip.convert("LA")
    mode = "RGBA" if strip.has_transparency_data else "L" if strip.mode in ("1", "L") else "RGB"
    return np.atleast_3d(np.asarray(strip if strip.mode == mode else strip.convert(mode)))
