import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw

from gtd_sdk._native import Reference
from gtd_sdk.options import Picture
from gtd_sdk.reading.words import Transcript
from gtd_sdk.stream.tracking import LineTracker
from outlines import padded, text_of
from rendering import Page

WIDTH, HEIGHT = 800, 480
SIGN = ["Platform 18", "Trains to the airport", "EXIT"]


def page_of(texts, size=16, x=40, y=30):
    page = Page.blank(WIDTH, HEIGHT)
    for row, text in enumerate(texts):
        page.write(text, x, y + row * round(1.6 * size), size)
    return page


def track(tracker, frame, quads, changes=None):
    tracks = tracker.update(Picture(frame, frame, (0, 0)), changes, text_of(quads))
    return tracks.lines(Transcript(tracks.text, np.ones(len(tracks.ids), bool)))[0]


class Camera:
    """Shows pages to a tracker, with boxes that jitter as a network's do."""

    def __init__(self):
        self.tracker, self.rng = LineTracker(), np.random.default_rng(0)

    def see(self, page, frame=None, shake=False, noise=0):
        frame = page.bgr if frame is None else frame
        quads = padded([box + self.rng.uniform(-1, 1, 4) for box in page.lines], 2)
        if shake:
            matrix = cv2.getRotationMatrix2D(
                (200, 100), *self.rng.uniform((-1.5, 0.98), (1.5, 1.02))
            )
            matrix[:, 2] += self.rng.uniform(-12, 12, 2)
            frame = cv2.warpAffine(frame, matrix, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REPLICATE)
            quads = [(quad - 0.5) @ matrix[:, :2].T + matrix[:, 2] + 0.5 for quad in quads]
        if noise:
            lit = frame * self.rng.uniform(0.6, 0.9) + self.rng.normal(
                15, noise, (HEIGHT, WIDTH, 1)
            )
            encoded = cv2.imencode(".jpg", lit.clip(0, 255).astype(np.uint8), [1, 60])[1]
            frame = cv2.imdecode(encoded, cv2.IMREAD_COLOR)
        lines = track(self.tracker, frame, quads)
        frame[:] = 0  # as a camera reuses its buffer
        return lines

    def ids(self, *args, **kwargs):
        return [line.id for line in self.see(*args, **kwargs)]


@pytest.fixture
def camera():
    return Camera()


@pytest.mark.parametrize("size", [14, 24, 60])
def test_ids_last_through_shake_noise_exposure_and_compression(camera, size):
    page = page_of(SIGN, size)
    assert [camera.ids(page, shake=True, noise=3) for _ in range(8)] == [[0, 1, 2]] * 8


@pytest.mark.parametrize("shaky", [False, True])
@pytest.mark.parametrize("size", [12, 20, 32])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("18", "19"),
        ("The parcel leaves gate 6 before noon", "The parcel leaves gate 8 before noon"),
        ("The parcel leaves before noon", "The parcel leaves before noon."),
        ("The parcel leaves before noon", "The parcel leaves before noo"),
        ("he parcel leaves before noon", "The parcel leaves before noon"),
        ("The parcel leaves before noon", "The parcel loaves before noon"),
    ],
)
def test_one_changed_character_changes_the_id(camera, before, after, size, shaky):
    assert camera.ids(page_of([before, "Unchanged"], size), shake=shaky) == [0, 1]
    assert camera.ids(page_of([after, "Unchanged"], size), shake=shaky) == [2, 1]


@pytest.mark.parametrize("scroll", [0, 9])
@pytest.mark.parametrize("size", [22, 33, 48])
@pytest.mark.parametrize(("old", "new"), ["lI", "il", "O0", ".,"])
def test_on_a_clean_screen_the_least_stroke_changes_the_id(camera, old, new, size, scroll):
    assert camera.ids(page_of([f"Order A{old}75", "Unchanged"], size)) == [0, 1]
    assert camera.ids(page_of([f"Order A{new}75", "Unchanged"], size, y=30 + scroll)) == [2, 1]


@pytest.mark.parametrize(("ink", "paper"), [("red", "blue"), ((255, 0, 255), (0, 255, 0))])
def test_text_that_differs_from_its_ground_only_in_hue_is_compared_by_it(camera, ink, paper):
    texts = ["Gate 59 open"] * 2 + ["Gate 63 open"]
    pages = [Page.blank(WIDTH, HEIGHT, paper).write(text, 40, 30, 24, ink) for text in texts]
    assert [camera.ids(page, shake=True) for page in pages] == [[0], [0], [1]]


