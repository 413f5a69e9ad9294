import importlib.metadata
import json
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

import echo_detector
from echo_detector import paint, painted
from gtd_sdk.cli import main
from gtd_sdk.images import load_image
from rendering import render

LEFT, RIGHT = (16, 16, 48, 32), (80, 16, 144, 32)


@pytest.fixture(autouse=True)
def detectors(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    return echo_detector.install(monkeypatch)


def detect(command):
    return main(["detect", *command.split()])


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def lines(record):
    return [line for paragraph in record["paragraphs"] for line in paragraph["lines"]]


def boxes(record):
    return [tuple(word["box"]) for line in lines(record) for word in line["words"]]


def files(folder):
    return {p.relative_to(folder).as_posix() for p in Path(folder).rglob("*") if p.is_file()}


def save_pages(name):
    painted(LEFT).save(name, save_all=True, append_images=[painted(), painted(RIGHT)])


def save_video(name, count):
    writer = cv2.VideoWriter(name, cv2.VideoWriter.fourcc(*"MJPG"), 10, (160, 96))
    for index in range(count):
        writer.write(np.asarray(painted(RIGHT if index % 2 else LEFT)))
    writer.release()


def test_folder_to_standard_output(capsys):
    paint(Path("in/b.PNG"), LEFT, RIGHT)
    paint(Path("in/été/a.bmp"))
    for clutter in ("notes.txt", "._b.PNG"):
        Path("in", clutter).write_text("not an image")
    assert detect("in in/b.PNG") == 0
    found = [(record["source"], boxes(record)) for record in records(capsys.readouterr().out)]
    assert found == [("in/b.PNG", [LEFT, RIGHT]), ("in/été/a.bmp", [])]


def test_wildcards_that_the_shell_left(capsys):
    for name in ("a.png", "b.png", "[a].bmp"):
        paint(Path(name))
    assert detect("*.png [a].bmp") == 0
    assert [r["source"] for r in records(capsys.readouterr().out)] == ["a.png", "b.png", "[a].bmp"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("--format icdar", "16,16,48,16,48,32,16,32\n80,16,144,16,144,32,80,32\n"),
        ("--format icdar --level line", "16,16,144,16,144,32,16,32\n"),
        (
            "--format paddle --level line",
            'a.png\t[{"transcription": "", "points": [[16, 16], [144, 16], [144, 32], [16, 32]], '
            '"score": 0.9}]\n',
        ),
    ],
)
def test_formats(capsys, options, expected):
    paint(Path("a.png"), LEFT, RIGHT)
    assert detect(f"a.png {options}") == 0
    assert capsys.readouterr().out == expected


def test_bad_files_are_named_and_the_rest_go_on(capsys):
    Path("bad.png").write_text("not an image")
    Path("bad.mp4").write_text("not a video")
    Path("empty").mkdir()
    paint(Path("good.png"), LEFT)
    bad = ["empty", "bad.png", "bad.mp4", "gone.png", "gone.mp4"]
    assert detect(f"{' '.join(bad)} good.png --out out --draw") == 1
    assert files("out") == {"good.gtd.json", "good.gtd.png"}
    errors = capsys.readouterr().err
    assert [name for name in bad if f"gtd: {name}: " in errors] == bad


def test_inputs_of_one_name_keep_their_own_results():
    names = ["a/x.png", "a/x.bmp", "b/X.png", "b/x-2.png"]
    for name in names:
        paint(Path(name))
    assert detect(f"{' '.join(names)} --out out") == 0
    sources = {path.name: json.loads(path.read_text())["source"] for path in Path("out").iterdir()}
    stems = ["x", "x-3", "X-4", "x-2"]
    assert sources == {f"{stem}.gtd.json": name for stem, name in zip(stems, names, strict=True)}


@pytest.mark.parametrize("inputs", [".", "*"])
def test_rerun_in_place_keeps_the_inputs_and_skips_its_drawings(inputs):
    original = paint(Path("a.png"), LEFT).read_bytes()
    for _ in range(2):
        assert detect(f"{inputs} --out . --draw") == 0
        assert files(".") == {"a.png", "a.gtd.json", "a.gtd.png"}
    assert Path("a.png").read_bytes() == original
    assert (load_image("a.gtd.png") != load_image(original)).any()


