"""The training loop: shows progress, validates, and resumes from its checkpoint."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from tqdm import tqdm

from gtd_training.calibration import measure_ceilings
from gtd_training.checkpoints import resume, save_checkpoint, start_from
from gtd_training.families import Course, make_course
from gtd_training.optimizer import Optimizer
from gtd_training.recipe import Phase, Recipe

CHECKPOINT = "checkpoint.safetensors"
SAVE_EVERY = 200
CALIBRATION_BATCHES = 16


def ceilings_on(course: Course, batches: Iterator[list[torch.Tensor]]) -> dict[str, float]:
    inputs = map(course.inputs, islice(batches, CALIBRATION_BATCHES))
    return measure_ceilings(course.network, inputs)


class Run:
    def __init__(self, recipe: Recipe, data: Path, out: Path, workers: int = 0) -> None:
        self.recipe, self.out, self.workers = recipe, out, workers
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(recipe.seed)
        cv2.setNumThreads(1)  # crops are small, and a started pool would hang forked workers
        self.course = make_course(recipe, data, out)
        self.network = self.course.network
        self.network.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimizer = Optimizer(self.network, recipe.weight_decay)
        self.step = 0
        if (out / CHECKPOINT).exists():
            self.step = resume(out / CHECKPOINT, self.network, self.optimizer)
        elif recipe.start_from:
            start_from(Path(recipe.start_from), self.network)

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
        batches = (
            [tensor.to(self.device) for tensor in batch]
            for batch in self.course.batches(phase, self.workers)
        )
        recent: list[float] = []
        for batch in islice(batches, start + phase.steps - self.step):
            with self._precision():
                loss = self.course.loss(batch)
            loss.backward()
            self.optimizer.step(self.recipe.learning_rate(self.step))
            self.step += 1

            recent = [*recent[-SAVE_EVERY:], loss.item()]
            bar.set_postfix(loss=f"{np.mean(recent):.3f}", refresh=False)
            bar.update()
            finished = self.step == start + phase.steps
            if finished or self.step % SAVE_EVERY == 0:
                ceilings = ceilings_on(self.course, batches) if finished else {}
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
            figures = self.course.validate()
        self.network.train()
        return {name: round(100 * float(value), 1) for name, value in figures.items()}

    def _precision(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.recipe.bfloat16)
