"""SubRip subtitles."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gtd_sdk.formats.text import plain

# The format has no escapes. An invisible word joiner keeps players from taking these for markup.
_MARKUP = re.compile(r"<(?=\s*[/a-zA-Z])|\{(?=\\|\w:)|--(?=>)")


@dataclass(frozen=True)
class Cue:
    start: float  # seconds
    end: float
    lines: tuple[str, ...]


def write(cues: Iterable[Cue]) -> str:
    blocks = []
    for number, cue in enumerate(cues, start=1):
        text = "\n".join(_MARKUP.sub("\\g<0>\u2060", plain(line)) for line in cue.lines)
        blocks.append(f"{number}\n{_clock(cue.start)} --> {_clock(cue.end)}\n{text}\n\n")
    return "".join(blocks)


def _clock(seconds: float) -> str:
    minutes, milliseconds = divmod(round(1000 * seconds), 60_000)
    return (
        f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds // 1000:02},{milliseconds % 1000:03}"
    )
