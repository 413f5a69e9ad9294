"""The training loop: shows progress, validates, and resumes from its checkpoint."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, IterableDataset
from tqdm import tqdm

from gtd_training.calibration import measure_ceilings
from gtd_training.checkpoints import resume, save_checkpoint, start_from
from gtd_training.cropping import Crop
from gtd_training.families import make_task
from gtd_training.optimizer import Optimizer
from gtd_training.recipe import Phase, Recipe
from gtd_training.sources import Example, Picture, PicturePool, read_source
from gtd_training.tasks import VALIDATION_SIZE, Task, normalise

CHECKPOINT = "checkpoint.safetensors"
SAVE_EVERY = 200
CALIBRATION_BATCHES = 16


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
            picture = self.pools[index].draw(random)
            crop = cropper(picture, self.recipe.sources[index].tilt, random)
            yield self.task.sample(crop, self.phase, random)


def ceilings_on(network: nn.Module, batches: Iterator[list[torch.Tensor]]) -> dict[str, float]:
    device, chosen = next(network.parameters()).device, islice(batches, CALIBRATION_BATCHES)
    images = (batch[0].flatten(0, -4).to(device) for batch in chosen)  # a verifier's come in sets
    return measure_ceilings(network, map(normalise, images))


class Run:
    def __init__(self, recipe: Recipe, data: Path, out: Path, workers: int = 0) -> None:
        self.recipe, self.out, self.workers = recipe, out, workers
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(recipe.seed)
        cv2.setNumThreads(1)  # crops are small, and a started pool would hang forked workers
        self.task = make_task(recipe)
        self.network = self.task.network
        self.network.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimizer = Optimizer(self.network, recipe.weight_decay)
        self.step = 0
        if (out / CHECKPOINT).exists():
            self.step = resume(out / CHECKPOINT, self.network, self.optimizer)
        elif recipe.start_from:
            start_from(Path(recipe.start_from), self.network)

        self.pools, self.validation = [], {}
        for source in recipe.sources:
            training, validation = read_source(source, data)
            self.pools.append(PicturePool(training))
            self.validation[source.folder] = self._validation_crops(validation)

    def train(self) -> None:
        self.out.mkdir(parents=True, exist_ok=True)
        with tqdm(total=self.recipe.steps, initial=self.step, smoothing=0.02, mininterval=2) as bar:
            start = 0
            for phase in self.recipe.phases:
                if self.step < start + phase.steps:
                    self._train_phase(phase, start, bar)
                start += phase.steps

    def _train_phase(self, phase: Phase, start: int, bar: tqdm) -> None:
        torch.manual_seed(self.recipe.seed * 10**9 + self.step)  # a resumed run sees new crops
        samples = Samples(self.recipe, phase, self.task, self.pools)
        batches = iter(DataLoader(samples, phase.batch, num_workers=self.workers))
        recent: list[float] = []
        for batch in islice(batches, start + phase.steps - self.step):
            with self._precision():
                loss = self.task.loss([tensor.to(self.device) for tensor in batch])
            loss.backward()
            self.optimizer.step(self.recipe.learning_rate(self.step))
            self.step += 1

            recent = [*recent[-SAVE_EVERY:], loss.item()]
            bar.set_postfix(loss=f"{np.mean(recent):.3f}", refresh=False)
            bar.update()
            finished = self.step == start + phase.steps
            if finished or self.step % SAVE_EVERY == 0:
                ceilings = ceilings_on(self.network, batches) if finished else {}
                state = (self.network, self.optimizer, self.recipe, self.step, ceilings)
                save_checkpoint(self.out / CHECKPOINT, *state)
            if finished or self.step % self.recipe.validate_every == 0:
                report = json.dumps({"step": self.step, "loss": np.mean(recent)} | self.validate())
                bar.write(report)
                with (self.out / "validation.jsonl").open("a", encoding="utf-8") as log:
                    print(report, file=log)

    def validate(self) -> dict[str, float]:
        self.network.eval()
        with torch.no_grad(), self._precision():
            figures = {
                f"{folder} {name}": round(100 * float(value), 1)
                for folder, crops in self.validation.items()
                for name, value in self.task.validate(crops).items()
            }
        self.network.train()
        return figures

    def _validation_crops(self, examples: list[Example]) -> list[Crop]:
        random = np.random.default_rng(0)
        cropper = self.task.cropper(VALIDATION_SIZE, augment=False)
        examples = examples[: self.recipe.validation_crops]
        each = range(self.recipe.validation_crops // len(examples))
        return [cropper(picture, 0, random) for picture in map(Picture, examples) for _ in each]

    def _precision(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.recipe.bfloat16)
