import json
from random import Random

import cv2
import numpy as np
import pytest
import shapely

from gtd_training.synthesis import __main__ as command
from gtd_training.synthesis import (
    camera,
    codes,
    corpus,
    damage,
    documents,
    fonts,
    grounds,
    layouts,
    meters,
    scenes,
    screens,
    signs,
    tables,
    typeset,
)
from gtd_training.synthesis.__main__ import main
from gtd_training.synthesis.decoys import decoy
from gtd_training.synthesis.labels import IGNORE, Sample, corners, label_line
from gtd_training.synthesis.page import Page
from gtd_training.synthesis.photos import Photos
from rendering import render

NO_PHOTOS = Photos([])


def assert_polygons_hold_ink(ink, regions, slack):
    """No ink lies outside the polygons, and no polygon reaches further than `slack` from ink."""
    rows, columns = np.nonzero(ink > 110)
    polygons = [shapely.Polygon(region.points) for region in regions]
    assert polygons
    assert shapely.contains_xy(shapely.union_all(polygons), columns + 0.5, rows + 0.5).all()
    rows, columns = np.nonzero(ink > 10)
    for region, polygon in zip(regions, polygons, strict=True):
        inside = shapely.contains_xy(polygon, columns + 0.5, rows + 0.5)
        own = shapely.multipoints(np.stack([columns[inside], rows[inside]], 1) + 0.5)
        top, bottom = np.split(region.points, 2)
        ends = [top[0], bottom[-1]], [top[-1], bottom[0]]
        lettered = any(map(str.isalnum, region.text))  # a dash is as tall as its neighbour
        for side in (top, bottom, *ends) if lettered else ends:
            assert shapely.LineString(side).distance(own) <= slack


def assert_words_lie_in_lines(lines):
    for line in lines:
        outline = shapely.Polygon(line.region.points)
        for word in line.words:
            polygon = shapely.Polygon(word.points)
            assert polygon.intersection(outline).area > 0.93 * polygon.area


@pytest.mark.parametrize("script", corpus.SCRIPTS)
def test_sign_polygons_hold_their_ink_in_any_pose(script, monkeypatch):
    monkeypatch.setattr(grounds, "icon", lambda rng, size: np.zeros((size, size), np.uint8))
    monkeypatch.setattr(signs, "_ringed", lambda rng, sheet, size: sheet)
    black = grounds.flat(700, 700, (0, 0, 0))
    for seed in range(5):
        rng = Random(f"{script} {seed}")
        sheet = signs.letter_sign(rng, script, 30, 260)
        while not sheet.ink.any():  # a face may lack every character drawn for it
            sheet = signs.letter_sign(rng, script, 30, 260)
        sign = Sample(cv2.cvtColor(sheet.ink, cv2.COLOR_GRAY2BGR), sheet.lines)
        posed = camera.reframe(rng, sign, rng.uniform(-180, 180), 0.1, black)
        for level in ("words", "lines"):
            assert_polygons_hold_ink(posed.image[..., 0], posed.regions(level), slack=6)
        assert_words_lie_in_lines(posed.lines)


def test_screen_polygons_hold_their_ink_across_wraps_spans_and_scripts(monkeypatch):
    markup = """<body style="background:#000;color:#fff;font:16px/2 'DejaVu Sans'">
        <div class=pane style="width:300px;padding:9px">
        <p>Jumpy <b>fox</b><i class=glued>es</i><span style="margin-left:2em">12.50</span></p>
        <p>这是一个很长的句子它必须在窗口的边缘换行才能显示出来</p>
        <p dir=rtl>مرحبا (بالعالم) 42</p><p>नमस्ते สวัสดี</p></div>"""
    monkeypatch.setattr(screens, "_desktop", lambda *_: markup)
    monkeypatch.setattr(screens, "_fringe", lambda image: image)
    with screens.screen_renderer() as render:
        for scale in (1.0, 1.6):
            monkeypatch.setattr(screens, "_SCALES", {scale: 1})
            sample = render(Random(0), NO_PHOTOS)
            assert [line.region.text for line in sample.lines[:2]] == ["Jumpy foxes", "12.50"]
            assert [len(line.words) for line in sample.lines] == [2, 1, 1, 1, 3, 2]
            assert_polygons_hold_ink(sample.image[..., 1], sample.regions("words"), 4 * scale)
            assert_words_lie_in_lines(sample.lines)


