"""Proves that converted IR gives its source's maps, on the engine that will run it."""

from collections.abc import Callable

import numpy as np
from PIL import Image, ImageDraw

from gtd_converters.ir_export import Ir
from gtd_sdk.blocks import grid_shape, listed
from gtd_sdk.errors import ModelError
from gtd_sdk.network import Network, Normalisation, ThreadPool

TOLERANCE = 0.02  # on maps of 0..1; weights stored as f16 move them by a few thousandths

# From a normalised (1, 3, height, width) image to (1, channels, rows, columns).
Reference = Callable[[np.ndarray], np.ndarray]


def check_parity(ir: Ir, reference: Reference, normalisation: Normalisation, block: int) -> float:
    """The largest difference on a full mask. Raises ModelError if it is beyond the tolerance."""
    image = _probe_image()
    ordered = image if normalisation.channels == "bgr" else image[..., ::-1]
    inputs = ((ordered - normalisation.mean) * normalisation.scale).astype(np.float32)
    expected = reference(np.ascontiguousarray(inputs.transpose(2, 0, 1)[None]))[0]

    rows, columns = grid_shape(image, block)
    network = Network(*ir, normalisation, block)
    maps = network.run(image, listed(np.ones((rows, columns), bool)), ThreadPool(1))[0]
    joined = maps.reshape(rows, columns, *maps.shape[1:]).transpose(2, 0, 3, 1, 4)
    difference = float(np.abs(joined.reshape(expected.shape) - expected).max())
    if not difference <= TOLERANCE:
        raise ModelError(
            f"the converted network differs from its source by {difference:.3g}, above the "
            f"tolerance of {TOLERANCE}; nothing was written"
        )
    return difference


def _probe_image() -> np.ndarray:
    """Text on noise: on noise alone a detector answers zero everywhere, right or wrong."""
    image = Image.fromarray(np.random.default_rng(0).integers(170, 230, (256, 384, 3), np.uint8))
    for row, size in enumerate((14, 24, 40)):
        ImageDraw.Draw(image).text((20, 20 + 70 * row), "Platform 9 north", "navy", font_size=size)
    return np.asarray(image)
