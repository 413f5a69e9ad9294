"""Training a teacher, and then the detector on its labels and the teacher's maps together."""

import math
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from gtd_sdk.detection.decoders.kernels import DISTANCE_OCTAVES
from gtd_sdk.geometry.blocks import BLOCK
from gtd_training.checkpoints import describe, load_weights
from gtd_training.cropping import Crop
from gtd_training.layers import upsample
from gtd_training.losses import consistency_loss, joint_loss
from gtd_training.masks import synthesise_mask, true_mask
from gtd_training.networks import DetectorNetwork
from gtd_training.recipe import Phase, Recipe
from gtd_training.targets import MAP_STRIDE
from gtd_training.tasks import WordsAndLinesTask, normalise
from gtd_training.teacher import TeacherNetwork

# Weights where the teacher alone speaks: against the other level's, and where neither is labelled.
OTHER_LEVEL, UNLABELLED = 0.6, 0.25
NEAR = 48  # pixels from a word, within which a line may run
MOST_SHIFT = 4  # samples of the maps, each way
OTHER_BACKGROUND = 0.4  # the paper's p, for the second view
# Pale text must not be taken for show-through.
FADED_SHARE, FLAT_SHARE, FADED_OCTAVES = 0.2, 0.7, (-4.0, -1.8)


def with_clear_ground(targets: Tensor) -> Tensor:
    """Far from the labels of one level there is no text of the other, labelled or not.

    `targets` is (batch, level, map, row, column); see `level_targets`.
    """
    kernel, weight, distance, distance_weight = targets.unbind(2)
    cell, reach = 8, NEAR // MAP_STRIDE // 8
    busy = F.max_pool2d(((weight == 0) | (distance > 0)).float(), cell)
    near = upsample(F.max_pool2d(busy, 2 * reach + 1, 1, reach).amin(1, keepdim=True), cell)
    weight = torch.where(weight > 0, weight, 1 - near)
    return torch.stack([kernel, weight, distance, distance_weight], 2)


def blend(targets: Tensor, taught: Tensor, shares: Tensor) -> tuple[Tensor, Tensor]:
    """The targets with a teacher's five maps mixed in, and the text map's target.

    `shares` is, for each crop, the teacher's part where there is a label too.
    """
    share = shares[:, None, None, None]
    kernel, weight, distance, distance_weight = targets.unbind(2)
    known, in_text = weight > 0, (distance > 0).any(1)
    kernel = torch.where(known, kernel.lerp(taught[:, :4:2], share), taught[:, :4:2])
    borrowed = (OTHER_LEVEL * weight.amax(1, keepdim=True)).clamp(min=UNLABELLED)
    weight = torch.where(known, weight, borrowed)
    measured = distance_weight > 0
    distance = torch.where(measured, distance.lerp(taught[:, 1:4:2], share), taught[:, 1:4:2])
    distance_weight = torch.where(measured, distance_weight, weight * (kernel > 0.25))
    # The space between two labelled words may lie in a line that nobody labelled.
    told = in_text | known.all(1)
    text = torch.where(told, in_text.float().lerp(taught[:, 4], share[:, 0]), taught[:, 4])
    return torch.stack([kernel, weight, distance, distance_weight], 2), text


def with_closer_look(maps: Tensor, enlarged: Tensor) -> Tensor:
    """The mean of a joint head's maps and those of an enlarged view. It beats either."""
    closer = F.interpolate(enlarged, maps.shape[2:], mode="bilinear")
    closer[:, 1:4:2] -= math.log2(enlarged.shape[2] / maps.shape[2]) / DISTANCE_OCTAVES
    # A view's distance counts as far as it sees a kernel.
    first, second = maps[:, :4:2] + 0.01, closer[:, :4:2] + 0.01
    mean = (maps + closer) / 2
    mean[:, 1:4:2] = maps[:, 1:4:2].lerp(closer[:, 1:4:2], second / (first + second)).clamp(min=0)
    return mean


def shifted(maps: Tensor, offset: Tensor, reach: int) -> Tensor:
    """Moved down and right, with zeros let in. `offset` stays on the device, so nothing waits."""
    padded = F.pad(maps, (reach,) * 4)
    for axis, step in zip((2, 3), offset, strict=True):
        places = torch.arange(reach, reach + maps.shape[axis], device=maps.device) - step
        padded = padded.index_select(axis, places)
    return padded


def faded(views: Tensor) -> Tensor:
    """Some of the views with a flat ground lose most of their contrast. Padding stays."""
    inside = (views != 0).any(1, keepdim=True)
    area = inside.sum((2, 3), keepdim=True) + 1
    ground = views.sum((2, 3), keepdim=True) / area
    level = inside & (views == views.roll((3, 3), (2, 3))).all(1, keepdim=True)
    flat = level.sum((2, 3), keepdim=True) > FLAT_SHARE * area
    chosen = flat & (torch.rand_like(ground[:, :1]) < FADED_SHARE)
    contrast = torch.exp2(torch.empty_like(ground[:, :1]).uniform_(*FADED_OCTAVES))
    return torch.where(chosen & inside, ground + contrast * (views - ground), views)


