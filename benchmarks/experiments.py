"""The experiments of the two papers, on the validation images. See docs/experiments.md."""

import argparse
from collections.abc import Callable
from itertools import product
from pathlib import Path

import numpy as np
import torch
from msgspec.structs import replace

from gtd_sdk import Detector
from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.cli.console import print_table
from gtd_sdk.detection.guidance import PATCH, PATCH_PIXELS, Guidance
from gtd_sdk.detection.pyramid import Pyramid
from gtd_sdk.evaluation.scoring import Tally, score
from gtd_sdk.geometry.blocks import BLOCK, grid_shape
from gtd_sdk.images import load_image
from gtd_sdk.network import ThreadPool
from gtd_training.loop import CHECKPOINT
from gtd_training.networks import DetectorShape
from gtd_training.recipe import Phase, read_recipe
from gtd_training.sources import Polygons
from gtd_training.targets import guidance_targets
from guidance_recall import measure_guidance
from plots import plot_lines
from timing import Timed
from trials import RECIPES, Lab

Table = list[list[str]]
PHOTOS = ("icdar2015-train", "totaltext-train")
MUTUAL = DetectorShape(heads="mutual")  # the paper's
GUIDANCE_RUN = (Phase(800, 192, 32, (6e-3, 0)),)
HEADS_RUN = (Phase(700, 192, 20, (4e-3, 0)),)
DENSE_RUN = (Phase(1500, 192, 20, (4e-3, 1e-3)),)
RETRAINING = Phase(300, 256, 12, (1e-3, 0))


def _block_scores(lab: Lab, bundle: Path) -> tuple[np.ndarray, np.ndarray]:
    """The score of each block that counts, on the finest level, and whether it touches text."""
    loaded, pool = read_bundle(bundle), ThreadPool(lab.threads)
    network = Guidance(loaded.ir("guidance"), loaded.manifest.guidance, pool, None).tiled
    scores, truths = [], []
    for item in lab.validation(*PHOTOS):
        level = Pyramid().levels(load_image(item.path), None)[0]
        patches = np.ones(grid_shape(level.guides[0].image, PATCH_PIXELS), bool)
        found = network.run(level.guides[0].image, patches, patches)[:, 0]
        found = np.block([list(row) for row in found.reshape(*patches.shape, PATCH, PATCH)])
        rows, columns = grid = grid_shape(level.image)
        labels = Polygons.from_regions(item.regions)
        text, counts = guidance_targets(labels, max(grid) * BLOCK, 1)[0, :, :rows, :columns] > 0
        scores.append(found[:rows, :columns][counts])
        truths.append(text[counts])
    return np.concatenate(scores), np.concatenate(truths)


def context(lab: Lab) -> Table:
    recalls = (0.7, 0.8, 0.85, 0.9, 0.95, 0.97)
    curves = {}
    runs = (("with context", True, 0), ("with context, seed 1", True, 1), ("without", False, 0))
    for name, on, seed in runs:
        bundle = lab.train(
            f"context-{on}-{seed}", "guidance", context=on, seed=seed, phases=GUIDANCE_RUN
        )
        scores, text = _block_scores(lab, bundle)
        cuts = np.quantile(scores[text], 1 - np.array(recalls))
        precisions = [text[scores >= cut].mean() for cut in cuts]
        curves[name] = [(100 * r, 100 * p) for r, p in zip(recalls, precisions, strict=True)]
    plot_lines(lab.out / "context.png", "recall of text blocks, %", "precision, %", curves)
    rows = [[name, *(f"{p:.1f}" for _, p in curve)] for name, curve in curves.items()]
    return [["precision at a recall of", *(f"{recall:.0%}" for recall in recalls)], *rows]


def tau(lab: Lab) -> Table:
    labelled = list(lab.validation(PHOTOS[0]))
    images = [load_image(item.path) for item in labelled]

    def f_and_time(detector: Detector) -> tuple[float, float]:
        detector.detect(images[0])
        detect, tally = Timed(detector.detect), Tally()
        for item, result in zip(labelled, list(map(detect, images)), strict=True):
            tally += score("iou", item.regions, [word.polygon for word in result.words])
        return 100 * tally.f, detect.mean

    cuts = (0.05, 0.1, 0.2, 0.3, 0.4)
    found = [f_and_time(Detector(threads=lab.threads, guidance_threshold=t)) for t in (0, *cuts)]
    dense_f, dense_time = f_and_time(Detector(threads=lab.threads, guided=False))
    rows = [["tau", "coverage", "text blocks kept", "F", "against OpenVINO", "against a full mask"]]
    for cut, (f, time) in zip(cuts, found[1:], strict=True):
        coverage, kept, _ = measure_guidance(DEFAULT_BUNDLE, cut, labelled)
        ratios = (f"{dense_time / time:.1f}x", f"{found[0][1] / time:.1f}x")
        rows.append([str(cut), f"{coverage:.1%}", f"{kept:.1%}", f"{f:.1f}", *ratios])
    return [*rows, ["unguided", "100%", "100%", f"{dense_f:.1f}", "1x", ""]]


