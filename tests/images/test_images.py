import io
import struct
import tracemalloc
import zlib

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from gtd_sdk import ImageError
from gtd_sdk.images import load_image
from rendering import Page, render

# Several strips in both directions, and no symmetry to hide a wrong turn or channel order.
PAGE = Page.blank(400, 300, (250, 240, 200)).write("Fresh bread", 20, 30, ink=(10, 40, 120))
BGR = PAGE.write("Closed", 200, 240).bgr
INK = 255 - np.asarray(render().image.convert("L"))


def encode(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def as_bgr(gray):
    return np.dstack([gray] * 3)


def assert_close(actual, expected, mean_error=0):
    assert (actual.shape, actual.dtype) == (expected.shape, np.uint8)
    assert np.abs(actual.astype(int) - expected).mean() <= mean_error


def png_declaring(width, height):
    data = bytearray(encode(Image.new("1", (1, 1))))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


@pytest.mark.parametrize(
    ("kind", "mode", "mean_error"),
    [
        *[(kind, "RGB", 0) for kind in ("PNG", "BMP", "TIFF", "PPM", "TGA", "JPEG2000")],
        *[(kind, "RGB", 3) for kind in ("JPEG", "WEBP", "AVIF", "GIF")],
        ("PNG", "RGBA", 0),
        ("TIFF", "CMYK", 0),
        ("TIFF", "LAB", 3),
        ("JPEG", "CMYK", 3),
    ],
)
def test_path_bytes_and_pil_image_agree_whatever_the_name(tmp_path, kind, mode, mean_error):
    data = encode(PAGE.image.convert(mode), kind)
    path = tmp_path / "截图 été.PNG"
    path.write_bytes(data)
    loaded = load_image(path)
    assert_close(loaded, BGR, mean_error)
    with Image.open(io.BytesIO(data)) as opened:
        for source in (str(path), data, bytearray(data), memoryview(data), opened):
            assert_close(load_image(source, color="rgb"), loaded)


@pytest.mark.parametrize("mode", ["1", "L", "P", "LA"])
def test_gray_and_palette_files(mode):
    image = Image.fromarray(INK).convert(mode)
    assert_close(load_image(encode(image)), as_bgr(np.asarray(image.convert("L"))))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(10))
