"""What the converter refuses. Each refusal names its cause and leaves the old bundle alone."""

import shutil
from importlib.resources import files

import pytest
import torch
from torch import nn

from gtd_converters import conversion
from gtd_converters.cli import main
from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from toy_detectors import OPTIONS, Ink, export


@pytest.fixture
def refused(tmp_path, capsys):
    out = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "bundles" / "old")
    before = read_bundle(out)

    def run(model, *options):
        assert main([str(model), "--out", str(out), *map(str, options)]) == 2
        assert read_bundle(out) == before and list(out.parent.iterdir()) == [out]
        return capsys.readouterr().err

    return run


@pytest.fixture(scope="module")
def ink(tmp_path_factory):
    return export(Ink(), tmp_path_factory.mktemp("ink") / "ink.onnx")


@pytest.mark.parametrize("name", ["ch_ppocr_mobile_v2.0_cls_mobile", "PP-OCRv6_rec_small"])
def test_pp_ocr_s_other_models_are_not_detectors(refused, name):
    model = files("rapidocr") / "models" / f"{name}.onnx"
    assert "not a text detector" in refused(model, "--preset", "ppocr")


@pytest.mark.parametrize(
    ("finish", "advice"),
    [
        (lambda logits: logits, "--logits"),
        (lambda logits: torch.cat([logits] * 3, 1).sigmoid(), "--channel"),
        (lambda logits: (logits.sigmoid(), logits), "--output"),
        (lambda logits: logits.sigmoid()[:, :, 1:], "not a map of the image"),
        (lambda logits: logits.sqrt().sigmoid(), "nan"),
    ],
)
def test_an_output_that_is_not_a_text_map_gets_advice(refused, tmp_path, finish, advice):
    assert advice in refused(export(Ink(finish=finish), tmp_path / "model.onnx"), *OPTIONS)


def test_a_grey_input_is_named(refused, tmp_path):
    with pytest.warns(DeprecationWarning):
        example = (torch.zeros(1, 1, 64, 64),)
        torch.onnx.export(nn.Conv2d(1, 1, 1), example, tmp_path / "grey.onnx", dynamo=False)
    assert "[1,1,64,64]" in refused(tmp_path / "grey.onnx", *OPTIONS)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cut.onnx", "damaged"),
        ("cut.xml", "damaged"),
        ("weights.pth", "torch module"),
        ("inference.pdmodel", "paddle2onnx"),
    ],
)
def test_a_file_that_cannot_be_read_is_named(refused, tmp_path, ink, name, cause):
    (tmp_path / name).write_bytes(ink.read_bytes()[:2000])
    message = refused(tmp_path / name, *OPTIONS)
    assert name in message and cause in message


def test_a_mistyped_path_is_not_taken_for_a_repository(refused):
    assert "does not exist" in refused("modles/det.onnx", *OPTIONS)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--channels", "bgr"], "--preset, or --mean, --std, --decoder"),
        ([*OPTIONS, "--std", 0, 1, 1], "std above zero"),
        ([*OPTIONS, "--mean", 123, 116, 103], "divide"),
        ([*OPTIONS, "--threshold", 7], "threshold"),
        ([*OPTIONS, "--size", "100x64"], "multiple of 32"),
        ([*OPTIONS, "--size", "64x64", "--long-side", 960], "either"),
        ([*OPTIONS, "--channel", 4], "--channel is 4"),
        ([*OPTIONS, "--int8"], "--images"),
        ([*OPTIONS, "--images", DEFAULT_BUNDLE], "no readable image"),
        ([*OPTIONS, "--guidance", "nowhere"], "nowhere is not a folder"),
    ],
)
def test_a_wrong_option_is_named(refused, ink, options, cause):
    assert cause in refused(ink, *options)


def test_a_conversion_that_changes_the_maps_is_caught(refused, ink, monkeypatch):
    serialise = conversion.serialise

    def without_activation(model, half_precision):
        xml, weights = serialise(model, half_precision)
        return xml.replace(b'type="ReLU"', b'type="Sigmoid"'), weights

    monkeypatch.setattr(conversion, "serialise", without_activation)
    assert "differs from its source" in refused(ink, *OPTIONS)


def test_a_folder_of_other_files_is_not_replaced(ink, capsys):
    assert main([str(ink), "--out", str(ink.parent), *OPTIONS]) == 2
    assert "not a bundle" in capsys.readouterr().err and ink.exists()


def test_a_model_that_sees_no_text_is_warned_of(tmp_path, capsys):
    model = export(Ink(finish=lambda logits: (logits - 99).sigmoid()), tmp_path / "blind.onnx")
    assert main([str(model), "--out", str(tmp_path / "bundle"), *OPTIONS]) == 0
    assert "finds no line" in capsys.readouterr().out
