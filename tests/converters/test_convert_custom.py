"""Detectors that are described by options, and the parts of them that OpenVINO runs."""

import multiprocessing
import re
import sys
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch import nn

from gtd_converters import convert, quantisation
from gtd_converters.cli import main
from gtd_converters.ir_export import serialise
from gtd_sdk import Detector, GtdError
from gtd_sdk.bundle import read_bundle
from gtd_sdk.network.runtime import import_openvino
from judging import in_order, matches
from rendering import Page
from toy_detectors import (
    DESCRIPTION,
    OPTIONS,
    AgainstDarkest,
    Ink,
    RowAttention,
    RowLstm,
    export,
    notice,
)

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")


def boxes(result):
    return [line.box for line in result.lines]


def assert_finds_the_lines(bundle):
    """Guided, unguided and in the streams of both."""
    pages = [notice(), notice("Gate 12 shut")]
    expected = [boxes(Detector(bundle, guided=False, threads=1).detect(p.bgr)) for p in pages]
    for guided in (True, False):
        detector = Detector(bundle, guided=guided, threads=1)
        stream = detector.stream()
        for page, unguided in zip(pages, expected, strict=True):
            for result in (detector.detect(page.bgr), stream.update(page.bgr)):
                assert matches(result.lines, page.lines) == in_order(page.lines)
                np.testing.assert_allclose(boxes(result), unguided, atol=4.5)


