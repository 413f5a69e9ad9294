import json

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch.utils.flop_counter import FlopCounterMode

from gtd_converters.bundle_writer import write_bundle
from gtd_converters.parity import check_parity
from gtd_sdk import Detector, ModelError
from gtd_sdk.blocks import listed
from gtd_sdk.bundle import DEFAULT_BUNDLE, read_bundle
from gtd_sdk.network import Network, ThreadPool
from gtd_training import cli
from gtd_training.checkpoints import describe, load_weights
from gtd_training.cropping import Cropper
from gtd_training.export import NORMALISATION, export
from gtd_training.layers import Conv
from gtd_training.losses import detector_loss
from gtd_training.networks import DetectorNetwork, DetectorShape
from gtd_training.recipe import Source
from gtd_training.sources import Picture, read_source
from gtd_training.targets import level_targets, synthesise_mask
from gtd_training.tasks import make_task, normalise
from rendering import corners, render

RECIPE = """
network = "{network}"
bfloat16 = false
validation_crops = 2
shape = {{ widths = [16, 16, 16, 16, 16], depths = [0, 0, 1, 0, 0], pyramid = [16, 16, 16] }}
sources = [{{ folder = "signs", words = "words.txt", share = 1 }}]
phases = [{phases}]
"""
DENSE = "{ steps = 40, crop = 64, batch = 4, learning_rate = [2e-2, 2e-2] }"
MASKED = "{ steps = 20, crop = 64, batch = 4, learning_rate = [1e-2, 0], background = 0.4 }"


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    root = tmp_path_factory.mktemp("data")
    (root / "signs").mkdir()
    with (root / "signs/words.txt").open("w") as labels:
        for size in range(14, 26):
            page = render(size=size)
            page.image.save(root / f"signs/{size}.png")
            words = [{"transcription": "x", "points": corners(b).tolist()} for b in page.words]
            print(f"{size}.png\t{json.dumps(words)}", file=labels)
    return root


def train(data, network, *phases):
    recipe = data / f"{network}.toml"
    recipe.write_text(RECIPE.format(network=network, phases=", ".join(phases)))
    cli.main([str(recipe), "--data", str(data), "--out", str(data / network), "--threads", "1"])
    return data / network / "checkpoint.safetensors"


@pytest.fixture(scope="module")
def trained(data):
    """A run that stopped after its dense phase and was resumed, and the bundle made from it."""
    train(data, "detector", DENSE)
    checkpoint = train(data, "detector", DENSE, MASKED)
    export(data / "bundle", train(data, "guidance", DENSE), checkpoint)
    return checkpoint, data / "bundle"


def test_a_run_resumes_validates_and_learns(trained):
    log = (trained[0].parent / "validation.jsonl").read_text().splitlines()
    dense, masked = map(json.loads, log)
    assert (dense["step"], masked["step"]) == (40, 60)
    assert masked["loss"] < dense["loss"]
    assert "signs word F" in masked
    assert load_file(trained[0])["optimizer/1/0/step"] == 60


def test_the_engine_computes_what_masked_training_does(trained):
    network = make_task(describe(trained[0])[0]).network.eval()
    load_weights(trained[0], network)
    image, mask = render().bgr[:128, :256], np.random.default_rng(0).random((4, 8)) < 0.6
    with torch.no_grad():
        blocks = torch.from_numpy(mask)[None, None].float()
        expected = network(normalise(torch.from_numpy(image.copy())[None]), blocks)[0].numpy()
    engine = Network(*read_bundle(trained[1]).ir("detector"), NORMALISATION)
    (maps,) = engine.run(image, listed(mask), ThreadPool(1))
    by_block = expected.reshape(4, 4, 16, 8, 16).transpose(1, 3, 0, 2, 4)
    np.testing.assert_allclose(maps, by_block[mask], atol=5e-3)
    assert Detector(trained[1]).detect(image).size == (256, 128)


def test_a_network_that_differs_from_its_source_is_refused(trained):
    ir = read_bundle(trained[1]).ir("detector")
    with pytest.raises(ModelError, match="differs from its source"):
        check_parity(ir, lambda _: np.ones((1, 4, 128, 192)), NORMALISATION, 32)


def test_a_failed_write_leaves_what_was_there(trained, data):
    bundle = read_bundle(trained[1])
    guidance, settings = (bundle.ir("guidance"), bundle.manifest.guidance), bundle.manifest.detector
    before = sorted(data.rglob("*"))
    with pytest.raises(ModelError):
        write_bundle(trained[1], guidance, ((b"<net/>", b""), settings), {})
    with pytest.raises(ModelError, match="not a bundle"):
        write_bundle(data / "signs", guidance, (bundle.ir("detector"), settings), {})
    assert read_bundle(trained[1]) == bundle and sorted(data.rglob("*")) == before


def test_a_mistyped_recipe_is_named(data, capsys):
    with pytest.raises(SystemExit):
        train(data, "detector", DENSE.replace("batch", "bacth"))
    assert "bacth" in capsys.readouterr().err


def test_crops_keep_their_labels_on_the_ink(data):
    training, validation = read_source(Source("signs", 1, words="words.txt"), data)
    assert [example.path.stem for example in validation] == ["14", "24"]
    assert len(training) == 10
    random = np.random.default_rng(0)
    for example in training:
        crop = Cropper(128, on_text=1, augment=False)(Picture(example), 0, random)
        kernel = level_targets(crop.finest, 128)[0] > 0.5
        assert crop.image[1::2, 1::2][kernel].mean() < 200
        mask = synthesise_mask(crop.finest, 128, 0, random)[0]
        assert mask[tuple(np.argwhere(kernel).T // 16)].all()


def test_a_level_without_labels_is_not_trained():
    logits, targets = torch.randn(1, 2, 2, 64, requires_grad=True), torch.rand(1, 2, 4, 64)
    targets[:, 1] = torch.from_numpy(level_targets(None, 16)).flatten(1)
    detector_loss(logits, targets).backward()
    assert logits.grad[:, 0].all() and not logits.grad[:, 1].any()


def test_batch_statistics_come_from_active_pixels():
    layer, features, mask = Conv(3, 8, kernel=1), torch.randn(2, 3, 4, 6), torch.zeros(2, 1, 4, 6)
    mask[..., :2] = 1
    masked = layer(features, mask)
    torch.testing.assert_close(masked[..., :2], layer(features[..., :2]))
    assert not masked[..., 2:].any()


def test_the_default_model_keeps_its_budget():
    with FlopCounterMode(display=False) as counter, torch.device("meta"):
        DetectorNetwork(DetectorShape()).eval()(torch.zeros(1, 3, 736, 1280))
    assert counter.get_total_flops() / 2 < 7e9
    assert sum(path.stat().st_size for path in DEFAULT_BUNDLE.iterdir()) < 8e6
