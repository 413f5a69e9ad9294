"""The pages of a TIFF, a PDF or an animation, one after the other."""

from collections.abc import Iterator

import numpy as np

from gtd_sdk.images.files import PDF_DPI, EncodedImage, open_pages


def read_pages(source: EncodedImage, dpi: float = PDF_DPI) -> Iterator[np.ndarray]:
    """Yield each page of a file, or of its bytes, as a BGR array. `dpi` applies to PDF.

    >>> for page in read_pages("scan.tif"):
    ...     result = detector.detect(page)
    """
    with open_pages(source, dpi) as pages:
        for load in pages:
            yield load()