@pytest.fixture(scope="module")
def lstm(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lstm")
    model = export(Ink(last=RowLstm), folder / "lstm.onnx")
    return model, convert(model, folder / "bundle", description=DESCRIPTION)


@pytest.fixture
def images(tmp_path):
    (tmp_path / "images").mkdir()
    for number in range(2):
        notice(f"Gate {number}").image.save(tmp_path / "images" / f"{number}.PNG")
    return tmp_path / "images"


def test_a_torch_module_converts_and_is_left_alone(tmp_path):
    module = Ink().train()
    report = convert(module, tmp_path / "bundle", description=DESCRIPTION)
    assert module.training and report.division.masked_share == 1 and not report.warnings
    assert_finds_the_lines(report.out)


def test_openvino_ir_converts_from_its_folder(tmp_path):
    model = import_openvino().convert_model(export(Ink(), tmp_path / "ink.onnx"))
    folder = tmp_path / "모델 été"
    folder.mkdir()
    for suffix, content in zip(("xml", "bin"), serialise(model, half_precision=True), strict=True):
        (folder / f"ink.{suffix}").write_bytes(content)
    assert_finds_the_lines(convert(folder, tmp_path / "bundle", description=DESCRIPTION).out)


def test_options_pick_the_map_among_outputs_of_logits(tmp_path, images, capsys):
    module = Ink(finish=lambda logits: (logits.mean(), torch.cat([-logits, logits], 1)))
    model, out = export(module, tmp_path / "two.onnx"), tmp_path / "bundle"
    (images / "torn.jpg").write_bytes(b"\xff\xd8")
    picks = ["--output", "1", "--channel", "1", "--logits", "--short-side", "0"]
    assert main([str(model), "--out", str(out), "--images", str(images), *OPTIONS, *picks]) == 0
    printed = capsys.readouterr().out
    assert "Masked: 100.0%" in printed and "torn.jpg" in printed
    assert "x on 2 images" in printed and "agreement F 100.0 on 4 lines" in printed
    assert_finds_the_lines(out)


def test_an_lstm_tail_runs_on_openvino(lstm):
    report = lstm[1]
    # For each sample: both convolutions and the darkness, against four gates in two directions.
    masked, unmasked = 48 * 16 + 9 * 16 * 16 + 48, 2 * 4 * 8 * (16 + 8) + 16
    assert report.division.masked_share == pytest.approx(masked / (masked + unmasked))
    assert "OpenVINO runs the tail" in str(report) and "LSTMSequence" in str(report)
    assert_finds_the_lines(report.out)


def test_only_a_tail_whose_rows_are_apart_skips_the_empty_ones(lstm, tmp_path):
    class ColumnLstm(RowLstm):
        def forward(self, features):
            return super().forward(features.transpose(2, 3)).transpose(2, 3)

    model = export(Ink(last=ColumnLstm), tmp_path / "model.onnx")
    tail = convert(model, tmp_path / "bundle", description=DESCRIPTION).division.tail
    assert lstm[1].division.tail.by_rows and not tail.whole and not tail.by_rows


@pytest.mark.parametrize(
    ("layers", "explanation"),
    [
        ({"last": RowAttention}, "the tail: .*MatMul"),
        ({"first": lambda: nn.InstanceNorm2d(3)}, "the whole network, as only"),
        ({"last": AgainstDarkest}, "the whole network, as its tail gives other maps"),
        ({"finish": lambda logits: torch.sigmoid(logits)[:, 0]}, "the tail"),
    ],
)
def test_what_cannot_be_masked_is_named_and_still_right(tmp_path, layers, explanation):
    model = export(Ink(**layers), tmp_path / "model.onnx")
    report = convert(model, tmp_path / "bundle", description=DESCRIPTION)
    assert re.search(f"OpenVINO runs {explanation}", str(report))
    assert_finds_the_lines(report.out)


@pytest.mark.parametrize("last", [None, RowLstm])
def test_a_model_of_one_size_gets_every_image_at_that_size(tmp_path, last):
    model = export(Ink(last=last), tmp_path / "model.onnx", size=(576, 416))
    report = convert(model, tmp_path / "bundle", description=replace(DESCRIPTION, short_side=None))
    assert "width 576, height 416" in str(report)
    assert_finds_the_lines(report.out)
    with pytest.raises(ValueError, match="memory_limit"):
        Detector(report.out, memory_limit=1 << 20)


def test_a_tail_keeps_to_a_memory_limit_on_a_sparse_image(lstm):
    page = Page.blank(1920, 1280).write("Top left", 30, 30).write("In the middle", 880, 620)
    limit = 1000 * read_bundle(lstm[1].out).manifest.detector.tail.bytes_per_block
    detector = Detector(lstm[1].out, threads=1, memory_limit=limit)
    network, areas = detector._model.finder.detector.network, []
    run = network.run
    network.run = lambda image, *a, **k: areas.append(image.size // 3) or run(image, *a, **k)
    assert matches(detector.detect(page.bgr).lines, page.lines) == in_order(page.lines)
    assert max(areas) <= 1000 * 32 * 32


@pytest.mark.skipif(sys.platform != "linux", reason="needs fork")
def test_a_forked_worker_gets_an_error_and_does_not_hang(lstm):
    detector, context = Detector(lstm[1].out, threads=2), multiprocessing.get_context("fork")
    image, messages = notice().bgr, context.Queue()

    def work():
        for attempt in (lambda: detector.detect(image), lambda: Detector(lstm[1].out)):
            with pytest.raises(GtdError) as caught:
                attempt()
            messages.put(str(caught.value))

    context.Process(target=work, daemon=True).start()
    assert all("spawn" in messages.get(timeout=60) for _ in range(2))


@pytest.mark.parametrize(("least_speed_up", "kept"), [(0, True), (1000, False)])
def test_int8_is_kept_only_if_faster(lstm, tmp_path, images, monkeypatch, least_speed_up, kept):
    monkeypatch.setattr(quantisation, "LEAST_SPEED_UP", least_speed_up)
    report = convert(
        lstm[0], tmp_path / "bundle", description=DESCRIPTION, images=images, int8=True, threads=1
    )
    assert (b"FakeQuantize" in read_bundle(report.out).ir("detector")[0]) == kept
    assert ("not kept" in str(report)) != kept
    assert_finds_the_lines(report.out)
    assert not quantisation.pays(replace(report.int8_trial, agreement=0.9))
