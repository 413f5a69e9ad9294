"""From the paths on a command line to the files to read."""

import glob
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from gtd_sdk.cli.console import Failures, tell
from gtd_sdk.cli.video import VIDEO_SUFFIXES
from gtd_sdk.images.files import IMAGE_SUFFIXES

# Stands before the suffix of what we write, so that no later run takes a drawing for an input.
OUTPUT_MARK = ".gtd"


@dataclass(frozen=True)
class Input:
    path: Path
    stem: Path  # its place under the folder that was given, without the suffix

    @property
    def is_video(self) -> bool:
        return self.path.suffix.lower() in VIDEO_SUFFIXES


def find_inputs(paths: Sequence[Path], failures: Failures) -> list[Input]:
    """Each file once, in the order given; a folder's images and videos in name order."""
    found: dict[str, Input] = {}
    for path in (match for given in paths for match in _expand(given)):
        if path.is_dir():
            inputs = list(_walk(path, failures))
            if not inputs:
                failures.add(f"{path}: the folder holds no images or videos")
        elif _is_output(path):
            tell(f"{path}: skipped, as gtd wrote it; rename it to use it as an input")
            continue
        else:
            inputs = [Input(path, Path(path.stem))]
        for item in inputs:
            found.setdefault(os.path.abspath(item.path), item)  # noqa: PTH100 (keeps links apart)
    return list(found.values())


def _expand(path: Path) -> list[Path]:
    """Windows shells leave wildcards to the program."""
    if os.path.lexists(path):
        return [path]
    return [Path(match) for match in sorted(glob.glob(str(path)))] or [path]  # noqa: PTH207


def _walk(root: Path, failures: Failures) -> Iterator[Input]:
    def report(error: OSError) -> None:
        failures.add(f"{error.filename}: cannot list the folder: {error.strerror}")

    for folder, subfolders, names in os.walk(root, onerror=report):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for name in sorted(names):
            path = Path(folder, name)
            is_media = path.suffix.lower() in IMAGE_SUFFIXES | VIDEO_SUFFIXES
            if is_media and not name.startswith(".") and not _is_output(path):
                yield Input(path, path.relative_to(root).with_suffix(""))


def _is_output(path: Path) -> bool:
    return path.stem.endswith(OUTPUT_MARK)
