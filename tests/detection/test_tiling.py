import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.network import Network
from judging import agreement, in_order, matches
from rendering import Page

SMALL_LIMIT = 14 << 20


def crowded_page(seed):
    random, page = np.random.default_rng(seed), Page.blank(1700, 1300)
    for top in range(10, 1260, 42):
        text = " ".join(random.choice(["seam", "tiles", "2048", "Halo", "unbroken"], 40))
        page.write(
            text[: random.integers(60, 200)],
            int(random.integers(60)),
            top,
            int(random.integers(12, 28)),
        )
    return page


@pytest.mark.parametrize("guided", [True, False])
def test_the_caller_cannot_tell_tiles_from_one_piece(guided):
    image = crowded_page(guided).bgr
    whole, tiled = (
        Detector(guided=guided, memory_limit=limit).detect(image)
        for limit in (1 << 30, SMALL_LIMIT)
    )
    assert len(whole.words) > 300
    assert [len(line.words) for line in tiled.lines] == [len(line.words) for line in whole.lines]
    np.testing.assert_allclose([w.box for w in tiled.words], [w.box for w in whole.words], atol=0.3)
    assert agreement(tiled, whole).f == 1


def test_no_run_exceeds_the_limit(monkeypatch):
    needs, run = [], Network.run

    def measured(network, image, blocks, pool, **keywords):
        needs.append(len(blocks) * network.bytes_per_block)
        return run(network, image, blocks, pool, **keywords)

    monkeypatch.setattr(Network, "run", measured)
    Detector(memory_limit=SMALL_LIMIT).detect(crowded_page(0).bgr)
    assert max(needs) <= SMALL_LIMIT < sum(needs) / 1.5


def test_a_long_screenshot_keeps_its_small_text(detector):
    page = Page.blank(253, 14400)
    for top in range(100, 14400, 700):
        page.write("Message received", 20, top, 13)
    assert matches(detector.detect(page.bgr).lines, page.lines) == in_order(page.lines)
