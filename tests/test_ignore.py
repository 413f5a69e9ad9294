import numpy as np
import pytest

from gtd_sdk import Detector
from judging import matches
from rendering import Page

HEADER = (0, 0, 640, 96)


def screen(clock):
    page = Page.blank(640, 320, "navy").write("Closed on Monday", 40, 110, ink="white")
    return page.write(f"Printed at {clock}", 40, 30, ink="white")


@pytest.mark.parametrize("guided", [True, False])
@pytest.mark.parametrize("roi", [None, (32, 32, 600, 300)])
def test_ignored_text_is_neither_found_nor_computed(guided, roi):
    page = screen("10:15")
    image = page.bgr
    result = Detector(guided=guided, threads=1).detect(image, roi=roi, ignore=[HEADER])
    assert matches(result.lines, page.lines) == [0]
    assert not result.mask[: 2 if roi else 3, :17].any()
    assert (image == page.bgr).all()


def test_an_ignored_word_is_no_part_of_its_line(detector):
    page = screen("10:15")
    x0, y0, x1, y1 = page.words[2]
    result = detector.detect(page.bgr, ignore=np.array([HEADER, (x0 - 2, y0 - 2, x1 + 2, y1 + 2)]))
    assert [len(line.words) for line in result.lines] == [2] and result.lines[0].box[2] < x0


def test_a_change_in_an_ignored_box_costs_a_stream_nothing(detector):
    with detector.stream() as stream:
        first, second = (stream.update(screen(t).bgr, ignore=[HEADER]) for t in ("10:15", "23:48"))
        assert (len(first.lines), second.lines, second.stats.recomputed) == (1, first.lines, 0)
        assert len(stream.update(screen("23:48").bgr).lines) == 2


@pytest.mark.parametrize(("box", "lines"), [((700, 0, 800, 50), 2), ((-9, -9, 999, 999), 0)])
def test_a_box_may_reach_past_the_image(detector, box, lines):
    assert len(detector.detect(screen("10:15").bgr, ignore=[box]).lines) == lines


@pytest.mark.parametrize("ignore", [HEADER, [(1, 2, 3)], [(50, 50, 20, 20)], "0 0 9 9", 5])
def test_a_bad_box_is_refused(detector, ignore):
    with pytest.raises(ValueError, match="ignore"):
        detector.detect(screen("10:15").bgr, ignore=ignore)
