import dataclasses
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from gtd_sdk.errors import GtdError, ImageError
from gtd_sdk.result import Result
from outlines import padded, result_of
from rendering import render
from written import written

# Users store results. This text must stay readable, whatever the current version is.
STORED_VERSION_1 = """
{"schema_version": 1, "width": 64, "height": 32, "paragraphs": [{"box": [1, 2, 41.5, 12], "lines": [
  {"id": 7, "polygon": [[1, 2], [41.5, 2], [41.5, 12], [1, 12]],
   "quad": [[1, 2], [41.5, 2], [41.5, 12], [1, 12]], "box": [1, 2, 41.5, 12], "score": 0.9,
   "words": [{"polygon": [[1, 2], [20, 2], [20, 12], [1, 12]],
              "quad": [[1, 2], [20, 2], [20, 12], [1, 12]], "box": [1, 2, 20, 12], "score": 0.8}]}
]}]}
"""


@pytest.fixture
def page():
    return render()


@pytest.fixture
def result(page):
    return result_of(page.bgr, padded(page.lines, 3.3), padded(page.words, 3.3))


def test_lines_and_words_are_in_reading_order(page, result):
    np.testing.assert_allclose([word.quad for word in result.words], padded(page.words, 3.3))
    assert result.lines == result.paragraphs[0].lines
    assert result.paragraphs[0].box[1::2] == (result.lines[0].box[1], result.lines[-1].box[3])


def test_results_are_frozen_and_survive_pickle_and_json(result):
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.words[0].score = 0
    stored = result.to_dict()
    assert pickle.loads(pickle.dumps(result)).to_dict() == stored
    assert Result.from_dict(json.loads(json.dumps(stored))).to_dict() == stored


def holds(larger, smaller):
    if isinstance(smaller, dict):
        return all(holds(larger[key], value) for key, value in smaller.items())
    if isinstance(smaller, list):
        return all(holds(*pair) for pair in zip(larger, smaller, strict=True))
    return larger == smaller


def test_version_1_is_read_and_loses_nothing():
    stored = json.loads(STORED_VERSION_1)
    result = Result.from_dict(stored)
    assert (result.size, result.lines[0].id, result.words[0].box) == ((64, 32), 7, (1, 2, 20, 12))
    assert (result.text, result.rotation, result.words[0].characters) == (None, 0, ())
    assert holds(result.to_dict(), stored | {"schema_version": 2})


def test_a_result_that_the_first_release_pickled_opens_whole():
    result = pickle.loads((Path(__file__).parent / "stored" / "result-1.pickle").read_bytes())
    assert holds(result.to_dict(), json.loads(STORED_VERSION_1) | {"schema_version": 2})
    assert (result.rotation, result.text, result.appeared) == (0, None, ())
    assert (result.lines[0].cut_off, result.words[0].confidence) == (False, None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"schema_version": 1', '"schema_version": 3', "version 3.*Upgrade"),
        ('"schema_version"', '"version"', "not a stored result"),
        ('"words"', '"parts"', "'words' is missing"),
        ("[20, 2], ", "", r"shape \(3, 2\)"),
        ("[20, 2]", "[20, null]", "finite"),
    ],
)
def test_foreign_or_damaged_data_is_refused(old, new, message):
    with pytest.raises(GtdError, match=message):
        Result.from_dict(json.loads(STORED_VERSION_1.replace(old, new)))


def test_draw_outlines_a_copy(page, result):
    image = page.bgr
    drawn = result.draw(image)
    np.testing.assert_array_equal(image, page.bgr)
    x, y = np.rint(result.lines[0].quad[0]).astype(int)
    assert drawn[y, x + 5, 0] > drawn[y, x + 5, 2]
    assert (drawn[:20] == 255).all()


def test_rgb_input_gives_bgr_output():
    page = render(paper="red")
    result, rgb = result_of(page.bgr, padded(page.lines, 3)), np.array(page.image)
    assert result.draw(rgb, color="rgb")[0, 0].tolist() == [0, 0, 255]
    assert result.crops(rgb, color="rgb")[0][0, 0].tolist() == [0, 0, 255]


def test_another_image_or_level_is_refused(page, result):
    for method in (result.draw, result.crops):
        with pytest.raises(ImageError, match="50x40"):
            method(page.bgr[:40, :50])
    with pytest.raises(ValueError, match="'words'"):
        result.crops(page.bgr, level="words")


def test_the_text_mask_covers_lines_or_chosen_words_and_a_margin():
    result = written([[("a", (10, 20, 30, 40)), ("b", (50, 20, 70, 40))]], size=(72, 60))
    expected = np.zeros((60, 72), bool)
    expected[20:40, 10:70] = True
    np.testing.assert_array_equal(result.text_mask(), expected, strict=True)
    rows, columns = np.nonzero(result.text_mask(margin=3, words=result.words[1:]))
    assert (columns.min(), rows.min(), columns.max(), rows.max()) == (47, 17, 71, 42)
    assert not result.text_mask(words=[]).any()
    with pytest.raises(ValueError, match="margin must be"):
        result.text_mask(margin=-1)