def test_a_cell_of_a_screen_ends_its_line_however_near_the_next_one_is(monkeypatch):
    markup = """<body style="font:16px 'DejaVu Sans'"><div class=pane><table><tr>
        <td style="padding:5px">pay by<td style="padding:5px">a.b@c.org</table></div>"""
    monkeypatch.setattr(screens, "_desktop", lambda *_: markup)
    with screens.screen_renderer((320, 160)) as render:
        lines = render(Random(0), NO_PHOTOS).lines
    assert [[word.text for word in line.words] for line in lines] == [["pay", "by"], ["a.b@c.org"]]


def blank_page(seed):
    rng, side = Random(seed), layouts.SIDE
    style = typeset.choose_style(rng, "latin", 18, {"interface": 1}, bold=0)
    colours = (grounds.flat(side, side, (level,) * 3) for level in (255, 0))
    sheet = typeset.Sheet.blank(side, side)
    return Page(rng, sheet, *colours, typeset.Prose(rng, style), 24, NO_PHOTOS)


@pytest.mark.parametrize(
    "block", [tables.tight_table, tables.command_output, tables.boxed_code, tables.contacts]
)
def test_close_set_blocks_label_all_their_text_and_their_lines_stay_apart(block, monkeypatch):
    monkeypatch.setattr(Page, "box", lambda *_: None)
    for seed in range(4):
        page = blank_page(seed)
        block(page, 20, 700, 10)
        sample = Sample(page.paper, page.sheet.lines)
        assert_polygons_hold_ink(page.sheet.ink, sample.regions("words"), slack=5)
        lines = [shapely.Polygon(region.points).buffer(-3) for region in sample.regions("lines")]
        assert shapely.union_all(lines).area == pytest.approx(shapely.area(lines).sum())


def test_a_stamp_keeps_off_pictures_and_drawings():
    for seed in range(5):
        photograph, drawing = blank_page(seed), blank_page(seed)
        photograph.paper[:, 400:-1] = 90
        drawing.sheet.ink[::9, 400:] = 255
        for page in (photograph, drawing):
            layouts._stamp_margin(page)
            assert all(line.region.points[:, 0].max() < 400 for line in page.sheet.lines)
    assert page.sheet.lines


def test_a_meters_reading_is_one_word_that_holds_its_lit_segments():
    for seed in range(10):
        sheet, every_segment = meters.segments(Random(seed), "-17.4", 50)
        assert [word.text for line in sheet.lines for word in line.words] == ["-17.4"]
        assert_polygons_hold_ink(sheet.ink, sheet.lines[0].words, slack=7)
        assert every_segment.sum() > 1.5 * sheet.ink.sum()


def test_stacked_letters_are_one_word_that_reads_downwards():
    for seed in range(10):
        sheet = signs.letter_column(Random(seed), 30, 400)
        (word,) = sheet.lines[0].words
        across, down = word.points[1] - word.points[0]
        assert across == 0 and down > 15 * len(word.text)
        assert_polygons_hold_ink(sheet.ink, [word], slack=6)


def test_most_matrix_codes_are_found_by_a_qr_detector():
    pictures = (np.pad(codes.matrix_code(Random(seed), 200), 30) for seed in range(10))
    assert sum(cv2.QRCodeDetector().detect(255 - picture)[0] for picture in pictures) >= 5


def test_show_through_is_mirrored_and_faint():
    back = np.zeros((200, 400), np.uint8)
    back[50:100, 60:120] = 255
    for seed in range(10):
        seen = damage.show_through(Random(seed), back, 16)
        assert not seen[:, :200].any() and 0 < seen.max() < 90


