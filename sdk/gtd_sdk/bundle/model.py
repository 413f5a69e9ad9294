"""A bundle's networks, loaded to run with the keywords of a `Detector`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from msgspec.structs import replace

from gtd_sdk.bundle import DEFAULT_BUNDLE, Bundle, read_bundle
from gtd_sdk.detection.decoders import KernelDecoder
from gtd_sdk.detection.finder import Finder
from gtd_sdk.detection.guidance import Guidance
from gtd_sdk.detection.resizing import FixedSize
from gtd_sdk.detection.selection import Selection
from gtd_sdk.detection.settings import load_network
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.detection.verifier import Verifier
from gtd_sdk.detection.zoom import Zoom
from gtd_sdk.geometry.blocks import BLOCK
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.network import ThreadPool
from gtd_sdk.options import Options
from gtd_sdk.reading.alphabet import Alphabet
from gtd_sdk.reading.compass import Compass
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.reader import Reader
from gtd_sdk.reading.strips import StripNetwork

# Memory that a pool keeps between calls. Fresh pages cost a large run a tenth of its time.
KEPT_WHEN_UNTILED = 256 << 20


@dataclass(frozen=True)
class Model:
    finder: Finder
    selection: Selection
    compass: Compass
    #: Loads it the first time.
    reader: Callable[[], Reader]

    def look(self, image: np.ndarray, read: bool, lines: Shapes, rotation: int = 0) -> Look:
        bearings = self.compass.take_bearings(image, lines, rotation)
        return self.reader().read(image, bearings) if read else Look(bearings)


def load_model(bundle: Bundle, options: Options) -> Model:
    settings = bundle.manifest.detector
    bar, margin = settings.decoder.threshold, settings.decoder.lone_line_margin
    threshold = bar if options.threshold is None else options.threshold
    rules = settings.selection
    if not isinstance(settings.decoder, KernelDecoder):  # a converted model keeps to its source
        rules = replace(rules, dust_share=0)
    selection = Selection(rules, bar, margin, threshold, options.min_text_height)
    finder = _load_finder(bundle, options, wants_weak=threshold < bar)
    shared = finder.pool, options.memory_limit
    reader = cache(partial(_load_reader, bundle, *shared))
    return Model(finder, selection, _load_compass(bundle, *shared), reader)


def _load_compass(bundle: Bundle, pool: ThreadPool, limit: int | None) -> Compass:
    if (settings := bundle.manifest.compass) is None:
        return _load_compass(read_bundle(DEFAULT_BUNDLE), pool, limit)
    return Compass(StripNetwork(bundle.ir("compass"), settings, Alphabet(), pool, limit))


def _load_reader(bundle: Bundle, pool: ThreadPool, limit: int | None) -> Reader:
    if (settings := bundle.manifest.reader) is None:
        return _load_reader(read_bundle(DEFAULT_BUNDLE), pool, limit)
    alphabet, context = Alphabet(bundle.file("alphabet.npy")), bundle.file("context.npy")
    larger = bundle.manifest.expert
    expert = None if larger is None else lambda: (bundle.ir("expert"), larger)
    return Reader(bundle.ir("reader"), alphabet, context, settings, pool, limit, expert)


def _load_finder(bundle: Bundle, options: Options, wants_weak: bool) -> Finder:
    manifest, limit, threads = bundle.manifest, options.memory_limit, options.threads
    settings, ir = manifest.detector, bundle.ir("detector")
    network = load_network(ir, settings, options.guided, threads)
    untiled = network.pools_globally and limit is None
    pool = ThreadPool(threads, KEPT_WHEN_UNTILED) if untiled else ThreadPool(threads)
    sizing = settings.sizing
    whole = sizing.width * sizing.height // BLOCK**2 if isinstance(sizing, FixedSize) else 0
    detector = TiledNetwork(network, pool, limit, settings.decoder.reads_bytes, whole)

    guidance, verifier, marking = None, None, manifest.guidance
    if options.guidance_threshold is not None:
        marking = replace(marking, threshold=options.guidance_threshold)
    if options.guided:
        guidance = Guidance(bundle.ir("guidance"), marking, pool, limit)
    hopeful = settings.decoder.threshold
    if manifest.verifier is not None:
        verifier = Verifier(bundle.ir("verifier"), manifest.verifier, hopeful, pool)
        hopeful = verifier.least_hopeful
    least = (0, 0) if wants_weak else (hopeful - settings.selection.word_allowance, hopeful)
    zoom = None
    if settings.zoom is not None:
        assert isinstance(settings.decoder, KernelDecoder)
        masked = network if options.guided else load_network(ir, settings, True, threads)
        zoom = Zoom(settings.zoom, settings.decoder, TiledNetwork(masked, pool, limit, True), pool)
    height = options.min_text_height
    return Finder(settings, guidance, detector, zoom, verifier, pool, height, least)