def test_exif_orientation_is_applied_once(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    data = encode(PAGE.image, kind, exif=exif)
    shown = np.asarray(ImageOps.exif_transpose(Image.open(io.BytesIO(data))))[..., ::-1]
    assert shown.shape[0] == (400 if 5 <= orientation <= 8 else 300)
    opened = Image.open(io.BytesIO(data))
    for source in (data, opened, opened):
        assert_close(load_image(source), shown)


def test_damaged_exif_does_not_cost_the_picture():
    assert_close(load_image(encode(PAGE.image, exif=b"Exif\0\0not a directory")), BGR)


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
@pytest.mark.parametrize("ink", [0, 255])
def test_text_in_the_alpha_channel_gets_the_opposite_background(mode, ink):
    pixels = np.dstack([np.full_like(INK, ink)] * 3 + [INK])
    expected = as_bgr(INK if ink else 255 - INK)
    assert_close(load_image(pixels), expected)
    assert_close(load_image(pixels * np.uint16(257)), expected)
    assert_close(load_image(encode(Image.fromarray(pixels).convert(mode))), expected)


def test_palette_transparency():
    image = Image.fromarray((INK > 127).astype(np.uint8))
    image.putpalette([255] * 6)
    assert_close(load_image(encode(image, transparency=0)), as_bgr((INK > 127) * 255))


def test_black_and_white_text_on_one_transparent_image_both_stay_visible():
    pixels = np.vstack([np.dstack([np.full_like(INK, ink)] * 3 + [INK]) for ink in (0, 0, 255)])
    loaded = load_image(pixels)
    assert (loaded[pixels[..., 3] == 0] == 128).all()
    assert set(loaded[pixels[..., 3] == 255].ravel()) == {0, 255}


@pytest.mark.parametrize("alpha", [0, 77, 255])
def test_constant_alpha_is_ignored(alpha):
    bgra = np.dstack([BGR, np.full(BGR.shape[:2], alpha, np.uint8)])
    assert_close(load_image(bgra), BGR)
    assert_close(load_image(bgra, color="rgb"), BGR[..., ::-1])


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("channels", [1, 3, 4])
def test_sixteen_bit_data_is_scaled_by_the_bits_in_use(bits, channels):
    expected = as_bgr(INK) if channels == 1 else BGR
    deep = np.round(expected * ((2**bits - 1) / 255)).astype(np.uint16)
    deep = np.dstack([deep, np.full(deep.shape[:2], 65535, np.uint16)])[..., :channels].copy()
    assert_close(load_image(deep), expected)
    assert_close(load_image(deep.astype(">u2")), expected)
    for suffix in (".png", ".tif"):
        data = cv2.imencode(suffix, deep)[1].tobytes()
        assert_close(load_image(data), expected)
        assert_close(load_image(Image.open(io.BytesIO(data))), expected)


def test_good_array_is_not_copied():
    for view in (BGR, BGR[10:200, 30:300], BGR[::2]):
        assert load_image(view) is view


@pytest.mark.parametrize(
    "view",
    [
        lambda a: a[::-1],
        lambda a: a[:, ::-1],
        lambda a: a[..., ::-1],
        lambda a: a[::3, ::2],
        lambda a: a.transpose(1, 0, 2),
        lambda a: np.asfortranarray(a),
        lambda a: np.broadcast_to(a[50], a.shape),
        lambda a: np.dstack([a, a])[..., :3],
        lambda a: a[:1, :1],
    ],
)
@pytest.mark.parametrize("color", ["bgr", "rgb"])
def test_any_read_only_view_comes_out_with_packed_rows(view, color):
    source = view(BGR.copy())
    source.flags.writeable = False
    loaded = load_image(source, color)
    assert_close(loaded, source if color == "bgr" else source[..., ::-1])
    assert loaded[0].flags.c_contiguous
    assert loaded.strides[0] >= 3 * loaded.shape[1]


def test_gray_and_boolean_arrays():
    assert_close(load_image(INK), as_bgr(INK))
    assert_close(load_image(INK.T[..., None]), as_bgr(INK.T))
    assert_close(load_image(INK > 127), as_bgr((INK > 127) * 255))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (BGR / 255, "float64"),
        (BGR.astype(np.int64), "int64"),
        (BGR.transpose(2, 0, 1), "channels first"),
        (BGR[..., :2], "2 channels"),
        (BGR[None], "one image"),
        (BGR[:0], "empty"),
        (BGR.ravel(), "as bytes"),
        (np.broadcast_to(np.uint8(0), (20000, 20000)), "250 megapixels"),
        (None, "is None"),
        (io.BytesIO(), "BytesIO"),
        (Image.new("RGB", (0, 5)), "empty"),
        (Image.new("F", (5, 5)), "floats"),
        (Image.new("I", (5, 5), -3), "from -3"),
        (b"", "empty"),
        (b"<!DOCTYPE html>", "not an image"),
        (encode(PAGE.image, "EPS"), "not an image"),
        (encode(PAGE.image, "JPEG")[:2000], "cut short"),
        (encode(PAGE.image)[:2000], "cut short"),
        (png_declaring(60000, 60000), "60000x60000 pixels, above the limit"),
        (png_declaring(25000, 10001), "above the limit"),
        ("https://example.invalid/a.png", "never a URL"),
        ("missing.png", "missing.png: cannot open"),
        (".", "cannot open"),
    ],
    ids=lambda value: value if isinstance(value, str) else type(value).__name__,
)
def test_bad_input_names_its_cause(source, cause):
    with pytest.raises(ImageError, match=cause):
        load_image(source)


def test_unknown_channel_order():
    with pytest.raises(ValueError, match="'RGBA'"):
        load_image(BGR, color="RGBA")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["PNG", "TIFF", "GIF", "BMP", "JPEG"])
