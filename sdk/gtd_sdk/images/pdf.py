"""The pages of a PDF, rendered."""

import math
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import IO

import numpy as np

from gtd_sdk.errors import ImageError, import_extra
from gtd_sdk.images.pixels import array_to_bgr, check_size

_pdfium_lock = threading.RLock()  # PDFium is not thread-safe, even across documents


def pdf_pages(file: IO[bytes], dpi: float, stack: ExitStack) -> list[Callable[[], np.ndarray]]:
    pdfium = import_extra("pypdfium2", "PDF")
    units = _user_units(file)

    def close() -> None:
        with _pdfium_lock:
            document.close()

    def load(index: int) -> np.ndarray:
        scale = dpi / 72 * units.get(index, 1)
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


def _user_units(file: IO[bytes]) -> dict[int, float]:
    """The length of each page's unit in points, which PDFium neither applies nor tells."""
    pikepdf = import_extra("pikepdf", "PDF")
    # Whether the file is damaged is for PDFium to say.
    unreadable = pikepdf.PdfError, pikepdf.PasswordError, TypeError
    with suppress(*unreadable), pikepdf.open(file) as document:
        units = (float(page.get("/UserUnit", 1)) for page in document.pages)
        return {index: unit for index, unit in enumerate(units) if unit > 0}
    return {}
