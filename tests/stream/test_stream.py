import weakref
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import cv2
import numpy as np
import pytest

from gtd_sdk import GtdError
from gtd_sdk._native import ThreadPool
from gtd_sdk.images import load_image
from gtd_sdk.stream.grabs import LastGrab
from gtd_sdk.stream.level_cache import LevelCache
from gtd_sdk.stream.tracking import LineTracker, Tracks
from judging import in_order, matches
from rendering import Page, render

TEXTS = ("Save the report", "Print 12 copies", "Close window", "Open recent file", "Share")


def screen(texts=TEXTS, scroll=0):
    page = Page.blank(960, 640)
    for row, text in enumerate(texts):
        page.write(text, 40 + 130 * row, 40 + 110 * row - scroll, 20)
    return page


def ids(result):
    return [line.id for line in result.lines]


def test_the_first_frame_is_detect_s_and_an_unchanged_one_is_free(detector):
    frame = screen().bgr
    with detector.stream() as stream:
        first, second = stream.update(frame), stream.update(frame)
    assert [word.box for word in first.words] == [word.box for word in detector.detect(frame).words]
    assert len(set(ids(first)) - {None}) == len(TEXTS)
    assert second.to_dict() == first.to_dict()
    assert second.stats.recomputed == 0


def test_one_typed_character_changes_one_line(detector):
    stream, typed = detector.stream(), screen((TEXTS[0], TEXTS[1] + "s", *TEXTS[2:]))
    before, after = stream.update(screen().bgr), stream.update(typed.bgr)
    assert [old == new for old, new in zip(ids(before), ids(after), strict=True)] == [1, 0, 1, 1, 1]
    assert after.lines[1].box[2] == pytest.approx(typed.lines[1][2], abs=5)
    assert 0 < after.stats.recomputed < 0.4 * after.stats.coverage


def test_ids_last_through_scrolling(detector):
    stream = detector.stream()
    first = stream.update(screen().bgr)
    for scroll in (7, 30, -45):
        page = screen(scroll=scroll)
        result = stream.update(page.bgr)
        assert matches(result.lines, page.lines) == in_order(TEXTS)
        assert ids(result) == ids(first)


def test_noise_moves_neither_boxes_nor_ids(detector):
    random, stream, scene = np.random.default_rng(0), detector.stream(), render(paper="tan").bgr
    frames = [
        (scene + random.normal(0, 3, scene.shape)).clip(0, 255).astype("u1") for _ in range(20)
    ]
    first, *rest = map(stream.update, frames)
    assert len(first.lines) == 3
    assert all(result.to_dict() == first.to_dict() for result in rest)


def with_spinner(page, phase):
    """A dot that circles in the block left of the first line."""
    frame, angle = page.bgr.copy(), phase * np.pi / 3
    x, y = round(15 + 8 * np.cos(angle)), round(48 + 8 * np.sin(angle))
    frame[y - 1 : y + 1, x - 1 : x + 1] = 0
    return frame


def test_a_spinner_is_free_after_one_turn(detector):
    stream = detector.stream()
    results = [stream.update(with_spinner(screen(), phase)) for phase in range(20)]
    assert [result.stats.recomputed > 0 for result in results] == [True] * 7 + [False] * 13
    assert ids(results[-1]) == ids(results[0])


@pytest.mark.parametrize("roi", [None, (50, 70, 400, 200)])
def test_text_that_returns_to_an_earlier_look_is_never_taken_for_a_spinner(detector, roi):
    stream, results = detector.stream(), []
    for text in ("Level 3", "Level 8", "Level", "Level 3", "Level 8", "Level 3", "Level") * 2:
        page = Page.blank(480, 240).write(text, 100, 100, 20)
        results.append(stream.update(page.bgr, roi=roi))
        assert results[-1].lines[0].box[2] == pytest.approx(page.lines[0][2], abs=5)
    assert all(ids(old) != ids(new) for old, new in pairwise(results))


def test_a_digit_that_flips_back_and_forth_gets_new_ids_without_the_detector(detector):
    stream, texts = detector.stream(), ("Gate 4035", "Gate 4085") * 4
    results = [stream.update(Page.blank(480, 240).write(text, 100, 100, 20).bgr) for text in texts]
    assert [result.stats.recomputed > 0 for result in results] == [True] * 3 + [False] * 5
    assert all(ids(old) != ids(new) for old, new in pairwise(results))


