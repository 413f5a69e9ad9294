"""Collects the times of one contender."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

import numpy as np

Output = TypeVar("Output")


class Timed(Generic[Output]):
    def __init__(self, run: Callable[[np.ndarray], Output]) -> None:
        self.run = run
        self.milliseconds: list[float] = []

    def __call__(self, image: np.ndarray) -> Output:
        start = time.perf_counter()
        output = self.run(image)
        self.milliseconds.append(1000 * (time.perf_counter() - start))
        return output

    @property
    def mean(self) -> float:
        return float(np.mean(self.milliseconds))

    def summary(self) -> list[str]:
        """The mean, the median and the 95th percentile."""
        figures = (self.mean, *np.percentile(self.milliseconds, (50, 95)))
        return [f"{figure:.2f}" for figure in figures]
