"""PaddleOCR's exports: their inference.yml, from a folder and from a local stand-in for the hub."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from gtd_converters import Description, convert
from gtd_converters.ppocr import read_config
from gtd_sdk import ModelError
from gtd_sdk.bundle import read_bundle
from gtd_sdk.detection.decoders.db import DbDecoder
from gtd_sdk.detection.resizing import FixedSize, Resize
from toy_detectors import Ink, export

CONFIG = """\
Global: {model_name: toy}
PreProcess:
  transform_ops:
  - DecodeImage: {channel_first: false, img_mode: BGR}
  - DetLabelEncode: null
  - DetResizeForTest: null
  - NormalizeImage: {mean: [0.4, 0.5, 0.6], std: [0.2, 0.25, 0.5], order: hwc, scale: 1./255.}
  - ToCHWImage: null
PostProcess: {name: DBPostProcess, thresh: 0.2, box_thresh: 0.45, unclip_ratio: 1.4}
"""
DECODER = DbDecoder(cut=0.2, threshold=0.45, unclip=1.4, dilate=False)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    export(Ink(), folder / "inference.onnx")
    (folder / "inference.yml").write_text(CONFIG)
    return folder


@pytest.fixture(scope="module")
def hub(folder):
    class Repository(BaseHTTPRequestHandler):
        def do_HEAD(self):
            found = self.path.startswith("/owner/toy_det/resolve/")
            content = (folder / self.path.rpartition("/")[2]).read_bytes() if found else b""
            self.send_response(200 if found else 404)
            self.send_header("X-Repo-Commit", "a" * 40)
            self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Repository) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def run_command(name, hub, tmp_path):
    """In a fresh process, as the hub's client reads its address once, and with telemetry on."""
    silencers = ("CI", "OPENVINO_TELEMETRY_OPTOUT")
    environment = {name: value for name, value in os.environ.items() if name not in silencers}
    home = tmp_path / "home"
    home.mkdir()
    environment |= {"HF_ENDPOINT": hub, "HF_HOME": str(tmp_path / "cache"), "HOME": str(home)}
    command = [sys.executable, "-m", "gtd_converters.cli", name, "--out", "bundle"]
    environment |= {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert not list(home.iterdir())
    return done


def test_a_repository_s_name_is_enough(hub, tmp_path):
    assert run_command("owner/toy_det", hub, tmp_path).returncode == 0
    settings = read_bundle(tmp_path / "bundle").manifest.detector
    assert (settings.decoder, settings.sizing) == (DECODER, Resize(736, 4000))
    assert settings.normalisation.mean == pytest.approx((102, 127.5, 153))
    assert settings.normalisation.scale == pytest.approx((1 / 51, 1 / 63.75, 1 / 127.5))


def test_a_missing_repository_is_named(hub, tmp_path):
    done = run_command("owner/other", hub, tmp_path)
    assert done.returncode == 2 and "owner/other" in done.stderr and "Traceback" not in done.stderr
    assert not (tmp_path / "bundle").exists()


def test_options_override_the_file_which_overrides_the_preset(folder, tmp_path):
    model, wish = folder / "inference.onnx", Description(size=(320, 192))
    settings = convert(model, tmp_path / "bundle", preset="ppocr", description=wish).settings
    assert (settings.decoder, settings.sizing) == (DECODER, FixedSize(320, 192))


def test_another_model_s_file_is_not_read(folder, tmp_path):
    report = convert(export(Ink(), folder / "other.onnx"), tmp_path / "bundle", preset="ppocr")
    assert report.settings.decoder == DbDecoder()


@pytest.mark.parametrize(
    ("rule", "sizing"),
    [
        ("{resize_long: 960}", Resize(0, 960)),
        ("{limit_side_len: 1280, limit_type: max}", Resize(0, 1280)),
        ("{limit_side_len: 64, limit_type: min}", Resize(64, 4000)),
        ("{image_shape: [736, 1280]}", FixedSize(1280, 736)),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_each_resize_rule_is_followed(tmp_path, rule, sizing, encoding):
    text = CONFIG.replace("DetResizeForTest: null", f"DetResizeForTest: {rule}")
    (tmp_path / "inference.yml").write_text(text, encoding, newline="\r\n")
    assert read_config(tmp_path / "inference.yml")[0].settings().sizing == sizing


@pytest.mark.parametrize(
    ("model", "rule", "sizing", "warning"),
    [
        ("PP-OCRv6_small_det", "null", Resize(0, 960), None),
        ("PP-OCRv5_mobile_det", "{resize_long: 1280}", Resize(0, 1280), None),
        ("toy", "null", Resize(736, 4000), None),
        ("toy", "{resize_long: 960}", Resize(0, 960), "resize_long"),
        ("toy", "{limit_side_len: 640, limit_type: resize_long}", Resize(0, 640), "resize_long"),
        ("toy", "{image_shape: [640, 1280], keep_ratio: true}", Resize(640, 4000), "keep_ratio"),
    ],
)
def test_sizing_is_paddle_s_or_the_difference_is_named(tmp_path, model, rule, sizing, warning):
    text = CONFIG.replace("DetResizeForTest: null", f"DetResizeForTest: {rule}")
    (tmp_path / "inference.yml").write_text(text.replace("toy", model))
    description, warnings = read_config(tmp_path / "inference.yml")
    assert description.settings().sizing == sizing
    assert [warning in said for said in warnings] == ([True] if warning else [])


def test_a_setting_that_is_not_followed_is_warned_of(tmp_path):
    (tmp_path / "inference.yml").write_text(CONFIG.replace("1.4}", "1.4, box_type: poly}"))
    assert "box_type poly" in read_config(tmp_path / "inference.yml")[1][0]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("DBPostProcess", "CTCLabelDecode", "not a DB text detector"),
        ("1./255.", "exit()", "damaged"),
        ("[0.4, 0.5, 0.6]", "[0.4", "damaged"),
        ("PostProcess:", "Other:", "PostProcess"),
    ],
)
def test_a_foreign_or_damaged_file_gives_the_cause(tmp_path, old, new, cause):
    (tmp_path / "inference.yml").write_text(CONFIG.replace(old, new))
    with pytest.raises(ModelError, match=cause):
        read_config(tmp_path / "inference.yml")
