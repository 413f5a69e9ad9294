from pathlib import Path

from gtd_sdk import Detector
from judging import agreement, in_order, matches
from rendering import render

BUNDLE = Path(__file__).parents[2] / "benchmarks" / "models" / "mutual"


def test_the_trained_bundle_finds_words_and_lines_guided_unguided_and_in_a_stream():
    page, detector = render(), Detector(BUNDLE)
    result = detector.detect(page.bgr)
    assert matches(result.lines, page.lines) == in_order(page.lines)
    assert matches(result.words, page.words) == in_order(page.words)
    assert agreement(result, Detector(BUNDLE, guided=False).detect(page.bgr)).f == 1
    assert agreement(detector.stream().update(page.bgr), result).f == 1
    assert sum(path.stat().st_size for path in BUNDLE.iterdir()) < 4e6