def test_output_that_is_a_link_to_an_input_is_refused(capsys):
    original = paint(Path("a.png"), LEFT).read_bytes()
    Path("a.gtd.png").hardlink_to("a.png")
    assert detect("a.png --out . --draw") == 2
    assert "would overwrite an input" in capsys.readouterr().err
    assert Path("a.png").read_bytes() == original


def test_every_page(capsys):
    save_pages("scan.tif")
    assert detect("scan.tif") == 0
    found = [(record["page"], boxes(record)) for record in records(capsys.readouterr().out)]
    assert found == [(1, [LEFT]), (2, []), (3, [RIGHT])]
    paint(Path("scan-page002.png"))
    assert detect("scan.tif scan-page002.png --out out --format icdar") == 0
    results = {f"res_scan-page{n}.txt" for n in ("001", "002-2", "003", "002")}
    assert files("out") == {*results, ".gtd-written"}


def test_video_gives_a_line_per_frame_and_a_drawn_video(capsys):
    save_video("clip.avi", 4)
    assert detect("clip.avi") == 0
    printed = capsys.readouterr().out
    assert [(r["frame"], r["time"], lines(r)[0]["id"], boxes(r)) for r in records(printed)] == [
        (index, index / 10, 7, [RIGHT if index % 2 else LEFT]) for index in range(4)
    ]
    assert detect("clip.avi --out out --draw") == 0
    assert Path("out/clip.gtd.jsonl").read_text() == printed
    drawn = cv2.VideoCapture("out/clip.gtd.mp4")
    assert (drawn.get(cv2.CAP_PROP_FRAME_COUNT), drawn.get(cv2.CAP_PROP_FPS)) == (4, 10)
    assert np.ptp(drawn.read()[1], axis=2).max() > 60  # only the outlines have colour


def test_only_given_options_reach_the_detector(detectors):
    paint(Path("a.png"))
    assert detect("a.png") == 0
    assert (detectors[0].bundle, detectors[0].keywords) == (None, {"guided": True})
    options = "--threads 3 --no-guided --threshold 0.4 --guidance-threshold 0 --min-text-height 9"
    assert detect(f"a.png --model mine {options} --memory-limit 2 --roi 1 2 30 40") == 0
    assert detect("a.png --ignore 1 2 3 4 --ignore 5 6 7 8") == 0
    assert detectors[2].ignore == [[1, 2, 3, 4], [5, 6, 7, 8]]
    assert detectors[1].keywords == {
        "guided": False,
        "threads": 3,
        "threshold": 0.4,
        "guidance_threshold": 0,
        "min_text_height": 9,
        "memory_limit": 2 << 20,
    }
    assert (detectors[1].bundle, detectors[1].rois) == (Path("mine"), [(1, 2, 30, 40)])
    assert detectors[1].closed


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("a.png --draw", "add --out"),
        ("a.png scan.tif --format icdar", "add --out"),
        ("scan.tif --format icdar", "3 pages"),
        ("clip.avi --format paddle", "give --format json"),
        ("a.png --out scan.tif", "is a file"),
        ("a.gtd.png", "rename it"),
        ("a.png --resume", "add --out"),
        ("a.png --resume --out o --format paddle", "not as paddle"),
    ],
)
def test_impossible_requests_get_advice(capsys, command, advice):
    paint(Path("a.png"))
    save_pages("scan.tif")
    assert detect(command) != 0
    printed = capsys.readouterr()
    assert not printed.out
    assert advice in printed.err


