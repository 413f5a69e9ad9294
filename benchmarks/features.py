"""Times every public feature on a small, a usual and a ten times larger input. Needs no data."""

import argparse
import compileall
import io
import json
import pickle
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import cv2
import numpy as np
import pillow_heif
from PIL import Image, ImageDraw

import gtd_sdk
from films import encoded
from gtd_sdk import Detector, Result
from gtd_sdk.images import load_image
from scenes import noisy_frames, page_of_text, street_sign

SIZES = (150, 40), (1280, 720), (4048, 2276)
COUNTS = 1, 50, 500  # of files, pages or frames
FEW_ENOUGH = 200  # runs of one cell

Call = Callable[[], object]


class Row(NamedTuple):
    """`prepare` takes the column, 0 to 2, and does all that is not to be timed."""

    name: str
    prepare: Callable[[int], Call]


@cache
def page(column: int) -> np.ndarray:
    width, height = SIZES[column]
    if column:
        return page_of_text(width, height)
    snip = Image.new("RGB", (width, height), "white")
    ImageDraw.Draw(snip).text((10, 10), "Seven lazy dogs", "black", font_size=16)
    return load_image(snip)


@cache
def photo(column: int) -> np.ndarray:
    return street_sign(*SIZES[column])


def file_of(pixels: np.ndarray, kind: str, **settings: object) -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels[..., ::-1]).save(file, kind, **settings)
    return file.getvalue()


def calls(threads: int) -> Iterator[Row]:
    def row(name: str, method: Callable[..., object], image: Callable[[int], np.ndarray]) -> Row:
        return Row(name, lambda column: partial(method, image(column)))

    detector, half = Detector(threads=threads), (0, 0, 75, 1 << 20)
    for name, method in (("`detect`", detector.detect), ("`read`", detector.read)):
        yield row(f"{name}, a page full of text", method, page)
        yield row(f"{name}, a photo of one sign", method, photo)
    yield row("`read` and `to_dict`, page", lambda image: detector.read(image).to_dict(), page)
    yield row("`detect`, page, a `roi` of 75 px across", partial(detector.detect, roi=half), page)
    yield row(
        "`detect`, page, that part in `ignore`", partial(detector.detect, ignore=[half]), page
    )
    for keyword in ({"min_text_height": 20}, {"memory_limit": 16 << 20}, {"guided": False}):
        (name, value), *_ = keyword.items()
        variant = cache(partial(Detector, threads=threads, **keyword))
        yield Row(f"`detect`, photo, `{name}={value}`", partial(_detecting, variant))


def starts(scratch: Path) -> Iterator[Row]:
    def starting(method: str, column: int) -> Call:
        (path := scratch / "sign.jpg").write_bytes(file_of(photo(column), "JPEG"))
        program = f"import sys, gtd_sdk; gtd_sdk.Detector().{method}(sys.argv[1])"
        return partial(subprocess.run, [sys.executable, "-c", program, path], check=True)

    for method in ("detect", "read"):
        yield Row(f"a new process, to the end of its first `{method}`", partial(starting, method))


def _detecting(detector: Callable[[], Detector], column: int) -> Call:
    return partial(detector().detect, photo(column))


def inputs() -> Iterator[Row]:
    """Of the photo, with a camera's noise."""

    def row(name: str, form: Callable[[np.ndarray], object], load: Callable = load_image) -> Row:
        return Row(name, lambda column: partial(load, form(next(noisy_frames(photo(column), 3)))))

    yield row("RGB array", np.copy, partial(load_image, color="rgb"))
    yield row("BGRA array", partial(cv2.cvtColor, code=cv2.COLOR_BGR2BGRA))
    yield row("gray array", partial(cv2.cvtColor, code=cv2.COLOR_BGR2GRAY))
    yield row("16-bit array", lambda pixels: pixels * np.uint16(257))
    yield row("PIL image", Image.fromarray)
    yield row("JPEG", partial(file_of, kind="JPEG"))
    yield row(
        "the same by `cv2.imdecode`",
        lambda pixels: np.frombuffer(file_of(pixels, "JPEG"), np.uint8),
        partial(cv2.imdecode, flags=cv2.IMREAD_COLOR),
    )
    pillow_heif.register_heif_opener()
    quickly: dict[str, dict] = {
        "PNG": {"compress_level": 1},
        "WebP": {"method": 0},
        "TIFF": {},
        "BMP": {},
        "GIF": {},
        "AVIF": {"speed": 10},
        "HEIF": {"enc_params": {"preset": "ultrafast"}},
        "PDF": {"resolution": 200},
    }
    for kind, settings in quickly.items():
        yield row(kind, partial(file_of, kind=kind, **settings))


def outputs(threads: int) -> Iterator[Row]:
    """Of the page."""
    detector = Detector(threads=threads)
    found, read = (
        cache(lambda column, run=run: run(page(column))) for run in (detector.detect, detector.read)
    )

    def row(name: str, result: Callable[[int], object], use: Callable) -> Row:
        return Row(name, lambda column: partial(use, result(column)))

    def with_image(name: str, use: Callable) -> Row:
        return Row(name, lambda column: partial(use, found(column), page(column)))

    yield with_image("`crops` of lines", Result.crops)
    yield with_image("`crops` of words", partial(Result.crops, level="word"))
    yield with_image("`draw`", Result.draw)
    yield row("`text_mask`", found, Result.text_mask)
    yield row("`to_dict`, after `detect`", found, Result.to_dict)
    yield row("`to_dict`, after `read`, its characters made", read, Result.to_dict)
    yield row("`from_dict` of that", lambda column: read(column).to_dict(), Result.from_dict)
    yield row("`to_hocr`", read, Result.to_hocr)
    yield row("`to_tsv`", read, Result.to_tsv)
    yield row("`pickle.dumps`", read, pickle.dumps)


