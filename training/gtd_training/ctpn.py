"""CTPN (Tian et al., 2016): slices of text 16 px wide, from anchors and an LSTM along each row."""

from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_sdk.detection.decoders.ctpn import ANCHOR_HEIGHTS, SLICE, CtpnDecoder
from gtd_training import targets
from gtd_training.cropping import Crop
from gtd_training.layers import Conv
from gtd_training.losses import score_loss, weighted_mean
from gtd_training.networks import DetectorShape, Trunk
from gtd_training.recipe import Recipe
from gtd_training.sources import Polygons
from gtd_training.tasks import DetectionTask

ANCHORS = len(ANCHOR_HEIGHTS)
# An anchor is text above the first vertical IoU with a slice, and background below the second.
TEXT_OVERLAP, BACKGROUND_OVERLAP = 0.7, 0.5
STEEPEST = 1.6  # text whose slices are this many times its thickness is not level enough
NARROWEST = 4  # pixels of a column that text must cover


class CtpnHead(nn.Module):
    """For each anchor: the score's logit, the shift, the logarithm of the height, and the side."""

    def __init__(self, inputs: int, hidden: int, dense: int) -> None:
        super().__init__()
        self.rows = nn.LSTM(inputs, hidden, batch_first=True, bidirectional=True)
        self.dense = nn.Linear(2 * hidden, dense)
        self.predict = nn.Linear(dense, 4 * ANCHORS)
        nn.init.normal_(self.dense.weight, std=0.25)  # an LSTM's outputs are small
        nn.init.constant_(self.predict.bias[:ANCHORS], -4.0)

    def forward(self, features: Tensor) -> Tensor:
        batch, channels, rows, columns = features.shape
        sequences = features.permute(0, 2, 3, 1).reshape(batch * rows, columns, channels)
        logits = self.predict(F.relu(self.dense(self.rows(sequences)[0])))
        return logits.view(batch, rows, columns, -1).permute(0, 3, 1, 2)


def ctpn_maps(logits: Tensor) -> Tensor:
    return torch.cat([torch.sigmoid(logits[:, :ANCHORS]), logits[:, ANCHORS:]], 1)


class CtpnNetwork(Trunk):
    def __init__(self, shape: DetectorShape) -> None:
        super().__init__(shape, 4 if shape.bottom_up else SLICE)
        steps = pairwise(shape.pyramid) if shape.bottom_up else ()
        self.bottom_up = nn.ModuleList(Conv(finer, coarser, stride=2) for finer, coarser in steps)
        width = shape.pyramid[-1]
        self.window = Conv(width, width)
        self.head = CtpnHead(width, hidden=48, dense=96)

    def logits(self, image: Tensor, blocks: Tensor | None = None) -> Tensor:
        (features, mask), *coarser = reversed(self.top_down(image, blocks))
        for step, (beside, mask) in zip(self.bottom_up, coarser, strict=True):
            features = step(features, mask, residual=beside)
        features = self.window(features, mask)
        with torch.autocast(image.device.type, enabled=False):  # bfloat16 would blur the state
            return self.head(features.float())

    def forward(self, image: Tensor, blocks: Tensor | None = None) -> Tensor:
        return ctpn_maps(self.logits(image, blocks))


def _slices(labels: Polygons, size: int) -> tuple[np.ndarray, ...]:
    """Label, column, top, bottom and the offset of the nearer end, for each slice of each label."""
    left, right = labels.points[..., 0].min(1), labels.points[..., 0].max(1)
    edges = np.arange(0, size, SLICE)
    start, end = np.maximum(left[:, None], edges), np.minimum(right[:, None], edges + SLICE)
    label, column = np.nonzero(end - start >= np.minimum(NARROWEST, (right - left)[:, None] / 2))
    # Where the outline crosses the slice's middle; near an end, a slanted side would cross it.
    inset = np.minimum(0.4 * labels.sides[0], (right - left) / 2)[label]
    x = np.clip((start + end)[label, column] / 2, left[label] + inset, right[label] - inset)
    (x0, y0), (x1, y1) = labels.points[label].T, np.roll(labels.points[label], -1, 1).T
    crosses = (x0 <= x) != (x1 <= x)
    y = y0 + (x - x0) * (y1 - y0) / np.where(crosses, x1 - x0, 1)
    top, bottom = np.where(crosses, y, np.inf).min(0), np.where(crosses, y, -np.inf).max(0)
    to_ends = (np.array([left, right])[:, label] - edges[column]) / SLICE - 0.5
    side = np.where(-to_ends[0] < to_ends[1], *to_ends)
    real = bottom > top
    return label[real], column[real], top[real], bottom[real], side[real]