def test_module_runs_as_a_command():
    command = [sys.executable, "-m", "gtd_sdk.cli", "detect", "a.png", "--threshold", "50"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "from 0 to 1, got '50'" in done.stderr


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"gtd {importlib.metadata.version('gtd-sdk')}\n"


def contents(folder):
    return {name: Path(folder, name).read_bytes() for name in files(folder)}


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError("the disk is full")])
@pytest.mark.parametrize("command", ["clip.avi --draw", "scan.tif --format paddle"])
def test_a_run_that_stops_leaves_the_earlier_results(monkeypatch, command, error):
    save_video("clip.avi", 4)
    save_pages("scan.tif")
    assert detect(f"{command} --out out") == 0
    earlier, echo = contents("out"), echo_detector.EchoDetector.detect

    def fail_later(self, *arguments, **keywords):
        if len(self.rois) == 2:
            raise error
        return echo(self, *arguments, **keywords)

    monkeypatch.setattr(echo_detector.EchoDetector, "detect", fail_later)
    assert detect(f"{command} --out out") in (2, 130)
    assert contents("out") == earlier


@pytest.mark.parametrize("inputs", ["typo.png", "a.png typo.png"])
def test_a_mistyped_input_leaves_the_earlier_listing(inputs):
    paint(Path("a.png"), LEFT)
    paint(Path("b.png"), RIGHT)
    assert detect("a.png b.png --format paddle --out out") == 0
    earlier = contents("out")
    assert detect(f"{inputs} --format paddle --out out") == 1
    assert contents("out") == earlier


def test_icdar_results_replace_only_their_own_kind(capsys):
    paint(Path("a.png"), LEFT)
    paint(Path("b.png"), LEFT)
    Path("res_a.txt").write_text("1,2,3,2,3,4,1,4\n")  # another detector's
    assert detect(". --format icdar --out .") == 1
    assert "res_a.txt, which gtd did not write" in capsys.readouterr().err
    assert Path("res_a.txt").read_text() == "1,2,3,2,3,4,1,4\n"
    paint(Path("b.png"), RIGHT)
    assert detect("b.png --format icdar --out .") == 0
    assert Path("res_b.txt").read_text().startswith("80,16")


@pytest.mark.skipif(sys.platform != "linux", reason="needs FIFOs, links and long paths")
def test_odd_entries_of_a_folder_stop_nothing(capsys):
    for name in ("in/" + "é" * 125 + "1.png", "in/" + "é" * 125 + "2.png", "other/b.png"):
        paint(Path(name))
    os.mkfifo("in/pipe.png")
    Path("in/linked").symlink_to("../other")
    Path("other/back").symlink_to("../in")
    assert detect(f"{'x' * 300} in --out out") == 1
    stem = "é" * 116
    assert files("out") == {f"{stem}.gtd.json", f"{stem}-2.gtd.json", "linked/b.gtd.json"}
    assert "2 inputs failed" in capsys.readouterr().err


def test_resume_does_what_is_missing_or_changed(detectors):
    save_pages("scan.tif")
    save_video("clip.avi", 2)
    paint(Path("a.png"), LEFT)
    paint(Path("b.png"), LEFT)
    assert detect(". --out out") == 0
    earlier = contents("out")
    Path("out/scan-page002.gtd.json").unlink()
    os.utime("out/b.gtd.json", (0, 0))
    assert detect(". --out out --resume") == 0
    assert (len(detectors[1].rois), contents("out")) == (2, earlier)


@pytest.mark.parametrize("start", sorted({"spawn", multiprocessing.get_all_start_methods()[0]}))
def test_workers_give_what_one_process_gives(start):
    for number in range(5):
        render(size=20 + number).image.save(f"{number}.png")
    Path("2.png").write_text("not an image")
    save_video("3.avi", 2)
    program = (
        f"import multiprocessing, sys; multiprocessing.set_start_method({start!r}); "
        "from gtd_sdk.cli import main; sys.exit(main())"
    )
    command = [sys.executable, "-c", program, "detect", ".", "--jobs"]
    one, two = (subprocess.run([*command, jobs], capture_output=True) for jobs in "12")
    assert (one.returncode, len(one.stdout.splitlines())) == (1, 6)
    assert (two.returncode, two.stdout, two.stderr) == (1, one.stdout, one.stderr)
