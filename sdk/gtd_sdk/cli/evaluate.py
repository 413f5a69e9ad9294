"""Score the detector, or stored detections, against labels."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np

from gtd_sdk.cli.console import Failures, print_table, progress, tell
from gtd_sdk.cli.options import add_detector_arguments, add_level_argument, open_detector, shapes_at
from gtd_sdk.errors import GtdError
from gtd_sdk.evaluation.labels import LabelledImage, read_labels
from gtd_sdk.evaluation.report import HEIGHT_BANDS, Report
from gtd_sdk.evaluation.scoring import PROTOCOLS, Protocol, Tally

Polygons = list[np.ndarray]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("labels", type=Path, metavar="LABELS", help="a PaddleOCR file, or an ICDAR folder or zip")
    add("--images", type=Path, metavar="DIR", help="the images, if they are not with the labels")
    add("--detections", type=Path, metavar="PATH", help="score these, stored as labels are")
    add_level_argument(parser, "what the labels mark")
    add("--protocol", nargs="+", action="extend", choices=PROTOCOLS, help="default: iou cover")
    add("--json", action="store_true", help="print the figures as JSON")
    add_detector_arguments(parser)


def run(options: argparse.Namespace) -> int:
    labelled = read_labels(options.labels, options.images)
    protocols: list[Protocol] = options.protocol or ["iou", "cover"]
    reports = [Report(name) for name in dict.fromkeys(protocols)]
    failures = Failures()
    if options.detections is None:
        detections = _detected(labelled, options, failures)
    else:
        detections = iter(_stored(labelled, options.detections))
    for image, polygons in zip(progress(labelled, "image"), detections, strict=True):
        for report in reports:
            report.add(image.regions, polygons)

    if options.json:
        figures = {report.protocol: _figures(report) for report in reports}
        print(json.dumps({"images": len(labelled), **figures}))
    else:
        _print_tables(reports, len(labelled))
    return failures.exit_status()


def _detected(
    labelled: Sequence[LabelledImage], options: argparse.Namespace, failures: Failures
) -> Iterator[Polygons]:
    missing = [image.path for image in labelled if not image.path.is_file()]
    if missing:
        raise GtdError(
            f"{len(missing)} of {len(labelled)} labelled images are missing, such as "
            f"{missing[0]}; give their folder with --images DIR"
        )
    with open_detector(options, options.guided) as detector:
        for image in labelled:
            polygons = []  # the labels of a damaged image count as missed
            with failures.of(image.path):
                result = detector.detect(image.path)
                polygons = [shape.polygon for shape in shapes_at(result, options.level)]
            yield polygons


def _stored(labelled: Sequence[LabelledImage], path: Path) -> list[Polygons]:
    """The stored detections of each labelled image, paired by name."""
    by_stem: dict[str, list[int]] = {}
    for index, image in enumerate(labelled):
        by_stem.setdefault(image.path.stem, []).append(index)

    paired: dict[int, Polygons] = {}
    stored = read_labels(path)
    for entry in stored:
        indices = by_stem.get(entry.path.stem, [])
        likeness = [_likeness(labelled[index].path, entry.path) for index in indices]
        if not indices:
            continue
        best = indices[likeness.index(max(likeness))]
        if likeness.count(max(likeness)) > 1 or best in paired:
            raise GtdError(
                f"several images are named {entry.path.stem}; "
                "give them the same folders in the labels and in the detections"
            )
        paired[best] = [region.polygon for region in entry.regions]

    if not paired:
        raise GtdError(
            f"{path} has none of the labelled images: it names {stored[0].path.stem} "
            f"where the labels name {labelled[0].path.stem}"
        )
    if len(paired) < len(stored):
        tell(f"{len(stored) - len(paired)} images in {path} have no labels and are left out")
    if len(paired) < len(labelled):
        tell(f"{len(labelled) - len(paired)} images are not in {path}; their labels are missed")
    return [paired.get(index, []) for index in range(len(labelled))]


def _likeness(first: Path, second: Path) -> tuple[int, bool]:
    """How many of the nearest folders two paths share, and whether they share the suffix."""
    pairs = zip(first.absolute().parents, second.absolute().parents, strict=False)
    same = [one.name == other.name for one, other in pairs]
    return [*same, False].index(False), first.suffix == second.suffix


def _figures(report: Report) -> dict[str, object]:
    total = report.total
    return {
        "recall": total.recall,
        "precision": total.precision,
        "f": total.f,
        **asdict(total),
        "by_height": {
            band: {"recall": tally.recall, "labels": tally.labels}
            for band, tally in report.by_height.items()
            if tally.labels
        },
    }


def _print_tables(reports: Sequence[Report], image_count: int) -> None:
    print(f"images: {image_count}\n")
    header = ["protocol", "recall", "precision", "F", "found", "labels", "detections"]
    print_table([header, *([report.protocol, *_cells(report.total)] for report in reports)])
    print()
    rows = [["height, px", "labels", *(f"{report.protocol} recall" for report in reports)]]
    for band in HEIGHT_BANDS:
        tallies = [report.by_height[band] for report in reports]
        if tallies[0].labels:
            recalls = (f"{100 * tally.recall:.2f}" for tally in tallies)
            rows.append([band, str(tallies[0].labels), *recalls])
    print_table(rows)


def _cells(tally: Tally) -> list[str]:
    shares = [f"{100 * share:.2f}" for share in (tally.recall, tally.precision, tally.f)]
    found = f"{tally.found:.1f}".removesuffix(".0")
    return [*shares, found, str(tally.labels), str(tally.detections)]
