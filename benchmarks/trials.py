"""Short training runs, made into bundles and scored on the validation images."""

import json
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from msgspec.structs import replace

from gtd_sdk import Detector
from gtd_sdk.bundle import MANIFEST
from gtd_sdk.evaluation.labels import LabelledImage, read_labels
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_training.export import export
from gtd_training.loop import CHECKPOINT, Run
from gtd_training.recipe import Recipe, read_recipe
from gtd_training.sources import VALIDATION_STRIDE

RECIPES = Path(__file__).parent.parent / "training" / "recipes"
# A short run is less sure of itself than a long one, so each is scored at its best threshold.
THRESHOLDS = np.arange(0.55, 0.96, 0.05)


@dataclass(frozen=True)
class Lab:
    """What has been trained or scored in `out` is not done again."""

    data: Path
    out: Path
    threads: int

    def train(self, name: str, network: str, **changes: Any) -> Path:
        """The bundle of the shipped recipe for `network`, with these of its fields replaced."""
        recipe: Recipe = replace(read_recipe(RECIPES / f"{network}.toml"), **changes)
        bundle, checkpoint = self.out / name / "bundle", self.out / name / CHECKPOINT
        if not bundle.exists():
            Run(replace(recipe, validation_crops=1), self.data, self.out / name).train()
            export(bundle, *((checkpoint, None) if network == "guidance" else (None, checkpoint)))
        return bundle

    def with_background(self, bundle: Path, background: float) -> Path:
        """The same weights as a Guided+ bundle."""
        plus = shutil.copytree(bundle, bundle.with_name("plus"), dirs_exist_ok=True)
        manifest = json.loads((plus / MANIFEST).read_bytes())
        manifest["detector"] |= {"background": background, "int8": False}
        (plus / MANIFEST).write_text(json.dumps(manifest), "utf-8")
        return plus

    def validation(self, *folders: str) -> Iterator[LabelledImage]:
        for folder in folders:
            yield from read_labels(self.data / folder / "labels.txt")[::VALIDATION_STRIDE]

    def best_f(self, bundle: Path, level: str, folders: Sequence[str], masked: bool) -> float:
        """IoU F in percent, over the folders' validation images together."""

        def measure() -> float:
            everywhere = None if masked else 0
            detector = Detector(
                bundle, threads=self.threads, threshold=THRESHOLDS[0], guidance_threshold=everywhere
            )
            tallies = [Tally()] * len(THRESHOLDS)
            for image in self.validation(*folders):
                result = detector.detect(image.path)
                found = result.words if level == "word" else result.lines
                for index, least in enumerate(THRESHOLDS):
                    polygons = [text.polygon for text in found if text.score >= least]
                    tallies[index] += score("iou", image.regions, polygons)
            return 100 * max(tally.f for tally in tallies)

        name = "-".join([bundle.name, level, *folders, "masked" if masked else "dense"])
        return _remembered(bundle.with_name(f"{name}.txt"), measure)


def _remembered(path: Path, measure: Callable[[], float]) -> float:
    if not path.exists():
        path.write_text(str(measure()), "utf-8")
    return float(path.read_text("utf-8"))
