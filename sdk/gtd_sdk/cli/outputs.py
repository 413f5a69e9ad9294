"""Where results go: a folder, in which a file appears whole or not at all, and harms no other."""

import hashlib
import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO

from gtd_sdk.cli.console import tell
from gtd_sdk.cli.inputs import OUTPUT_MARK, Input, is_output
from gtd_sdk.errors import GtdError

# ICDAR fixes its results' names, so they cannot carry our mark. This file has their checksums.
_LEDGER = ".gtd-written"
_LONGEST_STEM = 232  # bytes; a page, a number and a suffix then fit in the usual 255


class OutputFolder:
    """Names every output before any is written, so that workers need not agree on names."""

    def __init__(self, root: Path, inputs: Sequence[Input]) -> None:
        if root.exists() and not root.is_dir():
            raise GtdError(f"--out takes a folder, and {root} is a file")
        root.mkdir(parents=True, exist_ok=True)
        self._root = root
        self._input_files = {_identity(item.path) for item in inputs} - {None}
        ledger = root / _LEDGER
        self._written = set(ledger.read_bytes().split() if ledger.exists() else ())
        # A numbered name must not take the plain name of an input that comes later.
        self._taken = {_folded(_plain(item)) for item in inputs}
        self._highest: Counter[str] = Counter()
        self._numbers: dict[Input, int] = {}
        for item in inputs:
            plain = _plain(item)
            number = self._highest[_folded(plain)] + 1
            if number > 1:
                number = next(n for n in count(number) if self._is_free(_numbered(plain, n)))
                self._taken.add(_folded(_numbered(plain, number)))
                tell(
                    f"{item.path}: another input has this name, "
                    f"so its results are under {_numbered(plain, number)}"
                )
            self._numbers[item] = self._highest[_folded(plain)] = number

    def stem(self, item: Input, page: int | None = None) -> Path:
        """A stem for the outputs of this input, or of this page of it, that no other has."""
        plain, number = _plain(item), self._numbers[item]
        if page is None:
            return _numbered(plain, number)
        paged = plain.with_name(f"{plain.name}-page{page:03}")
        # In steps of this size, the pages of namesakes never meet.
        numbers = count(number, self._highest[_folded(plain)])
        return next(filter(self._is_free, (_numbered(paged, n) for n in numbers)))

    def marked(self, stem: Path, suffix: str) -> Path:
        return self._checked(stem.parent / f"{stem.name}{OUTPUT_MARK}{suffix}")

    def icdar(self, stem: Path) -> Path:
        return self._checked(stem.parent / f"res_{stem.name}.txt")

    def is_done(self, item: Input, output: Path) -> bool:
        """Whether `output` is a result, and newer than the input. A namesake's may be another's."""
        if self._highest[_folded(_plain(item))] > 1 or not output.exists():
            return False
        return self._is_ours(output) and output.stat().st_mtime >= item.path.stat().st_mtime

    def write(self, path: Path, content: bytes) -> None:
        if os.path.lexists(path) and not self._is_ours(path):
            raise ValueError(
                f"its result would replace {path}, which gtd did not write; "
                "move that file or choose another --out"
            )
        if not is_output(path) and (checksum := _checksum(path, content)) not in self._written:
            with (self._root / _LEDGER).open("ab") as ledger:
                ledger.write(b"\n" + checksum)
        with replacing(path) as file:
            file.write(content)

    def _is_ours(self, path: Path) -> bool:
        return is_output(path) or (
            path.is_file() and _checksum(path, path.read_bytes()) in self._written
        )

    def _is_free(self, stem: Path) -> bool:
        return _folded(stem) not in self._taken

    def _checked(self, name: Path) -> Path:
        path = self._root / name
        if _identity(path) in self._input_files:
            raise GtdError(f"writing {path} would overwrite an input; choose another --out")
        return path


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file beside `path`, which takes its place if the block ends without an error."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{OUTPUT_MARK}-{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _plain(item: Input) -> Path:
    name = item.stem.name[:_LONGEST_STEM]
    while len(os.fsencode(name)) > _LONGEST_STEM:
        name = name[:-1]
    return item.stem.parent / name


def _numbered(stem: Path, number: int) -> Path:
    return stem if number == 1 else stem.parent / f"{stem.name}-{number}"


def _checksum(path: Path, content: bytes) -> bytes:
    return hashlib.sha256(os.fsencode(path.name) + content).hexdigest().encode()


def _identity(path: Path) -> tuple[int, int] | Path | None:
    """The same for all links to one file. Some network drives have no inode numbers."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def _folded(stem: Path) -> str:
    """Names that differ only in case or in how accents are composed are one file on some disks."""
    return unicodedata.normalize("NFC", stem.as_posix()).casefold()
