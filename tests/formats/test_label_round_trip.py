import ast

import pytest

from gtd_sdk.evaluation.labels import read_labels
from gtd_sdk.formats import icdar, paddle
from written import written

TEXTS = ["Hello,", "1,000", '"SALE"', '"so', 'a\\"b', "", "42", "a;b", "出口", "[x]", "a\nb"]


@pytest.mark.parametrize("texts", [TEXTS, ["so,", "a,b"]])
def test_what_is_written_is_read_back(tmp_path, texts):
    words = written([[(text, (10, 20, 90, 40)) for text in texts]]).words
    (tmp_path / "res_a.txt").write_text(icdar.write(words), "utf-8")
    (tmp_path / "labels.txt").write_text(paddle.write(words, "a.jpg"), "utf-8")
    for path in (tmp_path, tmp_path / "labels.txt"):
        (image,) = read_labels(path)
        assert [region.text for region in image.regions] == [t.replace("\n", " ") for t in texts]
        assert all((region.polygon == words[0].quad).all() for region in image.regions)


def test_no_text_is_lost_as_ppocrlabel_reads_the_file():
    texts = ["untrue", "\\false", "null 𠮷"]
    line = paddle.write(written([[(text, (10, 20, 90, 40)) for text in texts]]).words, "a.jpg")
    for constant, name in (("true", "True"), ("false", "False"), ("null", "None")):
        line = line.replace(constant, name)
    assert [entry["transcription"] for entry in ast.literal_eval(line.split("\t")[1])] == texts
