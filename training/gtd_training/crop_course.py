"""Training on square crops of labelled pictures, as all networks but the reader do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset

from gtd_training.cropping import Crop
from gtd_training.layers import keep_statistics
from gtd_training.recipe import Phase, Recipe
from gtd_training.sources import Example, Picture, PicturePool, read_source
from gtd_training.tasks import VALIDATION_SIZE, Task, normalise


class Samples(IterableDataset):
    """An endless mix of crops from the recipe's sources."""

    def __init__(self, recipe: Recipe, phase: Phase, task: Task, pools: list[PicturePool]) -> None:
        self.recipe, self.phase, self.task, self.pools = recipe, phase, task, pools

    def __iter__(self) -> Iterator[list[np.ndarray]]:
        random = np.random.default_rng(torch.initial_seed())  # differs between loader workers
        cropper = self.task.cropper(self.phase.crop, augment=True)
        shares = np.array([source.share for source in self.recipe.sources])
        while True:
            index = random.choice(len(shares), p=shares / shares.sum())
            source = self.recipe.sources[index]
            crop = cropper(self.pools[index].draw(random), source.tilt, random)
            crop = replace(crop, teachers_share=source.teachers_share)
            yield self.task.sample(crop, self.phase, random)


class CropCourse:
    def __init__(self, recipe: Recipe, task: Task, data: Path) -> None:
        self.recipe, self.task, self.network, self.loss = recipe, task, task.network, task.loss
        self.prepare = task.prepare
        task.begin(data)
        if recipe.keep_statistics:
            keep_statistics(self.network)
        self.pools, self._held_out = [], {}
        for source in recipe.sources:
            training, validation = read_source(source, data)
            self.pools.append(PicturePool(training))
            self._held_out[source.folder] = validation

    def batches(self, phase: Phase, workers: int) -> Iterator[list[Tensor]]:
        samples = Samples(self.recipe, phase, self.task, self.pools)
        return iter(DataLoader(samples, phase.batch, num_workers=workers))

    def inputs(self, batch: list[Tensor]) -> Tensor:
        return normalise(batch[0].flatten(0, -4))  # a verifier's come in sets

    def compile(self) -> None:
        self.loss = torch.compile(self.loss, dynamic=False)

    def validate(self) -> dict[str, float]:
        return {
            f"{folder} {name}": value
            for folder, crops in self._validation.items()
            for name, value in self.task.validate(crops).items()
        }

    @cached_property
    def _validation(self) -> dict[str, list[Crop]]:
        sources = self._held_out.items() if self.recipe.validation_crops else ()
        return {folder: self._validation_crops(examples) for folder, examples in sources}

    def _validation_crops(self, examples: list[Example]) -> list[Crop]:
        random = np.random.default_rng(0)
        cropper = self.task.cropper(VALIDATION_SIZE, augment=False)
        examples = examples[: self.recipe.validation_crops]
        each = range(self.recipe.validation_crops // len(examples))
        return [cropper(picture, 0, random) for picture in map(Picture, examples) for _ in each]
