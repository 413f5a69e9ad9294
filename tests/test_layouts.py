"""The default bundle, on everyday layouts that are easy to get wrong."""

from pathlib import Path

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image, ImageFont, ImageOps

from judging import in_order, matches
from rendering import Page

MONO = "DejaVuSansMono.ttf"
PROSE = (
    "Rain fell on the orchard for most of the",
    "night, and by morning the lower path was",
    "under water. We carried the baskets over",
    "the hill instead, and lost about an hour",
    "before the first cart could leave for town",
    "with its load of early pears and apples.",
)
in_each_face = pytest.mark.parametrize(
    ("face", "size"), [("NotoSans-Regular.ttf", 15), ("DejaVuSerif.ttf", 21)]
)


def width_of(text, face, size):
    return ImageFont.truetype(face, size).getlength(text)


def prose(face, size, leading=1.5, rows=PROSE):
    page = Page.blank(32 * size, 22 * size)
    for row, text in enumerate(rows):
        page.write(text, 2 * size, round(size * (1 + row * leading)), size, face=face)
    return page


def table(rows, face, size, gap):
    """Columns as wide as their cells, `gap` font sizes apart."""
    widths = [max(width_of(c, face, size) for c in cells) for cells in zip(*rows, strict=True)]
    lefts = np.cumsum([size, *np.add(widths, gap * size)])
    page = Page.blank(round(lefts[-1]) + size, round(size * (2 + 1.5 * len(rows))))
    for row, cells in enumerate(rows):
        for left, cell in zip(lefts, cells, strict=False):
            page.write(cell, left, round(size * (0.7 + 1.5 * row)), size, face=face)
    return page


def assert_shows(found, truths):
    assert matches(found, truths) == in_order(truths)


@in_each_face
def test_the_cells_of_a_tight_table_stay_apart_and_come_row_by_row(detector, face, size):
    rows = [
        ("Oak shelf", "North hall", "Due in May"),
        ("Pine chair", "Back room", "Sent today"),
        ("Blue lamp", "West wing", "Not in stock"),
        ("Wool rug", "Top floor", "Paid in full"),
        ("Iron stove", "Old barn", "Due in June"),
        ("Glass door", "Main gate", "Sent back"),
    ]
    page = table(rows, face, size, gap=1.3)
    assert_shows(detector.detect(page.bgr).lines, page.lines)


@in_each_face
def test_lone_digits_of_a_table_are_found(detector, face, size):
    names = ["Apples", "Pears", "Plums", "Figs", "Limes", "Dates"]
    rows = [(name, *str(7**power)[:4]) for power, name in enumerate(names, start=5)]
    page = table(rows, face, size, gap=3.5)
    assert_shows(detector.detect(page.bgr).words, page.words)


@in_each_face
def test_a_page_number_is_found(detector, face, size):
    page = prose(face, size, rows=PROSE * 2)
    page.write("4", 15 * size, round(20.3 * size), round(0.8 * size), face=face)
    assert_shows(detector.detect(page.bgr).lines, page.lines)


@in_each_face
def test_closely_set_lines_do_not_overlap(detector, face, size):
    page = prose(face, size, leading=1.1)
    lines = detector.detect(page.bgr).lines
    assert_shows(lines, page.lines)
    outlines = [shapely.Polygon(line.polygon) for line in lines]
    assert shapely.union_all(outlines).area > 0.98 * shapely.area(outlines).sum()


@pytest.mark.parametrize(("size", "ink", "paper"), [(13, "#ddd", "#102"), (18, "black", "white")])
def test_a_terminal_listing_keeps_its_digits_and_reads_row_by_row(detector, size, ink, paper):
    page = Page.blank(36 * size, 13 * size, paper)
    for row, name in enumerate(
        ["main.c", "notes.txt", "build", "run_all.sh", "data.csv", "Makefile", "src"]
    ):
        text = f"-rw-r--r-- {1 + row % 4} anna users {7**row % 9973:>5} Mar {3 + 4 * row:>2} {name}"
        page.write(text, size, round(size * (1 + 1.4 * row)), size, ink, MONO)
    assert_shows(detector.detect(page.bgr).words, page.words)


