import numpy as np
import pytest

from gtd_sdk.evaluation.labels import Region
from gtd_sdk.evaluation.report import Report, text_height
from gtd_sdk.evaluation.scoring import PROTOCOLS, Tally, score
from rendering import corners


def span(left, right):
    return corners((left, 0, right, 10))


def tally(protocol, labels, detections, ignored=()):
    regions = [Region(span(*s), True) for s in ignored] + [Region(span(*s)) for s in labels]
    return score(protocol, regions, [span(*s) for s in detections])


def test_tallies_add_up():
    total = Tally() + Tally(1, 2, 1, 1) + Tally(2, 2, 2, 5)
    assert (total.recall, total.precision, total.f) == pytest.approx((0.75, 0.5, 0.6))
    assert (Tally().recall, Tally().precision, Tally().f) == (0, 0, 0)


@pytest.mark.parametrize(
    ("protocol", "labels", "detections", "ignored", "expected"),
    [
        ("iou", [(0, 100)], [(0, 51)], [], (1, 1, 1, 1)),
        ("iou", [(0, 100)], [(0, 50)], [], (0, 1, 0, 1)),
        ("iou", [(0, 100)], [(0, 100), (0, 99)], [], (1, 1, 1, 2)),
        ("iou", [(0, 100), (0, 99)], [(0, 100)], [], (1, 2, 1, 1)),
        ("iou", [], [(0, 100)], [(0, 51)], (0, 0, 0, 0)),
        ("iou", [], [(0, 100)], [(0, 40), (50, 90)], (0, 0, 0, 1)),
        ("deteval", [(0, 100)], [(0, 80)], [], (1, 1, 1, 1)),
        ("deteval", [(0, 100)], [(0, 79)], [], (0, 1, 0, 1)),
        ("deteval", [(0, 39)], [(0, 100)], [], (0, 1, 0, 1)),
        ("deteval", [(0, 100)], [(0, 45), (55, 100)], [], (0.8, 1, 1.6, 2)),
        ("deteval", [(0, 30), (70, 100)], [(0, 100)], [], (2, 2, 1, 1)),
        ("deteval", [(0, 50), (55, 100)], [(0, 57), (55, 100)], [], (2, 2, 2, 2)),
        ("deteval", [], [(0, 100)], [(0, 41)], (0, 0, 0, 0)),
        ("cover", [(0, 30), (70, 100)], [(0, 100)], [], (2, 2, 1, 1)),
        ("cover", [(0, 100)], [(0, 25), (75, 100)], [], (1, 1, 2, 2)),
        ("cover", [(0, 100)], [(0, 30), (10, 40)], [], (0, 1, 2, 2)),
        ("cover", [(0, 29)], [(0, 100)], [], (1, 1, 0, 1)),
        ("cover", [(0, 10)], [(0, 100)], [(50, 80)], (1, 1, 1, 1)),
        ("cover", [(0, 9)], [(0, 100)], [(50, 80)], (1, 1, 0, 0)),
    ],
)
def test_protocol_rules(protocol, labels, detections, ignored, expected):
    assert tally(protocol, labels, detections, ignored) == Tally(*expected)


def test_deteval_takes_a_detections_upright_box_against_upright_labels_only():
    slanted = np.array([(0, 10), (100, 0), (100, 20), (0, 30)])
    assert score("deteval", [Region(corners((0, 0, 100, 30)))], [slanted]).f == 1
    assert score("deteval", [Region(slanted)], [slanted * (1, -1) + (0, 30)]).f == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("protocol", PROTOCOLS)
def test_empty_and_degenerate_input(protocol):
    assert tally(protocol, [], []) == Tally()
    assert tally(protocol, [(0, 9)], []) == Tally(labels=1)
    assert tally(protocol, [], [(0, 9)]) == Tally(detections=1)
    bow_tie = span(0, 100)[[0, 2, 1, 3]]
    shapes = [bow_tie, span(50, 50), bow_tie[:2], bow_tie[:0]]
    assert score(protocol, [Region(shape) for shape in shapes], shapes) == Tally(1, 4, 1, 4)


def test_unknown_protocol():
    with pytest.raises(ValueError, match="'giou'"):
        score("giou", [], [])


def test_text_height_ignores_angle_and_bend():
    turn = np.array([[0.8, 0.6], [-0.6, 0.8]])
    assert text_height(span(0, 100) @ turn) == pytest.approx(10)
    angles = np.linspace(0, np.pi, 30)
    arc = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    assert text_height(np.vstack([100 * arc, 80 * arc[::-1]])) == pytest.approx(20, abs=0.1)


def test_recall_by_height():
    small, medium, missed = corners((0, 0, 50, 7)), corners((0, 20, 90, 36)), span(200, 300)
    report = Report("iou")
    report.add([Region(missed, True), Region(small), Region(medium)], [medium])
    report.add([Region(medium)], [])
    report.add([], [])
    bands = {band: (t.found, t.labels) for band, t in report.by_height.items() if t.labels}
    assert bands == {"<8": (0, 1), "16-31": (1, 2)}
    assert report.total == Tally(1, 3, 1, 1)
