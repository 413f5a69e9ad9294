import cv2
import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.bundle import read_bundle
from gtd_sdk.detection.close_ups import TEXT_HEIGHT, close_ups
from gtd_sdk.detection.verifier import BATCH, Verifier
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.network import ThreadPool
from rendering import Page, corners
from verified import copy_with_verifier


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return copy_with_verifier(tmp_path_factory.mktemp("bundles") / "verified")


@pytest.fixture(scope="module")
def verifier(folder):
    bundle = read_bundle(folder)
    return Verifier(bundle.ir("verifier"), bundle.manifest.verifier, 0.8, ThreadPool(1))


@pytest.fixture(scope="module")
def word_and_railing():
    page = Page.blank(640, 200).write("Platform", 40, 80)
    image = page.bgr.copy()
    image[80:104, 400:560:8] = 0
    return image, [corners(page.words[0]), corners((398, 78, 560, 106))]


def close_up(image, polygon):
    return close_ups(image, Shapes.from_polygons([polygon]))[0]


@pytest.mark.parametrize("degrees", [0, 30, -70, 90])
@pytest.mark.parametrize("thickness", [12, 40, 150])
def test_a_close_up_is_level_centred_and_of_one_height(thickness, degrees):
    half = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * (1.75 * thickness, thickness / 2)
    quad = half @ cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2] + 501
    image = np.zeros((1000, 1000, 3), np.uint8)
    cv2.fillPoly(image, [np.round((quad - 0.5) * 16).astype(np.int32)], (255,) * 3, shift=4)
    rows, columns = np.nonzero(close_up(image, quad)[..., 0] > 140)
    np.testing.assert_allclose([rows.mean(), columns.mean()], [31.5, 47.5], atol=1)
    assert abs(np.ptp(rows) + 1 - TEXT_HEIGHT) <= 3
    assert abs(np.ptp(columns) + 1 - 3.5 * TEXT_HEIGHT) <= 3


def test_a_close_up_of_large_text_does_not_alias():
    image = np.zeros((900, 900, 3), np.uint8)
    image[:, ::2] = 254
    assert np.ptp(close_up(image, corners((200, 370, 700, 530)))) <= 2


@pytest.mark.parametrize("box", [(-900, -900, -800, -880), (500, 500, 900, 700), (70, 5, 70, 5)])
def test_a_close_up_beyond_the_image_is_grey(box):
    assert (close_up(np.zeros((10, 10, 3), np.uint8), corners(box)) == 128).all()


def test_it_tells_a_word_from_a_railing(verifier, word_and_railing):
    image, polygons = word_and_railing
    word, railing = verifier.opinions(image, Shapes.from_polygons(polygons))
    assert word > 0.9 and railing < 0.2


def test_an_opinion_does_not_depend_on_the_others_in_its_run(verifier, word_and_railing):
    image, polygons = word_and_railing
    alone = [verifier.opinions(image, Shapes.from_polygons([polygon]))[0] for polygon in polygons]
    together = verifier.opinions(image, Shapes.from_polygons(polygons * (BATCH + 1)))
    np.testing.assert_allclose(together, alone * (BATCH + 1), atol=1e-5)


@pytest.mark.parametrize(
    ("word_score", "line_score", "coarse", "moved"),
    [
        (0.75, 0.75, False, (True, True)),
        (0.75, 0.3, False, (True, False)),
        (0.99, 0.75, False, (False, True)),
        (0.75, 0.99, False, (False, False)),
        (0.75, 0.75, True, (True, True)),
        (0.65, 0.65, True, (False, False)),
    ],
)
def test_only_doubtful_scores_move(
    verifier, word_and_railing, word_score, line_score, coarse, moved
):
    image, polygons = word_and_railing
    before = [Shapes.from_polygons(polygons, [score] * 2) for score in (word_score, line_score)]
    after = verifier.rescored(*before, image, coarse)
    for old, new, has_moved in zip(before, after, moved, strict=True):
        if has_moved:
            assert new.scores[0] > 0.8 and new.scores[1] < 0.6
        else:
            np.testing.assert_array_equal(new.scores, old.scores)


def test_a_stream_scores_new_lone_characters_as_detect_does(folder):
    blank, page = Page.blank(1280, 720).bgr, Page.blank(1280, 720).write("Platform", 40, 20)
    for index, character in enumerate("1l7Io0x4"):
        page.write(character, 40 + 45 * index, 70, size=11)
    image = cv2.GaussianBlur(page.bgr, (0, 0), 0.7)

    verified = Detector(folder, threshold=0.6)  # so that no character lies on the threshold
    stream = verified.stream()
    stream.update(blank)
    streamed, fresh, unverified = (
        [word.score for word in result.words]
        for result in (
            stream.update(image),
            verified.detect(image),
            Detector(threshold=0.6).detect(image),
        )
    )
    assert fresh and fresh != unverified
    np.testing.assert_allclose(streamed, fresh, atol=0.03)
