import io
import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from gtd_sdk import Detector, GtdError, Result
from gtd_sdk.bundle import DEFAULT_BUNDLE, MANIFEST
from gtd_sdk.cli import main
from judging import agreement, in_order, matches
from rendering import Page, corners, render

PAGE = render()


def sparse_page():
    return Page.blank(1280, 720, "wheat").write("Gate 12", 90, 80, 40).write("Exit", 900, 600, 20)


def test_words_and_lines_come_in_reading_order(detector):
    result = detector.detect(PAGE.bgr)
    assert matches(result.lines, PAGE.lines) == in_order(PAGE.lines)
    assert matches(result.words, PAGE.words) == in_order(PAGE.words)
    assert [len(line.words) for line in result.lines] == [3, 5, 3]
    assert len(result.paragraphs) == 1
    for text in (*result.lines, *result.words):
        assert text.polygon.dtype == text.quad.dtype == np.float32
        assert 0 < text.score <= 1
    assert {line.id for line in result.lines} == {None}


def test_the_detector_runs_only_near_text_and_loses_nothing(detector):
    page = sparse_page()
    guided, unguided = detector.detect(page.bgr), Detector(guided=False).detect(page.bgr)
    assert guided.stats.coverage < 0.15 and unguided.stats.coverage == 1
    assert matches(guided.lines, page.lines) == [0, 1]
    assert agreement(guided, unguided).f == 1


@pytest.mark.parametrize(("int8", "pixels"), [("false", 0.05), ("true", 1.5)])
def test_the_engine_on_a_full_mask_gives_what_openvino_gives(int8, pixels, tmp_path):
    manifest = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "bundle") / MANIFEST
    manifest.write_text(manifest.read_text().replace('"int8": true', f'"int8": {int8}'))
    full, dense = (
        Detector(manifest.parent, **keywords).detect(PAGE.bgr)
        for keywords in ({"guidance_threshold": 0}, {"guided": False})
    )
    assert full.stats.coverage == 1
    boxes = ([word.box for word in result.words] for result in (full, dense))
    np.testing.assert_allclose(*boxes, atol=pixels)


def test_every_form_of_one_file_gives_one_result(detector, tmp_path):
    path, exif = tmp_path / "스캔 été.jpg", Image.Exif()
    exif[0x0112] = 6
    PAGE.image.rotate(90, expand=True).save(path, exif=exif, quality=95)
    forms = (path, str(path), path.read_bytes(), Image.open(io.BytesIO(path.read_bytes())))
    first, *others = map(detector.detect, forms)
    assert matches(first.lines, PAGE.lines) == in_order(PAGE.lines)
    assert all(other.to_dict() == first.to_dict() for other in others)


@pytest.mark.parametrize("ink", [0, 255])
def test_text_in_the_alpha_channel_alone_is_found(detector, ink):
    pixels = np.full((*PAGE.bgr.shape[:2], 4), ink, np.uint8)
    pixels[..., 3] = 255 - PAGE.bgr[..., 0]
    assert matches(detector.detect(pixels).lines, PAGE.lines) == in_order(PAGE.lines)


@pytest.mark.parametrize("size", [(1, 1), (2, 2000), (2000, 2), (33, 31), (900, 700)])
@pytest.mark.parametrize("gray", [0, 128, 255])
def test_a_blank_image_gives_an_empty_result(detector, size, gray):
    result = detector.detect(np.full(size, gray, np.uint8))
    assert result.lines == result.words == result.paragraphs == ()
    assert result.size == size[::-1]