def ctpn_targets(labels: Polygons, size: int) -> np.ndarray:
    """For each anchor: score, shift, height and side, then the weights of score, box and side."""
    count = size // SLICE
    maps = np.zeros((7, ANCHORS, count, count), np.float32)
    maps[4] = 1
    label, column, top, bottom, side = _slices(labels, size)
    height = bottom - top
    wanted, optional = targets.sort_by_band(labels, targets.DETECTOR_BAND)
    thickness, length = labels.sides
    level = (height < STEEPEST * thickness[label] + 2) | (length < 3 * thickness)[label]
    anchors = np.array(ANCHOR_HEIGHTS, np.float32)[:, None]
    centres = (np.arange(count) + 0.5) * SLICE
    shared = np.minimum(centres + anchors / 2, bottom[:, None, None])
    shared = (shared - np.maximum(centres - anchors / 2, top[:, None, None])).clip(0)
    overlap = shared / (anchors + height[:, None, None] - shared)  # (slice, anchor, row)
    best = overlap.max((1, 2), keepdims=True, initial=0)
    sought = (wanted[label] & level)[:, None, None]

    # Any anchor that lies on text to ignore is left alone, and so is one that nearly fits.
    unsure = np.where(sought, overlap > BACKGROUND_OVERLAP, shared > 0.5 * anchors)
    unsure |= overlap > 0.85 * best
    index, anchor, row = np.nonzero(unsure & (wanted | optional)[label, None, None])
    maps[4, anchor, row, column[index]] = 0

    fits = (overlap > np.minimum(BACKGROUND_OVERLAP, 0.85 * best)) & sought
    index, anchor, row = np.nonzero(fits)
    order = np.argsort(overlap[fits])  # where two slices claim an anchor, the closer one is last
    index, anchor, row = index[order], anchor[order], row[order]
    fit, tall = overlap[index, anchor, row], anchors[anchor, 0]
    is_text = fit >= np.minimum(TEXT_OVERLAP, best[index, 0, 0])
    maps[:, anchor, row, column[index]] = [
        is_text,
        ((top + bottom)[index] / 2 - centres[row]) / tall,
        np.log(height[index] / tall),
        side[index],
        2 * is_text,
        np.ones(len(index)),
        np.abs(side[index]) < 2,
    ]
    return maps.reshape(-1, count, count)


def _contested_loss(logits: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """Cross-entropy on text and on what the network takes for text.

    Dice has no gradient where a wrong score is near 1, and the mean over all anchors hardly any.
    """
    weight = weight * torch.maximum(torch.sigmoid(logits.detach()), target)
    entropy = F.binary_cross_entropy_with_logits(logits, target, reduction="none")
    return weighted_mean(entropy, weight).sum()


def ctpn_loss(logits: Tensor, expected: Tensor) -> Tensor:
    found = logits.float().reshape(len(logits), 4, -1)
    maps = expected.view(len(expected), 7, -1)
    score, _, score_weight, box_weight, side_weight = maps.split([1, 3, 1, 1, 1], 1)
    errors = F.smooth_l1_loss(found[:, 1:], maps[:, 1:4], reduction="none", beta=0.1)
    return (
        score_loss(found[:, :1], score, score_weight)
        + _contested_loss(found[:, :1], score, score_weight)
        + 2 * weighted_mean(errors[:, :2], box_weight).sum()
        + 0.3 * weighted_mean(errors[:, 2:], side_weight).sum()
    )


class CtpnTask(DetectionTask):
    network: CtpnNetwork
    decoder, stride = CtpnDecoder(cut=0.5, threshold=0.8), SLICE

    def __init__(self, recipe: Recipe) -> None:
        self.network = CtpnNetwork(recipe.shape)

    def expected(self, crop: Crop) -> np.ndarray:
        return ctpn_targets(crop.finest, len(crop.image))

    def error(self, images: Tensor, expected: Tensor, blocks: Tensor | None) -> Tensor:
        return ctpn_loss(self.network.logits(images, blocks), expected)
