"""The text detector that apps use."""

import os
from collections.abc import Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np

from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.bundle.model import Model, load_model
from gtd_sdk.detection.finder import LevelSearch
from gtd_sdk.errors import GtdError
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.images import Color, ImageSource, load_image
from gtd_sdk.layout.order import reading_order
from gtd_sdk.lone_line import read_lone_line
from gtd_sdk.options import Options, Picture, Roi, cut_roi, default_threads
from gtd_sdk.reading.words import transcribe
from gtd_sdk.result import Result
from gtd_sdk.result.building import all_lines, build_result
from gtd_sdk.shutdown import CallUnderWay
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream import Stream
from gtd_sdk.stream.frame_cache import FrameCache


class Detector:
    """Finds and reads words and lines. It can serve many threads and streams, and it pickles.

    Args:
        bundle: a model's folder; by default, the model inside the package.
        guided: False runs the whole network unmasked, on OpenVINO if that is installed.
        threads: how many cores one call may use; by default, up to four.
        threshold: the least score of a word or line. Lower finds more, and more that is false.
        guidance_threshold: the least score of a block to run. Lower is slower and misses less.
        min_text_height: in pixels. Smaller lines are left out, and from 20 up the call is faster.
            Under 7, the image is enlarged to find tiny text.
        memory_limit: the bytes that a network may work in, for each call; by default 128 MiB.
            Larger work is tiled.
    """

    def __init__(
        self,
        bundle: str | os.PathLike[str] | None = None,
        *,
        guided: bool = True,
        threads: int | None = None,
        threshold: float | None = None,
        guidance_threshold: float | None = None,
        min_text_height: float | None = None,
        memory_limit: int | None = None,
    ) -> None:
        threads = default_threads() if threads is None else threads
        self._options = Options(
            guided, threads, threshold, guidance_threshold, min_text_height, memory_limit
        )
        self._folder = None if bundle is None else Path(bundle).absolute()
        loaded = read_bundle(self._folder or DEFAULT_BUNDLE)
        self._model: Model | None = load_model(loaded, self._options)

    def detect(
        self,
        image: ImageSource,
        *,
        color: Color = "bgr",
        roi: Roi | None = None,
        ignore: Sequence[Roi] | None = None,
    ) -> Result:
        """Finds the text in a path, encoded bytes, a PIL image or an array.

        `color` is an array's channel order. With `roi` (x0, y0, x1, y1) only that part is
        searched; the result is still in pixels of the whole image.
        The boxes of `ignore` are left out.
        """
        return self._run(image, color, roi, ignore)

    def read(
        self,
        image: ImageSource,
        *,
        color: Color = "bgr",
        roi: Roi | None = None,
        ignore: Sequence[Roi] | None = None,
        whole: bool = False,
    ) -> Result:
        """Like `detect`, and reads the text too. The first call loads the reader.

        With `whole`, the image or its roi is taken as one line. Only if that reads badly is the
        line's outline searched for.
        """
        return self._run(image, color, roi, ignore, read=True, whole=whole)

    @property
    def alphabet(self) -> str:
        """Every character that `read` can give."""
        return self._open_model().reader().characters

    def stream(self, read: bool = False) -> Stream:
        """A stream for one camera or screen, which recomputes, and reads, only what changes."""
        self._open_model()
        return Stream(partial(self._run, read=read))

    def close(self) -> None:
        """Frees the model, its threads and its memory, once the calls under way have ended."""
        self._model = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[partial[Self], tuple[Path | None]]:
        self._open_model()
        return partial(type(self), **asdict(self._options)), (self._folder,)

    def _run(
        self,
        image: ImageSource,
        color: Color,
        roi: Roi | None,
        ignore: Sequence[Roi] | None,
        cache: FrameCache | None = None,
        read: bool = False,
        whole: bool = False,
    ) -> Result:
        """The pipeline. With a stream's `cache`, each stage does only what is new."""
        model, watch = self._open_model(), Stopwatch()
        pool = model.finder.pool
        with CallUnderWay(), pool:
            pixels = cache.load(image, color, pool) if cache else load_image(image, color)
            picture = cut_roi(pixels, roi, ignore)
            watch.lap("load")
            if cache and (unchanged := cache.absorb(picture, pool, watch)):
                return unchanged

            levels: Sequence[LevelSearch] = ()
            look_at, look, tracks = partial(model.look, picture.whole, read), None, None
            if whole:
                text, look = read_lone_line(
                    picture, look_at, lambda: _find(model, picture, None, watch)[0]
                )
            elif cache and (tracks := cache.carried):
                text, levels = tracks.text, cache.levels
            else:
                text, levels = _find(model, picture, cache, watch)
                tracks = cache.identify(picture, text, watch) if cache else None
            if cache and tracks and (as_before := cache.as_before(tracks, picture, watch)):
                return as_before
            look = look or (tracks.look(look_at) if tracks else look_at(text.lines))
            transcript = transcribe(tracks.text if tracks else text, look)
            watch.lap("reader" if read else "compass")
            lines, quads = tracks.lines(transcript) if tracks else all_lines(transcript, picture)
            counts = np.array([len(line.words) for line in lines], np.int32)
            order = reading_order(look.bearings.on_page(quads), counts)
            watch.lap("layout")
            shown = cache.shown if cache else None
            result = build_result(lines, order, look, picture, levels, watch, shown)
            return cache.remember(result) if cache else result

    def _open_model(self) -> Model:
        model = self._model
        if model is None:
            raise GtdError("the detector is closed; make a new Detector")
        return model


def _find(
    model: Model, picture: Picture, cache: FrameCache | None, watch: Stopwatch
) -> tuple[TextShapes, Sequence[LevelSearch]]:
    finder, pixels = model.finder, picture.pixels
    searches = cache.searches(finder, pixels) if cache else finder.searches(pixels)
    watch.lap("resize")
    for search, level in searches:
        search.run(finder, level, picture.ignored, watch)
    levels = [search for search, _ in searches]
    candidates = [level.candidates for level in levels]
    inspections = cache.inspections if cache else None
    text = model.selection.select(candidates, picture.size, picture.origin, pixels, inspections)
    watch.lap("selection")
    return text, levels
