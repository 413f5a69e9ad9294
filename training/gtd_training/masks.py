"""The block masks that a detector is trained under."""

from functools import cache

import numpy as np

from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.bundle.model import load_model
from gtd_sdk.detection.finder import Finder
from gtd_sdk.geometry.blocks import BLOCK, grown
from gtd_sdk.options import Options
from gtd_training.cropping import Crop
from gtd_training.targets import DETECTOR_BAND, sort_by_band, touched_blocks


def true_mask(crop: Crop) -> np.ndarray:
    wanted = sort_by_band(crop.finest, DETECTOR_BAND)[0]
    return touched_blocks(crop.finest, wanted, len(crop.image), BLOCK)


@cache
def default_finder(threshold: float | None = None) -> Finder:
    options = Options(True, 1, threshold, None, None, None)
    return load_model(read_bundle(DEFAULT_BUNDLE), options).finder


def predicted_mask(crop: Crop) -> np.ndarray:
    finder = default_finder()
    return finder.mask(finder.levels(crop.image)[0])


def synthesise_mask(text: np.ndarray, background: float, random: np.random.Generator) -> np.ndarray:
    """Block-wise random synthesis: each block beside `text` is switched on with this chance."""
    mask = text | (random.random(text.shape) < background)
    if background and random.random() < 0.5:
        # The SDK grows its mask, so solid patches must be familiar too.
        mask |= grown(text | (random.random(text.shape) < background / 4), 1)
    return mask[None].astype(np.float32)