@pytest.mark.parametrize("pillow_limit", [100, 100_000])  # Pillow would refuse; would warn
def test_pillows_limit_does_not_apply_and_is_kept(monkeypatch, kind, pillow_limit):
    data = encode(PAGE.image, kind)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", pillow_limit)
    assert_close(load_image(data), BGR, 3)
    with pytest.raises((Image.DecompressionBombError, Image.DecompressionBombWarning)):
        Image.open(io.BytesIO(data))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "CMYK", "I;16"])
@pytest.mark.parametrize("orientation", [1, 3, 6])
def test_a_tiff_above_pillows_limit_reads_the_same(monkeypatch, mode, orientation):
    image = PAGE.image.convert("L" if mode == "I;16" else mode).convert(mode)
    data = encode(image, "TIFF", tiffinfo={ExifTags.Base.Orientation: orientation})
    expected = load_image(data)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 100)
    assert_close(load_image(data), expected, 1)


def test_a_screen_grab_whose_alpha_holds_only_the_pointer_keeps_its_picture():
    bgra = np.dstack([BGR, np.zeros(BGR.shape[:2], np.uint8)])
    bgra[120:150, 300:320] = 0, 0, 0, 255
    assert_close(load_image(bgra), bgra[..., :3])


def test_a_small_label_on_a_transparent_canvas_is_no_pointer():
    bgra = np.zeros((400, 600, 4), np.uint8)
    bgra[96:174, 96:204, :3] = 255  # the colour bleeds past the glyphs
    bgra[100:170, 100:200, 3] = INK[20:90, 20:120]
    assert_close(load_image(bgra), as_bgr(bgra[..., 3]))


@pytest.mark.parametrize("bits", [10, 12, 14])
@pytest.mark.parametrize("channels", [1, 3])
def test_hot_pixels_do_not_set_the_scale(bits, channels):
    expected = BGR[..., :channels].copy()
    deep = np.round(expected * ((2**bits - 1) / 255)).astype(np.uint16)
    deep[5::50, 7::50], expected[5::50, 7::50] = 65535, 255
    for source in (deep, *(cv2.imencode(kind, deep)[1].tobytes() for kind in (".png", ".tif"))):
        assert_close(load_image(source), np.broadcast_to(expected, BGR.shape))


def test_one_bright_word_on_a_dark_16_bit_picture_is_not_hot_pixels():
    gray = np.full((1500, 1500), 3, np.uint8)
    gray[:70, :100] = np.maximum(INK[20:90, 20:120], 3)
    assert_close(load_image(gray * np.uint16(257)), as_bgr(gray))


@pytest.mark.parametrize(
    ("dpi", "orientation", "shape"),
    [
        ((204, 98), 1, (624, 400)),
        ((204, 98), 6, (400, 624)),
        ((204, 391), 1, (300, 767)),
        ((204, 196), 1, (300, 400)),
        ((300, 1), 1, (300, 400)),
    ],
)
def test_a_fax_gets_square_pixels(dpi, orientation, shape):
    tags = {ExifTags.Base.Orientation: orientation}
    data = encode(PAGE.image.convert("1"), "TIFF", dpi=dpi, tiffinfo=tags)
    assert load_image(data).shape[:2] == shape


def test_a_16_bit_tiff_in_which_white_is_zero():
    data = encode(Image.fromarray(INK * np.uint16(257)), "TIFF")
    black_is_zero, white_is_zero = (struct.pack("<HHII", 262, 3, 1, value) for value in (1, 0))
    assert_close(load_image(data.replace(black_is_zero, white_is_zero, 1)), as_bgr(255 - INK))


@pytest.mark.parametrize(("orientation", "turns"), [(6, -1), (8, 1)])
def test_pil_image_of_a_turned_uncompressed_gray_tiff(tmp_path, orientation, turns):
    Image.fromarray(INK).save(tmp_path / "a.tif", tiffinfo={ExifTags.Base.Orientation: orientation})
    with Image.open(tmp_path / "a.tif") as image:
        for _ in range(2):
            assert_close(load_image(image), as_bgr(np.rot90(INK, turns)))


def test_conversion_makes_no_temporary_of_the_images_size():
    image = Image.fromarray(np.tile(np.dstack([INK * 0] * 3 + [INK]), (8, 6, 1)))
    tracemalloc.start()
    try:
        loaded = load_image(image)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1.3 * loaded.nbytes
