"""Chooses a bundle's reading settings, and fits its confidence, on what training kept out:
every tenth image of the label files, and pages that are rendered in held-out faces."""

import argparse
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace

from gtd_converters.bundle_writer import manifest_file
from gtd_sdk import Detector, GtdError
from gtd_sdk.bundle import FORMAT_VERSION, MANIFEST, Bundle, read_bundle
from gtd_sdk.bundle.model import load_model
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.evaluation.labels import Region, read_labels, read_transcriptions
from gtd_sdk.evaluation.reading import PageReport
from gtd_sdk.evaluation.scoring import lies_on
from gtd_sdk.formats.labels import rectangle
from gtd_sdk.formats.text import gist
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.images import load_image
from gtd_sdk.options import Options
from gtd_sdk.reading.reader import ReaderSettings, calibrated
from gtd_sdk.reading.second_looks import Round, SecondLooks, View
from gtd_sdk.reading.words import transcribe
from gtd_training.reader.pages import page
from gtd_training.sources import VALIDATION_STRIDE

SCRIPTS = "latin", "codes", "cyrillic", "ja", "ko"
PRICE = 1.0  # the points of words read that twice the reader's time must gain
WRONG_LABELS = 0.02  # of real sets; without this share, they would make every word seem doubtful
_VIEWS = View(1.35), View(1.1, -0.07), View(0.9, 0.08, 0.8), View(1.2, 0.14)
# Each is tried with the best of the others so far, which start as their first value.
CHOICES: dict[str, Sequence[Any]] = {
    "first": [View(1.15, 0, 0.8), View(1, 0, 0.8), View(1.3, 0, 0.8), View(1.15)],
    "later": [_VIEWS, _VIEWS[:3], _VIEWS[::2], ()],
    "first_weight": [0.35, 0.15, 1],
    "sure": [0.85, 0.7, 0.95],
    "settled": [0.8, 0.6, 0.9],
    "hopeless": [0.05, 0, 0.15],
    "context": [(0.3, 0.1), (0.2, 0.1), (0.4, 0.1)],
    "space_bonus": [1.5, 0, 1, 2],
    "allowance": [280, 150, 500],
    "share": [0.2, 0.1, 0.4],
}


@dataclass(frozen=True)
class Sample:
    image: np.ndarray
    lines: Shapes
    labels: list[Region]


class Word(NamedTuple):
    chances: np.ndarray  # of its characters, and of the spaces around it
    right: bool


class Outcome(NamedTuple):
    read: float  # in percent: exact words where they are rendered, and else "words read"
    precision: float
    seconds: float
    words: list[Word]


def labelled(labels: Path, detector: Detector) -> Iterator[Sample]:
    transcriptions = read_transcriptions(labels) or []
    for path, text in transcriptions[::VALIDATION_STRIDE]:
        image = load_image(path)
        whole = rectangle(0, 0, image.shape[1], len(image))
        yield Sample(image, Shapes.from_polygons([whole]), [Region(whole, text=text)])
    for row in [] if transcriptions else read_labels(labels)[::VALIDATION_STRIDE]:
        yield _detected(load_image(row.path), row.regions, detector)


def rendered(script: str, detector: Detector) -> Iterator[Sample]:
    rng = Random(f"tuning {script}")
    while True:
        image, texts = page(rng, script, vertical=False)
        labels = [Region(rectangle(0, 0, *image.size), text=text) for text in texts]
        yield _detected(load_image(image), labels, detector)


def _detected(image: np.ndarray, labels: list[Region], detector: Detector) -> Sample:
    lines = [line.polygon for line in detector.detect(image).lines]
    return Sample(image, Shapes.from_polygons(lines), labels)


def _enough(samples: Iterator[Sample], characters: int) -> Iterator[Sample]:
    for sample in samples:
        yield sample
        characters -= sum(len(label.text) for label in sample.labels if not label.ignored)
        if characters <= 0:
            return


def judge(bundle: Bundle, settings: ReaderSettings, sets: dict[str, list[Sample]]) -> list[Outcome]:
    bundle = Bundle(replace(bundle.manifest, reader=settings), bundle.folder)
    model, outcomes = load_model(bundle, Options(True, 1, None, None, None, None)), []
    for name, samples in sets.items():
        report, words, seconds, exact = PageReport(), [], 0.0, name in SCRIPTS
        for sample in samples:
            lines, start = sample.lines, time.process_time()
            look = model.look(sample.image, True, lines)
            seconds += time.process_time() - start
            read = transcribe(TextShapes(lines, lines, np.arange(len(lines), dtype=np.int32)), look)
            assert read.spelling is not None
            text, ranges = read.spelling.text, read.spelling.ranges.tolist()
            regions = [
                Region(read.shapes.words.polygon(index), text=text[first:end])
                for index, (first, end) in enumerate(ranges)
            ]
            report.add(sample.labels, regions)
            chances = read.spelling.letters.chances
            for index, right in _verdicts(regions, sample.labels, exact):
                first, end = ranges[index]
                first, end = (
                    first - (text[first - 1 : first] == " "),
                    end + (text[end : end + 1] == " "),
                )
                words.append(Word(chances[first:end], right))
        shares = report.shares["exact_words" if exact else "words_read"], report.shares["precision"]
        outcomes.append(Outcome(100 * shares[0].value, 100 * shares[1].value, seconds, words))
    return outcomes


