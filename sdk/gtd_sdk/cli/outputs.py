"""Where results go: a folder, in which nothing overwrites an input or another result."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path
from typing import TextIO

from gtd_sdk.cli.console import tell
from gtd_sdk.cli.inputs import OUTPUT_MARK, Input
from gtd_sdk.errors import GtdError


class OutputFolder:
    def __init__(self, root: Path, inputs: Sequence[Input]) -> None:
        if root.exists() and not root.is_dir():
            raise GtdError(f"--out takes a folder, and {root} is a file")
        root.mkdir(parents=True, exist_ok=True)
        self._root = root
        self._input_files = {_identity(item.path) for item in inputs} - {None}
        # A numbered name must not take the plain name of an input that comes later.
        self._owners = {_folded(item.stem): item for item in reversed(inputs)}
        self._taken: set[str] = set()

    def claim(self, item: Input, page: int | None = None) -> Path:
        """A stem for the outputs of this input, or of this page of it, that no other has."""
        wanted = item.stem.name if page is None else f"{item.stem.name}-page{page:03}"
        for name in chain([wanted], (f"{wanted}-{number}" for number in count(2))):
            stem = item.stem.parent / name
            if _folded(stem) not in self._taken and self._owners.get(_folded(stem), item) is item:
                break
        self._taken.add(_folded(stem))
        if name != wanted:
            tell(f"{item.path}: another input has this name, so its results are under {stem}")
        return stem

    def marked(self, stem: Path, suffix: str) -> Path:
        return self._prepare(stem.parent / f"{stem.name}{OUTPUT_MARK}{suffix}")

    def icdar(self, stem: Path) -> Path:
        return self._prepare(stem.parent / f"res_{stem.name}.txt")

    def _prepare(self, name: Path) -> Path:
        path = self._root / name
        if _identity(path) in self._input_files:
            raise GtdError(f"writing {path} would overwrite an input; choose another --out")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path


def open_text(path: Path) -> TextIO:
    return path.open("w", encoding="utf-8", errors="surrogateescape", newline="\n")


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
