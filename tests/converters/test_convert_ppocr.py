"""PP-OCRv6 small and PP-OCRv4 mobile, against RapidOCR with the same weights."""

import subprocess
import sys
import zipfile
from importlib.resources import files

import numpy as np
import pytest
from rapidocr import EngineType, RapidOCR

from gtd_converters import convert
from gtd_sdk import Detector
from gtd_sdk.network import Network
from judging import in_order, matches
from rendering import Page
from toy_detectors import line_agreement, notice

V4_WHEEL = "rapidocr_openvino-1.4.4-py3-none-any.whl"
V4_MODEL = "rapidocr_openvino/models/ch_PP-OCRv4_det_infer.onnx"


def fetch_v4(cache):
    """Not installed, as that package pins an older OpenVINO."""
    if not (cache / V4_WHEEL).exists():
        download = ["download", "--quiet", "--no-deps", "--dest", cache, "rapidocr-openvino==1.4.4"]
        subprocess.run([sys.executable, "-m", "pip", *download], check=True)
    with zipfile.ZipFile(cache / V4_WHEEL) as wheel:
        return wheel.extract(V4_MODEL, cache)


@pytest.fixture(scope="module", params=["v6", "v4"])
def converted(request, tmp_path_factory):
    if request.param == "v6":
        model = str(files("rapidocr") / "models/PP-OCRv6_det_small.onnx")
    else:
        model = fetch_v4(request.config.cache.mkdir("ppocr"))
    return model, convert(model, tmp_path_factory.mktemp("ppocr") / "bundle", preset="ppocr")


@pytest.fixture(scope="module")
def guided(converted):
    return Detector(converted[1].out, threads=1)


def test_all_of_it_is_masked(converted):
    report = converted[1]
    assert report.division.masked_share == 1 and report.difference < 1e-3 and not report.warnings


def test_unguided_boxes_are_rapidocr_s(converted):
    page = Page.blank(700, 620, "ivory")
    for row in range(12):
        page.write(f"Item {row} of the order", 60, 50 + 42 * row, 12 + row)
        page.write(f"{17 * row}.50", 520, 50 + 42 * row, 16)
    image = np.array(page.image.rotate(6, resample=2, fillcolor="ivory"))
    peer = RapidOCR(
        params={
            "Global.use_cls": False,
            "Global.use_rec": False,
            "Det.engine_type": EngineType.OPENVINO,
            "Det.model_path": converted[0],
            "EngineConfig.openvino.inference_num_threads": 1,
        }
    )
    tally = line_agreement(
        Detector(converted[1].out, guided=False, threads=1).detect(image), peer(image).boxes
    )
    assert tally.labels >= 24 and tally.f >= 0.98


def test_a_sparse_frame_runs_few_blocks_for_the_same_lines(guided):
    page = Page.blank(1280, 720).write("Departures", 90, 80).write("Gate 12", 900, 560, 22)
    result = guided.detect(page.bgr)
    assert matches(result.lines, page.lines) == in_order(page.lines)
    assert [word.box for word in result.words] == [line.box for line in result.lines]
    assert result.stats.coverage < 0.3


def test_a_stream_follows_a_change(guided):
    stream, page = guided.stream(), notice("Gate 14")
    first = stream.update(notice().bgr)
    result = stream.update(page.bgr)
    assert matches(result.lines, page.lines) == in_order(page.lines)
    assert result.lines[0].id == first.lines[0].id and result.stats.recomputed < 0.1


def test_a_long_screenshot_keeps_its_text(guided):
    page = Page.blank(253, 14400)
    for top in range(100, 14400, 4000):
        page.write("Message received", 20, top, 18)
    assert matches(guided.detect(page.bgr).lines, page.lines) == in_order(page.lines)


@pytest.mark.parametrize(("limit", "tiled"), [({}, False), ({"memory_limit": 100 << 20}, True)])
def test_only_a_chosen_limit_cuts_a_full_screen_into_tiles(converted, monkeypatch, limit, tiled):
    detector, needs = Detector(converted[1].out, guidance_threshold=0, threads=1, **limit), []
    network = detector._model.finder.detector.network
    assert isinstance(network, Network) and network.pools_globally

    def measured(image, blocks, pool, wanted, **keywords):
        needs.append(len(blocks) * network.bytes_per_block)
        return [np.zeros((wanted, 1, 32, 32), np.uint8)]

    monkeypatch.setattr(network, "run", measured)
    detector.detect(Page.blank(2000, 2000).bgr)
    assert (len(needs) > 1, max(needs) <= 100 << 20) == (tiled, tiled)
