"""The training loop: shows progress, validates, and resumes from its checkpoint."""

import json
import math
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from time import monotonic

import cv2
import torch
from msgspec.structs import replace
from tqdm import tqdm

from gtd_training.calibration import measure_ceilings
from gtd_training.checkpoints import resume, save_checkpoint, start_from
from gtd_training.families import Course, make_course
from gtd_training.feed import Batch, fed
from gtd_training.optimizer import Optimizer
from gtd_training.recipe import WARM_UP_STEPS, Phase, Recipe

CHECKPOINT, WEIGHTS = "checkpoint.safetensors", "weights.safetensors"
SECONDS_BETWEEN_SAVES = 30
CALIBRATION_BATCHES = 16


def ceilings_on(course: Course, batches: Iterator[Batch]) -> dict[str, float]:
    inputs = map(course.inputs, islice(batches, CALIBRATION_BATCHES))
    return measure_ceilings(course.network, inputs)


class Run:
    """With a `deadline`, on the monotonic clock, the recipe's steps are only proportions: `step`
    then follows the clock through them, however many steps are taken."""

    def __init__(
        self, recipe: Recipe, data: Path, out: Path, workers: int = 0, deadline: float | None = None
    ) -> None:
        self.recipe, self.out, self.workers, self.deadline = recipe, out, workers, deadline
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        torch.manual_seed(recipe.seed)
        cv2.setNumThreads(1)  # crops are small, and a started pool would hang forked workers
        self.course = make_course(recipe, data, out)
        self.network = self.course.network
        self.network.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.optimizer = Optimizer(self.network, recipe.weight_decay)
        self.step = self.taken = 0
        self._losses: deque[torch.Tensor] = deque(maxlen=200)  # on the device: reading one waits
        self._saved = monotonic()
        if (out / CHECKPOINT).exists():
            self.step = resume(out / CHECKPOINT, self.network, self.optimizer)
        elif recipe.start_from:
            start_from(Path(recipe.start_from), self.network)

    def train(self) -> None:
        self.out.mkdir(parents=True, exist_ok=True)
        phases, ceilings, end = [], None, 0
        with tqdm(total=self.recipe.steps, initial=self.step, smoothing=0.02, mininterval=2) as bar:
            for phase in self.recipe.phases:
                end += phase.steps
                left, before = max(end - self.step, 0), self.taken
                if left:
                    ceilings = self._train_phase(phase, end, bar)
                    self._save(ceilings)
                phases.append(replace(phase, steps=phase.steps - left + self.taken - before))
                if left and end < self.recipe.steps:
                    self._report(bar)
            if ceilings is not None:
                ran = replace(self.recipe, phases=tuple(phases))
                save_checkpoint(self.out / WEIGHTS, self.network, None, ran, ran.steps, ceilings)
                self._report(bar)

    def _train_phase(self, phase: Phase, end: int, bar: tqdm) -> dict[str, float]:
        """Gives the ceilings at its end."""
        torch.manual_seed(self.recipe.seed * 10**9 + self.step)  # a resumed run sees new crops
        made = self.course.batches(phase, self.workers)
        with closing(fed(made, self._prepare, self.device)) as batches:
            self._learn(next(batches))  # it starts the workers and compiles, so it is not timed
            first, began = self.step + 1, monotonic()
            self.step = first
            while self.step < end:
                self._learn(next(batches))
                before, self.step = self.step, min(self._next_step(first, began), end)
                bar.update(self.step - bar.n)
                if self.step < end and monotonic() > self._saved + SECONDS_BETWEEN_SAVES:
                    bar.set_postfix(loss=f"{self._loss():.3f}", taken=self.taken, refresh=False)
                    self._save({})
                every = self.recipe.validate_every
                if self.step < end and self.step // every > before // every:
                    self._report(bar)
            return ceilings_on(self.course, batches)

    def _next_step(self, first: int, began: float) -> int:
        if self.deadline is None:
            return self.step + 1
        share = (monotonic() - began) / max(self.deadline - began, 1e-9)
        return first + int(share * (self.recipe.steps - first))

    def _learn(self, batch: Batch) -> None:
        with self._precision():
            loss = self.course.loss(batch)
        loss.backward()
        self.taken += 1
        # The clock may run through the recipe's warm-up in a few steps.
        ease = 1 if self.deadline is None else min(self.taken / WARM_UP_STEPS, 1)
        self.optimizer.step(ease * self.recipe.learning_rate(self.step))
        self._losses.append(loss.detach())

    def _prepare(self, batch: Batch) -> Batch:
        with torch.no_grad(), self._precision():
            return self.course.prepare(batch)

    def _loss(self) -> float:
        return float(torch.stack(list(self._losses)).float().nanmean())

    def _save(self, ceilings: dict[str, float]) -> None:
        if math.isnan(self._loss()):
            raise FloatingPointError("training has diverged: no recent loss is a number")
        state = (self.network, self.optimizer, self.recipe, self.step, ceilings)
        save_checkpoint(self.out / CHECKPOINT, *state)
        self._saved = monotonic()

    def _report(self, bar: tqdm) -> None:
        report = json.dumps({"step": self.step, "loss": self._loss()} | self.validate())
        bar.write(report)
        with (self.out / "validation.jsonl").open("a", encoding="utf-8") as log:
            print(report, file=log)

    def validate(self) -> dict[str, float]:
        if not self.recipe.validation_crops:
            return {}
        self.network.eval()
        with torch.no_grad(), self._precision():
            figures = self.course.validate()
        self.network.train()
        return {name: round(100 * float(value), 1) for name, value in figures.items()}

    def _precision(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.recipe.bfloat16)