def _verdicts(read: list[Region], labels: list[Region], exact: bool) -> Iterator[tuple[int, bool]]:
    """Real labels are loose about case, signs and spaces, and leave some text out."""
    known = [label for label in labels if not label.ignored]
    truth = " ".join(label.text for label in known)
    pieces = {*map(gist, truth.split()), *map(gist, re.split(r"\W+", truth))}
    judged = lies_on([word.polygon for word in read], [label.polygon for label in known])
    for index in np.flatnonzero(judged).tolist():
        text = read[index].text
        if exact and text:
            yield index, text in truth.split()
        elif gist(text):
            yield (
                index,
                {*map(gist, re.split(r"\W+", text))} <= pieces | {""} or gist(text) in pieces,
            )


def settings_of(base: ReaderSettings, choice: dict[str, Any]) -> ReaderSettings:
    rounds = [Round(choice["sure"], (choice["first"],))]
    rounds += (
        [Round(choice["settled"], choice["later"], choice["hopeless"])] if choice["later"] else []
    )
    looks = SecondLooks(tuple(rounds), choice["first_weight"], choice["allowance"], choice["share"])
    return replace(
        base,
        context=choice["context"],
        space_bonus=choice["space_bonus"],
        second_looks=looks,
        calibration=(1, 0),
    )


def choose(bundle: Bundle, base: ReaderSettings, sets: dict[str, list[Sample]]) -> ReaderSettings:
    choice = {name: values[0] for name, values in CHOICES.items()}
    trials = [{}, *({name: value} for name, values in CHOICES.items() for value in values[1:])]
    rows, best = [["setting", *sets, "mean", "seconds"]], -np.inf
    for trial in progress(trials, "trial"):
        outcomes = judge(bundle, settings_of(base, choice | trial), sets)
        read, seconds = [each.read for each in outcomes], sum(each.seconds for each in outcomes)
        merit = np.mean(read) - PRICE * np.log2(seconds)
        name = "".join(f"{key} {CHOICES[key].index(value)}" for key, value in trial.items())
        figures = (f"{figure:.2f}" for figure in (*read, np.mean(read), seconds))
        rows.append([f"{name or 'first values'}{' *' * bool(merit > best)}", *figures])
        if merit > best:
            best, choice = merit, choice | trial
    print_table(rows)
    return settings_of(base, choice)


def fit_calibration(words: Sequence[Word], noise: np.ndarray) -> tuple[float, float]:
    """The likeliest slope and shift. `noise` is each word's chance of having a wrong label."""
    chances = np.concatenate([word.chances for word in words]).astype(float).clip(1e-6, 1 - 1e-6)
    starts = np.cumsum([0, *(len(word.chances) for word in words[:-1])])
    right = np.array([word.right for word in words])

    def surprise(line: tuple[float, float]) -> float:
        agrees = np.multiply.reduceat(calibrated(chances, *line), starts) * (1 - noise)
        return -np.log(np.where(right, agrees, 1 - agrees) + 1e-12).sum()

    return min(((a / 20, b / 10) for a in range(8, 31) for b in range(-10, 26)), key=surprise)


def print_reliability(names: Sequence[str], outcomes: Sequence[Outcome]) -> None:
    edges = 0, 0.3, 0.5, 0.7, 0.9, 0.99
    rows = [["right, at a confidence from", *map(str, edges), "read", "precision"]]
    for name, outcome in zip(names, outcomes, strict=True):
        bins = np.digitize([word.chances.prod() for word in outcome.words], edges[1:])
        right = np.array([word.right for word in outcome.words], float)
        counts, sums = (np.bincount(bins, each, len(edges)) for each in (None, right))
        cells = (f"{part / max(n, 1):.1%} of {n}" for part, n in zip(sums, counts, strict=True))
        rows.append([name, *cells, f"{outcome.read:.1f}", f"{outcome.precision:.1f}"])
    print_table(rows)


def tune(folder: Path, labels: Sequence[Path], characters: int, search: bool) -> None:
    bundle, detector = read_bundle(folder), Detector(folder, threads=1)
    if (settings := bundle.manifest.reader) is None:
        raise GtdError(f"{folder} has no reader of its own; export one with --reader")
    sets = {
        path.resolve().parent.name: list(_enough(labelled(path, detector), characters))
        for path in labels
    }
    sets |= {name: list(_enough(rendered(name, detector), characters // 3)) for name in SCRIPTS}
    settings = choose(bundle, settings, sets) if search else replace(settings, calibration=(1, 0))
    outcomes = judge(bundle, settings, sets)
    noise = [WRONG_LABELS * (name not in SCRIPTS) for name in sets]
    words = [word for outcome in outcomes for word in outcome.words]
    line = fit_calibration(words, np.repeat(noise, [len(each.words) for each in outcomes]))
    settings = replace(settings, calibration=line)
    print_reliability(list(sets), judge(bundle, settings, sets))
    tuned = replace(bundle.manifest, format_version=FORMAT_VERSION, reader=settings)
    (folder / MANIFEST).write_bytes(manifest_file(tuned))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m gtd_training.reader.tuning", description=__doc__
    )
    add = parser.add_argument
    add("bundle", type=Path, help="its manifest is rewritten")
    add("labels", type=Path, nargs="*", help="the label files that the reader was trained on")
    add("--characters", type=int, default=9000, help="how many to take of each; 9000")
    add("--only-confidence", action="store_true", help="keep the other settings")
    options = parser.parse_args(arguments)
    try:
        tune(options.bundle, options.labels, options.characters, not options.only_confidence)
    except (GtdError, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
