"""Files as sequences of pages: one for a photo; several for a TIFF, an animation or a PDF."""

import importlib
import io
import math
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import IO

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from gtd_sdk.errors import ImageError
from gtd_sdk.images.pillow_images import decoding, pillow_to_bgr
from gtd_sdk.images.pixels import array_to_bgr, check_size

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

_pdfium_lock = threading.RLock()  # PDFium is not thread-safe, even across documents

EncodedImage = str | os.PathLike[str] | bytes | bytearray | memoryview
PageLoader = Callable[[], np.ndarray]


@contextmanager
def open_pages(source: EncodedImage, dpi: float = PDF_DPI) -> Iterator[list[PageLoader]]:
    """One loader per page, so that a caller can count pages, or go on past a damaged one."""
    name = source_name(source)
    with ExitStack() as stack:
        with decoding(name):
            file = stack.enter_context(_open_file(source))
            header = file.read(12)
            file.seek(0)
            if not header:
                raise ImageError("the file is empty")
            if header.startswith(b"%PDF-"):
                pages = _pdf_pages(file, dpi, stack)
            else:
                pages = _raster_pages(_open_raster(file, header))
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


def _open_raster(file: IO[bytes], header: bytes) -> Image.Image:
    try:
        return Image.open(file, formats=_PILLOW_FORMATS)
    except UnidentifiedImageError:
        if header[4:8] != b"ftyp" or header[8:] not in _HEIC_BRANDS:
            raise ImageError(
                f"damaged, or not an image: it starts with {header!r}; "
                f"the formats read are {', '.join(_SUFFIXES)}"
            ) from None
    file.seek(0)
    # Not registered as a plugin, which would change what the host's Pillow opens.
    return _import_extra("pillow_heif", "HEIC").HeifImageFile(file)


def _raster_pages(image: Image.Image) -> list[PageLoader]:
    # After its first frame, a phone's JPEG holds previews, depth maps or gain maps.
    count = 1 if image.format == "MPO" else getattr(image, "n_frames", 1)
    frames = list(range(count))
    if image.format == "TIFF" and count > 1:
        frames = [frame for frame in frames if _is_tiff_page(image, frame)] or frames

    def load(frame: int) -> np.ndarray:
        image.seek(frame)
        return pillow_to_bgr(image)

    return [partial(load, frame) for frame in frames]


def _is_tiff_page(image: Image.Image, frame: int) -> bool:
    thumbnail, mask = 1, 4
    image.seek(frame)
    return not image.getexif().get(ExifTags.Base.NewSubfileType, 0) & (thumbnail | mask)


def _pdf_pages(file: IO[bytes], dpi: float, stack: ExitStack) -> list[PageLoader]:
    pdfium = _import_extra("pypdfium2", "PDF")
    scale = dpi / 72

    def close() -> None:
        with _pdfium_lock:
            document.close()

    def load(index: int) -> np.ndarray:
        with _pdfium_lock, ExitStack() as resources:
            page = document[index]
            resources.callback(page.close)
            check_size(*(math.ceil(side * scale) for side in page.get_size()))
            bitmap = page.render(scale=scale, rev_byteorder=True)
            resources.callback(bitmap.close)
            return array_to_bgr(bitmap.to_numpy(), rgb=True)  # a copy: it outlives the bitmap

    with _pdfium_lock:
        try:
            document = pdfium.PdfDocument(file)
        except pdfium.PdfiumError as error:
            raise ImageError(f"the PDF is damaged or needs a password ({error})") from error
        stack.callback(close)
        document.init_forms()  # or the text in filled-in fields is not drawn
        return [partial(load, index) for index in range(len(document))]


def _import_extra(module: str, kind: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise ImageError(
            f"reading {kind} needs an optional extra: pip install 'gtd-sdk[formats]'"
        ) from error
