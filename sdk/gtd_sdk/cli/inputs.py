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
_SUFFIXES = IMAGE_SUFFIXES | VIDEO_SUFFIXES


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
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for too long a name)
            inputs = list(_walk(path, failures))
            if not inputs:
                failures.add(f"{path}: the folder holds no images or videos")
        elif is_output(path):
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

    entered = set()
    for folder, subfolders, names in os.walk(root, onerror=report, followlinks=True):
        if (real := os.path.realpath(folder)) in entered:  # through a link, perhaps in a loop
            subfolders.clear()
            continue
        entered.add(real)
        # Links last, so that a folder is known by its own name.
        visible = (name for name in subfolders if not name.startswith("."))
        subfolders[:] = sorted(visible, key=lambda name: (Path(folder, name).is_symlink(), name))
        for name in sorted(names):
            path = Path(folder, name)
            if path.suffix.lower() not in _SUFFIXES or name.startswith(".") or is_output(path):
                continue
            if os.path.isfile(path):  # noqa: PTH113
                yield Input(path, path.relative_to(root).with_suffix(""))
            else:
                failures.add(f"{path}: it is a pipe, a device or a broken link, not a file")


def is_output(path: Path) -> bool:
    return path.stem.endswith(OUTPUT_MARK)