@pytest.mark.parametrize("size", [11, 20, 48, 80, 130, 300, 600])
def test_text_of_any_height_needs_no_setting(detector, size):
    page = Page.blank(4 * size + 300, 2 * size + 80).write("Sale", size // 2, size // 4, size)
    page.write("small print below", 20, 2 * size + 40, 14)
    assert matches(detector.detect(page.bgr).lines, page.lines) == [0, 1]


@pytest.mark.parametrize("degrees", [30, 90, -15])
def test_turned_text_is_found(detector, degrees):
    page = Page.blank(480, 480)
    for row, text in enumerate(("Fresh bread daily", "Closed on Monday")):
        page.write(text, 110, 190 + 50 * row)
    turn = cv2.getRotationMatrix2D((240, 240), degrees, 1)
    result = detector.detect(cv2.warpAffine(page.bgr, turn, (480, 480), borderValue=(255,) * 3))
    truths = [cv2.transform(corners(box)[None], turn)[0] for box in page.lines]
    assert sorted(matches(result.lines, truths)) == [0, 1]


def test_columns_do_not_interleave(detector):
    page = Page.blank(760, 260)
    for left in (20, 400):
        for row in range(8):
            page.write("the quick brown fox jumps over dogs", left, 20 + 28 * row, 18)
    assert matches(detector.detect(page.bgr).lines, page.lines) == in_order(page.lines)


def test_lone_digits_are_found(detector):
    page = Page.blank(500, 120)
    for column, digit in enumerate("1704"):
        page.write(digit, 50 + 120 * column, 40, 28)
    assert matches(detector.detect(page.bgr).lines, page.lines) == in_order(page.lines)


def test_a_tight_crop_gives_a_box_inside_it(detector):
    x0, y0, x1, y1 = PAGE.lines[0]
    (line,) = detector.detect(PAGE.bgr[y0:y1, x0:x1]).lines
    assert matches([line], [(0, 0, x1 - x0, y1 - y0)]) == [0]
    assert line.polygon.min() >= 0 and (line.polygon <= (x1 - x0, y1 - y0)).all()


@pytest.mark.parametrize("size", [18, 50, 110, 135, 300, 520, 680])
@pytest.mark.parametrize(("ink", "paper"), [("black", "gold"), ("white", "navy")])
def test_a_snip_with_no_margin_gives_its_word(detector, size, ink, paper):
    page = render(["STORE"], size, ink, paper)
    x0, y0, x1, y1 = page.lines[0]
    words = detector.detect(page.bgr[y0:y1, x0:x1]).words
    assert matches(words, [(0, 0, x1 - x0, y1 - y0)]) == [0]


@pytest.mark.parametrize(("character", "size"), [("S", 150), ("B", 90), ("5", 280), ("R", 200)])
def test_a_tight_roi_keeps_a_large_character(detector, character, size):
    page = Page.blank(700, 600).write(character, 200, 100, size)
    roi = np.add(page.lines[0], (-4, -4, 4, 4)).tolist()
    assert matches(detector.detect(page.bgr, roi=roi).lines, page.lines) == [0]


def test_a_whole_picture_is_not_taken_for_a_snip(detector):
    random = np.random.default_rng(1)
    for rows in (4, 5, 6, 7) * 3:
        picture = cv2.resize(random.integers(0, 256, (rows, 2 * rows, 3), np.uint8), (640, 360))
        picture[:45] = picture[-45:] = 0  # as a wide film has
        assert detector.detect(picture).lines == ()


def test_keywords_hold_for_one_call(detector):
    page = sparse_page()
    before = detector.detect(page.bgr).to_dict()
    part = detector.detect(np.array(page.image), color="rgb", roi=(700.5, 501, 5000, 5000))
    assert matches(part.lines, page.lines) == [1]
    assert part.size == (1280, 720)
    assert detector.detect(page.bgr).to_dict() == before


@pytest.mark.parametrize("roi", [(50, 50, 20, 20), (900, 0, 999, 9), (1, 2, 3), (0, 0, np.nan, 9)])
def test_a_bad_roi_is_named(detector, roi):
    with pytest.raises(ValueError, match="roi"):
        detector.detect(PAGE.bgr, roi=roi)


def test_min_text_height_leaves_smaller_lines_out():
    page = sparse_page()
    assert matches(Detector(min_text_height=28).detect(page.bgr).lines, page.lines) == [0]


@pytest.mark.parametrize(
    "keywords",
    [
        {"threads": 0},
        {"threads": 1.5},
        {"threshold": 50},
        {"guidance_threshold": np.nan},
        {"min_text_height": -1},
        {"memory_limit": 500},
    ],
)
def test_a_bad_keyword_is_named(keywords):
    with pytest.raises(ValueError, match=next(iter(keywords))):
        Detector(**keywords)


def test_a_closed_detector_says_so():
    with Detector() as detector:
        stream = detector.stream()
    for call in (detector.detect, stream.update):
        with pytest.raises(GtdError, match="closed"):
            call(PAGE.bgr)


def test_the_command_writes_boxes_and_a_picture(tmp_path):
    PAGE.image.save(tmp_path / "sign.png")
    assert (
        main(["detect", str(tmp_path / "sign.png"), "--out", str(tmp_path / "out"), "--draw"]) == 0
    )
    stored = Result.from_dict(json.loads((tmp_path / "out/sign.gtd.json").read_text()))
    assert matches(stored.words, PAGE.words) == in_order(PAGE.words)
    (picture,) = Path(tmp_path, "out").glob("*.gtd.png")
    assert Image.open(picture).size == PAGE.image.size


@pytest.mark.parametrize("guided", ["false", [], None, 2])
def test_guided_is_true_or_false(guided):
    with pytest.raises(ValueError, match="guided must be"):
        Detector(guided=guided)
