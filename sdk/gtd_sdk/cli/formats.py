"""A page's result in each of the command's formats."""

import json
from pathlib import Path

from gtd_sdk.cli.options import shapes_at
from gtd_sdk.formats import hocr, icdar, paddle, tsv
from gtd_sdk.formats.text import plain
from gtd_sdk.result import Result

SUFFIXES = {"text": ".txt", "json": ".json", "hocr": ".hocr", "tsv": ".tsv"}
# What stands before and after a file's pages.
FRAMES = {"hocr": (hocr.HEAD, hocr.TAIL), "tsv": (tsv.HEAD, "")}
ONE_INPUT_ONLY = ("icdar", "hocr", "tsv")  # in one stream, they would not tell inputs apart


def formatted(result: Result, kind: str, level: str, source: Path, page: int | None) -> str:
    """`page` is None for a file's only one."""
    name = source.as_posix()
    match kind:
        case "text":
            return f"{result.text}\n" if result.text else ""
        case "json":
            return as_json(result, source, page=page or 1)
        case "hocr":
            return hocr.page(result, page or 1, name)
        case "tsv":
            return tsv.page(result, page or 1)
        case "icdar":
            return icdar.write(shapes_at(result, level))
    return paddle.write(shapes_at(result, level), f"{name}#{page}" if page else name)


def as_json(result: Result, source: Path, **position: float) -> str:
    """One line. `position` says which page or frame of the source this is."""
    return json.dumps({"source": source.as_posix(), **position, **result.to_dict()}) + "\n"


def heading(source: Path, page: int | None) -> str:
    """Parts the texts of several pages, as `head` parts files."""
    return f"==> {plain(source.as_posix())}{f', page {page}' if page else ''} <==\n"
