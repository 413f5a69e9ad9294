import csv
import json
import zipfile

import pytest

from gtd_sdk.evaluation.labels import LabelError, read_labels, read_transcriptions

FIRST = [[10, 20], [90, 20], [90, 40], [10, 40]]
SECOND = [[5, 50], [30, 50], [30, 60], [5, 60]]
EXPECTED = [(FIRST, False), (SECOND, True)]
ENTRIES = json.dumps(
    [
        {"transcription": "café\u2028", "points": FIRST},
        {"transcription": "###", "points": SECOND},
    ],
    ensure_ascii=False,
)


def regions(image):
    return [(region.polygon.tolist(), region.ignored) for region in image.regions]


def touch(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_paddle_file(tmp_path, encoding, newline):
    text = newline.join([f"images\\été 1.jpg\t{ENTRIES}", "", "b.jpg\t[]", ""])
    (tmp_path / "labels.txt").write_bytes(text.encode(encoding))
    first, second = read_labels(tmp_path / "labels.txt")
    assert (first.path, regions(first)) == (tmp_path / "images/été 1.jpg", EXPECTED)
    assert (second.path, regions(second)) == (tmp_path / "b.jpg", [])


def test_ppocrlabel_file_among_its_images(tmp_path):
    picture = touch(tmp_path / "shots/a.jpg")
    (tmp_path / "shots/Label.txt").write_text('shots/a.jpg\t[{"points": [[10, 20], [90, 40]]}]')
    (image,) = read_labels(tmp_path / "shots/Label.txt")
    assert (image.path, regions(image)) == (picture, EXPECTED[:1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "10,20,90,20,90,40,10,40,café\r\n5,50,30,50,30,60,5,60,###\r\n",
        '10,20,90,20,90,40,10,40,1,000, "or so\n\n5,50,30,50,30,60,5,60,"###"',
        "10,20,90,20,90,40,10,40,Latin,,\n5,50,30,50,30,60,5,60,Latin,###,,\n",
        "10.0,20,90,20,90,40,10,40,0.93\n5, 50, 30, 50, 30, 60, 5, 60, ### ",
        '10, 20, 90, 40, "1,2,3,4"\r\n5, 50, 30, 60, "###"\r\n',
        '10 20 90 40 "a, \\"b\\""\n5 50 30 60 "###"\n',
        "10\t20\t90\t40\t7\n5\t50\t30\t60\t###\n",
        "10;20;90;20;90;40;10;40;a, b\n5;50;30;50;30;60;5;60;###\n",
        "sep=;\n10,0;20,0;90;40;a\n;;;;\n5;50;30;60;###\n",
        ",,,,,,,,\n10,20,90,20,90,40,10,40,a\n,,,,,,,,\n5,50,30,50,30,60,5,60,###\n,,,,,,,,\n",
        "Left,Top,Right,Bottom,Text\n10,20,90,40,a\n5,50,30,60,###\n",
        '"10","20","90","40","a"\n"5","50","30","60","###"\n',
        "Shop signs,,,,\n,,,,\nLeft,Top,Right,Bottom,Text\n10,20,90,40,a\n5,50,30,60,###\n",
        "```txt\n# Saved: 2024-05-26, 10:30\n10,20,90,40,a\n5,50,30,60,###\n```\n",
        '"10,0",20,90,40,a,checked\n5,50,"30,00",60,###,checked\n',
    ],
)
def test_icdar_lines(tmp_path, text, encoding):
    picture = touch(tmp_path / "img_1.PNG")
    (tmp_path / "gt_img_1.txt").write_bytes(text.encode(encoding))
    (image,) = read_labels(tmp_path)
    assert (image.path, regions(image)) == (picture, EXPECTED)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2,3,2,3,4,1,4,Hello\n1,2,3,2,3,4,1,4,1,000", ["Hello", "1,000"]),
        ("1,2,3,2,3,4,1,4,Hello,\n1,2,3,2,3,4,1,4,42", ["Hello,", "42"]),
        ("1,2,3,2,3,4,1,4,a,,\n1,2,3,2,3,4,1,4,b,c,", ["a", "b,c"]),
        ("1,2,3,2,3,4,1,4,Latin,Exit\n1,2,3,2,3,4,1,4,Chinese,出口", ["Exit", "出口"]),
        ('1, 2, 3, 4, "a, \\"b\\""\n1,2,3,4,"5"" disk"', ['a, "b"', '5" disk']),
        ('1, 2, 3, 4," ""a"""\n1,2,3,4,"1,000"', ["a", "1,000"]),
        ("1,2,3,4,Cafe\u0301\xa0noir", ["Caf\xe9 noir"]),
    ],
)
def test_icdar_transcriptions(tmp_path, text, expected):
    (tmp_path / "gt_a.txt").write_text(text, "utf-8")
    assert [region.text for region in read_labels(tmp_path)[0].regions] == expected


@pytest.mark.parametrize("separator", "\t,;")
def test_paddle_file_from_a_spreadsheet(tmp_path, separator):
    with (tmp_path / "labels.txt").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=separator).writerows([["a, b.jpg", ENTRIES, ""], [""] * 3])
    (image,) = read_labels(tmp_path / "labels.txt")
    assert (image.path.name, regions(image)) == ("a, b.jpg", EXPECTED)


@pytest.mark.parametrize(
    "rows",
    [
        [["Shop signs", ""], ["image", "labels"], ["a.jpg", ENTRIES]],
        [[ENTRIES, "a.jpg"]],
        [["a.jpg", ENTRIES, "checked, twice"]],
        [["a.jpg", ENTRIES.replace(" ", "\xa0")]],
    ],
)
def test_paddle_file_with_headings_or_other_columns(tmp_path, rows):
    with (tmp_path / "labels.txt").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(rows)
    (image,) = read_labels(tmp_path / "labels.txt")
    assert (image.path.name, regions(image)) == ("a.jpg", EXPECTED)


