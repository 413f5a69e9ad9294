"""Label files: PaddleOCR's one file per set, and ICDAR's one file per image."""

import os
import zipfile
import zlib
from pathlib import Path

from gtd_sdk.formats import icdar, paddle
from gtd_sdk.formats.labels import IGNORED_TEXT, LabelError, LabelledImage, Region

__all__ = [
    "IGNORED_TEXT",
    "LabelError",
    "LabelledImage",
    "Region",
    "read_labels",
    "read_transcriptions",
]


def read_labels(
    path: str | os.PathLike[str], images: str | os.PathLike[str] | None = None
) -> list[LabelledImage]:
    """Read a PaddleOCR label file, or a folder or zip of ICDAR 2013 or 2015 text files.

    `images` is the folder of the images, where they are not with the labels.
    """
    path = Path(path)
    image_folder = Path(images) if images is not None else path if path.is_dir() else path.parent
    try:
        if path.is_dir() or path.suffix.lower() == ".zip":
            labelled = icdar.read(path, image_folder)
        else:
            labelled = paddle.read(path, image_folder)
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise LabelError(f"cannot read {path}: {error}") from error
    if not labelled:
        raise LabelError(
            f"{path} holds no labels: give a PaddleOCR label file, "
            "or a folder or zip with one ICDAR .txt file per image"
        )
    return labelled


def read_transcriptions(
    path: str | os.PathLike[str], images: str | os.PathLike[str] | None = None
) -> list[tuple[Path, str]] | None:
    """The images and texts of a PaddleOCR recognition set. None if `path` is something else."""
    path = Path(path)
    if not path.is_file() or path.suffix.lower() == ".zip":
        return None
    return paddle.read_transcriptions(path, path.parent if images is None else Path(images))
