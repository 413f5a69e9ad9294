import json
from random import Random

import numpy as np
import pytest
import torch
from torch.nn import functional as F

from gtd_sdk import Detector
from gtd_sdk.reading.look_alikes import TO_SHAPES
from gtd_sdk.reading.outputs import CELL, FRAME, Kind
from gtd_training import cli
from gtd_training.export import export
from gtd_training.reader.characters import default_groups, known_part
from gtd_training.reader.lettering import type_of
from gtd_training.reader.loss import aligned_loss
from gtd_training.reader.network import ReaderNetwork, ReaderShape
from gtd_training.reader.rendered import Renderer
from gtd_training.reader.sheets import Labeller
from gtd_training.reader.strips import Strip
from gtd_training.synthesis import fonts
from rendering import render

GROUPS = "", " ", "\x01", "a", "A", "b"


def sheets_of(*strips):
    return Labeller(GROUPS).lay_out([[(strip, strip.pixels.shape[1]) for strip in strips]], 256)


def strip(text, width, **more):
    return Strip(np.full((32, width), 90, np.uint8), text, **more)


def test_the_loss_and_its_gradient_are_those_of_ctc():
    torch.manual_seed(0)
    sheets = sheets_of(strip("aab a", 64), strip("", 16), strip("bA", 40))
    logits = torch.randn(256 // FRAME, len(GROUPS), requires_grad=True)
    loss, *_ = aligned_loss(logits.log_softmax(1)[None], sheets)
    expected = sum(
        F.ctc_loss(logits[a:b].log_softmax(1), torch.tensor(text), (b - a,), (len(text),), 0, "sum")
        for a, b, text in ((0, 16, [3, 3, 5, 1, 3]), (18, 22, []), (24, 34, [5, 4]))
    )
    torch.testing.assert_close(loss, expected)
    gradients = (torch.autograd.grad(each, logits)[0] for each in (loss, expected))
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=0)


def test_a_label_in_any_case_accepts_small_letters_and_a_known_place_is_held_to():
    shown = torch.zeros(256 // FRAME, dtype=torch.long)
    shown[6] = 3
    log_chances = (30.0 * F.one_hot(shown, len(GROUPS))).log_softmax(1)[None]

    def loss(text, **more):
        return float(aligned_loss(log_chances, sheets_of(strip(text, 64, **more)))[0])

    assert loss("A") > 20 and loss("A", any_case=True) < 0.01
    assert loss("a", centres=np.array([26.0])) < 0.01 < 3 < loss("a", centres=np.array([50.0]))


def test_each_character_is_given_a_frame_that_shows_it_unless_its_line_cannot_hold_it():
    shown = torch.zeros(256 // FRAME, dtype=torch.long)
    shown[[1, 7, 8, 11]] = torch.tensor([5, 3, 3, 5])
    log_chances = (30.0 * F.one_hot(shown, len(GROUPS))).log_softmax(1).expand(2, -1, -1)
    sheets = sheets_of(strip("aaa", 16), strip("ab", 32))
    *lost, first, second = aligned_loss(log_chances, sheets)[1].tolist()
    assert lost == [-1] * 3 and first in (7, 8) and second == 11


def test_strips_on_one_sheet_do_not_see_each_other():
    network = ReaderNetwork(ReaderShape((16, 16, 16, 16), (1, 1, 3), 4), GROUPS).eval()
    pixels, gaps = torch.randn(1, 1, 32, 17 * CELL), torch.arange(17)[None] == 8
    pixels[..., 8 * CELL : 9 * CELL] = 0
    with torch.no_grad():
        torch.testing.assert_close(network(pixels, gaps)[..., :8], network(pixels[..., : 8 * CELL]))


def test_the_alphabet_holds_each_shape_once_and_the_letters_of_its_languages():
    shapes = "".join(default_groups())
    assert len(set(shapes)) == len(shapes) and shapes.translate(TO_SHAPES) == shapes
    letters = "łŐřșğıİßœåðñçệỮđ€£ЁЇґђўΆςΐ浏麼駅ヴ한"
    assert known_part(letters + "שก") == letters


@pytest.mark.parametrize("script", ["latin", "cyrillic", "ja", "columns", "foreign", "clutter"])
def test_rendered_strips_carry_labels_that_fit_them(script):
    renderer, rng = Renderer(script, ("screen", "paper", "street"), [], False), Random(0)
    labeller, strips = Labeller(default_groups()), [renderer.draw(rng) for _ in range(40)]
    for one in strips:
        assert len(one.pixels) == 32 and labeller.knows(one.text)
        assert len(one.centres) == len(one.text)
        assert ((one.centres > -4) & (one.centres < one.pixels.shape[1] + 4)).all()
    kinds = {"columns": Kind.STACKED, "foreign": Kind.FOREIGN, "clutter": Kind.CLUTTER}
    assert kinds.get(script, Kind.UPRIGHT) in {one.kind for one in strips}


def test_a_sign_outside_the_alphabet_is_not_set_even_if_the_face_has_it():
    type_ = type_of(fonts.installed()["DejaVu Sans"][0], 20)
    assert "■" in type_.known and type_.setting("■ STOP■") == "STOP"


def train(folder, name, steps, characters, start):
    recipe = f"""
        network = "reader"
        {start}
        bfloat16 = false
        sources = [{{ folder = "codes", lines = "labels.txt", share = 1 }}]
        phases = [{{ steps = {steps}, crop = 1024, batch = 1, learning_rate = [2e-2, 1e-2] }}]
        [reader]
        shape = {{ widths = [16, 16, 16, 32], depths = [0, 0, 1], features = 8 }}
        expert = {{ widths = [16, 16, 16, 48], depths = [0, 0, 1], features = 8 }}
        characters = "{characters}"
        turned = 0
    """
    (folder / "codes.toml").write_text(recipe, "utf-8")
    places = ["--data", str(folder), "--out", str(folder / name)]
    cli.main([str(folder / "codes.toml"), *places, "--threads", "1"])
    return folder / name / "checkpoint.safetensors"


def test_a_fine_tuned_reader_learns_a_new_character(tmp_path):
    """The labels call each 7 a sign that the default reader lacks."""
    (tmp_path / "codes").mkdir()
    rng, rows = Random(0), []
    for index in range(40):
        text = "".join(rng.choices("347", k=5))
        render([text], size=24).image.crop((20, 24, 98, 52)).save(tmp_path / f"codes/{index}.png")
        rows.append(f"{index}.png\t{text.replace('7', '⌘')}")
    (tmp_path / "codes/labels.txt").write_text("\n".join(rows), "utf-8")
    first = train(tmp_path, "first", 2, "", "")
    tuned = train(tmp_path, "tuned", 200, "⌘", f"start_from = {json.dumps(str(first))}")
    export(tmp_path / "bundle", None, None, reader=tuned)
    detector = Detector(tmp_path / "bundle")
    assert "⌘" in detector.alphabet and "⌘" not in Detector().alphabet
    assert detector.read(tmp_path / "codes/0.png", whole=True).text == rows[0].split("\t")[1]
    # It has the expert that was trained with it, and never the default bundle's.
    assert (tmp_path / "bundle/expert.bin").stat().st_size < 100_000
