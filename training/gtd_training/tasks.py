"""What differs between training the two networks: samples, loss and validation."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_sdk.blocks import BLOCK
from gtd_sdk.decoders.kernels import KernelDecoder
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_training import targets
from gtd_training.cropping import PADDING, Crop, Cropper
from gtd_training.layers import upsample
from gtd_training.losses import detector_loss, guidance_loss
from gtd_training.networks import DetectorNetwork, GuidanceNetwork
from gtd_training.recipe import Phase, Recipe

PIXEL_MEAN, PIXEL_SCALE = PADDING, 1 / 64
VALIDATION_SIZE = 320


class Task(Protocol):
    @property
    def network(self) -> nn.Module: ...

    def cropper(self, size: int, augment: bool) -> Cropper: ...

    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]: ...

    def loss(self, batch: list[Tensor]) -> Tensor: ...

    def validate(self, crops: Sequence[Crop]) -> dict[str, float]: ...


def normalise(images: Tensor) -> Tensor:
    """(batch, height, width, BGR) bytes to a channels-last network input."""
    return (images.permute(0, 3, 1, 2).float() - PIXEL_MEAN) * PIXEL_SCALE


def _predict(network: nn.Module, crop: Crop) -> np.ndarray:
    image = torch.from_numpy(crop.image)[None].to(next(network.parameters()).device)
    return network(normalise(image))[0].float().cpu().numpy()


class DetectorTask:
    def __init__(self, recipe: Recipe) -> None:
        self.network = DetectorNetwork(recipe.shape)

    def cropper(self, size: int, augment: bool) -> Cropper:
        return Cropper(size, augment=augment)

    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]:
        maps = np.concatenate([targets.level_targets(level, phase.crop) for level in crop.levels])
        # Laid out as the logits are, so that the loss reads both in order.
        cells = F.pixel_unshuffle(torch.from_numpy(maps), 2).numpy()
        if phase.background is None:
            return [crop.image, cells]
        mask = targets.synthesise_mask(crop.finest, phase.crop, phase.background, random)
        return [crop.image, cells, mask]

    def loss(self, batch: list[Tensor]) -> Tensor:
        images, cells, *mask = batch
        if mask:
            cells = cells * upsample(mask[0], BLOCK // 4)
        cells = cells.view(len(cells), 2, 4, -1)
        first, second = (
            detector_loss(logits.contiguous().float().view(len(cells), 2, 2, -1), cells)
            for logits in self.network.logits(normalise(images), *mask)
        )
        return 0.3 * first + second

    def validate(self, crops: Sequence[Crop]) -> dict[str, float]:
        """IoU F of each head, on the labels that lie whole inside the crops."""
        tallies: dict[str, Tally] = {}
        for crop in crops:
            maps = np.round(_predict(self.network, crop) * 255).astype(np.uint8)
            size = len(crop.image)
            found = KernelDecoder().decode(maps[None], np.zeros((1, 2), np.int32), size)
            for name, labels, shapes in zip(("word", "line"), crop.levels, found, strict=True):
                if labels is None:
                    continue
                whole = ((labels.points >= 0) & (labels.points <= size)).all((1, 2))
                scored = whole & targets.sort_by_band(labels, targets.DETECTOR_BAND)[0]
                regions = list(map(Region, labels.points, ~scored))
                polygons = [shapes.polygon(index) for index in range(len(shapes))]
                tallies[name] = tallies.get(name, Tally()) + score("iou", regions, polygons)
        return {f"{name} F": tally.f for name, tally in tallies.items()}


class GuidanceTask:
    zoom = 0.5

    def __init__(self) -> None:
        self.network = GuidanceNetwork()

    def cropper(self, size: int, augment: bool) -> Cropper:
        return Cropper(size, self.zoom, augment=augment)

    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]:
        return [crop.image, targets.guidance_targets(crop.finest, phase.crop, self.zoom)]

    def loss(self, batch: list[Tensor]) -> Tensor:
        return guidance_loss(self.network.logits(normalise(batch[0])), batch[1])

    def validate(self, crops: Sequence[Crop]) -> dict[str, float]:
        """The share of text blocks kept, and of all blocks, at a threshold of 0.3, not grown."""
        kept = np.array([_predict(self.network, crop)[0] > 0.3 for crop in crops])
        text = np.array(
            [targets.guidance_targets(c.finest, len(c.image), self.zoom)[0, 0] > 0 for c in crops]
        )
        return {"recall": (kept & text).sum() / max(text.sum(), 1), "coverage": kept.mean()}


def make_task(recipe: Recipe) -> Task:
    return DetectorTask(recipe) if recipe.network == "detector" else GuidanceTask()
