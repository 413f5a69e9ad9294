import io
import sys

import numpy as np
import pikepdf
import pillow_heif
import pytest
from PIL import ExifTags, Image, TiffImagePlugin

from gtd_sdk import ImageError
from gtd_sdk.images import load_image
from gtd_sdk.pages import read_pages
from rendering import Page

PAGES = [
    Page.blank(240, 96, paper).write(text, 20, 20)
    for text, paper in (("One", "white"), ("Two", "yellow"), ("Three", "cyan"))
]


def save(path, pages=PAGES, **options):
    first, *rest = (page.image.copy() for page in pages)
    first.save(path, save_all=True, append_images=rest, **options)
    return path


def assert_shows(arrays, pages):
    for array, page in zip(arrays, pages, strict=True):
        assert array.shape == page.bgr.shape
        assert np.abs(array.astype(int) - page.bgr).mean() < 4


@pytest.mark.parametrize("suffix", ["tif", "gif", "png", "webp", "pdf"])
def test_every_page_is_read_and_none_is_dropped_in_silence(tmp_path, suffix):
    path = save(tmp_path / f"scan.{suffix}")
    assert_shows(list(read_pages(path, dpi=72)), PAGES)
    assert_shows(list(read_pages(path.read_bytes(), dpi=72)), PAGES)
    with pytest.raises(ImageError, match=r"3 pages.*read_pages"):
        load_image(path)


def test_pil_image_stands_for_its_current_frame(tmp_path):
    with Image.open(save(tmp_path / "scan.tif")) as image:
        image.seek(1)
        assert_shows([load_image(image)], PAGES[1:2])
        assert image.tell() == 1


def test_tiff_pages_keep_their_own_size_mode_and_orientation(tmp_path):
    turned = PAGES[1].image.transpose(Image.Transpose.ROTATE_90)
    with TiffImagePlugin.AppendingTiffWriter(tmp_path / "scan.tif", new=True) as file:
        for image, orientation in ((turned, 6), (PAGES[0].image.convert("L"), 1), (turned, 6)):
            image.save(file, "TIFF", tiffinfo={ExifTags.Base.Orientation: orientation})
            file.newFrame()
    assert_shows(list(read_pages(tmp_path / "scan.tif")), [PAGES[1], PAGES[0], PAGES[1]])


@pytest.mark.parametrize("order", [1, -1])
def test_tiff_thumbnail_is_not_a_page(tmp_path, order):
    frames = [(PAGES[1].image, 0), (PAGES[1].image.reduce(4), 1)][::order]
    with TiffImagePlugin.AppendingTiffWriter(tmp_path / "scan.tif", new=True) as file:
        for image, subfile_type in frames:
            image.save(file, "TIFF", tiffinfo={ExifTags.Base.NewSubfileType: subfile_type})
            file.newFrame()
    assert_shows([load_image(tmp_path / "scan.tif")], PAGES[1:2])


def test_phone_jpeg_with_extra_frames_is_one_picture(tmp_path):
    path = save(tmp_path / "phone.jpg", format="MPO")
    assert_shows([load_image(path)], PAGES[:1])


def test_pdf_of_one_page_is_an_image_at_200_dpi(tmp_path):
    path = save(tmp_path / "one.pdf", PAGES[1:2], resolution=200)
    height, width, _ = load_image(path).shape
    assert (width, height) == pytest.approx((240, 96), abs=1)


def test_pdf_page_above_the_limit_is_refused(tmp_path):
    with pytest.raises(ImageError, match=r"page 1: .* above the limit"):
        list(read_pages(save(tmp_path / "poster.pdf", resolution=1)))


@pytest.mark.parametrize(
    "before", [b"\n", b"\xef\xbb\xbf", b"Content-Type: application/pdf\r\n\r\n"]
)
def test_pdf_with_something_before_its_signature(tmp_path, before):
    assert_shows(list(read_pages(before + save(tmp_path / "a.pdf").read_bytes(), dpi=72)), PAGES)


def test_dpi_counts_a_page_s_own_unit(tmp_path):
    with pikepdf.open(save(tmp_path / "a.pdf")) as document:
        document.pages[1].UserUnit = 2.5
        document.save(tmp_path / "b.pdf", object_stream_mode=pikepdf.ObjectStreamMode.generate)
    assert [page.shape[1] for page in read_pages(tmp_path / "b.pdf", dpi=72)] == [240, 600, 240]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("compression", ["raw", "tiff_lzw"])
def test_a_tiff_that_is_cut_anywhere_loses_no_page_in_silence(tmp_path, compression):
    pages = [Page.blank(8, 8)] * 3
    data = save(tmp_path / "scan.tif", pages, compression=compression).read_bytes()
    for length in range(1, len(data) - 16, 5):  # the last bytes are padding
        with pytest.raises(ImageError):
            list(read_pages(data[:length]))


@pytest.mark.parametrize("dpi", [0, -72, float("nan"), float("inf"), "200", None])
def test_a_bad_dpi_is_not_blamed_on_the_file(tmp_path, dpi):
    with pytest.raises(ValueError, match="dpi must be"):
        list(read_pages(save(tmp_path / "a.pdf"), dpi=dpi))


@pytest.mark.parametrize("source", [None, 1.5, PAGES[0].bgr])
def test_pages_come_only_from_files(source):
    with pytest.raises(ImageError, match="pass a path or bytes"):
        list(read_pages(source))


def test_damaged_pdf():
    with pytest.raises(ImageError, match="PDF is damaged"):
        load_image(b"%PDF-1.7\nand nothing else")


def test_heic_is_upright_and_not_registered_with_the_hosts_pillow(monkeypatch):
    monkeypatch.delitem(Image.OPEN, "HEIF", raising=False)  # importing OCRmyPDF registers it
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    turned = PAGES[1].image.transpose(Image.Transpose.ROTATE_90)
    file = io.BytesIO()
    pillow_heif.from_pillow(turned).save(file, quality=90, exif=exif.tobytes())
    assert_shows([load_image(file.getvalue())], PAGES[1:2])
    assert "HEIF" not in Image.OPEN


@pytest.mark.parametrize(
    ("module", "data"), [("pypdfium2", b"%PDF-1.7"), ("pillow_heif", b"\0\0\0\x18ftypheic")]
)
def test_missing_extra_is_named(monkeypatch, module, data):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImageError, match=r"gtd-sdk\[formats\]"):
        load_image(data)
