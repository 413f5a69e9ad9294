"""The options that every command shares: the Detector's keywords."""

from __future__ import annotations

import argparse
from pathlib import Path

import gtd_sdk
from gtd_sdk.errors import GtdError
from gtd_sdk.result import Line, Result, Word

_KEYWORDS = ("threads", "threshold", "guidance_threshold", "min_text_height", "memory_limit")


def add_detector_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("detector").add_argument
    add("--model", type=Path, metavar="BUNDLE", help="a bundle folder instead of the built-in one")
    add("--threads", type=positive_int, metavar="N", help="threads to compute with")
    add("--no-guided", dest="guided", action="store_false", help="compute every block")
    add("--threshold", type=share, metavar="P", help="text score, 0..1; lower finds more")
    add("--guidance-threshold", type=share, metavar="P", help="block score, 0..1; lower keeps more")
    add("--min-text-height", type=positive_int, metavar="PX", help="the smallest text to look for")
    add("--memory-limit", type=megabytes, metavar="MB", help="work in tiles above this much")


def add_level_argument(parser: argparse.ArgumentParser, purpose: str) -> None:
    parser.add_argument(
        "--level", choices=("word", "line"), default="word", help=f"{purpose} (default: word)"
    )


def shapes_at(result: Result, level: str) -> tuple[Word | Line, ...]:
    return result.words if level == "word" else result.lines


def open_detector(options: argparse.Namespace, guided: bool) -> gtd_sdk.Detector:
    """Only what was given is passed, so that the defaults live in the Detector alone."""
    given = {name: value for name in _KEYWORDS if (value := getattr(options, name)) is not None}
    try:
        return gtd_sdk.Detector(options.model, guided=guided, **given)
    except ValueError as error:
        raise GtdError(str(error)) from error


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number above 0, got {text!r}")
    return int(text)


def megabytes(text: str) -> int:
    return positive_int(text) << 20


def share(text: str) -> float:
    value = float(text)
    if not 0 <= value <= 1:
        raise argparse.ArgumentTypeError(f"expected a number from 0 to 1, got {text!r}")
    return value
