"""Any ordinary image to the one form used inside: upright, opaque, 8-bit BGR."""

import os
from typing import Literal

import numpy as np
from PIL import Image

from gtd_sdk.errors import ImageError
from gtd_sdk.images.files import EncodedImage, open_pages, source_name
from gtd_sdk.images.pillow_images import decoding, pillow_to_bgr
from gtd_sdk.images.pixels import array_to_bgr

ImageSource = EncodedImage | Image.Image | np.ndarray
Color = Literal["bgr", "rgb"]


def load_image(source: ImageSource, color: Color = "bgr") -> np.ndarray:
    """A path, encoded bytes, a PIL image or an array as (H, W, 3) uint8 BGR with packed rows.

    `color` is the channel order of an array. The source is never changed, and an array that is
    already in this form is returned without a copy: treat the result as read-only.
    """
    if color not in ("bgr", "rgb"):
        raise ValueError(f'color must be "bgr" or "rgb", not {color!r}')
    if isinstance(source, np.ndarray):
        return array_to_bgr(np.asarray(source), rgb=color == "rgb")
    if isinstance(source, Image.Image):
        with decoding("PIL image"):
            return pillow_to_bgr(source)
    if isinstance(source, str | os.PathLike | bytes | bytearray | memoryview):
        return _load_only_page(source)
    if source is None:
        raise ImageError("the image is None, as from a failed cv2.imread or camera read")
    raise ImageError(
        f"cannot read an image from a {type(source).__name__}; pass a path, bytes (file.read()), "
        "a PIL image or an array (numpy.asarray(image))"
    )


def _load_only_page(source: EncodedImage) -> np.ndarray:
    with open_pages(source) as pages:
        if len(pages) != 1:
            raise ImageError(
                f"{source_name(source)}: the file has {len(pages)} pages or frames; take each "
                "with `for page in gtd_sdk.pages.read_pages(file): detector.detect(page)`"
            )
        return pages[0]()
