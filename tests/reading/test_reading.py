"""The default reader, on text that it must get right."""

import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from gtd_sdk import Detector, GtdError, Result, _native
from rendering import SAMPLE_LINES, Page, corners, render

CJK = "NotoSansCJK-Regular.ttc"


@pytest.fixture(scope="module")
def detector():
    return Detector(threads=2)


def set_in(font, *lines, size=30, vertical=False):
    image = Image.new("RGB", (200, 420) if vertical else (760, 60 + 60 * len(lines)), "white")
    draw, face = ImageDraw.Draw(image), ImageFont.truetype(font, size)
    for row, text in enumerate(lines):
        place = (130 - 60 * row, 30) if vertical else (30, 30 + 60 * row)
        draw.text(place, text, "black", face, direction="ttb" if vertical else None)
    return image


@pytest.mark.parametrize("size", [13, 32, 120])
@pytest.mark.parametrize("ink, paper", [("black", "white"), ("white", "navy")])
def test_a_page_is_read(detector, size, ink, paper):
    result = detector.read(render(size=size, ink=ink, paper=paper).bgr)
    assert result.text == "\n".join(SAMPLE_LINES)
    assert [line.text for line in result.lines] == list(SAMPLE_LINES)
    assert all(0.5 < word.confidence <= 1 for word in result.words)


def test_detect_gives_no_text(detector):
    result = detector.detect(render().bgr)
    line, word = result.lines[0], result.words[0]
    assert {result.text, line.text, line.confidence, word.text, word.confidence} == {None}
    assert word.characters == ()


def test_a_blank_image_has_empty_text(detector):
    result = detector.read(np.full((90, 90, 3), 200, np.uint8))
    assert (result.text, result.lines, result.rotation) == ("", (), 0)


@pytest.mark.parametrize(
    "font, text",
    [
        ("DejaVuSans.ttf", "Déjà vu à Zürich, señor"),
        ("DejaVuSans.ttf", "Order XK-40927 costs $18.50"),
        ("DejaVuSans.ttf", "Сегодня на море хорошая погода"),
        ("DejaVuSans.ttf", "Το νερό είναι κρύο"),
        (CJK, "今天的天气很好"),
        (CJK, "東京の駅まで歩きます"),
        (CJK, "오늘 날씨가 좋습니다"),
    ],
)
def test_no_language_need_be_chosen(detector, font, text):
    assert detector.read(set_in(font, text)).text == text


def test_columns_of_japanese_are_read_downwards_from_the_right(detector):
    result = detector.read(set_in(CJK, "東京の空は青い", "山と川を見ます", vertical=True))
    assert (result.text.split(), result.rotation) == (["東京の空は青い", "山と川を見ます"], 0)
    line, characters = result.lines[0], result.words[0].characters
    np.testing.assert_allclose(line.quad[0], line.box[:2], atol=4)
    assert np.diff([character.box[1] for character in characters]).min() > 15


def test_another_script_keeps_its_polygons_and_gets_no_text(detector):
    image = set_in("DejaVuSans.ttf", "שלום לכל החברים בעולם", "Open on Monday")
    result, found = detector.read(image), detector.detect(image)
    assert [line.text for line in result.lines] == ["", "Open on Monday"]
    assert result.text == "Open on Monday"
    for line in (result.lines[0], found.lines[0]):
        assert len(line.words) == 4 and np.diff([word.box[0] for word in line.words]).max() < 0


@pytest.mark.parametrize("method", ["detect", "read"])
@pytest.mark.parametrize("quarters", [1, 2, 3])
def test_a_turned_page_comes_as_an_upright_one(detector, method, quarters):
    image, run = render(size=36).bgr, getattr(detector, method)
    upright, turned = run(image), run(np.rot90(image, quarters))
    assert (upright.rotation, turned.rotation, turned.text) == (0, 90 * quarters, upright.text)
    quads, (height, width) = np.array([word.quad for word in upright.words]), image.shape[:2]
    for _ in range(quarters):
        quads, height, width = quads[..., ::-1] * (1, -1) + (0, width), width, height
    # The detector may end a word a letter off, so each first corner need only be the nearest.
    starts = np.array([word.quad[:1] for word in turned.words])
    distances = np.linalg.norm(quads - starts, axis=2)
    assert not distances.argmin(1).any() and distances[:, 0].max() < 16
    crops = turned.crops(np.rot90(image, quarters))
    assert [detector.read(crop, whole=True).text for crop in crops] == list(SAMPLE_LINES)


