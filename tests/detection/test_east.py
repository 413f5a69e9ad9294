from pathlib import Path

import cv2
import numpy as np
import pytest
import shapely
import torch

from gtd_converters import Description, convert
from gtd_converters.cli import main
from gtd_sdk import Detector, ModelError
from gtd_sdk.bundle import read_bundle
from gtd_sdk.detection.decoders.east import EastDecoder
from gtd_sdk.geometry.blocks import listed
from gtd_training.east import REACH, east_loss, east_targets
from gtd_training.sources import Polygons
from judging import agreement, matches
from rendering import Page, render
from tensorflow_east import BOTTOM, LEFT, RIGHT, TOP, frozen_east
from toy_detectors import Ink, export

BUNDLE = Path(__file__).parents[2] / "benchmarks" / "models" / "east"


def labelled(*rectangles):
    return Polygons(
        np.array([cv2.boxPoints(r) for r in rectangles]), np.zeros(len(rectangles), bool)
    )


def decoded(maps, **settings):
    """Decodes (6, side, side) maps at stride 4, cut into blocks in a shuffled order."""
    count = maps.shape[1] // 8
    blocks = np.random.default_rng(0).permutation(listed(np.ones((count, count), bool)))
    cut = maps.reshape(6, count, 8, count, 8)[:, blocks[:, 0], :, blocks[:, 1]]
    return EastDecoder(**settings).decode(np.ascontiguousarray(cut), blocks, 32)[1]


@pytest.mark.parametrize("degrees", [0, 17, -30, 44, 60, 90])
def test_targets_decode_to_their_boxes(degrees):
    labels = labelled(((70, 80), (90, 24), degrees), ((180, 170), (120, 40), degrees))
    found = decoded(east_targets(labels, 256)[[0, 2, 3, 4, 5, 6]])
    assert len(found) == 2 and (found.scores > 0.9).all()
    for quad in found.quads:
        shape = shapely.Polygon(quad)
        assert min(shape.hausdorff_distance(shapely.Polygon(p)) for p in labels.points) < 0.1


def test_a_positive_angle_rises_to_the_right():
    maps = np.zeros((6, 16, 16), np.float32)
    maps[:, 8, 8] = 1, 3, 10, 3, 10, np.arcsin(0.6)
    (quad,) = decoded(maps).quads
    np.testing.assert_allclose(quad[1], (32 + 8 - 1.8, 32 - 6 - 2.4), atol=1e-4)


def test_one_vote_for_a_large_box_and_broken_samples_give_nothing():
    maps = np.zeros((6, 32, 32), np.float32)
    maps[:, 8, 8] = 1, 20, 50, 20, 50, 0
    maps[:, 20, 4] = 1, np.nan, 5, 5, 5, 0
    maps[:, 20, 20] = 1, 5, np.inf, 5, 5, 0
    assert len(decoded(maps)) == 0 and len(decoded(maps, threshold=0)) == 1


def test_a_vote_for_two_words_is_not_averaged_into_either():
    maps = east_targets(labelled(((50, 64), (60, 24), 0), ((120, 64), (60, 24), 0)), 160)
    maps = maps[[0, 2, 3, 4, 5, 6]]
    maps[:, 16, 21] = 0.9, 12, 66, 12, 64, 0
    found = decoded(maps, agreement=0.5)
    np.testing.assert_allclose(np.sort(found.boxes, 0), [(20, 52, 80, 76), (90, 52, 150, 76)])


def test_the_loss_is_least_on_the_true_box():
    expected = torch.from_numpy(east_targets(labelled(((32, 32), (48, 20), 20)), 64))[None]
    shares = torch.cat(
        [expected[:, :1], expected[:, 2:6] / REACH, expected[:, 6:7] / np.pi * 2 + 0.5], 1
    )
    perfect = torch.logit(shares, 1e-5)
    for channel in range(6):
        wrong = perfect + 2 * (torch.arange(6) == channel)[:, None, None]
        assert east_loss(wrong, expected) > east_loss(perfect, expected) + 1e-3


def test_the_tensorflow_export_runs_whole_on_the_engine(tmp_path):
    (tmp_path / "east.pb").write_bytes(frozen_east())
    assert main([str(tmp_path / "east.pb"), "--preset", "east", "--out", str(tmp_path / "b")]) == 0
    assert read_bundle(tmp_path / "b").manifest.detector.tail is None

    page = Page.blank(320, 192)
    page.image.paste("cyan", (140, 88, 172, 104))  # dark only in the red channel
    page.image.paste("yellow", (40, 24, 72, 40))
    for options in ({"guided": False}, {"guidance_threshold": 0}):
        (line,) = Detector(tmp_path / "b", **options).detect(page.bgr).lines
        x0, y0, x1, y1 = line.box
        np.testing.assert_allclose((x1 - x0, y1 - y0), (LEFT + RIGHT, TOP + BOTTOM), atol=2)
        # TensorFlow pools towards the bottom right, which moves the scores the other way.
        np.testing.assert_allclose((x0 + LEFT, y0 + TOP), (151, 89), atol=4)


def test_a_model_without_geometry_is_refused(tmp_path):
    model = export(Ink(), tmp_path / "ink.onnx")
    with pytest.raises(ModelError, match="decoder reads 6"):
        convert(model, tmp_path / "out", preset="east")
    with pytest.raises(ModelError, match="--logits"):
        convert(model, tmp_path / "out", preset="east", description=Description(logits=True))


def test_the_trained_bundle_finds_words_guided_unguided_and_in_a_stream():
    page, detector = render(), Detector(BUNDLE)
    result = detector.detect(page.bgr)
    found = matches(result.words, page.words)
    assert None not in found and len(set(found)) >= len(page.words) - 2
    assert agreement(result, Detector(BUNDLE, guided=False).detect(page.bgr)).f > 0.85
    assert agreement(detector.stream().update(page.bgr), result).f == 1
    assert sum(path.stat().st_size for path in BUNDLE.iterdir()) < 4e6