def test_a_faint_clock_gets_a_new_id_when_it_ticks(detector):
    stream, blank = detector.stream(), partial(Page.blank, 240, 120, (220,) * 3)
    pages = [blank().write(f"18:55:0{second}", 30, 40, 20, (200,) * 3) for second in "5689"]
    assert [ids(stream.update(page.bgr)) for page in pages] == [[0], [1], [2], [3]]


def test_text_that_fades_in_and_out_is_never_stale(detector):
    stream, counts = detector.stream(), []
    for gray in (*range(255, 195, -2), *range(195, 256, 2)):
        frame = Page.blank(640, 320).write("Slowly fading", 200, 130, ink=(gray,) * 3).bgr
        counts.append((len(stream.update(frame).lines), len(detector.detect(frame).lines)))
    assert counts[0] == counts[-1] == (0, 0) and counts[30] == (1, 1)
    assert sum(streamed != fresh for streamed, fresh in counts) <= 2


def test_cuts_exposure_sizes_and_rois_need_no_call(detector):
    stream, other = detector.stream(), screen(TEXTS[::-1], scroll=-50)
    for page, frame, roi in (
        (screen(), screen().bgr, None),
        (other, other.bgr, None),
        (other, other.bgr // 2, None),
        (render(), render().bgr, None),
        (screen(TEXTS[:2]), screen().bgr, (5, 9, 600, 220)),
        (screen(["Quit", TEXTS[1]]), screen(["Quit", *TEXTS[1:]]).bgr, (5, 9, 600, 220)),
        (screen([]), screen([]).bgr, None),
    ):
        assert matches(stream.update(frame, roi=roi).lines, page.lines) == in_order(page.lines)


def test_a_strip_that_is_one_framed_level_follows_its_changes(detector):
    stream = detector.stream()
    for text in ("Save", "Save the", "Save the report", "Save"):
        page = Page.blank(1280, 40).write(text, 400, 6, 20)
        result = stream.update(page.bgr)
        assert matches(result.words, page.words) == in_order(page.words)
        assert result.mask.shape == result.stats.recomputed_mask.shape == (2, 40)
    assert 0 < result.stats.recomputed < 0.3


def test_a_stream_lets_go_of_the_caller_s_frames(detector):
    stream, references = detector.stream(), []
    for texts in (TEXTS, TEXTS[:4], TEXTS[:4]):
        frame = screen(texts).bgr
        references.append(weakref.ref(frame))
        stream.update(frame)
    del frame
    assert [reference() for reference in references] == [None] * 3


@pytest.mark.parametrize(
    ("owner", "step"),
    [(LevelCache, "_decode"), (LineTracker, "update"), (Tracks, "look"), (Tracks, "lines")],
)
def test_an_interrupt_after_any_step_leaves_the_stream_sound(detector, monkeypatch, owner, step):
    def interrupted(*arguments):
        original(*arguments)
        raise KeyboardInterrupt

    stream, original = detector.stream(), getattr(owner, step)
    before, page = stream.update(screen().bgr), screen(("Quit", *TEXTS[1:]), scroll=21)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(owner, step, interrupted)
        stream.update(page.bgr)
    after = stream.update(page.bgr)
    assert matches(after.lines, page.lines) == in_order(TEXTS)
    assert ids(after)[1:] == ids(before)[1:] and ids(after)[0] not in ids(before)


def test_a_snip_and_a_picture_may_take_turns(detector):
    page, stream = render(["STORE"], 300), detector.stream()
    x0, y0, x1, y1 = page.lines[0]
    snip = page.bgr[y0:y1, x0:x1]
    colours = np.random.default_rng(0).integers(0, 256, (3, 9, 3), np.uint8)
    picture = cv2.resize(colours, snip.shape[1::-1])
    assert [len(stream.update(frame).lines) for frame in (picture, snip) * 2] == [0, 1, 0, 1]


def test_a_screen_grab_that_repeats_is_not_even_compared_block_by_block(detector):
    def grab(texts):
        buffer[..., :3] = screen(texts).bgr
        return buffer

    stream, buffer = detector.stream(), np.full((640, 960, 4), 255, np.uint8)
    results = [stream.update(grab(texts)) for texts in (TEXTS, TEXTS, TEXTS[:2], TEXTS[:2])]
    assert [len(result.lines) for result in results] == [5, 5, 2, 2]
    assert ["compare" in result.stats.milliseconds for result in results] == [True, False] * 2
    assert len(stream.update(buffer, roi=(0, 0, 500, 100)).lines) == 1
    for _ in range(2):
        with pytest.raises(ValueError, match="roi"):
            stream.update(buffer, roi=(5, 5, 1, 1))


@pytest.mark.parametrize("color", ["bgr", "rgb"])
@pytest.mark.parametrize("width", [1, 37])
def test_a_grab_is_converted_as_any_image_is(color, width):
    random, grab, pool = np.random.default_rng(0), LastGrab(), ThreadPool(2)
    frame = random.integers(0, 256, (50, 40, 4), np.uint8)[:, :width]
    for rows, alpha in ((slice(None), 255), (slice(3, 9), 255), (7, 90), (7, 255), (slice(50), 0)):
        frame[rows, :, :3], frame[rows, :, 3] = random.integers(0, 256, (width, 3)), alpha
        for repeats in (False, True):
            pixels, repeated = grab.load(frame, color, pool)
            assert np.array_equal(pixels, load_image(frame, color)) and repeated == repeats


def test_a_grab_that_was_refused_is_no_repeat(detector):
    stream = detector.stream()
    first, second = (cv2.cvtColor(screen(t).bgr, cv2.COLOR_BGR2BGRA) for t in (TEXTS, TEXTS[:2]))
    stream.update(first)
    with pytest.raises(ValueError, match="roi"):
        stream.update(second, roi=(5, 5, 1, 1))
    assert len(stream.update(second).lines) == 2


def test_the_caller_may_reuse_its_buffer(detector):
    stream, buffer = detector.stream(), screen().bgr
    stream.update(buffer)
    buffer[:] = screen(TEXTS[:2]).bgr
    assert len(stream.update(buffer).lines) == 2


@pytest.mark.parametrize("seed", range(3))
def test_each_random_edit_shows_at_once_and_moves_nothing_else(detector, seed):
    random, stream, cells = np.random.default_rng(seed), detector.stream(), {}
    for _ in range(30):
        cell = (int(random.integers(3)), int(random.integers(12)))
        text = str(random.choice(TEXTS))
        cells[cell] = [text, text[:-1], cells.get(cell, text)[:15] + "x", ""][random.integers(4)]
        page = Page.blank(900, 600)
        for (column, row), text in cells.items():
            if len(text) > 1:
                page.write(text, 13 + 290 * column, 11 + 47 * row, 14 + 2 * (row % 7))
        streamed, fresh = stream.update(page.bgr), detector.detect(page.bgr)
        boxes = ([line.box for line in result.lines] for result in (streamed, fresh))
        np.testing.assert_allclose(*boxes, atol=4)
        assert len(set(ids(streamed))) == len(page.lines)


def test_streams_share_a_detector_across_threads(detector):
    def replay(offset):
        stream = detector.stream()
        return [stream.update(screen(scroll=offset + step).bgr).to_dict() for step in range(4)]

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(replay, range(4))) == list(map(replay, range(4)))


