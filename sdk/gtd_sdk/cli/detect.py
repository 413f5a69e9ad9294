"""Find text in images, documents, videos and folders of them."""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

import cv2
import numpy as np

import gtd_sdk
from gtd_sdk.cli.console import Failures, progress
from gtd_sdk.cli.formats import FORMATS, as_icdar, as_json, as_paddle
from gtd_sdk.cli.inputs import Input, find_inputs
from gtd_sdk.cli.options import (
    add_detector_arguments,
    add_level_argument,
    open_detector,
    positive_int,
)
from gtd_sdk.cli.outputs import OutputFolder, open_text
from gtd_sdk.cli.video import VideoReader, VideoWriter
from gtd_sdk.errors import GtdError, ImageError
from gtd_sdk.images.files import PDF_DPI, open_pages
from gtd_sdk.result import Result

_ICDAR_NEEDS_FILES = "ICDAR lines do not name their image; for several, add --out DIR"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="+", type=Path, metavar="INPUT", help="a file, or a folder to search")
    add("--out", type=Path, metavar="DIR", help="write files here instead of printing results")
    add("--format", choices=FORMATS, default="json", help="default: json")
    add_level_argument(parser, "what the icdar and paddle formats hold")
    add("--draw", action="store_true", help="also write each input with its text outlined")
    add("--roi", nargs=4, type=int, metavar=("X0", "Y0", "X1", "Y1"), help="look only here")
    add("--dpi", type=positive_int, default=PDF_DPI, help=f"of PDF pages (default: {PDF_DPI})")
    add_detector_arguments(parser)


def run(options: argparse.Namespace) -> int:
    if options.draw and options.out is None:
        raise GtdError("--draw needs a folder for the pictures: add --out DIR")
    failures = Failures()
    inputs = find_inputs(options.inputs, failures)
    if not inputs:
        raise GtdError("there is nothing to read")
    if options.format == "icdar" and options.out is None and len(inputs) > 1:
        raise GtdError(_ICDAR_NEEDS_FILES)

    with ExitStack() as stack:
        detector = stack.enter_context(open_detector(options, options.guided))
        folder = None if options.out is None else OutputFolder(options.out, inputs)
        listing = sys.stdout
        if folder and options.format == "paddle":
            listing = stack.enter_context(open_text(folder.marked(Path("detections"), ".txt")))
        job = _Job(detector, options, folder, listing, failures)
        for item in progress(inputs, "file"):
            with failures.of(item.path):
                if item.is_video:
                    job.detect_video(item)
                else:
                    job.detect_pages(item)
    return failures.exit_status()


@dataclass(frozen=True)
class _Job:
    detector: gtd_sdk.Detector
    options: argparse.Namespace
    folder: OutputFolder | None
    listing: TextIO  # takes the results that get no file of their own
    failures: Failures

    @property
    def roi(self) -> tuple[int, int, int, int] | None:
        return tuple(self.options.roi) if self.options.roi else None

    def detect_pages(self, item: Input) -> None:
        with open_pages(item.path, self.options.dpi) as pages:
            if len(pages) > 1 and self.options.format == "icdar" and self.folder is None:
                raise ImageError(f"it has {len(pages)} pages, and {_ICDAR_NEEDS_FILES}")
            for number, load in enumerate(progress(pages, "page"), start=1):
                with self.failures.of(item.path):
                    image = load()
                    result = self.detector.detect(image, roi=self.roi)
                    self._save(item, number if len(pages) > 1 else None, image, result)

    def detect_video(self, item: Input) -> None:
        if self.options.format != "json" and self.folder is None:
            raise ImageError("a video's results are JSON lines; leave out --format or add --out")
        with ExitStack() as stack:
            video = stack.enter_context(closing(VideoReader(item.path)))
            stream = stack.enter_context(self.detector.stream())
            lines, drawn = self.listing, None
            if self.folder:
                stem = self.folder.claim(item)
                lines = stack.enter_context(open_text(self.folder.marked(stem, ".jsonl")))
                if self.options.draw:
                    drawn = VideoWriter(self.folder.marked(stem, ".mp4"), video.frame_rate)
                    stack.callback(drawn.close)
            for index, (seconds, frame) in enumerate(progress(video, "frame", video.frame_count)):
                result = stream.update(frame, roi=self.roi)
                text = as_json(result, item.path, frame=index, time=round(seconds, 3))
                print(text, end="", file=lines, flush=True)
                if drawn:
                    drawn.write(result.draw(frame))

    def _save(self, item: Input, page: int | None, image: np.ndarray, result: Result) -> None:
        text = self._format(item.path, page, result)
        if self.folder is None or self.options.format == "paddle":
            print(text, end="", file=self.listing, flush=True)
        if self.folder is None:
            return
        stem = self.folder.claim(item, page)
        if self.options.format == "json":
            self.folder.marked(stem, ".json").write_bytes(text.encode())
        elif self.options.format == "icdar":
            self.folder.icdar(stem).write_bytes(text.encode())
        if self.options.draw:
            suffix = ".jpg" if item.path.suffix.lower() in (".jpg", ".jpeg") else ".png"
            encoded, data = cv2.imencode(suffix, result.draw(image))
            if not encoded:
                raise ImageError(f"its drawing is too large for a {suffix} file")
            self.folder.marked(stem, suffix).write_bytes(data.data)

    def _format(self, path: Path, page: int | None, result: Result) -> str:
        if self.options.format == "json":
            return as_json(result, path, page=page or 1)
        if self.options.format == "icdar":
            return as_icdar(result, self.options.level)
        # Readers take a relative path as relative to the label file, which is elsewhere.
        name = (path.absolute() if self.folder else path).as_posix()
        return as_paddle(result, self.options.level, f"{name}#{page}" if page else name)
