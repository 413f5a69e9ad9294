import shutil

import numpy as np
import pytest

from gtd_sdk import Detector
from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.reading.reader import calibrated
from gtd_training.reader import tuning
from rendering import render


def test_the_calibration_that_made_the_errors_is_found_again():
    random = np.random.default_rng(0)
    chances = 1 / (1 + np.exp(-random.normal(2, 2, (4000, 2))))
    right = random.random(4000) < calibrated(chances, 0.7, 1.0).prod(1) * 0.98
    words = list(map(tuning.Word, chances, right))
    assert tuning.fit_calibration(words, np.full(4000, 0.02)) == pytest.approx((0.7, 1), abs=0.11)


def test_tuning_reads_only_the_validation_tenth_and_rewrites_the_manifest(tmp_path, monkeypatch):
    folder = shutil.copytree(DEFAULT_BUNDLE, tmp_path / "bundle")
    render(["Platform"], size=24).image.crop((20, 24, 130, 56)).save(tmp_path / "0.png")
    (tmp_path / "1.png").write_bytes(b"for training only")
    (tmp_path / "labels.txt").write_text("0.png\tPlatform\n1.png\tnorth\n")
    choices = {name: values[:1] for name, values in tuning.CHOICES.items()} | {"share": [3, 4]}
    monkeypatch.setattr(tuning, "CHOICES", choices)
    monkeypatch.setattr(tuning, "SCRIPTS", ())
    tuning.main([str(folder), str(tmp_path / "labels.txt")])
    assert read_bundle(folder).manifest.reader.second_looks.share in (3, 4)
    (word,) = Detector(folder).read(tmp_path / "0.png", whole=True).words
    assert word.text == "Platform" and word.confidence > 0.99
