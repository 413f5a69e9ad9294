"""What differs between training the networks: samples, loss and validation."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_sdk.detection.decoders import Decoder
from gtd_sdk.detection.decoders.kernels import KernelDecoder
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_sdk.geometry.blocks import BLOCK
from gtd_training import targets
from gtd_training.cropping import PADDING, Crop, Cropper
from gtd_training.layers import upsample
from gtd_training.losses import detector_loss, guidance_loss, joint_loss
from gtd_training.masks import predicted_mask, synthesise_mask, true_mask
from gtd_training.networks import DetectorNetwork, GuidanceNetwork
from gtd_training.recipe import Phase, Recipe

PIXEL_MEAN, PIXEL_SCALE = PADDING, 1 / 64
VALIDATION_SIZE = 320


class Task(ABC):
    network: nn.Module

    def begin(self, data: Path) -> None:  # noqa: B027
        """Loads what training needs and an export does not."""

    @abstractmethod
    def cropper(self, size: int, augment: bool) -> Cropper: ...

    @abstractmethod
    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]: ...

    def prepare(self, batch: list[Tensor]) -> list[Tensor]:
        return batch

    @abstractmethod
    def loss(self, batch: list[Tensor]) -> Tensor: ...

    @abstractmethod
    def validate(self, crops: Sequence[Crop]) -> dict[str, float]: ...


def normalise(images: Tensor) -> Tensor:
    """(batch, height, width, BGR) bytes to a channels-last network input."""
    return (images.permute(0, 3, 1, 2).float() - PIXEL_MEAN) * PIXEL_SCALE


def _predict(network: nn.Module, crop: Crop) -> np.ndarray:
    image = torch.from_numpy(crop.image)[None].to(next(network.parameters()).device)
    return network(normalise(image))[0].float().cpu().numpy()


class DetectionTask(Task):
    """What all detectors share: their crops, their masks, and validation through their decoder."""

    decoder: Decoder
    stride: int  # of the targets

    @abstractmethod
    def expected(self, crop: Crop) -> np.ndarray:
        """(maps, rows, columns). A sample whose maps are all zero must add nothing to the loss."""

    @abstractmethod
    def error(self, images: Tensor, expected: Tensor, blocks: Tensor | None) -> Tensor: ...

    def cropper(self, size: int, augment: bool) -> Cropper:
        return Cropper(size, augment=augment)

    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]:
        sample = [crop.image, self.expected(crop)]
        if phase.background is not None:
            text = true_mask(crop) if phase.mask == "true" else predicted_mask(crop)
            sample.append(synthesise_mask(text, phase.background, random))
        return sample

    def loss(self, batch: list[Tensor]) -> Tensor:
        images, maps, *mask = batch
        if not mask:
            return self.error(normalise(images), maps, None)
        return self.error(normalise(images), maps * upsample(mask[0], BLOCK // self.stride), *mask)

    def validate(self, crops: Sequence[Crop]) -> dict[str, float]:
        """IoU F at each level, on the labels that lie whole inside the crops."""
        tallies: dict[str, Tally] = {}
        for crop in crops:
            maps, size = _predict(self.network, crop), len(crop.image)
            if self.decoder.reads_bytes:
                maps = np.round(maps * 255).astype(np.uint8)
            words, lines = self.decoder.decode(maps[None], np.zeros((1, 2), np.int32), size)
            found = (words if isinstance(self.decoder, KernelDecoder) else lines, lines)
            for name, labels, shapes in zip(("word", "line"), crop.levels, found, strict=True):
                if labels is None:
                    continue
                whole = ((labels.points >= 0) & (labels.points <= size)).all((1, 2))
                scored = whole & targets.sort_by_band(labels, targets.DETECTOR_BAND)[0]
                regions = list(map(Region, labels.points, ~scored))
                polygons = [shapes.polygon(index) for index in range(len(shapes))]
                tallies[name] = tallies.get(name, Tally()) + score("iou", regions, polygons)
        return {f"{name} F": tally.f for name, tally in tallies.items()}


def kernel_decoder(recipe: Recipe) -> KernelDecoder:
    """Chosen on the validation images."""
    if recipe.shape.heads != "joint":
        return KernelDecoder()
    return KernelDecoder(cut=0.33, threshold=0.78, lone_line_margin=0.1, text_share=0.25)


class WordsAndLinesTask(DetectionTask):
    network: DetectorNetwork
    decoder: KernelDecoder
    stride = 4

    def __init__(self, recipe: Recipe) -> None:
        self.network = DetectorNetwork(recipe.shape)
        self.decoder = kernel_decoder(recipe)

    def expected(self, crop: Crop) -> np.ndarray:
        maps = [targets.level_targets(level, len(crop.image)) for level in crop.levels]
        # Laid out as the logits are, so that the loss reads both in order.
        return F.pixel_unshuffle(torch.from_numpy(np.concatenate(maps)).half(), 2).numpy()

    def error(self, images: Tensor, expected: Tensor, blocks: Tensor | None) -> Tensor:
        cells = expected.float().view(len(expected), 2, 4, -1)
        stages = [
            logits.contiguous().float().view(len(cells), -1, cells.shape[-1])
            for logits in self.network.logits(images, blocks)
        ]
        if self.network.heads == "joint":
            return joint_loss(stages[0], cells)
        *earlier, last = (detector_loss(maps.unflatten(1, (2, 2)), cells) for maps in stages)
        return last + 0.3 * sum(earlier)


class GuidanceTask(Task):
    network: GuidanceNetwork
    zoom = 0.5

    def __init__(self, recipe: Recipe) -> None:
        self.network = GuidanceNetwork(recipe.context)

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
            [targets.guidance_targets(c.finest, len(c.image), self.zoom)[0, 0] == 1 for c in crops]
        )
        return {"recall": (kept & text).sum() / max(text.sum(), 1), "coverage": kept.mean()}