def test_every_kind_renders_with_only_one_family_for_each_script(monkeypatch):
    families = fonts.families

    def few(kind, letters=""):
        return families(kind, letters)[:1] if kind == "sans" or kind in corpus.SCRIPTS else []

    monkeypatch.setattr(fonts, "families", few)
    samples = [render(Random(1), NO_PHOTOS) for render in (*scenes._KINDS, documents.render_comic)]
    samples += [documents._print(Random(1), NO_PHOTOS, name)[0] for name in documents._CAPTURES]
    for sample in samples:
        assert any(region.text != IGNORE for region in sample.regions("words"))
        assert_words_lie_in_lines(sample.lines)


def test_a_ring_leaves_its_text_under_its_label():
    style = typeset.choose_style(Random(0), "latin", 30, {"sans": 1}, bold=1)
    sheet = signs.stack(Random(0), [typeset.set_words(style, ["40"])], [], 0)

    def under_label(sheet):
        (left, top), _, (right, bottom), _ = sheet.lines[0].region.points.astype(int)
        return sheet.ink[top + 3 : bottom - 3, left + 3 : right - 3].astype(float).ravel()

    for seed in range(8):
        ringed = signs._ringed(Random(seed), sheet, 30)
        assert abs(np.corrcoef(under_label(sheet), under_label(ringed))[0, 1]) > 0.95


def test_decoys_have_ink_but_no_labels():
    for seed in range(60):
        sheet = decoy(Random(seed), 12 + 3 * seed, 400)
        assert sheet.ink.any() and not sheet.lines


def test_padding_is_a_tenth_of_the_size_and_a_dash_is_as_tall_as_its_neighbour():
    line = label_line([("a", (10, 10, 20, 22)), ("-", (26, 15, 32, 17))], size=20)
    assert [word.text for word in line.words] == ["a", "-"]
    assert line.region.text == "a -"
    np.testing.assert_allclose(line.words[1].points, corners((24, 8, 34, 24)))
    np.testing.assert_allclose(line.region.points, corners((8, 8, 34, 24)))


def test_tiny_punctuation_on_a_line_of_its_own_is_ignored():
    line = label_line([("-", (26, 15, 32, 17))], size=20)
    assert line.region.text == line.words[0].text == IGNORE


def test_words_that_damage_wiped_out_are_ignored():
    page = render()
    lines = [label_line([("word", box)], size=20) for box in page.words]
    worn = cv2.GaussianBlur(page.bgr, (0, 0), 0.8)
    for (left, top, right, bottom), shade in zip(page.words, (0, 255), strict=False):
        worn[top - 4 : bottom + 4, left - 4 : right + 4] = shade
    checked = damage.without_lost_words(Sample(worn, lines), page.bgr)
    for level in ("words", "lines"):
        texts = [region.text for region in checked.regions(level)]
        assert texts == [IGNORE] * 2 + ["word"] * (len(lines) - 2)


def test_white_text_that_filled_in_is_ignored_though_its_band_is_still_there():
    filled = grounds.flat(200, 80, (255, 255, 255))
    filled[30:52] = 0
    clean = cv2.putText(filled.copy(), "Total", (20, 48), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255,) * 3)
    lines = [label_line([("Total", (20, 30, 70, 52))], size=22)]
    for image, text in ((clean, "Total"), (filled, IGNORE)):
        assert damage.without_lost_words(Sample(image, lines), clean).lines[0].region.text == text


def test_text_is_shortened_ignored_or_dropped_at_the_edge():
    boxes = {"half": (50, 10, 150, 20), "sliver": (10, 97, 60, 110), "gone": (120, 40, 160, 50)}
    lines = [label_line([word], size=10) for word in boxes.items()]
    half, sliver = Sample(np.zeros((100, 100, 3)), lines).regions("words")
    assert (half.text, sliver.text) == ("half", IGNORE)
    np.testing.assert_allclose(half.points, corners((49, 9, 100, 21)))


