"""The tables of docs/experiments.md: the papers' systems, and guidance's threshold."""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gtd_sdk import Detector
from gtd_sdk.bundle import read_bundle
from gtd_sdk.cli.console import print_table, progress
from gtd_sdk.detection.decoders.ctpn import CtpnDecoder
from gtd_sdk.detection.decoders.east import EastDecoder
from gtd_sdk.detection.decoders.kernels import KernelDecoder
from gtd_sdk.evaluation.labels import LabelledImage, read_labels
from gtd_sdk.evaluation.scoring import Protocol, Tally, score
from gtd_sdk.images import load_image
from gtd_training.sources import VALIDATION_STRIDE
from guidance_recall import measure_guidance

Table = list[list[str]]
MODELS = Path(__file__).with_name("models")
TAUS = (0.05, 0.1, 0.2, 0.3, 0.4, 0.6)


@dataclass(frozen=True)
class Test:
    folder: str
    protocol: Protocol
    level: str = "words"


STREET, FOCUSED = Test("icdar2015-test", "iou"), Test("icdar2013-test", "deteval")
TESTS: dict[type, tuple[Test, ...]] = {
    EastDecoder: (STREET,),
    CtpnDecoder: (FOCUSED,),
    KernelDecoder: (STREET, Test("td500-test", "iou", "lines")),
}


@dataclass
class Outcome:
    tally: Tally = field(default_factory=Tally)
    seconds: float = 0

    @property
    def f(self) -> str:
        return f"{100 * self.tally.f:.1f}"


def measure(
    bundle: Path, taus: Sequence[float | None], test: Test, images: Sequence[LabelledImage]
) -> list[Outcome]:
    """For each guidance threshold. They take turns on each image, and so share the load's drift."""
    detectors = [Detector(bundle, threads=1, guidance_threshold=tau) for tau in taus]
    outcomes = [Outcome() for _ in taus]
    for detector in detectors:
        detector.detect(images[0].path)  # a first call takes its memory and prepares OpenVINO
    for item in progress(images, "image"):
        image = load_image(item.path)
        for detector, outcome in zip(detectors, outcomes, strict=True):
            start = time.process_time()
            result = detector.detect(image)
            outcome.seconds += time.process_time() - start
            found = [text.polygon for text in getattr(result, test.level)]
            outcome.tally += score(test.protocol, item.regions, found)
    return outcomes


def systems(bundles: Sequence[Path], data: Path, every: int) -> Table:
    rows = [["", "test", "recall", "precision", "F", "unguided F", "ms", "speed-up"]]
    for bundle in bundles:
        for test in TESTS[type(read_bundle(bundle).manifest.detector.decoder)]:
            images = read_labels(data / test.folder / "labels.txt")[::every]
            guided, unguided = measure(bundle, (None, 0), test, images)
            shares = (
                f"{100 * share:.1f}" for share in (guided.tally.recall, guided.tally.precision)
            )
            times = (
                f"{1000 * guided.seconds / len(images):.1f}",
                f"{unguided.seconds / guided.seconds:.1f}x",
            )
            rows.append([bundle.name, test.folder, *shares, guided.f, unguided.f, *times])
    return rows


def tau(bundles: Sequence[Path], data: Path, every: int) -> Table:
    images = read_labels(data / "icdar2015-train" / "labels.txt")[:: VALIDATION_STRIDE * every]
    rows = [["", "tau", "coverage", "text blocks kept", "word F", "speed-up"]]
    for bundle in bundles:
        outcomes = measure(bundle, (0, *TAUS), STREET, images)
        for cut, outcome in zip((0, *TAUS), outcomes, strict=True):
            shares = (f"{share:.1%}" for share in measure_guidance(bundle, cut, images)[:2])
            ratio = f"{outcomes[0].seconds / outcome.seconds:.1f}x"
            rows.append([bundle.name, str(cut), *shares, outcome.f, ratio])
    return rows


EXPERIMENTS: dict[str, tuple[Callable[[Sequence[Path], Path, int], Table], tuple[str, ...]]] = {
    "systems": (systems, ("east", "ctpn", "mutual")),
    "tau": (tau, ("east",)),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiment", choices=EXPERIMENTS)
    parser.add_argument("bundles", type=Path, nargs="*", help="by default, those of models/")
    parser.add_argument("--data", type=Path, default=Path("data"))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth image")
    options = parser.parse_args()
    experiment, shipped = EXPERIMENTS[options.experiment]
    bundles = options.bundles or [MODELS / name for name in shipped]
    print_table(experiment(bundles, options.data, options.every))


if __name__ == "__main__":
    main()
