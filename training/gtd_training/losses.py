"""The losses of the default model, and the parts that other detectors share."""

import torch
from torch import Tensor
from torch.nn import functional as F

from gtd_sdk.detection.decoders.kernels import DISTANCE_OCTAVES

CROSS_ENTROPY_WEIGHT = 4.0  # Dice alone saturates, and leaves scores that rank nothing
TEXT_WEIGHT = 1.5
FALSE_KERNEL_WEIGHT = 3.0  # against a true one, as they are rare


def _total(values: Tensor) -> Tensor:
    return values.sum(2).sum(0)


def weighted_mean(values: Tensor, weight: Tensor) -> Tensor:
    """Over batch and samples, for each level. Both are (batch, level, sample)."""
    return _total(weight * values) / (_total(weight) + 1)


def _dice(first: Tensor, second: Tensor, weight: Tensor) -> Tensor:
    """The squared form, which is zero on a perfect match of soft edges too."""
    return _total(weight * (first - second) ** 2) / (_total(weight * (first**2 + second**2)) + 1)


def score_loss(logits: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """Dice and cross-entropy. All are (batch, level, sample)."""
    dice = _dice(torch.sigmoid(logits), target, weight)
    entropy = F.binary_cross_entropy_with_logits(logits, target, reduction="none")
    return (dice + CROSS_ENTROPY_WEIGHT * weighted_mean(entropy, weight)).sum()


def detector_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """One stage's loss. Both are (batch, level, map, sample); see `level_targets`."""
    kernel, kernel_weight, distance, distance_weight = targets.unbind(2)
    kernel_logit, distance_logit = logits.unbind(2)
    octaves_off = (torch.sigmoid(distance_logit) - distance).abs() * DISTANCE_OCTAVES
    border = weighted_mean(octaves_off, distance_weight).sum()
    return score_loss(kernel_logit, kernel, kernel_weight) + 0.7 * border


def text_loss(
    logits: Tensor, kernel_logits: Tensor, targets: Tensor, text: Tensor | None = None
) -> Tensor:
    """Whether a sample lies in text, asked mostly where the network has put a kernel.

    A kernel's own score also tells how sure its edges are, so it ranks small or crooked text
    among the false finds. `logits` is (batch, sample), and so is `text`, which replaces the
    labels' answer; the rest are as in `detector_loss`.
    """
    _, kernel_weight, distance, _ = targets.unbind(2)
    text = (distance.amax(1) > 0).float() if text is None else text
    attention = (kernel_weight * (torch.sigmoid(kernel_logits.detach()) + 0.01)).amax(1)
    weight = attention * (FALSE_KERNEL_WEIGHT + (1 - FALSE_KERNEL_WEIGHT) * text)
    entropy = F.binary_cross_entropy_with_logits(logits, text, weight, reduction="sum")
    return TEXT_WEIGHT * entropy / (weight.sum() + 1)


def joint_loss(logits: Tensor, targets: Tensor, text: Tensor | None = None) -> Tensor:
    """Of a joint head, whose `logits` are (batch, map, sample)."""
    shapes = detector_loss(logits[:, :4].unflatten(1, (2, 2)), targets)
    return shapes + text_loss(logits[:, 4], logits[:, :4:2], targets, text)


def consistency_loss(first: Tensor, second: Tensor, weight: Tensor) -> Tensor:
    """How far a joint head's scores differ between two views. `weight` is the kernels'."""
    first, second = torch.sigmoid(first), torch.sigmoid(second)
    kernels = first[:, :4:2], second[:, :4:2]
    attention = (weight * torch.maximum(*kernels).detach()).amax(1, keepdim=True)
    text = weighted_mean((first[:, 4:] - second[:, 4:]) ** 2, attention)
    return _dice(*kernels, weight).sum() + 2 * text.sum()


def guidance_loss(logits: Tensor, targets: Tensor) -> Tensor:
    text, weight = targets.unbind(2)
    # A missed block loses a word; and the lone sign in a street counts for more than one more
    # block of a full page.
    rarity = (text.mean((2, 3), keepdim=True) + 0.02).rsqrt()
    weight = weight * (1 + text * (rarity - 1))
    return F.binary_cross_entropy_with_logits(logits.float(), text, weight)
