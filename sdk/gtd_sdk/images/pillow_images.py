"""Pillow images to upright BGR. OpenCV decodes what Pillow would cut down, refuse or be slow at."""

import contextlib
import math
import struct
from collections.abc import Iterator
from typing import IO

import cv2
import numpy as np
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngImageFile
from PIL.TiffImagePlugin import TiffImageFile

from gtd_sdk.errors import ImageError
from gtd_sdk.images.pixels import HOT_SHARE, array_to_bgr, check_size, rows_to_bgr, squared

Tag = ExifTags.Base

_FLIPS = {2: 1, 3: -1, 4: 0, 6: 1, 7: -1, 8: 0}  # by orientation; from 5 up, after transposing
_PNG_DEPTH_OFFSET = 24
_WHITE_IS_ZERO = 0


@contextlib.contextmanager
def decoding(name: str) -> Iterator[None]:
    """Report any failure as an ImageError that names the source."""
    try:
        yield
    except ImageError as error:
        raise ImageError(f"{name}: {error}") from error.__cause__
    except MemoryError:
        raise
    except Image.DecompressionBombError as error:
        raise ImageError(f"{name}: it is above PIL.Image.MAX_IMAGE_PIXELS ({error})") from error
    except Exception as error:  # decoders raise a dozen types on damaged data
        raise ImageError(f"{name}: the image is damaged or cut short ({error})") from error


def jpeg_to_bgr(image: Image.Image, file: IO[bytes]) -> np.ndarray:
    """The same pixels as `pillow_to_bgr` gives, in half the time."""
    check_size(*image.size)
    flags = cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
    bgr = None if image.mode == "CMYK" else cv2.imdecode(_content(file), flags)
    return pillow_to_bgr(image) if bgr is None else _upright(bgr, image)  # Pillow names the damage


def pillow_to_bgr(image: Image.Image) -> np.ndarray:
    """The image's current frame as a viewer shows it. Call this inside `decoding`."""
    check_size(*image.size)
    if isinstance(image, TiffImageFile):
        return _tiff_to_bgr(image)
    if isinstance(image, PngImageFile) and image.tile and image.fp:  # not loaded yet
        image.fp.seek(_PNG_DEPTH_OFFSET)
        if image.fp.read(1) == bytes([16]) and image.mode.startswith("RGB"):
            return _deep_colour(image, _content(image.fp))
    return _convert(image)


def _tiff_to_bgr(image: TiffImageFile) -> np.ndarray:
    tags = dict(image.tag_v2)
    sideways = tags.get(Tag.Orientation, 1) in (5, 6, 7, 8)
    if not (image.tile and image.fp):  # loaded, and perhaps drawn on
        bgr = _convert(image)
    elif math.prod(image.size) > (Image.MAX_IMAGE_PIXELS or math.inf):
        bgr = _with_opencv(_content(image.fp), image.tell(), cv2.IMREAD_UNCHANGED)
    elif image.mode.startswith("RGB") and 16 in tags.get(Tag.BitsPerSample, ()):
        bgr = _deep_colour(image, _content(image.fp))
    elif sideways and image.filename:  # Pillow maps a named file into memory with swapped sides
        image.fp.seek(0)
        nameless = TiffImageFile(image.fp)
        nameless.seek(image.tell())
        bgr = _convert(nameless)
    else:
        bgr = _convert(image)
    if image.mode.startswith("I;16") and tags.get(Tag.PhotometricInterpretation) == _WHITE_IS_ZERO:
        np.invert(bgr, out=bgr)  # Pillow does so only up to 8 bits
    across, down = (float(tags.get(tag, 0)) for tag in (Tag.XResolution, Tag.YResolution))
    if across > 0 and down > 0:
        return squared(bgr, across / down if sideways else down / across)
    return bgr


def _deep_colour(image: Image.Image, content: np.ndarray) -> np.ndarray:
    """Pillow keeps only the high byte of 16-bit colour, which is nearly empty in sensor data."""
    bgr = _convert(image)
    if np.count_nonzero(bgr >= 64) > HOT_SHARE * bgr.size:
        return bgr
    return _with_opencv(content, image.tell(), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)


def _with_opencv(content: np.ndarray, page: int, flags: int) -> np.ndarray:
    decoded, pages = cv2.imdecodemulti(content, flags, range=(page, page + 1))
    if not decoded:
        raise ImageError("the image is damaged or cut short")
    return array_to_bgr(pages[0], rgb=False)


def _content(file: IO[bytes]) -> np.ndarray:
    file.seek(0)
    return np.frombuffer(file.read(), np.uint8)


def _convert(image: Image.Image) -> np.ndarray:
    image.load()  # first, as it turns a TIFF upright and removes its tag
    width, height = image.size

    def read(rows: slice) -> np.ndarray:
        # This is `crop` without Pillow's limit on its size.
        size, box = (width, rows.stop - rows.start), (0, rows.start, width, rows.stop)
        return _samples(image.resize(size, Image.Resampling.NEAREST, box))

    return _upright(rows_to_bgr(read, width, height, rgb=True), image)


def _upright(bgr: np.ndarray, image: Image.Image) -> np.ndarray:
    try:
        orientation = image.getexif().get(Tag.Orientation, 1)
    except (SyntaxError, ValueError, struct.error):  # viewers show such a file as it is stored
        return bgr
    if orientation in (5, 6, 7, 8):
        bgr = cv2.transpose(bgr)
    return cv2.flip(bgr, _FLIPS[orientation], dst=bgr) if orientation in _FLIPS else bgr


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
