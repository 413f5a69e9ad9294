"""The default model on real photos. The floors lie a few points under what it scores."""

from pathlib import Path

import pytest

from gtd_sdk.evaluation.labels import Region, read_labels
from gtd_sdk.evaluation.reading import PageReport
from gtd_sdk.evaluation.scoring import Tally, score


@pytest.fixture(scope="module")
def found(detector):
    photos = read_labels(Path(__file__).with_name("photos") / "labels.txt")
    return [(photo.regions, detector.detect(photo.path)) for photo in photos]


@pytest.mark.parametrize(("protocol", "floor"), [("iou", 0.74), ("cover", 0.9)])
def test_the_words_of_street_photos_are_found(found, protocol, floor):
    total = Tally()
    for regions, result in found:
        total += score(protocol, regions, [word.polygon for word in result.words])
    assert total.labels > 60 and total.f >= floor


def test_the_words_of_street_photos_are_read(detector):
    report = PageReport()
    for photo in read_labels(Path(__file__).with_name("photos") / "labels.txt"):
        lines = detector.read(photo.path).lines
        report.add(photo.regions, [Region(line.polygon, text=line.text) for line in lines])
    assert report.shares["words_read"].whole > 60 and report.shares["words_read"].value >= 0.55


def test_most_of_a_street_photo_is_skipped(found):
    assert sum(result.stats.coverage for _, result in found) / len(found) < 0.25
