"""The losses of the two networks."""

import torch
from torch import Tensor
from torch.nn import functional as F

from gtd_sdk.decoders.kernels import DISTANCE_OCTAVES

CROSS_ENTROPY_WEIGHT = 4.0  # Dice alone saturates, and leaves scores that rank nothing


def detector_loss(logits: Tensor, targets: Tensor) -> Tensor:
    """One stage's loss. Both are (batch, level, map, sample); see `level_targets`."""
    kernel, kernel_weight, distance, distance_weight = targets.unbind(2)
    kernel_logit, distance_logit = logits.unbind(2)

    def per_level(values: Tensor) -> Tensor:
        return values.sum(2).sum(0)

    score = torch.sigmoid(kernel_logit)
    # The squared form of Dice, which is zero on a perfect match of soft edges too.
    dice = per_level(kernel_weight * (score - kernel) ** 2) / (
        per_level(kernel_weight * (score**2 + kernel**2)) + 1
    )
    entropy = F.binary_cross_entropy_with_logits(kernel_logit, kernel, reduction="none")
    entropy = per_level(kernel_weight * entropy) / (per_level(kernel_weight) + 1)
    octaves_off = (torch.sigmoid(distance_logit) - distance).abs() * DISTANCE_OCTAVES
    border = per_level(distance_weight * octaves_off) / (per_level(distance_weight) + 1)
    return (dice + CROSS_ENTROPY_WEIGHT * entropy + 0.7 * border).sum()


def guidance_loss(logits: Tensor, targets: Tensor) -> Tensor:
    text, weight = targets.unbind(2)
    # A missed block loses a word; and the lone sign in a street counts for more than one more
    # block of a full page.
    rarity = (text.mean((2, 3), keepdim=True) + 0.02).rsqrt()
    weight = weight * (1 + text * (rarity - 1))
    return F.binary_cross_entropy_with_logits(logits.float(), text, weight)