def test_characters_that_a_face_lacks_are_not_drawn():
    style = typeset.Style("latin", fonts.families("serif")[0][0], 20)
    assert [word.text for word in typeset.set_words(style, ["a漢b", "字"]).words] == ["ab"]


def test_backgrounds_avoid_labelled_text_and_validation_rows(tmp_path):
    red, photo = (0, 0, 255), grounds.flat(600, 400, (0, 255, 0))
    photo[100:200, 250:350] = red
    cv2.imwrite(str(tmp_path / "training.png"), photo)
    cv2.imwrite(str(tmp_path / "validation.png"), grounds.flat(600, 400, red))
    entries = [{"transcription": IGNORE, "points": corners((250, 100, 350, 200)).tolist()}]
    labels = tmp_path / "labels.txt"
    labels.write_text(f"validation.png\t[]\ntraining.png\t{json.dumps(entries)}\n")
    for seed in range(10):
        for patch in Photos([labels]).patches(Random(seed), [(120, 120)] * 3):
            assert (patch == (0, 255, 0)).all()
        image, (outline,) = Photos([labels]).square(Random(seed), 200)
        rows, columns = np.nonzero(image[..., 2] > 200)
        assert shapely.contains_xy(shapely.Polygon(outline), columns + 0.5, rows + 0.5).all()


def test_a_folder_of_photographs_needs_no_labels(tmp_path):
    cv2.imwrite(str(tmp_path / "lawn.PNG"), grounds.flat(60, 40, (0, 255, 0)))
    (tmp_path / "LICENSE.txt").write_text("terms")
    assert (next(Photos([tmp_path]).patches(Random(0), [(90, 90)])) == (0, 255, 0)).all()


@pytest.mark.parametrize("kind", ["scenes", "documents", "small-print", "screens"])
def test_command_writes_the_same_rows_for_the_same_seed_and_index(kind, tmp_path):
    def run(count):
        out = tmp_path / str(count)
        main([kind, "--count", str(count), "--seed", "3", "--out", str(out)])
        return [(out / name).read_text("utf-8").splitlines() for name in ("words.txt", "lines.txt")]

    words, lines = run(2)
    assert run(1) == [words[:1], lines[:1]]
    for word_row, line_row in zip(words, lines, strict=True):
        (name, word_entries), (same, line_entries) = word_row.split("\t"), line_row.split("\t")
        assert name == same
        assert cv2.imread(str(tmp_path / "2" / name)) is not None
        assert len(json.loads(word_entries)) >= len(json.loads(line_entries)) > 0


def test_several_processes_write_the_same_files_as_one(tmp_path):
    def run(jobs):
        out = tmp_path / jobs
        main(["scenes", "--count", "4", "--jobs", jobs, "--out", str(out)])
        return {path.name: path.read_bytes() for path in out.rglob("*.*")}

    assert len(alone := run("1")) == 6
    assert run("2") == alone


def test_an_image_that_fails_is_named_and_many_fail_the_command(tmp_path, monkeypatch, capsys):
    draws = iter([(0,), (), (0,)])
    picture = Sample(grounds.flat(8, 8, (0, 0, 0)), [])
    monkeypatch.setattr(command, "render_scene", lambda *_: [picture][next(draws)[0]])
    with pytest.raises(SystemExit):
        main(["scenes", "--count", "3", "--out", str(tmp_path)])
    errors = capsys.readouterr().err
    assert "000001.jpg is left out" in errors and "only 2 of 3" in errors
    assert len((tmp_path / "words.txt").read_text().splitlines()) == 2


def test_command_leaves_an_existing_set_alone(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("kept")
    with pytest.raises(SystemExit):
        main(["scenes", "--count", "1", "--out", str(tmp_path)])
    assert "is not empty" in capsys.readouterr().err
    assert (tmp_path / "words.txt").read_text() == "kept"
