"""Proves that converted IR gives its source's maps, on the engine that will run it."""

import numpy as np
from PIL import Image, ImageDraw

from gtd_sdk.errors import ModelError
from gtd_sdk.geometry.blocks import grid_shape, listed
from gtd_sdk.network import Normalisation, ThreadPool
from gtd_sdk.network.interface import BlockNetwork

TOLERANCE = 0.02  # on maps of 0..1; weights stored as f16 move them by a few thousandths


def check_maps(network: BlockNetwork, image: np.ndarray, expected: np.ndarray) -> float:
    """The largest difference on a full mask. Raises ModelError if it is beyond the tolerance."""
    everywhere = np.ones(grid_shape(image, network.block), bool)
    difference = float(differences(network, image, everywhere, expected).max())
    if not difference <= TOLERANCE:
        raise ModelError(
            f"the converted network differs from its source by {difference:.3g}, above the "
            f"tolerance of {TOLERANCE}; nothing was written"
        )
    return difference


def differences(
    network: BlockNetwork, image: np.ndarray, mask: np.ndarray, expected: np.ndarray
) -> np.ndarray:
    """How far each sample of the mask's blocks lies from `expected`, when only those are run.

    A map that goes beyond 1, such as a length in pixels, is measured against its largest value.
    """
    maps = network.run(image, listed(mask), ThreadPool(1))[0]
    (rows, columns), (channels, side) = mask.shape, network.outputs[0]
    blocks = expected.reshape(channels, rows, -1, columns, side).transpose(1, 3, 0, 2, 4)
    return np.abs(maps - blocks[mask]) / np.abs(blocks).max((0, 1, 3, 4), initial=1)[:, None, None]


def network_input(image: np.ndarray, normalisation: Normalisation) -> np.ndarray:
    ordered = image if normalisation.channels == "bgr" else image[..., ::-1]
    inputs = ((ordered - normalisation.mean) * normalisation.scale).astype(np.float32)
    return np.ascontiguousarray(inputs.transpose(2, 0, 1)[None])


def probe_image(width: int, height: int) -> np.ndarray:
    """Text on noise: on noise alone a detector answers zero everywhere, right or wrong."""
    noise = np.random.default_rng(0).integers(170, 230, (height, width, 3), np.uint8)
    image = Image.fromarray(noise)
    for row, size in enumerate((14, 24, 40)):
        ImageDraw.Draw(image).text((20, 20 + 70 * row), "Platform 9 north", "navy", font_size=size)
    return np.asarray(image)