def _retrained(lab: Lab, mask: str, background: float | None, seed: int = 0) -> Path:
    """One dense run, continued for the same short time in each way."""
    start = lab.train("dense", "detector", phases=DENSE_RUN, shape=MUTUAL).with_name(CHECKPOINT)
    phase = replace(RETRAINING, background=background, mask=mask)
    name = f"retrained-{mask}-{background}-{seed}"
    return lab.train(
        name, "detector", phases=(phase,), shape=MUTUAL, start_from=str(start), seed=seed
    )


def masks(lab: Lab) -> Table:
    runs = {
        "unguided": (_retrained(lab, "true", None), False),
        "masked, not retrained under masks": (_retrained(lab, "true", None), True),
        "the predicted mask": (_retrained(lab, "predicted", 0), True),
        "the predicted mask and synthesis": (_retrained(lab, "predicted", 0.4), True),
        "the true mask and synthesis": (_retrained(lab, "true", 0.4), True),
        "the same, seed 1": (_retrained(lab, "true", 0.4, seed=1), True),
    }
    scores = {name: lab.best_f(run, "word", PHOTOS, masked) for name, (run, masked) in runs.items()}
    return [["", "word F"], *([name, f"{f:.1f}"] for name, f in scores.items())]


def synthesis(lab: Lab) -> Table:
    chances = (0, 0.4, 0.8, 1)
    curves: dict[str, list[tuple[float, float]]] = {"Guided": [], "Guided+": []}
    for chance, (name, curve) in product(chances, curves.items()):
        bundle = _retrained(lab, "true", None if chance == 1 else chance)  # p = 1 masks nothing
        if name == "Guided+" and chance:
            bundle = lab.with_background(bundle, chance)
        curve.append((chance, lab.best_f(bundle, "word", PHOTOS, masked=True)))
    plot_lines(lab.out / "synthesis.png", "p", "word F", curves)
    rows = [[name, *(f"{f:.1f}" for _, f in curve)] for name, curve in curves.items()]
    return [["word F at p", *map(str, chances)], *rows]


def heads(lab: Lab) -> Table:
    sources = read_recipe(RECIPES / "detector.toml").sources
    words = tuple(replace(source, lines=None) for source in sources if source.words)
    lines = tuple(replace(source, words=None) for source in sources if source.lines)

    def train(name: str, shape: DetectorShape, **changes: object) -> Path:
        return lab.train(f"heads-{name}", "detector", phases=HEADS_RUN, shape=shape, **changes)

    one = DetectorShape(heads="one")
    runs = {
        "separate models": [train("words", one, sources=words), train("lines", one, sources=lines)],
        "one head on both kinds of label": [train("one", one)],
        "two heads": [train("two", DetectorShape(heads="two"))],
        "two heads with mutual guidance": [train("mutual", MUTUAL)],
        "the same, seed 1": [train("mutual-1", MUTUAL, seed=1)],
    }
    rows = [["", "word F, photos", "line F, TD500", "line F, SROIE"]]
    for name, bundles in runs.items():
        scores = [lab.best_f(bundles[0], "word", PHOTOS, masked=False)]
        scores += [
            lab.best_f(bundles[-1], "line", [s], False) for s in ("td500-train", "sroie-train")
        ]
        rows.append([name, *(f"{f:.1f}" for f in scores)])
    return rows


EXPERIMENTS: dict[str, Callable[[Lab], Table]] = {
    experiment.__name__: experiment for experiment in (context, tau, masks, synthesis, heads)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiments", choices=EXPERIMENTS, nargs="+")
    parser.add_argument("--data", type=Path, default=Path("data"))
    parser.add_argument("--out", type=Path, default=Path("runs/experiments"))
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    for name in options.experiments:
        print_table(EXPERIMENTS[name](Lab(options.data, options.out, options.threads)))


if __name__ == "__main__":
    main()
