from pathlib import Path

import numpy as np
import pytest
import shapely
import torch
from msgspec.structs import replace

from gtd_converters import convert
from gtd_sdk import Detector
from gtd_sdk.bundle import read_bundle
from gtd_sdk.detection.decoders.ctpn import CtpnDecoder
from gtd_sdk.detection.settings import load_network
from gtd_sdk.geometry.blocks import grid_shape, listed
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.network import ThreadPool
from gtd_sdk.network.tail import Cut
from gtd_training.ctpn import ANCHORS, CtpnNetwork, ctpn_loss, ctpn_targets
from gtd_training.networks import DetectorShape
from gtd_training.sources import Polygons
from judging import agreement, in_order, matches
from rendering import corners, render
from toy_detectors import export

BUNDLE = Path(__file__).parents[2] / "benchmarks" / "models" / "ctpn"


def targets_of(*polygons, ignored=False):
    return ctpn_targets(Polygons(np.float32(polygons), np.full(len(polygons), ignored)), 256)


def decoded(maps, **settings):
    found = CtpnDecoder(**settings).decode(maps[None, :40].copy(), np.zeros((1, 2), np.int32), 256)
    return Shapes.from_polygons(found[1].quads[np.lexsort(found[1].boxes.T[:2])])


@pytest.mark.parametrize("height", [8, 13, 27, 60, 100])
def test_targets_decode_to_their_boxes(height):
    boxes = [(21, 5, 203, 5 + height), (70, 131, 250, 131 + height)]
    np.testing.assert_allclose(decoded(targets_of(*map(corners, boxes))).boxes, boxes, atol=0.01)


def test_words_join_across_a_short_gap_if_they_are_of_one_size():
    words = [corners(box) for box in ((16, 50, 80, 70), (100, 50, 150, 70), (160, 35, 250, 85))]
    np.testing.assert_allclose(
        decoded(targets_of(*words)).boxes, [(160, 35, 250, 85), (16, 50, 150, 70)], atol=0.01
    )
    assert len(decoded(targets_of(*words), gap=0)) == 3


def test_a_line_encloses_its_tallest_word():
    words = [corners(box) for box in ((16, 56, 144, 76), (150, 50, 208, 76))]
    (line,) = decoded(targets_of(*words)).quads
    assert shapely.Polygon(line).buffer(1.5).covers(shapely.MultiPoint(np.concatenate(words)))


def test_a_lone_slice_scores_less_than_a_line():
    maps = targets_of(corners((16, 50, 32, 70)), corners((16, 150, 176, 170)))
    lines = CtpnDecoder().decode(maps[None, :40].copy(), np.zeros((1, 2), np.int32), 256)[1]
    np.testing.assert_allclose(sorted(lines.scores), [0.9, 0.99], atol=1e-5)


def test_a_line_follows_a_slope():
    slanted = [(20, 100), (220, 60), (224, 80), (24, 120)]
    np.testing.assert_allclose(decoded(targets_of(slanted)).quads, [slanted], atol=3)


def test_ignored_and_steep_text_is_neither_sought_nor_background():
    for maps in (
        targets_of(corners((32, 100, 200, 130)), ignored=True),
        targets_of(corners((100, 30, 120, 220))),
    ):
        assert not maps[:ANCHORS].any() and not maps[4 * ANCHORS + 2, 7, 6]


def test_the_loss_is_least_on_the_targets():
    expected = torch.from_numpy(targets_of(corners((21, 50, 203, 75))))[None]
    perfect = torch.cat([torch.logit(expected[:, :ANCHORS], 1e-5), expected[:, ANCHORS:40]], 1)
    for group in range(4):
        wrong = perfect + 8 * (torch.arange(40) // ANCHORS == group)[:, None, None]
        assert ctpn_loss(wrong, expected) > ctpn_loss(perfect, expected) + 1e-3


@pytest.mark.parametrize("bottom_up", [False, True])
def test_the_preset_masks_the_convolutions_and_leaves_the_lstm_to_openvino(tmp_path, bottom_up):
    torch.manual_seed(0)
    shape = DetectorShape((16, 32, 32, 32, 32), (0, 1, 0, 0, 0), (16,) * 3, bottom_up=bottom_up)
    network = CtpnNetwork(shape).eval()
    report = convert(export(network, tmp_path / "ctpn.onnx"), tmp_path / "out", preset="ctpn")
    assert not report.division.tail.whole and report.division.masked_share > 0.8
    assert report.division.tail.by_rows
    assert "LSTMSequence" in str(report) and report.difference < 1e-3


def test_the_engine_hands_the_lstm_its_features_and_no_copy_of_the_image():
    bundle = read_bundle(BUNDLE)
    cut = Cut(bundle.ir("detector"), bundle.manifest.detector.normalisation)
    assert [cut.lowering.features[port].side for port in cut.ports] == [2]


def test_the_lstm_gives_the_same_maps_without_the_empty_rows():
    bundle, image = read_bundle(BUNDLE), render().bgr
    settings, mask = bundle.manifest.detector, np.zeros(grid_shape(image), bool)
    mask[[1, 2, -1], 1:] = True
    blocks = listed(mask)[::-1].copy()
    skipping, whole = (
        load_network(bundle.ir("detector"), each, True, 1).run(image, blocks, ThreadPool(1))[0]
        for each in (settings, replace(settings, tail=replace(settings.tail, by_rows=False)))
    )
    assert settings.tail.by_rows
    np.testing.assert_allclose(skipping, whole, atol=1e-4)


def test_the_trained_bundle_finds_lines_guided_unguided_and_in_a_stream():
    page, detector = render(), Detector(BUNDLE)
    result = detector.detect(page.bgr)
    assert matches(result.lines, page.lines) == in_order(page.lines)
    assert agreement(result, Detector(BUNDLE, guided=False).detect(page.bgr)).f == 1
    assert agreement(detector.stream().update(page.bgr), result).f == 1
    assert sum(path.stat().st_size for path in BUNDLE.iterdir()) < 4e6
