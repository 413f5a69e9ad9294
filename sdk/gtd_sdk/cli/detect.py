"""Find text in images, documents, videos and folders of them."""

import argparse
from contextlib import closing
from pathlib import Path

from gtd_sdk.cli.console import Failures, tell
from gtd_sdk.cli.formats import FRAMES, ONE_INPUT_ONLY
from gtd_sdk.cli.inputs import find_inputs
from gtd_sdk.cli.job import Job
from gtd_sdk.cli.options import (
    add_detector_arguments,
    add_level_argument,
    open_detector,
    positive_int,
)
from gtd_sdk.cli.outputs import OutputFolder, encoded
from gtd_sdk.cli.workers import outcomes
from gtd_sdk.errors import GtdError
from gtd_sdk.images.files import PDF_DPI

FORMATS = ("json", "icdar", "paddle")
_BOX = "X0", "Y0", "X1", "Y1"


def add_arguments(parser: argparse.ArgumentParser, formats: tuple[str, ...] = FORMATS) -> None:
    parser.set_defaults(reads=False)
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help="a file, or a folder to search")
    add("--out", type=Path, metavar="DIR", help="write files here instead of printing results")
    add("--format", choices=formats, default=formats[0], help=f"default: {formats[0]}")
    add_level_argument(parser, "what the icdar and paddle formats hold")
    add("--draw", action="store_true", help="also write each input with its text outlined")
    add("--roi", nargs=4, type=int, metavar=_BOX, help="look only here")
    add("--ignore", nargs=4, type=int, action="append", metavar=_BOX, help="leave this out")
    add("--dpi", type=positive_int, default=PDF_DPI, help=f"of PDF pages (default: {PDF_DPI})")
    add("--jobs", type=positive_int, metavar="N", help="files at a time (default: one per core)")
    add("--resume", action="store_true", help="skip what has its result under --out")
    add_detector_arguments(parser)


def run(options: argparse.Namespace) -> int:
    if options.draw and options.out is None:
        raise GtdError("--draw needs a folder for the pictures: add --out DIR")
    if options.resume and (options.out is None or options.format == "paddle"):
        raise GtdError("--resume goes by each input's own result: add --out DIR, and not as paddle")
    failures = Failures()
    inputs = find_inputs(options.inputs, failures)
    if not inputs:
        raise GtdError("there is nothing to read")
    if options.format in ONE_INPUT_ONLY and options.out is None and len(inputs) > 1:
        raise GtdError(f"--format {options.format} takes one input; for several, add --out DIR")

    listing, unread = [], 0
    head, tail = FRAMES.get(options.format, ("", ""))
    with open_detector(options, options.guided) as detector:
        folder = None if options.out is None else OutputFolder(options.out, inputs)
        with closing(outcomes(Job(detector, options, folder, len(inputs) > 1), inputs)) as done:
            for outcome in done:
                unread += outcome.unread
                if outcome.failure:
                    failures.add(outcome.failure)
                elif folder is None:
                    print(head + outcome.text, end="", flush=True)
                    head = ""
                elif outcome.text:
                    listing.append(encoded(outcome.text))
    if not head:  # it was printed
        print(end=tail)
    if unread:
        lines = "1 line is" if unread == 1 else f"{unread} lines are"
        tell(f"{lines} illegible, or in a script that cannot be read")
    if folder and listing:
        _write_listing(folder, listing, keep_others=failures.count > 0)
    return failures.exit_status()


def _write_listing(folder: OutputFolder, lines: list[bytes], keep_others: bool) -> None:
    """The paddle format's one file. An input that failed must not cost its earlier line."""
    path = folder.marked(Path("detections"), ".txt")
    earlier = path.read_bytes().splitlines(True) if keep_others and path.exists() else []
    by_image = {line.partition(b"\t")[0]: line for line in earlier + lines}
    folder.write(path, b"".join(by_image.values()))