def _by_level(expected: Tensor) -> Tensor:
    return F.pixel_shuffle(expected.float(), 2).unflatten(1, (2, 4))


class TeacherTask(WordsAndLinesTask):
    network: TeacherNetwork

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe)
        self.network, self._imagenet = TeacherNetwork(recipe.shape), recipe.imagenet

    def begin(self, data: Path) -> None:
        if self._imagenet:
            self.network.resnet.load_imagenet(data / self._imagenet)

    def prepare(self, batch: list[Tensor]) -> list[Tensor]:
        return [batch[0], with_clear_ground(_by_level(batch[1])).half()]

    def loss(self, batch: list[Tensor]) -> Tensor:
        targets = batch[1].float().flatten(3)
        own, corrected = (
            joint_loss(F.pixel_shuffle(logits.float(), 2).flatten(2), targets)
            for logits in self.network.logits(normalise(batch[0]))
        )
        return own + corrected


class StudentTask(WordsAndLinesTask):
    """Shows each crop twice, shifted, tinted and masked in two ways, and asks for one answer."""

    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe)
        self._teachers_file, self._zoom = Path(recipe.teacher or ""), recipe.teachers_zoom

    def begin(self, data: Path) -> None:
        recipe = describe(self._teachers_file)[0]
        kind = {"teacher": TeacherNetwork, "detector": DetectorNetwork}.get(recipe.network)
        if kind is None or recipe.shape.heads != "joint":
            raise ValueError(
                f"{self._teachers_file} holds no teacher, and no detector with a joint head"
            )
        self._teacher = kind(recipe.shape).eval()
        load_weights(self._teachers_file, self._teacher)

    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]:
        sample = super().sample(crop, phase, random)
        sample.insert(2, np.array(crop.teachers_share, np.float32))
        if phase.background is not None:
            other = synthesise_mask(true_mask(crop), OTHER_BACKGROUND, random)
            sample.append(other if random.random() < 0.4 else np.ones_like(other))
        return sample

    def prepare(self, batch: list[Tensor]) -> list[Tensor]:
        images, expected, shares, *masks = batch
        if self._teacher.joint.predict.weight.device != images.device:
            self._teacher.to(images.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        taught = self._maps_of_teacher(normalise(images))
        if self._zoom > 1:
            enlarged = F.interpolate(normalise(images), scale_factor=self._zoom, mode="bilinear")
            taught = with_closer_look(taught, self._maps_of_teacher(enlarged))
        targets, text = blend(with_clear_ground(_by_level(expected)), taught, shares)
        return [images, targets.half(), text.half(), *masks]

    def _maps_of_teacher(self, pixels: Tensor) -> Tensor:
        return F.pixel_shuffle(self._teacher.logits(pixels)[-1].float(), 2).sigmoid()

    def loss(self, batch: list[Tensor]) -> Tensor:
        images, targets, text, *masks = batch
        offsets = torch.randint(-MOST_SHIFT, MOST_SHIFT, (2, 2), device=images.device)
        pixels, reach = normalise(images), MAP_STRIDE * MOST_SHIFT
        views = torch.cat([shifted(pixels, MAP_STRIDE * offset, reach) for offset in offsets])
        views = faded(views)
        # Gains alone, so that padding stays zero.
        octaves = torch.randn(len(views), 4, 1, 1, device=images.device)
        views = views * torch.exp2(0.15 * octaves[:, :1] + 0.04 * octaves[:, 1:])
        blocks = torch.cat(masks) if masks else None
        views = views.contiguous(memory_format=torch.channels_last)
        maps = F.pixel_shuffle(self.network.logits(views, blocks)[-1].float(), 2)

        seen = (
            torch.ones_like(maps[:, :1])
            if blocks is None
            else upsample(blocks, BLOCK // MAP_STRIDE)
        )
        halves = zip(torch.cat([maps, seen], 1).chunk(2), offsets, strict=True)
        back = torch.cat([shifted(half, -offset, MOST_SHIFT) for half, offset in halves]).flatten(2)
        logits, seen = back[:, :-1], back[:, -1:].detach()
        both = torch.cat([targets.float().flatten(3)] * 2) * seen[:, None]
        texts = torch.cat([text.float().flatten(1)] * 2)
        shared = torch.minimum(*both[:, :, 1].chunk(2))
        first, second = logits.chunk(2)
        return joint_loss(logits, both, texts) + consistency_loss(first, second, shared)
