"""The verifier, which learns from close-ups of what the default detector finds in each crop."""

from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from gtd_sdk.detection.close_ups import HEIGHT, WIDTH, close_ups
from gtd_sdk.geometry.shapes import Shapes
from gtd_training.cropping import Crop, Cropper
from gtd_training.damage import damage
from gtd_training.masks import default_finder, predicted_mask
from gtd_training.networks import DetectorShape, backbone
from gtd_training.recipe import Phase, Recipe
from gtd_training.sources import Polygons
from gtd_training.targets import MAP_STRIDE, paint
from gtd_training.tasks import Task, normalise

LEARNT_SCORES = (0.35, 0.95)  # beyond those that it is asked about, since false finds are scarce
MOST_OF_A_KIND = 4  # from one crop, or pages would crowd out photos
# Finding a close-up costs ten times as much as learning from it, so each is shown many times.
DRAWN_FOR_A_CROP, KEPT_OF_A_KIND = 32, 40_000
TEXT_SHARE = 0.62  # of those drawn
JITTER = (2, 4)  # pixels each way, down and across
CANVAS = (HEIGHT + 2 * JITTER[0], WIDTH + 2 * JITTER[1], 3)
SMOOTHING = 0.02  # the public labels miss some text
MOST_SIZE_RATIO = 3  # between a shape and a label of the same text


class VerifierNetwork(nn.Module):
    """A logit for each 32 px block. Their mean over a close-up is the verdict."""

    def __init__(self, shape: DetectorShape) -> None:
        super().__init__()
        self.stages = backbone(shape)
        self.predict = nn.Conv2d(shape.widths[-1], 1, 1)

    def forward(self, features: Tensor) -> Tensor:
        for stage in self.stages:
            features = stage(features)
        return self.predict(features)


def lies_on_text(polygon: np.ndarray, labels: Polygons, owners: np.ndarray) -> bool | None:
    """None if the labels do not tell. `owners` is their painted map."""
    shape = Polygons(polygon[None], np.zeros(1, bool))
    under = owners[paint(shape, np.zeros(1, int), len(owners), MAP_STRIDE) == 0]
    labelled = under[under >= 0]
    if len(labelled) < 0.15 * len(under):
        return None if labels.partial else False
    legible = labelled[~labels.ignored[labelled]]
    if not len(legible):
        return None
    ratio = shape.sides[0][0] / np.median(labels.sides[0][legible])
    if ratio > MOST_SIZE_RATIO:  # a paragraph, taken for a word
        return False
    return True if ratio > 1 / MOST_SIZE_RATIO and len(legible) > 0.5 * len(under) else None


def _close_ups(crop: Crop, random: np.random.Generator) -> list[tuple[np.ndarray, bool]]:
    """Of the doubtful shapes in a crop, with room for jitter, and whether each is text."""
    finder, mask = default_finder(LEARNT_SCORES[0]), predicted_mask(crop)
    polygons = [
        shapes.polygon(index)
        for shapes in finder.decode(finder.detector.run(crop.image, mask, mask), mask)
        for index, score in enumerate(shapes.scores)
        if LEARNT_SCORES[0] <= score < LEARNT_SCORES[1]
    ]
    labels, side = crop.finest, len(crop.image) // MAP_STRIDE
    owners = paint(labels, np.argsort(~labels.ignored), side, MAP_STRIDE)
    found: list[tuple[np.ndarray, bool]] = []
    for index in random.permutation(len(polygons))[: 4 * MOST_OF_A_KIND]:
        is_text = lies_on_text(polygons[index], labels, owners)
        if is_text is not None and sum(kind == is_text for _, kind in found) < MOST_OF_A_KIND:
            (canvas,) = close_ups(crop.image, Shapes.from_polygons([polygons[index]]), CANVAS[:2])
            found.append((canvas, is_text))
    return found


def _cut(canvas: np.ndarray, top: int, left: int) -> np.ndarray:
    return canvas[top : top + HEIGHT, left : left + WIDTH]


class VerifierTask(Task):
    network: VerifierNetwork

    def __init__(self, recipe: Recipe) -> None:
        self.network = VerifierNetwork(recipe.shape)
        self._kept: tuple[list[np.ndarray], ...] = ([np.zeros(CANVAS, np.uint8)], [])  # by is_text

    def cropper(self, size: int, augment: bool) -> Cropper:
        return Cropper(size, on_text=0.4, augment=augment)

    def sample(self, crop: Crop, phase: Phase, random: np.random.Generator) -> list[np.ndarray]:
        for canvas, is_text in _close_ups(crop, random):
            self._kept[is_text].append(canvas)
            del self._kept[is_text][:-KEPT_OF_A_KIND]
        truths = random.random(DRAWN_FOR_A_CROP) < (TEXT_SHARE if self._kept[True] else 0)
        images = [self._drawn(is_text, random) for is_text in truths.tolist()]
        return [np.array(images), truths.astype(np.float32)]

    def loss(self, batch: list[Tensor]) -> Tensor:
        images, truths = (tensor.flatten(0, 1) for tensor in batch)
        smoothed = SMOOTHING + (1 - 2 * SMOOTHING) * truths
        return F.binary_cross_entropy_with_logits(self._logits(images), smoothed)

    def validate(self, crops: Sequence[Crop]) -> dict[str, float]:
        """The share of doubtful shapes that it judges rightly."""
        random = np.random.default_rng(0)
        found = [pair for crop in crops for pair in _close_ups(crop, random)]
        if not found:
            return {}
        images = torch.from_numpy(np.array([_cut(canvas, *JITTER) for canvas, _ in found]))
        verdicts = self._logits(images.to(self.network.predict.weight.device)).cpu().numpy() > 0
        return {"accuracy": float(np.mean(verdicts == [is_text for _, is_text in found]))}

    def _drawn(self, is_text: bool, random: np.random.Generator) -> np.ndarray:
        canvas = self._kept[is_text][random.integers(len(self._kept[is_text]))]
        image = _cut(canvas, *(int(random.integers(2 * reach + 1)) for reach in JITTER))
        if not is_text and random.random() < 0.4:  # clutter is clutter in a mirror too
            image = cv2.flip(image, int(random.choice((1, 1, 0))))
        return damage(image, random, 0.5) if random.random() < 0.6 else image

    def _logits(self, images: Tensor) -> Tensor:
        return self.network(normalise(images)).float().mean((1, 2, 3))
