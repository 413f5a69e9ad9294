from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.detection.decoders.kernels import DISTANCE_OCTAVES, NEAREST_BORDER, KernelDecoder
from gtd_sdk.detection.zoom import Zoom, ZoomSettings
from gtd_sdk.geometry.blocks import listed
from rendering import Page

SETTINGS = ZoomSettings(
    factor=1.6, hopeless=0.55, sure=0.9, dip=0.2, tallest=44, margin=12, weight=0.5,
    page_words=20, most_blocks=60,
)  # fmt: skip
DECODER = KernelDecoder(cut=0.4, threshold=0.75, text_share=0.25)
WIDTH, HEIGHT, TEXT_HEIGHT = 480, 320, 20


def maps_of(gray, mask, text_height):
    """Those of a detector that takes brightness for a kernel."""
    kernel = cv2.resize(gray, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    level = round(255 * np.log2(text_height / 2 / NEAREST_BORDER) / DISTANCE_OCTAVES)
    maps = np.stack([kernel, np.full_like(kernel, level)] * 2 + [kernel])
    return np.ascontiguousarray(
        maps.reshape(5, len(mask), 16, -1, 16).transpose(1, 3, 0, 2, 4)[mask]
    )


def bars(*each):
    """Each is the left, top and width of a kernel, and its score."""
    gray = np.zeros((HEIGHT, WIDTH), np.uint8)
    for left, top, width, score in each:
        gray[top : top + 8, left : left + width] = round(255 * score)
    return gray


class Look:
    """The first look sees `first`, and the closer one the `truth`."""

    def __init__(self, first, truth, mask=None, text_height=TEXT_HEIGHT, coarse=False, line=None):
        self.sheets = []
        self.mask = np.ones((HEIGHT // 32, WIDTH // 32), bool) if mask is None else mask
        self.before = maps_of(first, self.mask, text_height)
        if line:
            self.before[:, 2] = line
        self.after = self.before.copy()
        zoom = Zoom(SETTINGS, DECODER, SimpleNamespace(run=self._run), None)
        zoom.refine(cv2.cvtColor(truth, cv2.COLOR_GRAY2BGR), self.after, self.mask, coarse)

    def _run(self, sheet, mask, wanted):
        self.sheets.append(mask.copy())
        return maps_of(sheet[..., 0].copy(), mask, TEXT_HEIGHT * SETTINGS.factor)

    def words(self, maps):
        return DECODER.decode(maps, listed(self.mask), 32)[0]


@pytest.mark.parametrize(("left", "top"), [(100, 100), (58, 60), (0, 0), (WIDTH - 60, HEIGHT - 8)])
def test_a_weak_word_takes_the_mean_score_and_keeps_its_place_and_size(left, top):
    truth = bars((left, top, 60, 1))
    look = Look(bars((left, top, 60, 0.64)), truth)
    (word,), (whole,) = (
        look.words(maps).boxes for maps in (look.after, maps_of(truth, look.mask, TEXT_HEIGHT))
    )
    assert not len(look.words(look.before))
    assert look.words(look.after).scores == pytest.approx([0.81], abs=0.03)
    assert word == pytest.approx(whole, abs=0.5)


@pytest.mark.parametrize("degrees", [-60, -25, 15, 45, 90])
def test_a_slanted_word_is_seen_level_and_comes_back_to_its_place(degrees):
    turn = cv2.getRotationMatrix2D((240, 160), degrees, 1)
    truth, first = (
        cv2.warpAffine(bars((180, 156, 120, score)), turn, (WIDTH, HEIGHT)) for score in (1, 0.64)
    )
    look = Look(first, truth)
    found, whole = look.words(look.after), look.words(maps_of(truth, look.mask, TEXT_HEIGHT))
    assert len(look.sheets[0]) <= 3 and found.scores == pytest.approx([0.79], abs=0.04)
    assert found.boxes == pytest.approx(whole.boxes, abs=2.1)  # one sample


def test_a_weak_find_that_is_nothing_from_near_is_dropped():
    look = Look(bars((100, 100, 60, 0.85)), bars())
    assert [len(look.words(maps)) for maps in (look.before, look.after)] == [1, 0]


@pytest.mark.parametrize("stands", [False, True])
def test_two_words_whose_kernels_touch_are_parted_by_a_look_at_the_dip_alone(stands):
    truth, first = (
        bars((10, 100, 140, 1), (150, 100, 8, gap), (158, 100, 140, 1)) for gap in (0, 0.6)
    )
    if stands:
        truth[:, :HEIGHT], first[:, :HEIGHT] = (
            truth[:, :HEIGHT].T.copy(),
            first[:, :HEIGHT].T.copy(),
        )
    look = Look(first, truth)
    assert [len(look.words(maps)) for maps in (look.before, look.after)] == [1, 2]
    assert look.sheets[0].sum() <= 10


@pytest.mark.parametrize(
    ("score", "text_height", "coarse"),
    [(0.95, 20, False), (0.5, 20, False), (0.7, 50, False), (0.7, 10, True)],
)
def test_what_is_sure_hopeless_tall_or_a_finer_level_s_costs_no_look(score, text_height, coarse):
    look = Look(bars((100, 100, 60, score)), bars(), None, text_height, coarse)
    assert not look.sheets and np.array_equal(look.before, look.after)


@pytest.mark.parametrize(("width", "line", "looks"), [(10, 230, 0), (10, 150, 1), (60, 230, 1)])
def test_a_weak_letter_in_a_sure_line_is_left_to_that_line(width, line, looks):
    assert len(Look(bars((100, 100, width, 0.7)), bars(), line=line).sheets) == looks


def test_a_page_of_clear_words_gets_none():
    clear = [(10 + 90 * (i % 5), 10 + 30 * (i // 5), 50, 1) for i in range(SETTINGS.page_words)]
    weak = (100, 250, 60, 0.7)
    assert [len(Look(bars(*clear[fewer:], weak), bars()).sheets) for fewer in (0, 1)] == [0, 1]


def test_windows_do_not_touch_and_the_least_sure_get_the_blocks_that_there_are():
    weak = [(20 + 160 * (i % 3), 12 + 80 * (i // 3), 50, 0.88 - 0.01 * i) for i in range(12)]
    look = Look(bars(*weak), bars())
    count, _, windows, _ = cv2.connectedComponentsWithStats(look.sheets[0].view(np.uint8))
    assert 2 < count - 1 < 12 and look.sheets[0].sum() <= SETTINGS.most_blocks
    assert all(width * height == area for _, _, width, height, area in windows[1:])
    left = look.words(look.after).scores
    assert left == pytest.approx([score for *_, score in weak[: 13 - count]], abs=0.01)


def test_any_maps_under_any_mask_stay_as_they_are_where_both_looks_agree():
    random = np.random.default_rng(0)
    for _ in range(20):
        blobs = cv2.resize(random.random((20, 20), np.float32), (WIDTH, HEIGHT))
        gray = (cv2.GaussianBlur(blobs, None, 4) ** 2 * 255).astype(np.uint8)
        look = Look(gray, gray, random.random((HEIGHT // 32, WIDTH // 32)) < 0.6)
        inner = (listed(look.mask) % (HEIGHT // 32 - 1, WIDTH // 32 - 1) > 0).all(1)
        assert look.sheets and np.abs(look.after.astype(int) - look.before)[inner].max() <= 3


@pytest.mark.parametrize("guided", [True, False])
def test_the_default_model_looks_closer_and_a_stream_does_as_detect(guided):
    page = Page.blank(400, 160, (90, 80, 70)).write("Platform 9 to Leeds", 40, 60, 13, "gray")
    frame, detector = cv2.GaussianBlur(page.bgr, None, 1.1), Detector(guided=guided)
    results = [detector.detect(frame), detector.stream().update(frame)]
    model = detector._model
    detector._model = replace(model, finder=replace(model.finder, zoom=None))
    still, streamed, plain = (
        [word.score for word in result.words] for result in (*results, detector.detect(frame))
    )
    assert still and still == streamed != plain


@pytest.mark.parametrize("size", [24, 40, 60])
def test_the_mask_leaves_the_detector_room_to_see_where_a_line_ends(detector, size):
    page = Page.blank(1100, 8 * 2 * size)
    for row in range(8):
        page.write(f"water history {row}", 40 + 9 * row, row * 2 * size + 8, size)
    found = np.array([line.box for line in detector.detect(page.bgr).lines])
    assert np.abs(found - page.lines)[:, ::2].max() < 0.4 * size
