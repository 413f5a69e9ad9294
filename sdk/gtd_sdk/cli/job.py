"""One input, from its file to its results."""

from __future__ import annotations

import argparse
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import cv2
import numpy as np

import gtd_sdk
from gtd_sdk.cli.console import INPUT_ERRORS, named, progress
from gtd_sdk.cli.formats import FRAMES, SUFFIXES, VIDEO_FORMATS, formatted, formatted_video, heading
from gtd_sdk.cli.inputs import Input
from gtd_sdk.cli.outputs import OutputFolder, encoded, replacing
from gtd_sdk.cli.video import VideoReader, VideoWriter
from gtd_sdk.errors import ImageError
from gtd_sdk.images.files import open_pages
from gtd_sdk.result import Result

Item = TypeVar("Item")


@dataclass(frozen=True)
class Outcome:
    """What became of a page or a frame."""

    text: str = ""  # its result, if that has no file of its own
    failure: str = ""
    unread: int = 0  # lines that are illegible, or in a script that the reader does not know


@dataclass(frozen=True)
class Job:
    detector: gtd_sdk.Detector
    options: argparse.Namespace
    folder: OutputFolder | None
    several: bool  # inputs

    def run(self, item: Input) -> Iterator[Outcome]:
        try:
            yield from self._video(item) if item.is_video else self._pages(item)
        except INPUT_ERRORS as error:
            yield Outcome(failure=named(item.path, error))

    @property
    def _regions(self) -> dict[str, Any]:
        return {"roi": self.options.roi and tuple(self.options.roi), "ignore": self.options.ignore}

    def _pages(self, item: Input) -> Iterator[Outcome]:
        if self.options.format == "srt":
            raise ImageError("subtitles come from a video, and this is none; give another --format")
        find = self.detector.read if self.options.reads else self.detector.detect
        with open_pages(item.path, self.options.dpi) as pages:
            if len(pages) > 1 and self.options.format == "icdar" and self.folder is None:
                raise ImageError(
                    f"it has {len(pages)} pages, which ICDAR lines do not name; add --out DIR"
                )
            for number, load in enumerate(progress(pages, "page") if pages[1:] else pages, start=1):
                page = number if len(pages) > 1 else None
                if self._is_done(item, page):
                    continue
                try:
                    image = load()
                    yield self._save(item, page, image, find(image, **self._regions))
                except INPUT_ERRORS as error:
                    yield Outcome(failure=named(item.path, error))

    def _video(self, item: Input) -> Iterator[Outcome]:
        kind = self.options.format
        if kind not in VIDEO_FORMATS and self.folder is None:
            raise ImageError(f"a video has no {kind} form; give --format json, or add --out")
        if self._is_done(item):
            return
        with ExitStack() as stack:
            video = stack.enter_context(closing(VideoReader(item.path)))
            frames = iter(progress(video, "frame", video.frame_count))
            if self.options.threads != 1:
                frames = _ahead(frames, stack.enter_context(ThreadPoolExecutor(1)))
            first = next(frames)  # a video without one replaces nothing
            stream = stack.enter_context(self.detector.stream(read=self.options.reads))
            file = drawn = None
            if self.folder:
                file = stack.enter_context(replacing(self._path(self.folder, item)))
                if self.options.draw:
                    path = self.folder.marked(self.folder.stem(item), ".mp4")
                    drawn = VideoWriter(stack.enter_context(replacing(path)), video.frame_rate)
                    stack.callback(drawn.close)
            elif kind == "text" and self.several:
                yield Outcome(heading(item.path, None))
            failure, unread = "", 0

            def results() -> Iterator[tuple[float, Result]]:
                nonlocal failure, unread
                try:
                    for seconds, frame in chain([first], frames):
                        result = stream.update(frame, **self._regions)
                        unread += sum(line.text == "" for line in result.appeared)
                        if drawn:
                            drawn.write(seconds, result.draw(frame))
                        yield seconds, result
                    if kind == "text":  # a scroll that stops gives the lines that it had put off
                        yield seconds, stream.update(frame, **self._regions)
                except ImageError as error:  # the frames that were decoded are kept
                    failure = named(item.path, error)

            for text in formatted_video(results(), kind, item.path, float(video.frame_rate)):
                if file:
                    file.write(encoded(text))
                else:
                    yield Outcome(text)
        yield Outcome(unread=unread)
        if failure:
            yield Outcome(failure=failure)

    def _is_done(self, item: Input, page: int | None = None) -> bool:
        folder = self.folder if self.options.resume else None
        if folder is None or not folder.is_done(item, path := self._path(folder, item, page)):
            return False
        if not self.options.reads or path.suffix not in (".json", ".jsonl"):
            return True
        with path.open("rb") as file:  # `detect` writes the same name, without text
            return not re.search(rb'"text": ?null', file.read(1 << 14))

    def _path(self, folder: OutputFolder, item: Input, page: int | None = None) -> Path:
        stem = folder.stem(item, page)
        kind = self.options.format
        if item.is_video and kind not in ("text", "srt"):
            return folder.marked(stem, ".jsonl")
        return folder.icdar(stem) if kind == "icdar" else folder.marked(stem, SUFFIXES[kind])

    def _save(self, item: Input, page: int | None, image: np.ndarray, result: Result) -> Outcome:
        kind, folder = self.options.format, self.folder
        # Readers of labels take a relative path as relative to the label file, which is elsewhere.
        source = item.path.absolute() if folder and kind == "paddle" else item.path
        text = formatted(result, kind, self.options.level, source, page)
        if folder and self.options.draw:  # first, as --resume goes by the result
            suffix = ".jpg" if item.path.suffix.lower() in (".jpg", ".jpeg") else ".png"
            fits, data = cv2.imencode(suffix, result.draw(image))
            if not fits:
                raise ImageError(f"its drawing is too large for a {suffix} file")
            folder.write(folder.marked(folder.stem(item, page), suffix), data.tobytes())
        unread = sum(line.text == "" for line in result.lines)
        if folder is None or kind == "paddle":
            if kind == "text" and (page or self.several):
                text = heading(item.path, page) + text
            return Outcome(text, unread=unread)
        head, tail = FRAMES.get(kind, ("", ""))
        folder.write(self._path(folder, item, page), encoded(head + text + tail))
        return Outcome(unread=unread)


def _ahead(items: Iterator[Item], thread: ThreadPoolExecutor) -> Iterator[Item]:
    """Makes each item while the caller works on the one before."""
    coming = thread.submit(next, items, None)
    while (item := coming.result()) is not None:
        coming = thread.submit(next, items, None)
        yield item
