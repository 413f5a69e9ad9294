"""A loaded bundle: the stages of detection, which `detect` and streams both go through."""

from collections.abc import Sequence
from itertools import compress

import msgspec
import numpy as np

from gtd_sdk._native import ThreadPool
from gtd_sdk.bundle import Bundle, DetectorSettings
from gtd_sdk.detection.decoders.kernels import KernelDecoder
from gtd_sdk.detection.guidance import Guidance
from gtd_sdk.detection.pyramid import Level, merge_levels
from gtd_sdk.detection.resizing import FixedSize
from gtd_sdk.detection.tiling import BlockNetwork, TiledNetwork
from gtd_sdk.detection.verifier import Verifier
from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import BLOCK, grid_shape, grown, listed, regridded, shapes_on
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.layout import build_lines, surer_among_text, vouched, without_specks
from gtd_sdk.network import Network
from gtd_sdk.network.dense import DenseNetwork
from gtd_sdk.network.tail import TailedNetwork
from gtd_sdk.options import Options
from gtd_sdk.result import Line

WordsAndLines = tuple[Shapes, Shapes]
NOTHING = (Shapes.empty(), Shapes.empty())
# Memory that a pool keeps between calls. Fresh pages cost a large run a tenth of its time.
KEPT_WHEN_UNTILED = 256 << 20


class Stages:
    def __init__(self, bundle: Bundle, options: Options) -> None:
        settings = bundle.manifest.detector
        self._sizing, self._decoder = settings.sizing, settings.decoder
        self._min_text_height = options.min_text_height
        if options.threshold is not None:
            self._decoder = msgspec.structs.replace(self._decoder, threshold=options.threshold)

        network = load_network(bundle.ir("detector"), settings, options.guided, options.threads)
        sizing, threads = self._sizing, options.threads
        untiled = network.pools_globally and options.memory_limit is None
        pool = ThreadPool(threads, KEPT_WHEN_UNTILED) if untiled else ThreadPool(threads)
        self.pool = pool
        self.detector = TiledNetwork(
            network,
            pool,
            options.memory_limit,
            self._decoder.reads_bytes,
            by_area=settings.tail is not None,
            whole=sizing.width * sizing.height // BLOCK**2 if isinstance(sizing, FixedSize) else 0,
        )
        self.guidance = Guidance(bundle, options, pool) if options.guided else None
        self._verifier, self._proposer = None, self._decoder
        if (second := bundle.manifest.verifier) is not None:
            self._verifier = Verifier(bundle.ir("verifier"), second, self._decoder.threshold, pool)
            least = self._verifier.least_hopeful
            self._proposer = msgspec.structs.replace(self._decoder, threshold=least)
        self._drop_on_rim = options.guided and bundle.manifest.guidance.drop_on_rim

    def levels(self, image: np.ndarray) -> list[Level]:
        return self._sizing.levels(image, self._min_text_height, self.pool)

    def mask(self, level: Level) -> np.ndarray:
        if self.guidance is None:
            return np.ones(grid_shape(level.image), bool)
        return self.guidance.mask(level, [self.guidance.marks(guide) for guide in level.guides])

    def blocks_to_run(self, marked: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        """The mask for the detector, and the blocks to dim: Guided+ runs those, not skips them."""
        return (np.ones_like(marked), ~marked) if self.detector.dims else (marked, None)

    def decode(self, maps: np.ndarray, mask: np.ndarray) -> WordsAndLines:
        """The shapes for `verify` to choose from."""
        if not len(maps):
            return NOTHING
        words, lines = self._proposer.decode(maps, listed(mask), BLOCK)
        if not self._drop_on_rim:
            return words, lines
        inner = ~grown(~mask, 1)
        words, lines = (shapes.select(shapes_on(shapes, inner, 0)[0]) for shapes in (words, lines))
        return words, lines

    def verify(self, found: WordsAndLines, image: np.ndarray, coarse: bool) -> WordsAndLines:
        """Rescores the doubtful shapes on a level's `image`, and keeps what scores enough."""
        if self._verifier is None or not any(map(len, found)):
            return found
        assert isinstance(self._decoder, KernelDecoder)
        rescored = self._verifier.rescored(*found, image, coarse)
        words, lines = (
            shapes.select(shapes.scores >= least)
            for shapes, least in zip(rescored, self._decoder.least_scores, strict=True)
        )
        return words, lines

    def lines(
        self,
        found: Sequence[WordsAndLines],
        levels: Sequence[Level],
        image: np.ndarray,
        origin: tuple[int, int],
    ) -> list[Line]:
        """Joins each level's shapes into lines of words. `image` is the roi, at `origin`."""
        if not any(len(words) or len(lines) for words, lines in found):
            return []
        scales = [level.scale for level in levels]
        found = [(surer_among_text(found[0][0]), found[0][1]), *found[1:]]
        found = [(vouched(*both, *self._decoder.lone_scores), both[1]) for both in found]
        words, lines = (merge_levels(shapes, scales) for shapes in zip(*found, strict=True))
        size = image.shape[1], image.shape[0]  # so that a box can index the image
        words, lines = words.placed(size, origin), lines.placed(size, origin)
        built = build_lines(words, lines, *self._decoder.lone_scores)
        if len(words):  # a converted one-level model keeps to its source
            built = without_specks(built, lines)
        if self._min_text_height is None:
            return built
        heights = Shapes.from_polygons([line.polygon for line in built]).heights
        return list(compress(built, heights >= self._min_text_height))


def load_network(
    ir: tuple[bytes, bytes], settings: DetectorSettings, guided: bool, threads: int
) -> BlockNetwork:
    normalisation, channels = settings.normalisation, settings.decoder.channels
    if settings.tail is not None:
        tail = settings.tail if guided else msgspec.structs.replace(settings.tail, whole=True)
        return TailedNetwork(ir, normalisation, tail, channels, threads, settings.int8)
    network = Network(
        *ir, normalisation, int8=settings.int8 and guided, background=settings.background * guided
    )
    given = [count for count, _ in network.outputs]
    if given != [channels]:
        raise ModelError(
            f"the decoder reads one output of {channels} maps, but detector.xml gives {given}"
        )
    return network if guided else DenseNetwork(ir, normalisation, network, threads)


def share(masks: Sequence[np.ndarray]) -> float:
    return sum(map(np.count_nonzero, masks)) / sum(mask.size for mask in masks)


def on_image_grid(mask: np.ndarray, level: Level, image: np.ndarray) -> np.ndarray:
    return regridded(mask, (1 / level.scale[0], 1 / level.scale[1]), grid_shape(image))