def test_a_table_s_row_is_one_line_and_paragraphs_are_set_apart(detector):
    rows = [("Apples", "120", "green"), ("Plums", "45", "blue"), ("Lemons", "300", "yellow")]
    page = Page.blank(640, 330).write("Stock at the end of March", 30, 20, 24)
    for y, row in zip((130, 175, 220), rows, strict=True):
        for x, cell in zip((30, 260, 450), row, strict=True):
            page.write(cell, x, y, 24)
    table = "\n".join(map("\t".join, rows))
    assert detector.read(page.bgr).text == f"Stock at the end of March\n\n{table}"


def test_characters_lie_on_their_ink(detector):
    page = render(["Warehouse 42"], size=40)
    font, word = ImageFont.load_default(40), detector.read(page.bgr).words[0]
    assert "".join(character.text for character in word.characters) == word.text == "Warehouse"
    for index, character in enumerate(word.characters):
        middle = (
            40 + (font.getlength(word.text[:index]) + font.getlength(word.text[: index + 1])) / 2
        )
        assert character.box[0] < middle < character.box[2]
        assert character.confidence >= word.confidence - 1e-6


def test_text_that_differs_only_in_hue_is_read(detector):
    page = Page.blank(260, 44, (0, 150, 0)).write("Emergency exit", 10, 2, ink=(255, 20, 0))
    assert np.ptp(cv2.cvtColor(page.bgr, cv2.COLOR_BGR2GRAY)) <= 2
    assert detector.read(page.bgr, whole=True).text == "Emergency exit"


@pytest.mark.parametrize("degrees", [-30, 25])
def test_an_upright_crop_of_a_slanting_line_is_read_whole(detector, degrees):
    level = Image.fromarray(Page.blank(270, 50).write("Harbour ferry 27", 10, 4, 32).bgr)
    crop = level.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    assert detector.read(crop, whole=True).text == "Harbour ferry 27"


@pytest.mark.parametrize("disturbance", ["rules", "glare"])
def test_a_strip_is_dark_on_light_whatever_lies_on_its_rim(disturbance):
    image = Page.blank(170, 40, (150, 150, 150)).write("9177.9", 20, 0, 36, (100, 100, 100)).bgr
    if disturbance == "rules":
        image[:2] = image[-2:] = 100
    else:
        image += np.linspace(-60, 90, 170).clip(0).astype(np.uint8)[:, None]
    strip = _native.cut_strip(image, corners((16, 2, 138, 38)))[3:-3, :50].astype(int)
    assert np.median(strip) - strip.min() > 3 * (strip.max() - np.median(strip))


def test_a_roi_is_read_in_the_whole_image_s_pixels(detector):
    page = render()
    (line,) = detector.read(page.bgr, roi=(0, 78, 400, 126)).lines
    assert line.text == SAMPLE_LINES[1]
    np.testing.assert_allclose(line.box, page.lines[1], atol=8)


def test_a_line_of_20000_pixels_reads_alike_in_parts(detector, monkeypatch):
    image = np.tile(Page.blank(200, 26).write("north station 24", 6, 0, 22).bgr, (1, 100, 1))
    whole = detector.read(image, whole=True)
    assert whole.text.split() == ["north", "station", "24"] * 100
    monkeypatch.setattr("gtd_sdk.reading.strips.MOST_BLOCKS", 7)
    assert Detector(threads=1).read(image, whole=True).to_dict() == whole.to_dict()


def test_threads_share_one_reader_from_its_first_use():
    image = render().bgr
    with Detector() as fresh, ThreadPoolExecutor(4) as pool:
        results = [result.to_dict() for result in pool.map(fresh.read, [image] * 8)]
    assert results[0]["text"] and all(result == results[0] for result in results)
    with pytest.raises(GtdError, match="closed"):
        fresh.read(image)


def test_text_survives_json_and_pickle(detector):
    result = detector.read(np.rot90(render().bgr))
    stored, pickled = result.to_dict(), pickle.dumps(result)
    assert b"gtd_sdk.reading" not in pickled
    for copy in (Result.from_dict(json.loads(json.dumps(stored))), pickle.loads(pickled)):
        assert copy.to_dict() == stored
        assert (copy.text, copy.rotation) == (result.text, 90)
        assert "".join(character.text for character in copy.words[1].characters) == "bread"


def test_a_line_that_the_roi_cuts_is_cut_off(detector, pytestconfig):
    result = detector.read(pytestconfig.rootpath / "examples/sample.jpg", roi=(33, 45, 600, 400))
    assert result.lines[0].text.startswith("Harbour") and result.lines[0].cut_off
