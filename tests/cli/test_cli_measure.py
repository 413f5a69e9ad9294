"""The eval and bench commands."""

import json
import shutil
from pathlib import Path

import pytest

import echo_detector
from echo_detector import paint
from gtd_sdk.cli import main
from rendering import corners

LEFT, RIGHT, MISSED = (16, 16, 48, 32), (80, 16, 144, 32), (16, 50, 144, 90)


@pytest.fixture(autouse=True)
def detectors(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    paint(Path("photos/a.png"), LEFT, RIGHT)
    paint(Path("photos/b.png"), LEFT)
    Path("gt").mkdir()
    for name, boxes in (("a", [LEFT, RIGHT]), ("b", [LEFT, MISSED])):
        text = "".join(f'{str(box)[1:-1]}, "word"\n' for box in boxes)
        Path(f"gt/gt_{name}.txt").write_text(text)
    shutil.make_archive("gt", "zip", "gt")
    return echo_detector.install(monkeypatch)


def gtd(command):
    return main(command.split())


def rows(capsys):
    return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]


def test_several_protocols_in_one_pass(capsys, detectors):
    assert gtd("eval gt.zip --images photos --level line --protocol iou cover") == 0
    assert rows(capsys)[3:] == [
        "iou 25.00 50.00 33.33 1 4 2",
        "cover 75.00 100.00 85.71 3 4 2",
        "",
        "height, px labels iou recall cover recall",
        "16-31 3 33.33 100.00",
        "32-63 1 0.00 0.00",
    ]
    assert len(detectors[0].rois) == 2
    assert detectors[0].closed


@pytest.mark.parametrize(
    ("kind", "stored"), [("icdar", "out"), ("paddle", "out/detections.gtd.txt")]
)
def test_stored_detections_score_as_fresh_ones(capsys, kind, stored):
    assert gtd("eval gt --images photos --json") == 0
    fresh = json.loads(capsys.readouterr().out)
    assert (fresh["iou"]["recall"], fresh["iou"]["precision"]) == (0.75, 1)
    assert gtd(f"detect photos --out out --format {kind}") == 0
    shutil.rmtree("photos")
    assert gtd(f"eval gt --detections {stored} --json") == 0
    assert json.loads(capsys.readouterr().out) == fresh


@pytest.mark.parametrize(
    ("kind", "stored"), [("icdar", "out"), ("paddle", "out/detections.gtd.txt")]
)
def test_images_of_one_name_are_paired_by_folder(capsys, kind, stored):
    with Path("labels.txt").open("w") as labels:
        for name, box in (("set/one/x.png", LEFT), ("set/two/x.png", RIGHT)):
            paint(Path(name), box)
            print(name, json.dumps([{"points": corners(box).tolist()}]), sep="\t", file=labels)
    assert gtd(f"detect set --out out --format {kind}") == 0
    assert gtd(f"eval labels.txt --detections {stored}") == 0
    assert "iou 100.00 100.00 100.00 2 2 2" in rows(capsys)


def test_unpaired_detections_are_reported(capsys):
    Path("out").mkdir()
    Path("out/res_other.txt").touch()
    assert gtd("eval gt --detections out") == 2
    assert "none of the labelled images" in capsys.readouterr().err
    Path("out/res_a.txt").write_text("16,16,48,32")
    assert gtd("eval gt --detections out --json") == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["iou"]["recall"] == 0.25
    assert "left out" in printed.err
    assert "their labels are missed" in printed.err


def test_missing_images_stop_the_run_before_it_starts(capsys, detectors):
    Path("photos/b.png").unlink()
    assert gtd("eval gt --images photos") == 2
    assert "1 of 2 labelled images are missing" in capsys.readouterr().err
    assert not detectors


def test_damaged_image_counts_as_missed_and_fails_the_run(capsys):
    Path("photos/b.png").write_text("not an image")
    assert gtd("eval gt --images photos --json") == 1
    printed = capsys.readouterr()
    assert json.loads(printed.out)["iou"]["recall"] == 0.5
    assert "b.png" in printed.err


def test_reading_is_scored_on_whole_images(capsys):
    Path("gt/gt_a.txt").write_text("16,16,48,32,W32!\n80,16,144,32,###")
    Path("gt/gt_b.txt").write_text("16,16,48,32,w32 w32\n16,50,144,90,I")
    assert gtd("eval gt --images photos --protocol read cover") == 0
    printed = rows(capsys)
    assert "cover 66.67 100.00 80.00 2 3 2" in printed
    assert printed[-3:] == ["words read 66.67 2 3", "exact words 25.00 1 4", "precision 100.00 2 2"]


@pytest.mark.parametrize(
    ("kind", "stored"), [("icdar", "out"), ("paddle", "out/detections.gtd.txt")]
)
def test_stored_texts_score_as_fresh_ones(capsys, kind, stored):
    Path("gt/gt_a.txt").write_text("16,16,48,32,w32\n80,16,144,32,w64")
    assert gtd(f"read photos --out out --format {kind}") == 0
    for source in ("--images photos", f"--detections {stored}"):
        assert gtd(f"eval gt {source} --protocol read --json") == 0
        figures = json.loads(capsys.readouterr().out)["read"]
        assert figures == {"words_read": 0.5, "exact_words": 0.5, "precision": 2 / 3}


def test_a_recognition_set_is_scored_line_by_line(capsys):
    Path("photos/c.png").write_text("not an image")
    Path("rec.txt").write_text("photos/a.png\tw32 w64\nphotos/b.png\tW-32\nphotos/c.png\t[x]\n")
    assert gtd("eval rec.txt --protocol read") == 1
    assert rows(capsys)[-3:] == [
        "exact 33.33 1 3",
        "letters and digits 66.67 2 3",
        "character error rate 35.71 5 14",
    ]


@pytest.mark.parametrize(
    ("labels", "advice"),
    [
        (b"photos/a.png\tcaf\xe9", "save it as UTF-8"),
        (b"photos/a.png\tcafe\nphotos/b.png bar", "line 2"),
        (b'photos/a.png\t[{"points": [[1, 2], [3, 4]]}]', "no transcriptions"),
    ],
)
def test_labels_that_cannot_score_reading_are_refused(capsys, labels, advice):
    Path("labels.txt").write_bytes(labels)
    assert gtd("eval labels.txt --protocol read") == 2
    assert advice in capsys.readouterr().err


def test_bench_compares_with_the_unguided_detector(capsys, detectors, monkeypatch):
    def clock():  # a guided call takes 4 ms, an unguided one 10
        return 0.004 * len(detectors[0].rois) + 0.010 * len(detectors[1].rois)

    monkeypatch.setattr("gtd_sdk.cli.bench.perf_counter", clock)
    assert gtd("bench photos gone.png --repeat 3 --threads 1") == 1
    assert rows(capsys) == [
        "mean of 2 images guided unguided read",
        "guidance, ms 1.00 - 1.00",
        "network, ms 2.00 8.00 2.00",
        "reader, ms - - 3.00",
        "whole call, ms 4.00 10.00 4.00",
        "coverage 25.0% 100.0% 25.0%",
        "",
        "guidance gives 2.50x the speed of guided=False",
    ]
    assert [detector.keywords["threads"] for detector in detectors] == [1, 1]


def test_bench_needs_no_input(capsys):
    assert gtd("bench --no-guided --repeat 1") == 0
    assert rows(capsys)[:2] == ["mean of 1 image unguided read", "network, ms 8.00 8.00"]
