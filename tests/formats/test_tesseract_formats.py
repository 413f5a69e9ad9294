"""hOCR and TSV, through the programs that read Tesseract's."""

import csv
import io
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas
import pytesseract
import pytest
from ocrmypdf.hocrtransform import HocrParser

from gtd_sdk import GtdError, Paragraph
from rendering import render
from written import written

RESULT = written(
    [
        [("Fish", (10.4, 10, 60, 30)), ("&", (70, 10, 85, 30)), ("<b>café</b>", (95, 10, 200, 30))],
        [("", (10, 40, 60, 60))],
        [('"出口', (-2, 70, 60, 90)), ("", (70, 70, 90, 90)), ("a\tb\x1b", (100, 70, 405, 90))],
    ],
    [[("", (10, 120, 60, 140))]],
    [[("-4.50", (10, 200, 60, 220))]],
)


def hocr_tool(name, tmp_path):
    (tmp_path / "page.hocr").write_text(RESULT.to_hocr(), "utf-8")
    command = [sys.executable, "-X", "utf8", Path(sys.executable).with_name(name), "page.hocr"]
    return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)


def parsed(result, tmp_path):
    (tmp_path / "page.hocr").write_text(result.to_hocr(), "utf-8")
    return HocrParser(tmp_path / "page.hocr").parse()


def test_hocr_tools_accept_the_page_and_give_its_lines(tmp_path):
    verdicts = hocr_tool("hocr-check", tmp_path).stderr.splitlines()
    assert len(verdicts) > 5 and all(verdict.startswith("ok") for verdict in verdicts)
    lines = hocr_tool("hocr-lines", tmp_path).stdout.splitlines()
    assert lines == ["Fish & <b>café</b>", '"出口 a b', "-4.50"]


def test_hocr_boxes_are_whole_and_inside_the_image(tmp_path):
    words = parsed(RESULT, tmp_path).words
    sides = [(word.bbox.left, word.bbox.right) for word in words]
    assert sides == [(10, 60), (70, 85), (95, 200), (0, 60), (100, 400), (10, 60)]
    assert {word.confidence for word in words} == {0.88}


@pytest.mark.parametrize(
    ("quad", "angle", "slope", "offset"),
    [
        ([(10, 10), (110, 10), (110, 30), (10, 30)], None, 0, -4),
        ([(10, 10), (110, 20), (110, 40), (10, 30)], None, 0.1, -14),
        ([(10, 110), (10, 10), (30, 10), (30, 110)], 90, 0, -4),
        ([(110, 30), (10, 30), (10, 10), (110, 10)], 180, 0, -4),
        ([(40, 10), (30, 110), (10, 110), (20, 10)], 270, 0.1, -14),
    ],
)
def test_hocr_tells_how_a_line_is_turned(tmp_path, quad, angle, slope, offset):
    quad = np.array(quad, np.float32)
    result = written([[("word", (*quad.min(axis=0), *quad.max(axis=0)))]])
    result = replace(result, paragraphs=(Paragraph((replace(result.lines[0], quad=quad),)),))
    (line,) = parsed(result, tmp_path).lines
    assert (line.textangle, line.baseline.slope, line.baseline.intercept) == (angle, slope, offset)


def test_hocr_words_leave_a_gap_and_a_paragraph_has_one_size_of_type(tmp_path):
    """Without these, pdftotext joins words and breaks columns."""
    first = [("to", (10, 10, 40, 30)), ("pay", (39, 10, 90, 34))]
    rows = [first, [("the", (10, 40, 50, 60))], [("toll", (10, 70, 50, 90))]]
    lines = parsed(written(rows), tmp_path).lines
    assert [(word.bbox.left, word.bbox.right) for word in lines[0].children] == [(10, 37), (42, 90)]
    assert [line.bbox.height + line.baseline.intercept for line in lines] == [16] * 3


def test_tsv_has_tesseract_s_columns_levels_and_numbers(detector):
    image = render(("Fresh  bread  daily", "never  on  Monday"), size=40).image
    theirs = pytesseract.image_to_data(image, output_type="data.frame")
    ours = pandas.read_csv(io.StringIO(detector.read(image).to_tsv()), sep="\t", quoting=3)
    assert ours.dtypes.equals(theirs.dtypes)
    same = ["level", "page_num", "block_num", "par_num", "line_num", "word_num", "text"]
    pandas.testing.assert_frame_equal(ours[same], theirs[same])
    boxes = ["left", "top", "width", "height"]
    np.testing.assert_allclose(ours[boxes], theirs[boxes], atol=12)
    assert (
        ours.conf[ours.level < 5].eq(-1).all() and ours.conf[ours.level == 5].between(50, 100).all()
    )


@pytest.mark.parametrize("quoting", [csv.QUOTE_NONE, csv.QUOTE_MINIMAL])
def test_no_text_breaks_a_tsv_row(quoting):
    table = pandas.read_csv(io.StringIO(RESULT.to_tsv()), sep="\t", quoting=quoting)
    words = table[table.level == 5]
    assert list(words.text.str.strip()) == ["Fish", "&", "<b>café</b>", '"出口', "a b", "-4.50"]
    assert list(words.block_num * 10 + words.line_num) == [11, 11, 11, 12, 12, 21]


@pytest.mark.parametrize("text", ["=1+1", "=", "+A1", "-A1", "@SUM(A1)", '"=1+1"', "\t=1"])
def test_no_tsv_cell_is_a_formula(text):
    cell = written([[(text, (0, 0, 9, 9))]]).to_tsv().splitlines()[-1].split("\t")[-1]
    assert cell == "'" + text.replace("\t", " ")


@pytest.mark.parametrize(
    "text, cell", [('"open', '\xa0"open'), ("a,=1;=2", "a,'=1;'=2"), ("1,5", "1,5"), ("a=b", "a=b")]
)
def test_tsv_cells_stay_text_in_libreoffice(text, cell):
    assert written([[(text, (0, 0, 9, 9))]]).to_tsv().endswith(f"\t{cell}\n")


@pytest.mark.parametrize("method", ["to_hocr", "to_tsv"])
def test_a_detection_has_no_text_to_write(detector, method):
    with pytest.raises(GtdError, match="use read"):
        getattr(detector.detect(render().image), method)()
