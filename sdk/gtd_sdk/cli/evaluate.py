"""Score the detector, or stored detections, against labels."""

import argparse
import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from gtd_sdk.cli.console import Failures, print_table, progress, tell
from gtd_sdk.cli.options import add_detector_arguments, add_level_argument, open_detector, shapes_at
from gtd_sdk.errors import GtdError
from gtd_sdk.evaluation.labels import LabelledImage, Region, read_labels, read_transcriptions
from gtd_sdk.evaluation.reading import LineReport, PageReport, Share
from gtd_sdk.evaluation.report import HEIGHT_BANDS, Report
from gtd_sdk.evaluation.scoring import PROTOCOLS, Tally

_READ = "read"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("labels", type=Path, metavar="LABELS", help="a PaddleOCR file, or an ICDAR folder or zip")
    add("--images", type=Path, metavar="DIR", help="the images, if they are not with the labels")
    add("--detections", type=Path, metavar="PATH", help="score these, stored as labels are")
    add_level_argument(parser, "what the labels mark")
    add(
        "--protocol",
        nargs="+",
        action="extend",
        choices=[*PROTOCOLS, _READ],
        help="default: iou cover",
    )
    add("--json", action="store_true", help="print the figures as JSON")
    add_detector_arguments(parser)


def run(options: argparse.Namespace) -> int:
    names: list[Any] = list(dict.fromkeys(options.protocol or ["iou", "cover"]))
    reports = [Report(name) for name in names if name != _READ]
    failures = Failures()
    text: PageReport | LineReport | None
    if names == [_READ] and (lines := read_transcriptions(options.labels, options.images)):
        count, text = len(lines), _score_lines(lines, options, failures)
    else:
        labelled = read_labels(options.labels, options.images)
        count, text = len(labelled), PageReport() if _READ in names else None
        if text:
            _check_texts(
                options.labels, [r.text for i in labelled for r in i.regions if not r.ignored]
            )
        if options.detections is None:
            found = _found(labelled, options, failures, reads=text is not None)
        else:
            found = iter(_stored(labelled, options.detections))
        for image, regions in zip(progress(labelled, "image"), found, strict=True):
            for report in reports:
                report.add(image.regions, [region.polygon for region in regions])
            if text:
                text.add(image.regions, regions)

    if options.json:
        figures: dict[str, object] = {report.protocol: _figures(report) for report in reports}
        if text:
            figures[_READ] = {name: share.value for name, share in text.shares.items()}
        print(json.dumps({"images": count, **figures}))
    else:
        print(f"images: {count}")
        if reports:
            _print_tables(reports)
        if text:
            _print_shares(text.shares)
    return failures.exit_status()


def _score_lines(
    lines: Sequence[tuple[Path, str]], options: argparse.Namespace, failures: Failures
) -> LineReport:
    if options.detections is not None:
        raise GtdError(f"{options.labels} is a recognition set, which --detections cannot score")
    _check_texts(options.labels, [text for _, text in lines])
    _check_images([path for path, _ in lines])
    report = LineReport()
    with open_detector(options, options.guided) as detector:
        for path, label in progress(lines, "image"):
            read = ""
            with failures.of(path):
                read = detector.read(path, whole=True).text or ""
            report.add(label, read)
    return report


def _found(
    labelled: Sequence[LabelledImage], options: argparse.Namespace, failures: Failures, reads: bool
) -> Iterator[list[Region]]:
    _check_images([image.path for image in labelled])
    with open_detector(options, options.guided) as detector:
        for image in labelled:
            regions = []  # the labels of a damaged image count as missed
            with failures.of(image.path):
                result = detector.read(image.path) if reads else detector.detect(image.path)
                shapes = shapes_at(result, options.level)
                regions = [Region(shape.polygon, text=shape.text or "") for shape in shapes]
            yield regions


def _check_images(paths: Sequence[Path]) -> None:
    if missing := [path for path in paths if not path.is_file()]:
        raise GtdError(
            f"{len(missing)} of {len(paths)} labelled images are missing, such as "
            f"{missing[0]}; give their folder with --images DIR"
        )


def _check_texts(path: Path, texts: Sequence[str]) -> None:
    if not any(texts):
        raise GtdError(f"{path} has no transcriptions, so reading cannot be scored")
    if spoilt := next((text for text in texts if "\ufffd" in text), None):
        raise GtdError(f"{path} is not UTF-8, which spoils {spoilt!r}; save it as UTF-8")


def _stored(labelled: Sequence[LabelledImage], path: Path) -> list[list[Region]]:
    """The stored detections of each labelled image, paired by name."""
    by_stem: dict[str, list[int]] = {}
    for index, image in enumerate(labelled):
        by_stem.setdefault(image.path.stem, []).append(index)

    paired: dict[int, list[Region]] = {}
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
        paired[best] = entry.regions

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


def _print_tables(reports: Sequence[Report]) -> None:
    print()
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


def _print_shares(shares: dict[str, Share]) -> None:
    rows = [
        [name.replace("_", " "), f"{100 * share.value:.2f}", str(share.part), str(share.whole)]
        for name, share in shares.items()
    ]
    print()
    print_table([[_READ, "percent", "count", "of"], *rows])


def _cells(tally: Tally) -> list[str]:
    shares = [f"{100 * share:.2f}" for share in (tally.recall, tally.precision, tally.f)]
    found = f"{tally.found:.1f}".removesuffix(".0")
    return [*shares, found, str(tally.labels), str(tally.detections)]
