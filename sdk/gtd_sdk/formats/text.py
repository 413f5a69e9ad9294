"""Recognised text, made safe to put in a file's line or on a terminal, or fit to compare."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from gtd_sdk.errors import GtdError

if TYPE_CHECKING:
    from gtd_sdk.result import Line, Result, Word

# Controls, line separators, and what XML or UTF-8 cannot hold.
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def plain(text: str | None) -> str:
    return _UNPRINTABLE.sub(" ", text or "")


def gist(text: str | None) -> str:
    """Its letters and digits: readings of one line differ most in case, spaces and punctuation."""
    return "".join(filter(str.isalnum, (text or "").casefold()))


def percent(shape: Word | Line) -> float:
    return 100 * (shape.confidence or 0)


def require_text(result: Result, format_name: str) -> None:
    if any(line.text is None for line in result.lines):
        raise GtdError(f"{format_name} holds text, and this result has none; use read, not detect")