def test_reset_forgets_and_close_ends(detector):
    with detector.stream() as stream:
        before = stream.update(screen().bgr)
        stream.reset()
        after = stream.update(screen().bgr)
    assert after.stats.recomputed == after.stats.coverage
    assert not set(ids(before)) & set(ids(after))
    with pytest.raises(GtdError, match="closed"):
        stream.update(screen().bgr)


def test_large_text_comes_grows_and_goes(detector):
    stream = detector.stream()
    for text in ("", "Sal", "Sale", "Sale 5", ""):
        page = Page.blank(1280, 720)
        if text:
            page.write(text, 200, 200, 220)
        result = stream.update(page.bgr)
        assert matches(result.lines, page.lines) == in_order(page.lines)
        for line, ink in zip(result.lines, page.lines, strict=True):
            assert line.box == pytest.approx(ink, abs=40)  # a third of a letter
        assert matches(result.words, page.words) == in_order(page.words)


def test_a_camera_that_comes_to_rest_becomes_free_again(detector):
    stream, frame = detector.stream(), screen().bgr
    for step in range(9):
        stream.update(frame // (2 - step % 2))
    results = [stream.update(frame) for _ in range(5)]
    assert results[-1].stats.recomputed == 0
    assert all(result.to_dict() == results[0].to_dict() for result in results)
