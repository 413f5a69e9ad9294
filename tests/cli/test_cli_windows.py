"""What differs on Windows: code pages, long paths and open files. These hold on every system."""

import io
import sys
from pathlib import Path

import pytest

import echo_detector
from echo_detector import paint
from gtd_sdk.cli import main

NARROW, WIDE = (16, 16, 48, 32), (16, 16, 80, 32)


@pytest.fixture(autouse=True)
def echo(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    echo_detector.install(monkeypatch)


def test_a_pipe_with_a_legacy_code_page_gets_utf8(monkeypatch):
    for name in ("招牌.png", "é.png"):
        paint(Path(name), NARROW)
    pipe = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", pipe)
    assert main(["read", "招牌.png", "é.png"]) == 0
    assert pipe.buffer.getvalue().decode().splitlines()[::2] == [
        "==> 招牌.png <==",
        "==> é.png <==",
    ]


def test_a_path_may_pass_260_characters():
    deep = Path(*["文件夹" * 20] * 5)
    paint("in" / deep / "a.png", NARROW)
    assert main(["read", str("in" / deep / "a.png"), "--out", str("out" / deep)]) == 0
    assert ("out" / deep / "a.gtd.txt").read_text() == "w32\n"


def test_a_result_that_is_open_elsewhere_is_replaced_or_kept_whole(capsys):
    paint(Path("a.png"), NARROW)
    assert main(["read", "a.png", "--out", "out"]) == 0
    paint(Path("a.png"), WIDE)
    result = Path("out/a.gtd.txt")
    with result.open():
        status = main(["read", "a.png", "--out", "out"])
    if sys.platform == "win32":
        assert (status, result.read_text()) == (2, "w32\n")
        assert "a.gtd.txt" in capsys.readouterr().err
    else:
        assert (status, result.read_text()) == (0, "w64\n")
    assert not list(Path("out").glob("*.part"))
