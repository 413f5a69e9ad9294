"""From a network's outputs to words, on outputs that are written by hand."""

import io

import numpy as np
import pytest

from gtd_sdk import ModelError, _native
from gtd_sdk.geometry.shapes import Shapes
from gtd_sdk.geometry.text import TextShapes
from gtd_sdk.geometry.tracks import courses
from gtd_sdk.network import ThreadPool
from gtd_sdk.reading.alphabet import Alphabet, pack_alphabet
from gtd_sdk.reading.bearings import Bearings
from gtd_sdk.reading.context import load_context
from gtd_sdk.reading.look import Look
from gtd_sdk.reading.look_alikes import TO_SHAPES, settle_accents, settle_cases, settle_scripts
from gtd_sdk.reading.outputs import Kind
from gtd_sdk.reading.strips import Letters
from gtd_sdk.reading.wide_characters import settle_wide_characters
from gtd_sdk.reading.words import transcribe
from gtd_training.reader.context import context_of
from rendering import corners

GROUPS = "", " ", "\x01", "a", "b", "eé"
ALPHABET = Alphabet(pack_alphabet(GROUPS, np.array([[1, 0.0]] * 4 + [[-1, 0], [1, 0]])))
FRAMES = 16  # of the line below


def spell(chances, feature=-9.0, foreign_cells=(), context=None):
    """`chances` is (frames, groups)."""
    cells = np.zeros((FRAMES // 2, len(Kind) + 2 * len(GROUPS) + 1), np.float32)
    cells[:, Kind.UPRIGHT], cells[:, -1] = 20, feature
    cells[list(foreign_cells), Kind.FOREIGN] = 40
    cells[:, len(Kind) : -1] = np.log(np.maximum(chances, 1e-12)).reshape(len(cells), -1)
    sheet = _native.Sheet(Shapes.from_polygons([corners((0, 0, 54, 28))]), [(1, 0)], 0)
    outputs = cells.reshape(-1, 4, cells.shape[1]).transpose(0, 2, 1)
    given = ALPHABET.classifier, context or _native.Context(), ThreadPool(1)
    _, _, characters, _, shares = sheet.spell(outputs, 0, 1, *given)
    return "".join(map(chr, ALPHABET.codes[characters])), float(shares.prod())


@pytest.mark.parametrize(
    ("length", "narrowing", "blocks"), [(60, 0, 3), (60, 0.1, 2), (70, 0.1, 3), (9, 1, 1)]
)
def test_a_strip_is_narrowed_only_where_a_little_spares_a_block(length, narrowing, blocks):
    line = Shapes.from_polygons([corners((0, 0, length, 28))])
    sheet = _native.Sheet(line, [(1, 0)], narrowing)
    assert len(sheet.draw(np.zeros((40, 80, 3), np.uint8), 0, 1, None)[1]) == blocks


def frames(text):
    return np.eye(len(GROUPS))[["- ?abe".index(c) for c in text.ljust(FRAMES, "-")]]


@pytest.mark.parametrize(
    "shown, text", [("aa-ab", "aab"), (" a  - b ", "a b"), ("", ""), ("e--------------b", "eb")]
)
def test_repeats_blanks_and_spaces_are_collapsed(shown, text):
    assert spell(frames(shown)) == (text, pytest.approx(1))


def test_features_choose_within_a_group():
    assert spell(frames("be"), feature=0.5) == ("bé", pytest.approx(1 / (1 + np.exp(-1)), 1e-3))


@pytest.mark.parametrize("seed", range(20))
def test_the_chance_is_that_of_all_ways_to_spell_the_text(seed):
    chances, totals = frames(""), {}
    chances[3:6, [0, 3, 4]] = np.random.default_rng(seed).dirichlet((1, 1, 1), 3) * 0.94 + 0.02
    for path in np.ndindex(3, 3, 3):
        text = "".join(" ab"[g] for i, g in enumerate(path) if g and (not i or g != path[i - 1]))
        totals[text] = totals.get(text, 0) + chances[[3, 4, 5], np.take((0, 3, 4), path)].prod()
    text, chance = spell(chances)
    assert text == max(totals, key=totals.get)
    assert not text or chance == pytest.approx(totals[text], abs=0.02)


def test_context_tips_a_doubtful_letter_and_leaves_a_clear_one():
    scores = np.zeros((len(GROUPS),) * 2, np.int8)
    scores[3, 4] = -32  # b after a
    symbols = np.arange(len(GROUPS), dtype=np.uint16)
    table = symbols, len(GROUPS), scores, np.tile(symbols, len(GROUPS))
    context = _native.Context([(*table, unit) for unit in (1 / 16, 0)], 1)
    doubtful = 0.6 * frames("a-b") + 0.4 * frames("a-e")
    assert (spell(doubtful)[0], spell(doubtful, context=context)[0]) == ("ab", "ae")
    assert spell(frames("a-b"), context=context) == ("ab", pytest.approx(1))
    narrow = 0.6 * frames("e---e") + 0.4 * frames("e- -e")
    assert (spell(narrow)[0], spell(narrow, context=context)[0]) == ("ee", "e e")


def context_from(file):
    return load_context(file, [group[:1] or "?" for group in GROUPS], (1, 1), 0)


def saved(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


def test_a_counted_context_knows_runs_of_more_than_four():
    context = context_from(context_of("aebaeb bebaee " * 50))
    for start, end in (("aebae", "b"), ("bebae", "e")):
        doubtful = (frames(f"{start}-b") + frames(f"{start}-e")) / 2
        assert spell(doubtful, context=context)[0] == start + end


def test_the_context_favours_no_second_peak_of_a_character():
    context = context_from(context_of("a" * 2000))
    doubtful = 0.6 * frames("a-a-a-a") + 0.4 * frames("a-a-a-a-a")
    assert spell(doubtful, context=context) == ("aaaa", pytest.approx(0.6, abs=0.05))


def test_a_context_of_format_6_still_scores_its_runs_of_four():
    letters, kinds = np.zeros((30,) * 4, np.int8), np.zeros((10,) * 4, np.int8)
    letters[1, 4, 0, 1] = -32  # b after "bea"
    context = context_from(saved(np.concatenate([letters, kinds], None)))
    for start, end in (("ebea", "e"), ("baea", "b")):
        doubtful = 0.6 * frames(f"{start}-b") + 0.4 * frames(f"{start}-e")
        assert spell(doubtful, context=context)[0] == start + end


@pytest.mark.parametrize(
    "array", [np.ones((2, 3_000_000)), np.zeros((2, 7)), np.zeros((3, 40)), np.zeros(9), np.int8(1)]
)
def test_a_damaged_context_is_refused(array):
    with pytest.raises(ModelError, match=r"context\.npy is damaged"):
        context_from(saved(array.astype(np.int8)))


def test_a_word_in_another_script_is_never_spelt():
    assert spell(frames("a-b--- ---ab-e"), foreign_cells=range(4, 8))[0] == "ab \ufffd"


@pytest.mark.parametrize("value", [np.nan, np.inf, 3e38])
def test_a_network_that_overflows_gives_no_crash(value):
    text, chance = spell(np.full((FRAMES, len(GROUPS)), value), feature=value)
    assert set(text) <= set("".join(GROUPS)) and 0 <= chance <= 1


@pytest.mark.parametrize(
    "file", [b"", b"\x93NUMPY", pack_alphabet(("", "x", "y"), np.ones((2, 3)))]
)
def test_a_damaged_alphabet_is_named(file):
    with pytest.raises(ModelError, match=r"alphabet\.npy"):
        Alphabet(file)


@pytest.mark.parametrize(
    "text",
    [
        "Москва и море",
        "ТЕАТР на Неве",
        "Откройте PDF-файл A320",
        "новые шины и стандарт IEEE",
        "ліки і вода",
        "ΚΑΤΩ το νερό",
        "Ремонт\nКАССА\nвыход",
        "a resistor of 10 kΩ and 5 µm",
        "TAXI to the OPERA",
    ],
)
def test_look_alikes_take_the_script_of_their_word_or_their_neighbours(text):
    assert settle_scripts(text.translate(TO_SHAPES)) == text


def test_no_word_mixes_latin_and_cyrillic():
    assert settle_scripts("statioп") == "station"
    assert settle_scripts("nривет") == "привет"


@pytest.mark.parametrize(
    "read, doubtful, text",
    [
        ("атомнОй ДЕлО", [5, 10], "атомной ДЕЛО"),
        ("iOS toString", [], "iOS toString"),
        ("SOur", [0, 1], "Sour"),
    ],
)
def test_only_a_doubtful_letter_takes_the_case_of_its_word(read, doubtful, text):
    assert settle_cases(read, [0.6 if i in doubtful else 1 for i in range(len(read))]) == text


def test_a_doubtful_accent_stays_only_beside_a_sure_one():
    assert settle_accents("PANDÓRA й", [1, 1, 1, 1, 0.55, 1, 1, 1, 0.55]) == "PANDORA й"
    assert settle_accents("été", [0.55, 1, 0.9]) == "été"


@pytest.mark.parametrize(
    "read, text",
    [
        ("そうです. 次は", "そうです。次は"),
        ("文件.txt 和 1.5", "文件.txt 和 1.5"),
        ("モ一ドと力ーソルとメモりカード", "モードとカーソルとメモリカード"),
        ("ブロック一覧の出力ボタン", "ブロック一覧の出力ボタン"),
        ("因此， Debian 很好", "因此，Debian 很好"),
    ],
)
def test_neighbours_settle_only_doubtful_wide_characters(read, text):
    codes = np.array(list(map(ord, read)), np.uint32)
    for chance, expected in ((0.8, text), (0.99, read)):
        spans, chances = np.zeros((len(read), 2)), np.full(len(read), chance)
        letters = Letters(np.zeros(len(read), int), codes, spans, chances)
        assert settle_wide_characters(letters).as_text()[0] == expected


def words_of(text, found, chance=0.75):
    """Each character is 10 px wide. `found` are the detector's words, as spans."""
    line = Shapes.from_polygons([corners((0, 0, 10 * len(text), 20))])
    words = Shapes.from_polygons([corners((a, 3, b, 17)) for a, b in found])
    shown, no = courses(line), np.zeros(1, bool)
    spans = 10.0 * np.arange(len(text))[:, None] + (0, 10)
    codes = np.array(list(map(ord, text)), np.uint32)
    letters = Letters(np.zeros(len(text), int), codes, spans, np.full(len(text), chance))
    look = Look(Bearings(line, shown, shown.directions, no, no), letters)
    return transcribe(TextShapes(line, words, np.zeros(len(found), np.int32)), look)


def test_spaces_that_were_read_split_and_join_the_detector_s_words():
    read = words_of("ab cd efgh ij", [(1, 49), (61, 78), (82, 99), (112, 129)])
    expected = [(1, 0, 20, 20), (30, 0, 49, 20), (61, 0, 99, 20), (112, 3, 129, 17)]
    np.testing.assert_allclose(read.shapes.words.boxes, expected, atol=1e-3)
    np.testing.assert_allclose(read.spelling.confidences, [0.75**3, 0.75**4, 0.75**6, 0.75**3])


def test_an_outline_that_covers_a_letter_of_the_next_word_is_cut_back():
    read = words_of("4 to", [(0, 28), (14, 40)])
    np.testing.assert_allclose(read.shapes.words.boxes[:, ::2], [(0, 10), (14, 40)], atol=1e-3)


def test_a_code_with_look_alikes_is_never_sure():
    read = words_of("A10B 2010 Oslo A24B", [(0, 40), (50, 90), (100, 140), (150, 190)], chance=1)
    assert (read.spelling.confidences >= 0.99).tolist() == [False, True, True, True]


def test_a_guess_keeps_its_outline_and_gives_no_text():
    read = words_of("abcd", [(1, 39)], chance=0.2)
    assert len(read.shapes.words) == 1 and read.spelling.ranges.tolist() == [[0, 0]]
