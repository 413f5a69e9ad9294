"""Pixels of any depth and channel layout to opaque 8-bit BGR."""

from collections.abc import Callable, Iterator

import cv2
import numpy as np

from gtd_sdk.errors import ImageError

MAX_PIXELS = 250_000_000

# Work goes strip by strip, so that no temporary is the size of the image. At this size a strip
# stays in cache, and OpenCV converts it without waking its thread pool.
_STRIP_PIXELS = 1 << 16

_BACKGROUNDS = np.array([255, 0, 128])  # in order of preference
_CLEAR_CONTRAST = 100
_POINTER_SIDE = 128  # pixels; a mouse pointer fits in this on a screen at 300%

HOT_SHARE = 1e-3  # a sensor has no more stuck pixels than this
_HOT_NEIGHBOURS = 24  # and no more pairs of them touch, as the pixels of a stroke do

# Gives those rows of an image as (rows, width, 1 | 3 | 4), uint8 or uint16.
RowReader = Callable[[slice], np.ndarray]


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise ImageError(f"the image is empty ({width}x{height} pixels); check the crop or capture")
    if width * height > MAX_PIXELS:
        raise ImageError(
            f"the image has {width}x{height} pixels, above the limit of "
            f"{MAX_PIXELS // 10**6} megapixels; shrink it or cut it into parts"
        )


def array_to_bgr(array: np.ndarray, rgb: bool) -> np.ndarray:
    """Convert an array without changing it. One that is already right is returned as it is."""
    _check_array(array)
    height, width = array.shape[:2]
    pixels = np.atleast_3d(array)
    if pixels.shape[2] == 3:
        if pixels.strides[2] < 0:  # image[..., ::-1]: the memory under it converts much faster
            pixels, rgb = pixels[..., ::-1], not rgb
        if not rgb and pixels.dtype == np.uint8 and _is_packed(pixels):
            return pixels
    return rows_to_bgr(lambda rows: _packed(pixels[rows]), width, height, rgb)


def rows_to_bgr(read: RowReader, width: int, height: int, rgb: bool) -> np.ndarray:
    """Assemble a new BGR array from an image's rows."""
    sample = read(slice(0, 1))
    channels = sample.shape[2]
    if sample.dtype == np.uint16:
        read = _with_eight_bits(read, width, height)
    if channels == 4 and _alpha_varies(read, width, height) and not _is_grab(read, width, height):
        read, channels = _on_background(read, width, height, rgb), 3

    conversion = {
        1: cv2.COLOR_GRAY2BGR,
        3: cv2.COLOR_RGB2BGR if rgb else None,
        4: cv2.COLOR_RGBA2BGR if rgb else cv2.COLOR_BGRA2BGR,
    }[channels]
    bgr = np.empty((height, width, 3), np.uint8)
    for rows in _strips(width, height):
        if conversion is None:
            bgr[rows] = read(rows)
        else:
            cv2.cvtColor(read(rows), conversion, dst=bgr[rows])
    return bgr


def squared(bgr: np.ndarray, aspect: float) -> np.ndarray:
    """Pixels that are `aspect` times as wide as high, stretched to squares as a viewer does.

    A fine fax's 204 x 196 dpi is square enough, and a ratio beyond 8 is a wrong tag.
    """
    if not 1.05 < max(aspect, 1 / aspect) <= 8:
        return bgr
    size = round(bgr.shape[1] * max(aspect, 1)), round(bgr.shape[0] / min(aspect, 1))
    check_size(*size)
    return cv2.resize(bgr, size)


def _check_array(array: np.ndarray) -> None:
    shape = array.shape
    if array.size == 0:
        raise ImageError(f"the array is empty (shape {shape}); check the crop or capture")
    if array.ndim == 1:
        raise ImageError(f"the array is flat (shape {shape}); pass an encoded file as bytes")
    if array.ndim not in (2, 3):
        raise ImageError(f"the array has shape {shape}; pass one image, as (H, W) or (H, W, C)")
    if array.ndim == 3 and shape[2] not in (1, 3, 4):
        if shape[0] in (1, 3, 4):
            raise ImageError(
                f"the array has channels first (shape {shape}); pass array.transpose(1, 2, 0)"
            )
        raise ImageError(f"the array has {shape[2]} channels (shape {shape}); pass 1, 3 or 4")
    if array.dtype.kind not in "ub" or array.itemsize > 2:
        raise ImageError(
            f"the array holds {array.dtype}, whose value for white is ambiguous; "
            "scale it to 0..255 and pass array.astype(numpy.uint8)"
        )
    check_size(shape[1], shape[0])


def _is_packed(pixels: np.ndarray) -> bool:
    """Whether each row is one run of memory, and the rows follow each other."""
    return pixels[0].flags.c_contiguous and pixels.strides[0] >= pixels[0].nbytes


def _packed(strip: np.ndarray) -> np.ndarray:
    if strip.dtype == bool:
        strip = strip * np.uint8(255)
    if strip.dtype.isnative and _is_packed(strip):
        return strip
    packed = np.empty(strip.shape, strip.dtype.newbyteorder("="))
    for channel in range(strip.shape[2]):  # numpy copies long runs faster than runs of three
        packed[..., channel] = strip[..., channel]
    return packed


