"""The text detector that apps use."""

import os
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Self

from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.detection.stages import Stages, WordsAndLines, on_image_grid, share
from gtd_sdk.errors import GtdError
from gtd_sdk.images import Color, ImageSource, load_image
from gtd_sdk.layout import order_lines
from gtd_sdk.options import Options, Roi, cut_roi, default_threads
from gtd_sdk.result import Result, Stats
from gtd_sdk.stopwatch import Stopwatch
from gtd_sdk.stream import Stream


class Detector:
    """Finds words and lines. One detector can serve many threads and streams, and it pickles.

    Args:
        bundle: a model's folder; by default, the model inside the package.
        guided: False runs the whole network on OpenVINO, unmasked.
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
        self._stages: Stages | None = Stages(loaded, self._options)

    def detect(self, image: ImageSource, *, color: Color = "bgr", roi: Roi | None = None) -> Result:
        """Finds the text in a path, encoded bytes, a PIL image or an array.

        `color` is an array's channel order. With `roi` (x0, y0, x1, y1) only that part is
        searched; the result is still in pixels of the whole image.
        """
        stages, watch = self._open_stages(), Stopwatch()
        whole = load_image(image, color)
        pixels, origin = cut_roi(whole, roi)
        watch.lap("load")
        levels = stages.levels(pixels)
        watch.lap("resize")
        masks, dimmed = zip(
            *(stages.blocks_to_run(stages.mask(level)) for level in levels), strict=True
        )
        watch.lap("guidance")
        found: list[WordsAndLines] = []
        for level, mask, dim in zip(levels, masks, dimmed, strict=True):
            maps = stages.detector.run(level.image, mask, mask, dim)
            watch.lap("detector")
            shapes = stages.decode(maps, mask)
            watch.lap("decode")
            found.append(stages.verify(shapes, level.image, coarse=bool(found)))
            watch.lap("verifier")
        paragraphs = order_lines(stages.lines(found, levels, pixels, origin))
        watch.lap("layout")

        coverage = share(masks)
        stats = Stats(coverage, coverage, watch.milliseconds, origin=origin)
        mask = on_image_grid(masks[0], levels[0], pixels)
        return Result(paragraphs, (whole.shape[1], whole.shape[0]), mask, stats)

    def stream(self) -> Stream:
        """A stream for one camera or screen, which recomputes only what changes."""
        self._open_stages()
        return Stream(self._open_stages)

    def close(self) -> None:
        """Frees the model, its threads and its memory, once the calls under way have ended."""
        self._stages = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[partial[Self], tuple[Path | None]]:
        self._open_stages()
        return partial(type(self), **asdict(self._options)), (self._folder,)

    def _open_stages(self) -> Stages:
        stages = self._stages
        if stages is None:
            raise GtdError("the detector is closed; make a new Detector")
        return stages