def streams(threads: int) -> Iterator[Row]:
    """Of the page. benchmarks/streams.py has recordings and cameras."""

    def updating(read: bool, change: Callable[[np.ndarray, int], np.ndarray], column: int) -> Call:
        stream = Detector(threads=threads).stream(read)
        frames = cycle([change(page(column), step) for step in (0, 1, 2, 3, 2, 1)])
        stream.update(next(frames))
        return lambda: stream.update(next(frames))

    def counting(pixels: np.ndarray, step: int) -> np.ndarray:
        frame = pixels.copy()
        frame[:26, :150] = 255
        return cv2.putText(
            frame, f"Frame {step}", (12, 20), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (0, 0, 0)
        )

    changes = {
        "nothing changes": lambda pixels, step: pixels.copy(),
        "one line changes": counting,
        "all scrolls by 7 px": lambda pixels, step: np.roll(pixels, -7 * step, 0),
    }
    for name, change in changes.items():
        yield Row(name, partial(updating, False, change))
        yield Row("the same with `read=True`", partial(updating, True, change))


def commands(threads: int, scratch: Path) -> Iterator[Row]:
    """Of the photo at 720p. All but the warm loops include the start of a process."""

    @cache
    def folder(column: int) -> Path:
        (path := scratch / f"{COUNTS[column]} files").mkdir()
        content = file_of(next(noisy_frames(photo(1), 3)), "JPEG")
        for index in range(COUNTS[column]):
            (path / f"{index}.jpg").write_bytes(content)
        return path

    def document(column: int) -> Path:
        first, *rest = [Image.fromarray(photo(1))] * COUNTS[column]
        first.save(
            path := scratch / "pages.tif", save_all=True, append_images=rest, compression="jpeg"
        )
        return path

    def video(column: int) -> Path:
        (path := scratch / "film.mp4").write_bytes(encoded([photo(1)] * COUNTS[column]))
        return path

    def labels(column: int) -> Path:
        words = [
            {"points": w.quad.tolist(), "transcription": w.text}
            for w in detector.read(photo(1)).words
        ]
        rows = (
            f"{image.relative_to(scratch)}\t{json.dumps(words)}\n"
            for image in folder(column).iterdir()
        )
        (path := scratch / "labels.txt").write_text("".join(rows))
        return path

    def command(words: str, what: str, source: Callable[[int], Path]) -> Row:
        def run(path: Path) -> None:
            with tempfile.TemporaryDirectory() as out:
                where = [] if words == "eval" else ["--out", out]
                line = [sys.executable, "-m", "gtd_sdk.cli", *words.split(), str(path), *where]
                subprocess.run(line, check=True, capture_output=True)

        return Row(f"`gtd {words}`, {what}", lambda column: partial(run, source(column)))

    def looping(method: Callable[[Path], Result], column: int) -> Call:
        paths = sorted(folder(column).iterdir())
        method(paths[0])
        return lambda: [method(path) for path in paths]

    detector = Detector(threads=threads)
    for name, method in (("detect", detector.detect), ("read", detector.read)):
        yield command(name, "JPEG files", folder)
        yield Row(f"`{name}` on them in a warm loop", partial(looping, method))
    for kind in ("json", "hocr", "tsv", "icdar", "paddle"):
        yield command(f"read --format {kind}", "JPEG files", folder)
    yield command("detect --draw", "JPEG files", folder)
    yield command("read", "pages of a TIFF", document)
    yield command("detect", "frames of a still video", video)
    yield command("read --format srt", "the same", video)
    yield command("eval", "JPEG files", labels)


def milliseconds(call: Call, seconds: float) -> float:
    """The median of as many runs as fit. The first is left out, unless it took a second."""
    times: list[float] = []
    while len(times) < FEW_ENOUGH and sum(times) < (seconds if len(times) > 1 else 1):
        start = perf_counter()
        call()
        times.append(perf_counter() - start)
    return 1000 * median(times[1:] or times)


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{value:.1f}" if value >= 1 else f"{value:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("only", nargs="?", default="", help="a regular expression for the rows or their heading")
    add("--threads", type=int, default=2, help="of the API; the command takes its own defaults")
    add("--seconds", type=float, default=0.5, help="for each cell; the default takes 3 minutes")
    options = parser.parse_args()
    compileall.compile_dir(gtd_sdk.__path__[0], quiet=1)  # as pip does, or each start would
    threads, sizes = options.threads, [f"{width} × {height}" for width, height in SIZES]
    with tempfile.TemporaryDirectory() as scratch:
        tables = {
            "calls": (sizes, [*calls(threads), *starts(Path(scratch))]),
            "loading": (sizes, inputs()),
            "results of the page": (sizes, outputs(threads)),
            "a stream's update": (sizes, streams(threads)),
            "the command": ([*map(str, COUNTS)], commands(threads, Path(scratch))),
        }
        for title, (heads, rows) in tables.items():
            chosen = [row for row in rows if re.search(options.only, f"{title}: {row.name}")]
            if chosen:
                print(f"\n| {title}, ms | {' | '.join(heads)} |\n|---|--:|--:|--:|")
            for name, prepare in chosen:
                cells = (milliseconds(prepare(column), options.seconds) for column in range(3))
                print(f"| {name} | {' | '.join(map(figure, cells))} |", flush=True)


if __name__ == "__main__":
    main()