def _strips(width: int, height: int) -> Iterator[slice]:
    step = max(1, _STRIP_PIXELS // width)
    return (slice(top, min(top + step, height)) for top in range(0, height, step))


def _with_eight_bits(read: RowReader, width: int, height: int) -> RowReader:
    """Scale by the bits in use: sensors put 10, 12 or 14 bits in the low end of 16."""
    peaks = [
        [strip[..., :3].max(), strip[..., -1].max()] for strip in map(read, _strips(width, height))
    ]
    colour_bits, alpha_bits = (
        next(bits for bits in range(8, 17, 2) if int(peak) < 1 << bits)
        for peak in np.max(peaks, axis=0)
    )
    while colour_bits > 8 and _only_hot_pixels(read, width, height, 1 << colour_bits - 2):
        colour_bits -= 2
    colour_levels, alpha_levels = _levels(colour_bits), _levels(alpha_bits)

    def read_scaled(rows: slice) -> np.ndarray:
        strip = read(rows)
        scaled = colour_levels.take(strip, mode="clip")
        if strip.shape[2] == 4:
            scaled[..., 3] = alpha_levels[strip[..., 3]]
        return scaled

    return read_scaled


def _only_hot_pixels(read: RowReader, width: int, height: int, limit: int) -> bool:
    """Whether the samples from `limit` up are few and scattered."""
    share = touching = 0.0
    for rows in _strips(width, height):
        hot = read(rows)[..., :3] >= limit
        share += np.count_nonzero(hot) / (hot[0].size * height)
        touching += np.count_nonzero(hot[1:] & hot[:-1]) + np.count_nonzero(
            hot[:, 1:] & hot[:, :-1]
        )
        if share > HOT_SHARE or touching > _HOT_NEIGHBOURS:
            return False
    return True


def _levels(bits: int) -> np.ndarray:
    return np.linspace(0, 255, 1 << bits).round().astype(np.uint8)


def _alpha_varies(read: RowReader, width: int, height: int) -> bool:
    first = read(slice(0, 1))[0, 0, 3]
    # Read as one number, a pixel has alpha in its top byte: no channel needs extracting.
    strips = (read(rows).view("<u4") for rows in _strips(width, height))
    return any(strip.min() >> 24 != first or strip.max() >> 24 != first for strip in strips)


def _is_grab(read: RowReader, width: int, height: int) -> bool:
    """Whether alpha shows no more than a mouse pointer, and hides a picture away from it."""
    visible_rows, visible_columns = np.zeros(height, bool), np.zeros(width, bool)
    for rows in _strips(width, height):
        alpha = cv2.extractChannel(read(rows), 3)
        visible_rows[rows] = alpha.any(axis=1)
        visible_columns |= alpha.any(axis=0)
        if max(visible_rows.sum(), visible_columns.sum()) > _POINTER_SIDE:
            return False
    # Editors leave the colour of what is visible in the transparent pixels around it.
    near_rows, near_columns = (
        cv2.dilate(visible.view(np.uint8), np.ones((33, 1), np.uint8)).reshape(-1, 1).view(bool)
        for visible in (visible_rows, visible_columns)
    )
    for rows in _strips(width, height):
        green = cv2.extractChannel(read(rows), 1)
        edges = np.abs(np.diff(green.astype(np.int16))) > 32
        edges &= ~(near_rows[rows] & near_columns[1:].T)
        if edges.sum(axis=1).max() > 4:  # more than the sides of a layer
            return True
    return False


def _on_background(read: RowReader, width: int, height: int, rgb: bool) -> RowReader:
    """Composite on white, black or gray: whichever hides the least outline.

    Only pixels at an edge of the alpha channel have a say, as only they meet the background.
    """
    outline = np.zeros(256)  # strength of the edges, by the brightness of their visible side
    for rows in _strips(width, height):
        strip = read(rows)
        alpha = cv2.extractChannel(strip, 3)
        edge = alpha - cv2.erode(alpha, np.ones((3, 3), np.uint8))
        gray = cv2.cvtColor(strip, cv2.COLOR_RGBA2GRAY if rgb else cv2.COLOR_BGRA2GRAY)
        outline += np.bincount(gray[edge > 0], edge[edge > 0], minlength=256)
    contrast = np.abs(_BACKGROUNDS[:, None] - np.arange(256))
    hidden = (np.maximum(_CLEAR_CONTRAST - contrast, 0) ** 2 * outline).sum(axis=1)
    background = np.uint16(_BACKGROUNDS[hidden.argmin()])

    def read_composited(rows: slice) -> np.ndarray:
        strip = read(rows)
        alpha = strip[..., 3].astype(np.uint16)
        behind = background * (255 - alpha) + 127
        planes = [(strip[..., channel] * alpha + behind) // 255 for channel in range(3)]
        return np.dstack(planes).astype(np.uint8)

    return read_composited
