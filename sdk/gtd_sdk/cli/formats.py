"""A page's or a video's results in each of the command's formats."""

import json
from collections.abc import Iterator
from pathlib import Path

from gtd_sdk.cli.options import shapes_at
from gtd_sdk.formats import hocr, icdar, paddle, srt, tsv
from gtd_sdk.formats.text import plain
from gtd_sdk.result import Line, Result
from gtd_sdk.stream.cues import cues
from gtd_sdk.stream.distinct import distinct_lines
from gtd_sdk.stream.showings import Frame

SUFFIXES = {"text": ".txt", "json": ".json", "hocr": ".hocr", "tsv": ".tsv", "srt": ".srt"}
VIDEO_FORMATS = ("json", "text", "srt")
# What stands before and after a file's pages.
FRAMES = {"hocr": (hocr.HEAD, hocr.TAIL), "tsv": (tsv.HEAD, "")}
ONE_INPUT_ONLY = ("icdar", "hocr", "tsv", "srt")  # they would not tell inputs apart


def formatted(result: Result, kind: str, level: str, source: Path, page: int | None) -> str:
    """`page` is None for a file's only one."""
    name = source.as_posix()
    match kind:
        case "text":
            return f"{result.text}\n" if result.text else ""
        case "json":
            return _as_json(result, source, page=page or 1)
        case "hocr":
            return hocr.page(result, page or 1, name)
        case "tsv":
            return tsv.page(result, page or 1)
        case "icdar":
            return icdar.write(shapes_at(result, level))
    return paddle.write(shapes_at(result, level), f"{name}#{page}" if page else name)


def formatted_video(
    results: Iterator[tuple[float, Result]], kind: str, source: Path, frame_rate: float
) -> Iterator[str]:
    """JSON comes frame by frame. The others come at the end, when each line's fate is known."""
    if kind == "srt":
        yield srt.write(cues(_frames(results, frame_rate)))
    elif kind == "text":
        yield "".join(f"{plain(line)}\n" for line in distinct_lines(_frames(results, frame_rate)))
    else:
        for index, (seconds, result) in enumerate(results):
            yield _as_json(result, source, frame=index, time=round(seconds, 3))


def _frames(results: Iterator[tuple[float, Result]], frame_rate: float) -> Iterator[Frame]:
    """A frame lasts until the next one."""
    start: float | None = None
    lines: tuple[Line, ...] = ()
    for seconds, result in results:
        if start is not None:
            yield start, seconds, lines
        start, lines = seconds, result.lines
    if start is not None:
        yield start, start + 1 / frame_rate, lines


def _as_json(result: Result, source: Path, **position: float) -> str:
    """One line. `position` says which page or frame of the source this is."""
    return json.dumps({"source": source.as_posix(), **position, **result.to_dict()}) + "\n"


def heading(source: Path, page: int | None) -> str:
    """Parts the texts of several pages, as `head` parts files."""
    return f"==> {plain(source.as_posix())}{f', page {page}' if page else ''} <==\n"