def test_a_subtitle_keeps_its_id_over_a_moving_picture_until_a_letter_changes(camera):
    scenery = cv2.resize(camera.rng.integers(0, 150, (40, 80, 3), np.uint8), (2 * WIDTH, HEIGHT))
    ids = []
    for step, text in enumerate(["We leave at 6 tomorrow"] * 5 + ["We leave at 8 tomorrow"] * 5):
        page = page_of([text], 28)
        picture = scenery[:, 17 * step :][:, :WIDTH]
        ids += camera.ids(page, 255 - cv2.multiply(255 - picture, page.bgr, scale=1 / 255))
    assert ids == [0] * 5 + [1] * 5


def test_an_outlined_subtitle_does_so_over_highlights_as_bright_as_its_letters(camera):
    scenery = cv2.resize(camera.rng.integers(90, 200, (60, 200), np.uint8), (1600, HEIGHT))
    scenery[cv2.dilate((camera.rng.random(scenery.shape) < 0.002).view(np.uint8), None) > 0] = 255
    ids = []
    for step, room in enumerate([101] * 5 + [102] * 5):
        image = Image.fromarray(scenery[:, 17 * step :][:, :WIDTH]).convert("RGB")
        pen, text = ImageDraw.Draw(image), f"Room {room}, second floor"
        pen.text((40, 30), text, "white", font_size=40, stroke_width=3, stroke_fill="black")
        ids += camera.ids(Page(image, [pen.textbbox((40, 30), text, font_size=40, stroke_width=3)]))
    assert ids == [0] * 5 + [1] * 5


@pytest.mark.parametrize("edit", ["Gate E is open.", "Gate F is open"])
def test_dark_print_before_a_noisy_camera_is_not_taken_for_a_subtitle(camera, edit):
    def ids(text):
        page = page_of([text], 30)
        noise = camera.rng.normal(0, 7, (HEIGHT, WIDTH, 1))
        return camera.ids(page, (0.7 * page.bgr + 40 + noise).clip(0, 255).astype(np.uint8))

    assert [ids(text) for text in ("Gate E is open", "Gate E is open", edit)] == [[0], [0], [1]]


def test_a_line_keeps_its_id_as_it_leaves_the_frame_but_half_a_line_does_not_as_it_comes():
    page = page_of(["Platform 18 closed"], 30)

    def ids(tops):
        tracker, (x0, y0, x1, y1) = LineTracker(), page.lines[0]
        boxes = [(x0 - 3, max(y0 - 3 - top, 0), x1 + 3, y1 + 3 - top) for top in tops]
        frames = [page.bgr[top:] for top in tops]
        return [track(tracker, f, padded([b], 0))[0].id for f, b in zip(frames, boxes, strict=True)]

    first = page.lines[0][1]
    assert ids(range(first - 6, first + 10, 2)) == [0] * 8
    assert ids([first + 9, first - 6, first - 8]) == [0, 1, 1]


