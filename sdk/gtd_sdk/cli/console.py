"""Messages, progress and tables. Only results go to standard output."""

import multiprocessing
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from gtd_sdk.errors import ImageError
from gtd_sdk.formats.text import plain

Item = TypeVar("Item")

INPUT_ERRORS = ImageError, ValueError, MemoryError  # these fail one input, not the run


def tell(message: object) -> None:
    tqdm.write(f"gtd: {plain(str(message))}", file=sys.stderr)


def progress(items: Iterable[Item], unit: str, total: int | None = None) -> Iterable[Item]:
    """A bar on a terminal, once the work has taken a second."""
    hidden = True if multiprocessing.parent_process() else None
    return tqdm(items, unit=unit, total=total, disable=hidden, leave=False, delay=1)


def named(path: Path, error: BaseException) -> str:
    message = str(error) or "out of memory"
    return message if message.startswith(str(path)) else f"{path}: {message}"


class Failures:
    """Names each bad input and lets the others go on."""

    def __init__(self) -> None:
        self.count = 0

    @contextmanager
    def of(self, path: Path) -> Iterator[None]:
        try:
            yield
        except INPUT_ERRORS as error:
            self.add(named(path, error))

    def add(self, message: str) -> None:
        self.count += 1
        tell(message)

    def exit_status(self) -> int:
        if self.count > 1:
            tell(f"{self.count} inputs failed")
        return 1 if self.count else 0


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """The first column to the left, the figures to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        figures = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        print("  ".join([name.ljust(widths[0]), *figures]).rstrip())
