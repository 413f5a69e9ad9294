import json
from contextlib import closing
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import echo_detector
from echo_detector import paint, painted
from gtd_sdk.cli import main
from gtd_sdk.cli.video import VideoWriter

LEFT, RIGHT, UNREADABLE = (16, 16, 48, 32), (80, 16, 144, 32), (16, 16, 20, 32)


@pytest.fixture(autouse=True)
def inputs(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    echo_detector.install(monkeypatch)
    paint(Path("a.png"), LEFT, RIGHT)
    painted(LEFT).save("scan.tif", save_all=True, append_images=[painted(), painted(RIGHT)])


def read(command, capsys, status=0):
    assert main(["read", *command.split()]) == status
    return capsys.readouterr()


def test_one_image_gives_its_text_and_nothing_else(capsys):
    assert read("a.png", capsys) == ("w32 w64\n", "")


def test_several_pages_get_headings(capsys):
    assert read("a.png scan.tif", capsys).out.splitlines() == [
        "==> a.png <==",
        "w32 w64",
        "==> scan.tif, page 1 <==",
        "w32",
        "==> scan.tif, page 2 <==",
        "==> scan.tif, page 3 <==",
        "w64",
    ]


def test_lines_that_cannot_be_read_are_counted(capsys):
    paint(Path("b.png"), UNREADABLE)
    paint(Path("c.png"), UNREADABLE)
    assert read("b.png", capsys) == (
        "",
        "gtd: 1 line is illegible, or in a script that cannot be read\n",
    )
    assert "2 lines are" in read(". --out out", capsys).err


def test_a_document_is_one_hocr_file_or_one_table(capsys):
    pages = ElementTree.fromstring(read("scan.tif --format hocr", capsys).out).find("{*}body")
    assert ["".join(page.itertext()).strip() for page in pages] == ["w32", "", "w64"]
    assert pages[2].get("title") == 'bbox 0 0 160 96; image "scan.tif"; ppageno 2'
    header, *rows = (
        row.split("\t") for row in read("scan.tif --format tsv", capsys).out.splitlines()
    )
    assert header[1] == "page_num"
    assert [(row[1], row[-1]) for row in rows if row[0] == "5"] == [("1", "w32"), ("3", "w64")]


@pytest.mark.parametrize(
    ("kind", "name"),
    [
        ("text", "a.gtd.txt"),
        ("json", "a.gtd.json"),
        ("hocr", "a.gtd.hocr"),
        ("tsv", "a.gtd.tsv"),
        ("icdar", "res_a.txt"),
    ],
)
def test_a_file_holds_what_would_be_printed(capsys, kind, name):
    printed = read(f"a.png --format {kind}", capsys).out
    assert read(f"a.png scan.tif --format {kind} --out out", capsys).out == ""
    assert Path("out", name).read_text() == printed and "w64" in printed


@pytest.mark.parametrize("kind", ["hocr", "tsv"])
def test_no_half_document_is_printed(capsys, kind):
    assert "add --out" in read(f"a.png scan.tif --format {kind}", capsys, status=2).err
    assert read(f"gone.png --format {kind}", capsys, status=1).out == ""


def test_a_name_puts_no_control_character_on_the_terminal(capsys):
    assert "\x1b" not in "".join(read("a.png \x1b[2J.png", capsys, status=1))


def test_a_video_gives_subtitles_or_each_line_once(capsys):
    shots = [(0, []), (0.4, [LEFT]), (1.52, []), (2, [RIGHT]), (3, [LEFT]), (3.6, [LEFT])]
    with Path("film.mp4").open("wb") as file, closing(VideoWriter(file, Fraction(25))) as video:
        for seconds, boxes in shots:
            video.write(seconds, np.asarray(painted(*boxes)))
    assert read("film.mp4", capsys).out == "w32\nw64\n"
    subtitles = read("film.mp4 --format srt", capsys).out
    assert subtitles.startswith(
        "1\n00:00:00,400 --> 00:00:01,520\nw32\n\n2\n00:00:02,000 --> 00:00:03,000\nw64\n\n3\n"
    )
    assert "this is none" in read("film.mp4 a.png --format srt --out out", capsys, status=1).err
    assert Path("out/film.gtd.srt").read_text() == subtitles


def test_resuming_reads_what_was_only_detected(capsys):
    assert main(["detect", "a.png", "--out", "out"]) == 0
    read("a.png --out out --format json --resume", capsys)
    assert json.loads(Path("out/a.gtd.json").read_text())["text"] == "w32 w64"
