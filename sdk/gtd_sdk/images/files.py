"""Files as sequences of pages: one for a photo; several for a TIFF, an animation or a PDF."""

import io
import math
import os
import struct
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from numbers import Real
from pathlib import Path
from typing import IO

import numpy as np
from PIL import ExifTags, Image
from PIL.TiffImagePlugin import TiffImageFile

from gtd_sdk.errors import ImageError, import_extra
from gtd_sdk.images.pdf import pdf_pages
from gtd_sdk.images.pillow_images import decoding, jpeg_to_bgr, pillow_to_bgr

PDF_DPI = 200

# Suffixes only pick files out of a folder: a file's content decides how it is read.
_SUFFIXES = {
    "JPEG": ".jpg .jpeg .jpe .jfif .mpo",
    "PNG": ".png .apng",
    "BMP": ".bmp",
    "GIF": ".gif",
    "PPM": ".pbm .pgm .ppm .pnm",
    "TIFF": ".tif .tiff",
    "WEBP": ".webp",
    "AVIF": ".avif",
    "JPEG2000": ".jp2 .j2k",
    "ICO": ".ico",
    "TGA": ".tga",
    "HEIC": ".heic .heif .hif",
    "PDF": ".pdf",
}
IMAGE_SUFFIXES = frozenset(" ".join(_SUFFIXES.values()).split())
# Not all that Pillow knows: for EPS, it would start Ghostscript on an untrusted file.
_PILLOW_FORMATS = [name for name in _SUFFIXES if name not in ("HEIC", "PDF")]
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_HEADER_BYTES = 1024  # PDF readers look this far for the signature

EncodedImage = str | os.PathLike[str] | bytes | bytearray | memoryview
PageLoader = Callable[[], np.ndarray]


@contextmanager
def open_pages(source: EncodedImage, dpi: float = PDF_DPI) -> Iterator[list[PageLoader]]:
    """One loader per page, so that a caller can count pages, or go on past a damaged one."""
    if not isinstance(source, str | os.PathLike | bytes | bytearray | memoryview):
        raise ImageError(f"cannot read pages from {type(source).__name__}; pass a path or bytes")
    if not (isinstance(dpi, Real) and 0 < float(dpi) < math.inf):
        raise ValueError(f"dpi must be a number above 0, not {dpi!r}")
    name = source_name(source)
    with ExitStack() as stack:
        with decoding(name):
            file = stack.enter_context(_open_file(source))
            pages = _pages(file, dpi, stack)
        # A context manager is also a decorator: each load gets the same limit and errors.
        yield [
            decoding(f"{name}, page {number}" if len(pages) > 1 else name)(load)
            for number, load in enumerate(pages, start=1)
        ]


def source_name(source: EncodedImage) -> str:
    """What an error message calls this source."""
    if isinstance(source, str | os.PathLike):
        name = os.fsdecode(source)
        return name if len(name) <= 300 else f"{name[:60]}..."  # base64, most likely
    return f"{len(source)} bytes of image data"


def _open_file(source: EncodedImage) -> IO[bytes]:
    if not isinstance(source, str | os.PathLike):
        return io.BytesIO(source)
    path = os.fsdecode(source)
    try:
        file = Path(path).open("rb")  # noqa: SIM115 (the caller closes it)
    except OSError as error:
        if "://" in path or path.startswith("data:"):
            raise ImageError("a string is a path, never a URL; fetch it and pass bytes") from None
        raise ImageError(f"cannot open the file: {error.strerror}") from error
    if file.seekable():
        return file
    with file:  # a pipe
        return io.BytesIO(file.read())


def _pages(file: IO[bytes], dpi: float, stack: ExitStack) -> list[PageLoader]:
    header = file.read(_HEADER_BYTES)
    if not header:
        raise ImageError("the file is empty")
    image = _open_with_pillow(file, header)
    file.seek(0)
    if image is None and header[4:8] == b"ftyp" and header[8:12] in _HEIC_BRANDS:
        # Not registered as a plugin, which would change what the host's Pillow opens.
        image = import_extra("pillow_heif", "HEIC").HeifImageFile(file)
    if image is None:
        if b"%PDF-" in header:
            return pdf_pages(file, dpi, stack)
        raise ImageError(
            f"damaged, or not an image: it starts with {header[:12]!r}; "
            f"the formats read are {', '.join(_SUFFIXES)}"
        )
    # After its first frame, a phone's JPEG holds previews, depth maps or gain maps.
    if image.format in ("JPEG", "MPO"):
        return [partial(jpeg_to_bgr, image, file)]

    def load(frame: int) -> np.ndarray:
        image.seek(frame)
        return pillow_to_bgr(image)

    frames = list(range(getattr(image, "n_frames", 1)))
    if isinstance(image, TiffImageFile):
        frames = [frame for frame in frames if _is_tiff_page(image, frame)] or frames
    return [partial(load, frame) for frame in frames]


def _open_with_pillow(file: IO[bytes], header: bytes) -> Image.Image | None:
    """Through the plugins: `Image.open` would apply the host's limit on pixels in place of ours."""
    Image.preinit()
    for name in _PILLOW_FORMATS:
        if name not in Image.OPEN:
            Image.init()
        factory, accept = Image.OPEN[name]
        with suppress(SyntaxError, IndexError, TypeError, struct.error):  # a plugin's "not mine"
            if accept is None or accept(header) is True:
                file.seek(0)
                return factory(file, "")
    return None


def _is_tiff_page(image: TiffImageFile, frame: int) -> bool:
    thumbnail, mask = 1, 4
    image.seek(frame)
    # Pillow takes a directory that it cannot read to its end for the last one.
    if frame == image.n_frames - 1 and image.tag_v2.next != 0:
        raise ImageError(f"the TIFF is damaged or cut short in page {frame + 1}")
    return not image.tag_v2.get(ExifTags.Base.NewSubfileType, 0) & (thumbnail | mask)
