"""EAST (Zhou et al., 2017): a score, and the rotated box around each sample, at stride 4."""

import math

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from gtd_sdk.detection.decoders.east import EastDecoder
from gtd_training import targets
from gtd_training.cropping import Crop
from gtd_training.layers import Conv
from gtd_training.losses import score_loss, weighted_mean
from gtd_training.networks import DetectorShape, Trunk
from gtd_training.recipe import Recipe
from gtd_training.sources import Polygons
from gtd_training.tasks import DetectionTask

STRIDE = 4
REACH = 512  # pixels; the furthest border that a sample can predict
TURN = math.pi / 2  # the range of the angle
THINNEST_CORE = 4.5  # pixels; any thinner and it falls between the samples
LEAST_FILL = 0.6  # text that fills less of its box is curved, and no box describes it
ANGLE_WEIGHT = 10
GAP_WEIGHT = 2  # between two words, where a vote may be for both


class EastHead(nn.Conv2d):
    """Logits of the score, the distances to top, right, bottom and left, and the angle."""

    def __init__(self, inputs: int) -> None:
        super().__init__(inputs, 6, 1)
        assert self.bias is not None
        with torch.no_grad():
            self.weight *= 0.1
            self.bias.copy_(torch.tensor([-3, -3.8, -3, -3.8, -3, 0]))


def east_maps(logits: Tensor) -> Tensor:
    """What the decoder reads: the angle runs from -45 to 45 degrees."""
    scale, shift = logits.new_tensor([[1, *[REACH] * 4, TURN], [0] * 5 + [-TURN / 2]])
    return torch.sigmoid(logits) * scale.view(1, 6, 1, 1) + shift.view(1, 6, 1, 1)


class EastNetwork(Trunk):
    def __init__(self, shape: DetectorShape) -> None:
        super().__init__(shape, STRIDE)
        self.merge = Conv(self.width, self.width)
        self.head = EastHead(self.width)
        # Lengths span several units of logit. On small features the head takes long to reach them.
        nn.init.constant_(self.merge.norm.weight, 4)

    def logits(self, image: Tensor, blocks: Tensor | None = None) -> Tensor:
        features = self.merge(*self.features(image, blocks))
        with torch.autocast(image.device.type, enabled=False):  # bfloat16 is too coarse for lengths
            return self.head(features.float())

    def forward(self, image: Tensor, blocks: Tensor | None = None) -> Tensor:
        return east_maps(self.logits(image, blocks))


def _rotated_boxes(labels: Polygons) -> np.ndarray:
    """Centre x and y, width, height, and the anticlockwise angle of the more level side."""
    boxes = np.empty((len(labels.points), 5), np.float32)
    for box, outline in zip(boxes, labels.points, strict=True):
        centre, sides, degrees = cv2.minAreaRect(outline)
        turns = round(degrees / 90)
        box[:] = *centre, *sides[:: -1 if turns % 2 else 1], math.radians(90 * turns - degrees)
    return boxes


def east_targets(labels: Polygons, size: int) -> np.ndarray:
    """Score and its weight; the four distances in pixels, the angle, and their weight."""
    side = size // STRIDE
    maps = np.zeros((8, side, side), np.float32)
    boxes = _rotated_boxes(labels)
    wanted, optional = targets.sort_by_band(labels, targets.DETECTOR_BAND)
    curved = wanted & (np.multiply(*labels.sides) < LEAST_FILL * boxes[:, 2] * boxes[:, 3])
    wanted, optional = wanted & ~curved, optional | curved
    # EAST puts a sample at its cell's corner, and painting puts it at the centre.
    moved = Polygons(labels.points + STRIDE / 2, labels.ignored)
    maps[1] = targets.paint(moved, np.flatnonzero(optional), side, STRIDE) < 0

    owners = targets.paint_smallest_on_top(moved, wanted, side, STRIDE)
    rows, columns = np.nonzero(owners >= 0)
    owner = owners[rows, columns]
    x, y, width, height, angle = boxes[owner].T
    x, y = columns * STRIDE - x, rows * STRIDE - y
    along, down = x * np.cos(angle) - y * np.sin(angle), x * np.sin(angle) + y * np.cos(angle)
    distances = np.array(
        [height / 2 + down, width / 2 - along, height / 2 - down, width / 2 + along]
    )
    thickness, depth = np.minimum(width, height), distances.min(0)
    margin = np.clip((thickness - THINNEST_CORE) / 2, 0.3, targets.SHRINK * thickness + 0.01)
    weight = targets.instance_weights(labels, wanted)[owner]
    # Nothing shows where text ends beyond the crop.
    whole = (np.abs(labels.points - size / 2).max((1, 2)) < size / 2 + STRIDE)[owner]
    maps[:, rows, columns] = [
        np.clip((depth - margin) / 2 + 0.5, 0, 1),
        weight,
        *np.maximum(distances, 0),
        angle,
        weight * (depth > 0.7 * margin) * np.where(whole, 1, 0.15),
    ]
    maps[1][targets.between_labels(owners) & (maps[0] == 0)] *= GAP_WEIGHT
    return maps


def east_loss(logits: Tensor, expected: Tensor) -> Tensor:
    """The score's loss, minus the logarithm of the boxes' IoU, and one minus the angle's cosine."""
    score, score_weight, true, angle, weight = expected.flatten(2).split([1, 1, 4, 1, 1], 1)
    logits = logits.contiguous()
    score_logit = logits[:, :1].flatten(2)
    _, found, found_angle = east_maps(logits).flatten(2).split([1, 4, 1], 1)

    def area(distances: Tensor) -> Tensor:
        top, right, bottom, left = distances.split(1, 1)
        return (top + bottom) * (left + right)

    shared = area(torch.minimum(found, true))
    overlap = (shared + 1) / (area(found) + area(true) - shared + 1)
    geometry = -overlap.log() + ANGLE_WEIGHT * (1 - torch.cos(found_angle - angle))
    return score_loss(score_logit, score, score_weight) + weighted_mean(geometry, weight).sum()


class EastTask(DetectionTask):
    network: EastNetwork
    decoder, stride = EastDecoder(cut=0.5, threshold=0.5), STRIDE

    def __init__(self, recipe: Recipe) -> None:
        self.network = EastNetwork(recipe.shape)

    def expected(self, crop: Crop) -> np.ndarray:
        return east_targets(crop.finest, len(crop.image))

    def error(self, images: Tensor, expected: Tensor, blocks: Tensor | None) -> Tensor:
        return east_loss(self.network.logits(images, blocks), expected)
