"""What each network should predict for a crop."""

import cv2
import numpy as np

from gtd_sdk.detection.decoders.kernels import DISTANCE_OCTAVES, NEAREST_BORDER
from gtd_sdk.geometry.blocks import BLOCK
from gtd_training.sources import Polygons

MAP_STRIDE = 2
SHRINK = 0.3  # a kernel is what lies further than this share of the thickness from the border
THINNEST_KERNEL = 2.6  # pixels; any thinner and it falls between the map's samples
GAP_WEIGHT = 2.5  # one bridge across a gap loses two words, and a dent in a kernel loses none
WIDELY_SPACED = 24  # pixels; the gaps between thicker labels are sought further out

# Text heights, in pixels of a pyramid level, as (background below, learnt from, learnt to,
# background above). In the two gaps either answer is right.
DETECTOR_BAND = (3.5, 5.5, 112, 170)
GUIDANCE_BANDS = ((3, 5, 84, 130), (9, 15, 84, 130))  # on the finest level; on coarser ones
# The detector must see a little ground to know where text ends. Those blocks get a faint mark.
CONTEXT, BESIDE_TEXT = (4, 1), 0.25


def sort_by_band(
    labels: Polygons, band: tuple[float, ...], zoom: float = 1
) -> tuple[np.ndarray, np.ndarray]:
    """Which labels are to be found, and which may be found or not."""
    thickness, length = (side / zoom for side in labels.sides)
    # A lone "1" is thin but not small.
    size = np.where(length < 4 * thickness, np.maximum(thickness, 0.7 * length), thickness)
    wanted = ~labels.ignored & (size >= band[1]) & (thickness <= band[2])
    return wanted, ~wanted & (size >= band[0]) & (thickness <= band[3])


def paint(labels: Polygons, indices: np.ndarray, side: int, stride: int) -> np.ndarray:
    """A map of the index of the label over each sample, or -1. Later labels lie on top."""
    owners = np.full((side, side), -1, np.int32)
    outlines = np.round((labels.points / stride - 0.5) * 16).astype(np.int32)
    for index in indices.tolist():
        cv2.fillPoly(owners, [outlines[index]], (index,), shift=4)
    return owners


def paint_smallest_on_top(
    labels: Polygons, chosen: np.ndarray, side: int, stride: int
) -> np.ndarray:
    thickness, length = labels.sides
    largest_first = np.argsort(-thickness * length)
    return paint(labels, largest_first[chosen[largest_first]], side, stride)


def instance_weights(labels: Polygons, wanted: np.ndarray) -> np.ndarray:
    """Scores count words, not pixels: lift small words, and hold back crowded crops."""
    thickness, length = labels.sides
    crowding = np.clip(np.sqrt(8 / max(wanted.sum(), 1)), 0.5, 1)
    return np.clip(48 / np.sqrt(thickness * length), 0.4, 4.5) * crowding


def between_labels(owners: np.ndarray, reach: int = 2) -> np.ndarray:
    """The samples of a painted map that have two different labels within `reach`."""
    window, numbers = np.ones((2 * reach + 1,) * 2, np.uint8), (owners + 1).astype(np.uint16)
    # Background is 0 in `numbers`, and wraps to the top in `numbers - 1`, so it wins neither.
    highest, lowest = cv2.dilate(numbers, window), cv2.erode(numbers - 1, window)
    return highest.astype(np.int32) - 1 > lowest


def _depth_inside(outlines: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Each point's distance to the border of its own outline (corners, 2, points); 0 outside."""
    start_x, start_y = outlines[:, 0] - x, outlines[:, 1] - y
    end_y = np.roll(start_y, -1, 0)
    edge_x, edge_y = np.roll(start_x, -1, 0) - start_x, end_y - start_y
    along = np.clip(-(start_x * edge_x + start_y * edge_y) / (edge_x**2 + edge_y**2 + 1e-9), 0, 1)
    nearest = ((start_x + along * edge_x) ** 2 + (start_y + along * edge_y) ** 2).min(0)
    crosses = ((start_y > 0) != (end_y > 0)) & (
        (start_x * edge_y > start_y * edge_x) == (edge_y > 0)
    )
    return np.sqrt(nearest) * np.logical_xor.reduce(crosses, 0)


def level_targets(labels: Polygons | None, size: int) -> np.ndarray:
    """Kernel, its loss weight, encoded border distance and its loss weight, at stride 2."""
    side = size // MAP_STRIDE
    targets = np.zeros((4, side, side), np.float32)
    if labels is None:
        return targets
    kernel, kernel_weight, distance, distance_weight = targets
    wanted, optional = sort_by_band(labels, DETECTOR_BAND)
    kernel_weight[:] = paint(labels, np.flatnonzero(optional), side, MAP_STRIDE) < 0

    thickness = labels.sides[0]
    owners = paint_smallest_on_top(labels, wanted, side, MAP_STRIDE)
    if labels.partial:
        kernel_weight *= cv2.dilate((owners >= 0).astype(np.uint8), np.ones((7, 7), np.uint8))
    rows, columns = np.nonzero(owners >= 0)
    owner = owners[rows, columns]
    x, y = ((axis.astype(np.float32) + 0.5) * MAP_STRIDE for axis in (columns, rows))
    depth = _depth_inside(labels.points.transpose(1, 2, 0).take(owner, 2), x, y)
    margin = np.clip((thickness - THINNEST_KERNEL) / 2, 0.3, SHRINK * thickness + 0.01)[owner]

    weight = instance_weights(labels, wanted)[owner]
    kernel[rows, columns] = np.clip((depth - margin) / MAP_STRIDE + 0.5, 0, 1) * (depth > 0)
    kernel_weight[rows, columns] = weight
    gaps = between_labels(owners)
    if (thick := wanted & (thickness > WIDELY_SPACED)).sum() > 1:
        gaps |= between_labels(np.where(thick[owners], owners, -1), reach=5)
    kernel_weight[gaps & (kernel == 0)] *= GAP_WEIGHT
    distance[rows, columns] = np.log2(np.maximum(depth / NEAREST_BORDER, 1)) / DISTANCE_OCTAVES
    distance_weight[rows, columns] = weight * (depth > 0.7 * margin)
    return targets


def touched_blocks(
    labels: Polygons, chosen: np.ndarray, size: int, block: int, reach: tuple[int, int] = (0, 0)
) -> np.ndarray:
    """True for each block within `reach` of a chosen label: eighths of a block, in x and y."""
    samples = 8
    count = size // block
    painted = paint(labels, np.flatnonzero(chosen), count * samples, block // samples) >= 0
    window = np.ones((2 * reach[1] + 1, 2 * reach[0] + 1), np.uint8)
    near = cv2.dilate(painted.view(np.uint8), window)
    return near.reshape(count, samples, count, samples).max((1, 3)) > 0


def guidance_targets(labels: Polygons, size: int, zoom: float) -> np.ndarray:
    """(band, label or loss weight, row, column)."""
    targets = []
    for band in GUIDANCE_BANDS:
        wanted, either = sort_by_band(labels, band, zoom)
        text, optional, beside = (
            touched_blocks(labels, chosen, size, round(BLOCK * zoom), reach)
            for chosen, reach in ((wanted, (0, 0)), (either, (0, 0)), (wanted, CONTEXT))
        )
        label = np.maximum(text, BESIDE_TEXT * beside)
        targets.append([label, text if labels.partial else text | ~optional])
    return np.array(targets, np.float32)