@pytest.mark.parametrize(
    "text",
    [
        'a.jpg\tCaf\xe9, "noir"\nb.png\t12\n',
        'Words\t\nimage\ttext\na.jpg\tCafe\u0301,\xa0"noir"\tchecked\nb.png\t12\t\n',
        'a.jpg\t"Caf\xe9, ""noir"""\nb.png\t12\n',
        '"a.jpg"\t"Caf\xe9, ""noir"""\n"b.png"\t"12"\n',
        'a.jpg,"Caf\xe9, ""noir"""\nb.png,12\n',
        'a.jpg;"Caf\xe9, ""noir"""\nb.png;12\n',
    ],
)
def test_recognition_set_as_people_save_it(tmp_path, text):
    (tmp_path / "labels.txt").write_text(text, "utf-8")
    expected = [(tmp_path / "a.jpg", 'Caf\xe9, "noir"'), (tmp_path / "b.png", "12")]
    assert read_transcriptions(tmp_path / "labels.txt") == expected


def test_a_quoted_word_of_a_recognition_set_keeps_its_quotes(tmp_path):
    (tmp_path / "labels.txt").write_text('a.jpg\t"Hi"')
    assert read_transcriptions(tmp_path / "labels.txt") == [(tmp_path / "a.jpg", '"Hi"')]


def test_a_recognition_set_with_its_columns_swapped_is_named(tmp_path):
    (tmp_path / "labels.txt").write_text("Exit\ta.jpg")
    with pytest.raises(LabelError, match="line 1: the image path must be the first column"):
        read_transcriptions(tmp_path / "labels.txt")


@pytest.mark.parametrize("left", ["1\xa0492", "1 492", "1492,0"])
def test_icdar_number_in_a_local_form(tmp_path, left):
    (tmp_path / "gt_a.txt").write_text(f"{left};20;1500;40;a", "utf-8")
    assert read_labels(tmp_path)[0].regions[0].polygon[0].tolist() == [1492, 20]


@pytest.mark.parametrize(
    ("rest", "text"),
    [("\tExit", "Exit"), (', "Exit"', "Exit"), (" 100,000", "100,000"), (" ;", ";")],
)
def test_icdar_numbers_apart_by_spaces_are_not_thousands(tmp_path, rest, text):
    (tmp_path / "gt_a.txt").write_text(f"1 200 300 400{rest}", "utf-8")
    (region,) = read_labels(tmp_path)[0].regions
    assert (region.polygon[2].tolist(), region.text) == ([300, 400], text)


def test_paddle_ignores_a_star_too(tmp_path):
    (tmp_path / "labels.txt").write_text(f"a.jpg\t{ENTRIES.replace('###', '*')}", "utf-8")
    assert regions(read_labels(tmp_path / "labels.txt")[0]) == EXPECTED


def test_icdar_zip_with_a_folder_and_clutter(tmp_path):
    pictures = [touch(tmp_path / "photos" / name) for name in ("img.1.jpg", "img.2.png")]
    with zipfile.ZipFile(tmp_path / "gt.zip", "w") as archive:
        archive.writestr("gt/gt_img.1.txt", "10,20,90,40,a")
        archive.writestr("gt/gt_img.2.txt", "")
        archive.writestr("gt/readme.txt", "Labels")
        archive.writestr("__MACOSX/gt/._gt_img.1.txt", b"\0\5\x16\7")
    labelled = read_labels(tmp_path / "gt.zip", images=tmp_path / "photos")
    assert [image.path for image in labelled] == pictures
    assert [regions(image) for image in labelled] == [EXPECTED[:1], []]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,2,3,4,5,6,7,word", "gt_a.txt, line 1"),
        ("1,2,3,4,5,6,7,8,word\n1,2,3,4", "gt_a.txt, line 2"),
        ("x1,y1,x2,y2", "line 1: got 'x1"),
        (",".join("1" * 28), "more than four corners"),
        ('1,2,3,4,a\n"1,492",2,"1,551",4,b', "line 2: '1,492' may be thousands"),
        ("1.492;2;1.551;4;b", "line 1: '1.492' may be thousands"),
        ("n/a,2,3,4,a\n1,2,3,4,b", "line 1: got 'n/a"),
        ("Only a note", "line 1: got 'Only"),
    ],
)
def test_bad_icdar_line_is_named(tmp_path, text, cause):
    (tmp_path / "gt_a.txt").write_text(text)
    with pytest.raises(LabelError, match=cause):
        read_labels(tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("labels.txt", "", "holds no labels"),
        ("labels.txt", "a.jpg\t[]\nb.jpg\t[{", "line 2"),
        ("labels.txt", 'a.jpg\t[{"points": [1, 2]}]', "bad points"),
        ("labels.txt", 'a.jpg\t[{"points": [[1, NaN], [2, 3]]}]', "bad points"),
        ("labels.txt", "a.jpg\t[]\na.jpg\t[]", "listed twice"),
        ("labels.txt", "a.jpg\t[]b.jpg\t[]", "follows the list"),
        ("labels.txt", "a.jpg\nb.jpg\t[]", "line 1"),
        ("gt_a.txt", "1,2,3,4,word", "give their folder"),
        ("gt.zip", "not a zip", "cannot read"),
    ],
)
def test_bad_label_file_is_named(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(LabelError, match=cause):
        read_labels(tmp_path / name)