@in_each_face
def test_a_boxed_code_is_read(detector, face, size):
    size, page = 2 * size, Page.blank(26 * size, 8 * size)
    for place, digit in enumerate("902817"):
        left = round(size * (1 + 1.8 * place))
        page.image.paste("gray", (left, size, left + size * 3 // 2, 3 * size))
        page.image.paste("white", (left + 1, size + 1, left + size * 3 // 2 - 1, 3 * size - 1))
        page.write(digit, left + 0.45 * size, round(1.35 * size), size, face=face)
    assert "".join(detector.read(page.bgr).text.split()) == "902817"


@in_each_face
def test_an_address_is_one_word(detector, face, size):
    rows = (
        "Mail jo.park_7@post.example.org now",
        "See https://example.net/a-z/1.12?q=41 too",
        "Build 11.4.10 costs 1,419.10 in all",
    )
    page = prose(face, size, rows=rows)
    assert_shows(detector.read(page.bgr).words, page.words)
    found = matches(detector.detect(page.bgr).words, page.words)
    assert {1, 4, 7} <= {*found} and len(found) <= len(page.words)


@pytest.mark.parametrize(
    ("word", "pitch"), [("HOTEL", 1.0), ("BAKERY", 1.4), ("OPEN", 1.6), ("LEFT", 1.3)]
)
def test_stacked_letters_are_one_word(detector, word, pitch):
    face, page = "DejaVuSans-Bold.ttf", Page.blank(300, 460, "#721")
    for row, letter in enumerate(word):
        left = 150 - width_of(letter, face, 44) / 2
        page.write(letter, left, 40 + round(44 * pitch * row), 44, "#ffd", face)
    column = (*np.min(page.words, 0)[:2], *np.max(page.words, 0)[2:])
    assert_shows(detector.detect(page.bgr).words, [column])
    assert detector.read(page.bgr).text == word


@in_each_face
def test_labels_that_read_up_and_down_each_keep_their_own_direction(detector, face, size):
    labels = {"Bolt M8": -1, "Inlet pipe": 1, "Left flange": -1, "240 mm": 1, "Drain valve": -1}
    strips = [
        np.rot90(Page.blank(9 * size, 5 * size).write(text, size, size, size, face=face).bgr, turn)
        for text, turn in labels.items()
    ]
    lines = sorted(detector.detect(np.hstack(strips)).lines, key=lambda line: line.box)
    quads = [line.quad for line in lines]
    assert [np.sign(quad[0, 1] - quad[1, 1]) for quad in quads] == [*labels.values()]


def test_a_slanting_rule_under_a_space_is_no_underscore(detector):
    first, *_ = detector.detect(Path(__file__).parents[1] / "examples/sample.jpg").lines
    assert len(first.words) == 2


@pytest.mark.parametrize("module", [3, 8])
def test_a_qr_code_is_no_text(detector, module):
    code = cv2.QRCodeEncoder.create().encode("https://example.org/tickets/20417")
    page = Page.blank(620, 320).write("Show this at the door", 310, 60, 24)
    page.image.paste(ImageOps.scale(Image.fromarray(code), module, Image.Resampling.NEAREST))
    assert_shows(detector.detect(page.bgr).lines, page.lines)


@in_each_face
@pytest.mark.parametrize("mirrored", [-1, 1])
def test_print_that_shows_through_is_left_out(detector, face, size, mirrored):
    """From the back of the sheet, or from the next one."""
    page, back = prose(face, size, rows=PROSE[:4]), prose(face, size, rows=PROSE * 2)
    behind = cv2.GaussianBlur(
        255 - np.roll(back.bgr[:, ::mirrored], size // 2, 0), (0, 0), size / 18
    )
    behind[: 8 * size] = 0
    sheet = cv2.addWeighted(page.bgr, 1, behind, -0.15, 0)
    assert_shows(detector.read(sheet).lines, page.lines)
    assert_shows(detector.detect(sheet).lines, page.lines)


@in_each_face
@pytest.mark.parametrize("ink", ["#bbb", "#ddd"])
def test_a_disabled_item_is_no_show_through(detector, face, size, ink):
    page = prose(face, size, rows=PROSE[:4])
    page.write("Paste as plain text", 2 * size, 9 * size, size, ink, face)
    assert_shows(detector.detect(page.bgr).lines, page.lines)


@pytest.mark.parametrize("period", [5, 11])
def test_a_photo_of_a_screen_is_read_through_its_stripes(detector, period):
    page = prose("NotoSans-Regular.ttf", 20)
    y, x, channel = np.indices(page.bgr.shape)
    stripes = 0.8 + 0.17 * np.cos(2 * np.pi * (0.6 * x + 0.8 * y + x * x / 3000) / period + channel)
    photo = (cv2.GaussianBlur(page.bgr, (0, 0), 0.8) * 0.8 + 40) * stripes
    assert_shows(detector.detect(photo.astype(np.uint8)).lines, page.lines)
    assert detector.read(photo.astype(np.uint8)).text.rstrip(".") == "\n".join(PROSE)[:-1]


@pytest.mark.parametrize("word", ["EXIT", "FILTER", "Bill"])
@pytest.mark.parametrize("size", [13, 20, 90])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("#eee", "#223")])
def test_a_snip_whose_rim_is_mostly_ink_is_read(detector, word, size, ink, paper):
    page = Page.blank(6 * size, 2 * size, paper).write(word, size, 0, size, ink, "DejaVuSans.ttf")
    left, top, right, bottom = page.lines[0]
    assert detector.read(page.bgr[top:bottom, left:right]).text == word