@pytest.mark.parametrize("overhang", [(-9, 0, 0, 0), (0, 0, 9, 0)])
def test_a_box_may_reach_over_plain_ground_but_not_over_a_new_character(overhang):
    tracker, page = LineTracker(), page_of(["Platform 18 closed"], 18)
    tight, wide = padded(page.lines, 2), padded(np.add(page.lines, overhang), 2)
    frames = [page.bgr, page.bgr // 2, page.bgr // 2]
    shown = zip(frames, (tight, wide, tight), strict=True)
    assert [track(tracker, *each)[0].id for each in shown] == [0, 0, 0]
    page.write("!", page.lines[0][2] + 2 if overhang[2] else page.lines[0][0] - 8, 30, 18)
    assert track(tracker, page.bgr, wide)[0].id == 1


def test_a_slow_cross_fade_changes_the_id(camera):
    old, new = page_of(["Gate 18 is open"]), page_of(["Gate 19 is open"])
    ids = [
        camera.ids(old, cv2.addWeighted(old.bgr, 1 - share, new.bgr, share, 0))[0]
        for share in np.linspace(0, 1, 50)
    ]
    assert ids[0] == ids[5] != ids[-1]


@pytest.mark.parametrize("rows", [1, 5, 12])
def test_ids_follow_a_log_of_nearly_equal_lines_as_it_scrolls(camera, rows):
    log = [f"12:00:{second:02} request served in 20 ms" for second in range(30)]
    camera.ids(page_of(log[:16]))
    assert camera.ids(page_of(log[rows : rows + 16], y=37)) == [*range(rows, rows + 16)]


def test_identical_lines_move_with_the_others(camera):
    texts = ["end", "end", "a line unlike the others", "end", "end"]
    camera.ids(page_of(texts))
    assert camera.ids(page_of(texts, y=30 + 26)) == [*range(5)]
    assert camera.ids(page_of(texts, x=500, y=300)) == [*range(5)]


def test_a_copy_does_not_take_the_id_of_its_original(camera):
    camera.ids(page_of(["same words"], y=56))
    assert camera.ids(page_of(["same words"] * 3)) == [1, 0, 2]


def test_a_missed_line_gets_its_id_back_but_a_retired_id_is_never_reused(camera):
    page, blank = page_of(["Now you see it"]), page_of([])
    shown = [page, blank, blank, page, *[blank] * 4, page]
    assert [camera.ids(each) for each in shown] == [[0], [], [], [0], [], [], [], [], [1]]


def test_boxes_rest_until_the_text_moves(camera):
    first = camera.see(page_of(SIGN))
    assert camera.see(page_of(SIGN), noise=3) == first
    for line, earlier in zip(camera.see(page_of(SIGN, y=34)), first, strict=True):
        assert line.id == earlier.id and line.box[1] > earlier.box[1] + 1


def test_only_lines_in_changed_blocks_are_looked_at(camera):
    page = page_of(["top"]).write("bottom", 40, 300, 16)
    top, bottom = camera.see(page)
    changes = Reference(page.bgr).update(page_of(["top"]).bgr)
    lines = track(camera.tracker, page_of([]).bgr, [top.quad, bottom.quad, top.quad], changes)
    assert lines[0] is top
    assert [line.id for line in lines] == [0, 2, 3]


def test_a_line_that_the_detector_breaks_up_stays_whole_until_it_is_edited():
    tracker, page = LineTracker(), page_of(["Trains to the airport"], 20)
    (whole,) = track(tracker, page.bgr, padded(page.lines, 2))
    for _ in range(2):
        (joined,) = track(tracker, page.bgr, padded(page.words[::-1], 2))
        assert joined.id == whole.id and joined.box == pytest.approx(whole.box, abs=1)
        assert [round(word.box[0]) + 2 for word in joined.words] == [box[0] for box in page.words]
    page.image.paste("white", page.words[1])
    assert [line.id for line in track(tracker, page.bgr, padded(page.words[::2], 2))] == [1, 2]


def test_a_line_that_scrolls_out_is_not_made_whole_beyond_the_frame():
    texts = [f"{text} and all that follows it" for text in SIGN * 4]
    before, after = page_of(texts), page_of([])
    for row, text in enumerate(texts):
        before.write(text, 400, 100 + 30 * row, 16)  # these stay whole
    after.image.paste(before.image, (-65, 0))
    tracker, changes = LineTracker(), Reference(before.bgr).update(after.bgr)
    track(tracker, before.bgr, padded(before.lines, 2))
    quads = np.add(padded(before.lines, 2), (-65, 0)).clip(0)
    lines = track(tracker, after.bgr, list(quads), changes)
    assert min(min(line.box) for line in lines) >= 0


@pytest.mark.parametrize("edit", ["Room 108, second floor", "Room 101, second floor.", None])
@pytest.mark.parametrize(("ink", "outline"), [("white", 2), ("yellow", 1), ("white", 0)])
def test_a_subtitle_in_a_compressed_film_changes_its_id_only_with_its_text(ink, outline, edit):
    camera, texts = Camera(), ["Room 101, second floor"] * 4 + [edit or "Room 101, second"] * 4
    scenery = cv2.resize(camera.rng.integers(0, 170, (40, 100, 3), np.uint8), (1000, HEIGHT))
    ids = []
    for step, text in enumerate(texts):
        image = Image.fromarray(scenery[:, 13 * step :][:, :WIDTH])
        pen = ImageDraw.Draw(image)
        pen.text((40, 30), text, ink, font_size=34, stroke_width=outline, stroke_fill="black")
        page = Page(image, [pen.textbbox((40, 30), text, font_size=34)])
        ids += camera.ids(page, cv2.imdecode(cv2.imencode(".jpg", page.bgr, [1, 75])[1], 1))
    assert ids == [0] * 4 + [1] * 4


@pytest.mark.parametrize(
    ("ground", "texts"),
    [
        (((0, 40), (200, 235), (235, 256)), ("Room 101, second floor", "Room 107, second floor")),
        (((0, 30), (0, 70), (0, 30)), ("Well, I do not know.", "Well, I do not know")),
    ],
)
def test_a_small_edit_in_a_bare_subtitle_shows_over_a_bright_or_a_dark_picture(ground, texts):
    camera, (low, high), ids = Camera(), np.transpose(ground), []
    scenery = camera.rng.integers(low, high, (30, 60, 3)).astype(np.uint8)
    scenery = cv2.resize(scenery, (1000, HEIGHT))
    for step in range(8):
        image = Image.fromarray(scenery[:, 13 * step :][:, :WIDTH, ::-1])
        pen = ImageDraw.Draw(image)
        pen.text((40, 30), texts[step // 4], "white", font_size=34)
        ids += camera.ids(Page(image, [pen.textbbox((40, 30), texts[0], font_size=34)]))
    assert ids == [0] * 4 + [1] * 4


@pytest.mark.parametrize("size", [27, 30, 32])
def test_letters_in_the_colour_of_the_picture_show_an_edit_by_their_outlines(camera, size):
    scenery = camera.rng.integers((225, 195, 0), (256, 225, 20), (30, 60, 3)).astype(np.uint8)
    scenery, ids = cv2.resize(scenery, (1000, HEIGHT)), []
    for step, hour in enumerate("6688"):
        image, text = Image.fromarray(scenery[:, step:][:, :WIDTH]), f"We leave at {hour} tomorrow"
        pen, style = ImageDraw.Draw(image), {"font_size": size, "stroke_width": 1}
        pen.text((40, 30), text, (255, 230, 0), stroke_fill="black", **style)
        page = Page(image, [pen.textbbox((40, 30), text, **style)])
        ids += camera.ids(page, cv2.imdecode(cv2.imencode(".jpg", page.bgr, [1, 75])[1], 1))
    assert ids == [0, 0, 1, 1]


def test_a_line_whose_last_word_is_missed_does_not_turn_into_the_one_before_it():
    tracker, short, long = LineTracker(), page_of(["Come here"], 28), page_of(["Come here now"], 28)
    shown = [(short, short), (long, long), (long, short), (short, short)]
    ids = [track(tracker, page.bgr, padded(found.lines, 2))[0].id for page, found in shown]
    assert ids == [0, 1, 1, 0]


def test_lines_at_the_edge_of_a_view_into_a_frame():
    tracker, frame = LineTracker(), page_of(SIGN).bgr[35:67, 45:109]
    quads = padded([(0, 0, 64, 14), (30, 20, 30, 20), (-50, -90, 200, 150)], 0)
    for _ in range(2):
        assert [line.id for line in track(tracker, frame, quads)] == [0, 1, 2]


def test_a_resting_line_is_reported_anew_when_its_words_are_parted_otherwise():
    tracker, page = LineTracker(), page_of(["Trains to the airport"], 20)
    (x0, y0, x1, y1), picture = page.lines[0], Picture(page.bgr, page.bgr, (0, 0))

    def seen(parting):
        words = padded([(x0, y0, parting - 6, y1), (parting, y0, x1, y1)], 2)
        tracks = tracker.update(picture, None, text_of(padded(page.lines, 2), words))
        return tracks.lines(Transcript(tracks.text, np.ones(1, bool)))[0][0]

    first, jittered, parted = map(seen, (x0 + 60, x0 + 62, x0 + 90))
    assert jittered is first and parted.id == first.id and parted.words[1].box[0] == x0 + 88


def test_a_line_on_a_dark_screen_is_no_subtitle_however_bright_its_icon(camera):
    def item(text, ground):
        page = Page.blank(WIDTH, HEIGHT, (ground,) * 3).write(text, 70, 30, 16, (200,) * 3)
        for left in range(42, 66, 4):
            page.image.paste("cyan", (left, 34, left + 2, 46))
        return Page(page.image, [(40, 32, page.lines[0][2], 48)])

    assert [camera.ids(item(*look)) for look in (("Tex", 40), ("shlex", 30))] == [[0], [1]]


def test_a_line_at_the_frame_s_side_stays_whole_too():
    tracker, page = LineTracker(), page_of(["Trains to the airport"], 20, x=2)
    (whole,) = track(tracker, page.bgr, padded(page.lines, 2))
    (joined,) = track(tracker, page.bgr, padded(page.words, 2))
    assert whole.cut_off and joined.id == whole.id


def test_a_table_of_many_cells_keeps_its_ids_through_a_jump_that_brings_many_new_ones(camera):
    numbers = camera.rng.permutation(9000)[:300] + 1000

    def table(first_row):
        page = Page.blank(WIDTH, HEIGHT)
        for cell, number in enumerate(numbers[10 * first_row :][:200]):
            page.write(str(number), 20 + 75 * (cell % 10), 15 + 22 * (cell // 10), 14)
        return page

    camera.ids(table(10))
    assert camera.ids(table(0)) == [*range(200, 300), *range(100)]


def test_a_scroll_bar_at_a_line_s_end_is_no_character_but_a_stroke_is():
    tracker, page = LineTracker(), page_of(["Platform 18 closed"], 18)
    _, top, right, bottom = page.lines[0]
    bar, stroke, box = page.bgr.copy(), page.bgr.copy(), padded(page.lines, 5)
    bar[:, right + 3] = stroke[top : bottom + 3, right + 3] = 0
    assert [track(tracker, frame, box)[0].id for frame in (page.bgr, bar, stroke)] == [0, 0, 1]
