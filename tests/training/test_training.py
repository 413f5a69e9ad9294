import json
import re
import shutil
from copy import deepcopy
from itertools import count
from pathlib import Path

import numpy as np
import pytest
import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional as F
from torch.utils.flop_counter import FlopCounterMode

from gtd_converters.bundle_writer import write_bundle
from gtd_converters.parity import check_maps, probe_image
from gtd_sdk import Detector, ModelError
from gtd_sdk.bundle import DEFAULT_BUNDLE, NETWORK_FILES, READER_FILES, read_bundle
from gtd_sdk.bundle.model import load_model
from gtd_sdk.detection.tiling import TiledNetwork
from gtd_sdk.evaluation.labels import Region
from gtd_sdk.geometry.blocks import listed
from gtd_sdk.network import Network, ThreadPool
from gtd_sdk.options import Options
from gtd_sdk.result import Word
from gtd_training import averaging, cli, loop, mining
from gtd_training.calibration import apply_ceilings
from gtd_training.checkpoints import describe, load_ceilings, load_weights
from gtd_training.cropping import Cropper
from gtd_training.export import NORMALISATION, export
from gtd_training.export import main as export_command
from gtd_training.families import make_task
from gtd_training.layers import Conv
from gtd_training.losses import detector_loss, text_loss
from gtd_training.masks import predicted_mask, true_mask
from gtd_training.networks import DetectorNetwork, DetectorShape
from gtd_training.recipe import Source, read_recipe
from gtd_training.sources import Picture, Polygons, read_source
from gtd_training.targets import GAP_WEIGHT, level_targets, paint
from gtd_training.tasks import normalise
from gtd_training.verifier import lies_on_text
from judging import in_order, matches
from rendering import Page, corners, render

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


def run(data, name, text):
    recipe = data / f"{name}.toml"
    recipe.write_text(text)
    cli.main([str(recipe), "--data", str(data), "--out", str(data / name), "--threads", "1"])
    return data / name / "checkpoint.safetensors"


def train(data, network, *phases):
    return run(data, network, RECIPE.format(network=network, phases=", ".join(phases)))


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


def test_a_run_against_the_clock_goes_through_each_phase_and_records_its_steps(data, monkeypatch):
    monkeypatch.setattr(loop, "monotonic", count().__next__)  # a second each time it is read
    (data / "timed.toml").write_text(RECIPE.format(network="guidance", phases=f"{DENSE}, {MASKED}"))
    loop.Run(read_recipe(data / "timed.toml"), data, data / "timed", deadline=30).train()
    recipe, steps = describe(data / "timed" / loop.WEIGHTS)
    assert 10 < steps == recipe.steps < 20 and recipe.phases[0].steps > recipe.phases[1].steps
    assert load_ceilings(data / "timed" / loop.WEIGHTS)
    sizes = [(data / "timed" / name).stat().st_size for name in (loop.WEIGHTS, loop.CHECKPOINT)]
    assert sizes[0] < sizes[1] / 2


def test_a_run_whose_loss_is_no_number_fails_and_saves_nothing(data):
    (data / "lost.toml").write_text(RECIPE.format(network="guidance", phases=MASKED))
    run = loop.Run(read_recipe(data / "lost.toml"), data, data / "lost")
    loss = run.course.loss
    run.course.loss = lambda batch: loss(batch) * torch.nan
    with pytest.raises(FloatingPointError, match="diverged"):
        run.train()
    assert not any((data / "lost").iterdir())


def test_an_average_has_the_mean_weights_and_statistics_of_its_own(trained, data):
    other = run(data, "other", "seed = 1\n" + RECIPE.format(network="detector", phases=DENSE))
    out = data / "mean.safetensors"
    arguments = [str(other), str(trained[0]), "--data", str(data), "--out", str(out)]
    averaging.main([*arguments, "--batches", "2"])
    first, last, mean = map(load_file, (other, trained[0], out))
    weight, variance = (f"network/stages.1.down.{n}" for n in ("conv.weight", "norm.running_var"))
    torch.testing.assert_close(mean[weight], (first[weight] + last[weight]) / 2)
    assert not torch.allclose(mean[variance], last[variance])
    assert describe(out) == describe(trained[0]) and load_ceilings(out)
    with pytest.raises(SystemExit):
        averaging.main(arguments)


def test_the_engine_computes_what_masked_training_does(trained):
    network = make_task(describe(trained[0])[0]).network.eval()
    load_weights(trained[0], network)
    apply_ceilings(network, load_ceilings(trained[0]))
    image, mask = render().bgr[:128, :256], np.random.default_rng(0).random((4, 8)) < 0.6
    with torch.no_grad():
        blocks = torch.from_numpy(mask)[None, None].float()
        expected = network(normalise(torch.from_numpy(image.copy())[None]), blocks)[0].numpy()
    engine = Network(*read_bundle(trained[1]).ir("detector"), NORMALISATION)
    (maps,) = engine.run(image, listed(mask), ThreadPool(1))
    by_block = expected.reshape(5, 4, 16, 8, 16).transpose(1, 3, 0, 2, 4)
    np.testing.assert_allclose(maps, by_block[mask], atol=5e-3)
    assert Detector(trained[1]).detect(image).size == (256, 128)


def test_guided_plus_goes_from_recipe_to_detector_and_matches_its_oracle(trained, data):
    recipe = RECIPE.format(network="detector", phases=MASKED.replace("0.4", "0.8"))
    checkpoint = run(data, "plus", f"guided_plus = true\nstart_from = '{trained[0]}'\n{recipe}")
    export(data / "plus-bundle", None, checkpoint)
    options = Options(True, 1, None, None, None, memory_limit=None)
    finder = load_model(read_bundle(data / "plus-bundle"), options).finder
    image = Page.blank(3200, 160).write("Platform 9", 20, 60).bgr
    marked = finder.mask(finder.levels(image)[0])
    assert 0 < marked.mean() < 0.5

    network = make_task(describe(checkpoint)[0]).network.eval()
    load_weights(checkpoint, network)
    soft = torch.from_numpy(np.where(marked, 1, 0.8)).float()[None, None]
    for layer in network.modules():
        if isinstance(layer, nn.Conv2d) and layer.kernel_size != (1, 1):
            layer.register_forward_pre_hook(lambda _, x: x[0] * F.interpolate(soft, x[0].shape[2:]))
    with torch.no_grad():
        expected = network(normalise(torch.from_numpy(image)[None]))[0].numpy()
    expected = expected.reshape(5, 5, 16, 100, 16).transpose(1, 3, 0, 2, 4).reshape(-1, 5, 16, 16)

    everywhere, dimmed = finder.blocks_to_run(marked)
    engine = finder.detector.network
    small = (4 + 2 * engine.halo) ** 2 * engine.bytes_per_block
    for tiled in (finder.detector, TiledNetwork(engine, ThreadPool(1), small, as_bytes=True)):
        maps = tiled.run(image, everywhere, everywhere, dimmed)
        np.testing.assert_allclose(maps / 255, expected, atol=8e-3)
    assert np.abs(finder.detector.run(image, everywhere, everywhere) / 255 - expected).max() > 0.02

    detector = Detector(data / "plus-bundle", threshold=0.3)
    fresh, streamed = detector.detect(image), detector.stream().update(image)
    assert fresh.mask.all() and [w.box for w in fresh.words] == [w.box for w in streamed.words]


def test_the_docs_fine_tune_the_default_model(data, monkeypatch):
    root = Path(__file__).parents[2]
    recipe = re.search(r"```toml\n(.*?)```", (root / "docs/fine-tuning.md").read_text(), re.S)[1]
    recipe = re.sub(
        r"steps = \d+, crop = \d+, batch = \d+", "steps = 6, crop = 128, batch = 4", recipe
    )
    recipe = recipe.replace("my-photos", "signs").replace("Label.txt", "words.txt")
    monkeypatch.chdir(root)
    checkpoint = run(data, "tuned", f"validation_crops = 2\n{recipe}")
    export_command(["--detector", str(checkpoint), "--out", str(data / "tuned-bundle")])

    tuned, default = read_bundle(data / "tuned-bundle"), read_bundle(DEFAULT_BUNDLE)
    assert tuned.ir("guidance") == default.ir("guidance") and tuned.ir("detector") != default.ir(
        "detector"
    )
    page = render()
    assert matches(Detector(data / "tuned-bundle").detect(page.bgr).lines, page.lines) == in_order(
        page.lines
    )


def test_a_verifier_learns_and_joins_the_detector_that_it_is_exported_with(trained, data):
    phase = "{ steps = 8, crop = 128, batch = 2, learning_rate = [1e-2, 1e-2] }"
    checkpoint = train(data, "verifier", phase, phase)
    log = checkpoint.with_name("validation.jsonl").read_text().splitlines()
    assert json.loads(log[1])["loss"] < json.loads(log[0])["loss"]

    out = data / "verified-bundle"
    export(out, None, trained[0], checkpoint)
    alone, verified = read_bundle(trained[1]).manifest, read_bundle(out).manifest
    assert alone.verifier is None and "verifier" not in alone.provenance
    assert verified.verifier.int8 and verified.provenance["verifier"]["steps"] == 16
    assert verified.detector.decoder.threshold < alone.detector.decoder.threshold
    export(out, None, None)
    assert read_bundle(out).manifest.sha256 == read_bundle(DEFAULT_BUNDLE).manifest.sha256
    with pytest.raises(ModelError, match="holds a verifier, not a detector"):
        export(out, None, checkpoint)


@pytest.mark.parametrize(
    ("box", "verdict"),
    [
        ((12, 12, 58, 28), True),
        ((10, 40, 60, 56), False),  # on nothing
        ((72, 12, 118, 28), None),  # on ignored text
        ((20, 18, 28, 22), None),  # a piece of a letter
        ((0, 64, 128, 128), False),  # a whole paragraph
    ],
)
def test_the_verifier_learns_only_what_the_labels_tell(box, verdict):
    rows = [Region(corners((4, top, 124, top + 10)), False) for top in range(68, 120, 14)]
    words = Region(corners((10, 10, 60, 30)), False), Region(corners((70, 10, 120, 30)), True)
    labels = Polygons.from_regions([*words, *rows])
    owners = paint(labels, np.arange(len(labels.points)), 64, 2)
    assert lies_on_text(corners(box), labels, owners) is verdict


@pytest.mark.parametrize("network", ["east", "ctpn"])
def test_other_detectors_start_from_the_default_kind_and_learn(trained, data, network):
    recipe = RECIPE.format(network=network, phases=f"{DENSE}, {MASKED}")
    checkpoint = run(data, network, f"start_from = '{trained[0]}'\n{recipe}")
    dense, masked = map(
        json.loads, checkpoint.with_name("validation.jsonl").read_text().splitlines()
    )
    assert masked["loss"] < dense["loss"]


def test_a_teacher_is_trained_and_then_teaches_a_detector_that_exports(trained, data, capsys):
    short = DENSE.replace("steps = 40", "steps = 3")
    teacher = train(data, "teacher", short)
    recipe = RECIPE.format(network="detector", phases=f"{DENSE}, {MASKED}")
    student = run(data, "student", f"start_from = '{teacher}'\nteacher = '{teacher}'\n{recipe}")
    dense, masked = map(json.loads, student.with_name("validation.jsonl").read_text().splitlines())
    assert masked["loss"] < dense["loss"]
    export(data / "student-bundle", None, student)
    for taught in (teacher, student):
        averaging.average([taught], data, taught.with_name("mean.safetensors"), batches=1)
        assert load_ceilings(taught.with_name("mean.safetensors"))
    with pytest.raises(ModelError, match="holds a teacher, not a detector"):
        export(data / "teacher-bundle", None, teacher)
    with pytest.raises(SystemExit):
        run(data, "untaught", f"teacher = '{data}/guidance/{teacher.name}'\n{recipe}")
    assert "holds no teacher" in capsys.readouterr().err


def test_a_detector_can_teach_itself_and_keep_its_batch_statistics(trained, data):
    keys = f"start_from = '{trained[0]}'\nteacher = '{trained[0]}'\nkeep_statistics = true\n"
    phase = MASKED.replace("steps = 20", "steps = 2")
    tuned = run(data, "kept", keys + RECIPE.format(network="detector", phases=phase))
    before, after = load_file(trained[0]), load_file(tuned)
    for name, kept in (("norm.running_var", True), ("conv.weight", False)):
        key = f"network/stages.1.down.{name}"
        assert torch.equal(before[key], after[key]) == kept


def test_guided_plus_dims_the_convolutions_before_ctpns_lstm(trained, data):
    recipe = RECIPE.format(network="ctpn", phases=MASKED.replace("0.4", "0.8"))
    checkpoint = run(data, "ctpn-plus", f"guided_plus = true\n{recipe}")
    export(data / "ctpn-plus-bundle", None, checkpoint)
    options = Options(True, 1, None, None, None, memory_limit=None)
    tiled = load_model(read_bundle(data / "ctpn-plus-bundle"), options).finder.detector
    image, everywhere = render().bgr[:64, :256], np.ones((2, 8), bool)
    dimmed = everywhere & (np.arange(8) >= 4)
    plain, dim = (tiled.run(image, everywhere, everywhere, blocks) for blocks in (None, dimmed))
    change = np.abs(dim - plain).max((1, 2, 3))
    assert tiled.dims and change[dimmed.ravel()].min() > 1e-3 and change[0] < change[7]


def test_frozen_modules_keep_their_weights_and_statistics(trained, data, capsys):
    recipe = f"start_from = '{trained[0]}'\n" + RECIPE.format(network="east", phases=MASKED)
    before = load_file(trained[0])
    after = load_file(run(data, "frozen", f"frozen = ['stages.0', 'smooth']\n{recipe}"))
    for name in filter(re.compile(r"network/(stages|smooth).*(weight|var)").match, after):
        assert after[name].equal(before[name]) == ("stages.0" in name or "smooth" in name)
    with pytest.raises(SystemExit):
        run(data, "misnamed", f"frozen = ['stage.0']\n{recipe}")
    assert "'stage.0'" in capsys.readouterr().err


def test_a_start_of_another_shape_is_named(trained, data, capsys):
    recipe = RECIPE.format(network="detector", phases=DENSE).replace("[16, 16, 16]", "[32, 16, 16]")
    with pytest.raises(SystemExit):
        run(data, "wide", f"start_from = '{trained[0]}'\n{recipe}")
    assert "another kind or shape" in capsys.readouterr().err


def test_a_run_with_the_papers_heads_learns_exports_and_is_not_resumed_as_another(data, capsys):
    recipe = RECIPE.format(network="detector", phases=f"{DENSE}, {MASKED}")
    checkpoint = run(data, "mutual", recipe.replace("{ widths", '{ heads = "mutual", widths'))
    log = checkpoint.with_name("validation.jsonl").read_text().splitlines()
    assert json.loads(log[1])["loss"] < json.loads(log[0])["loss"]
    export_command(["--detector", str(checkpoint), "--lean", "--out", str(data / "mutual-bundle")])
    manifest = read_bundle(data / "mutual-bundle").manifest
    assert manifest.detector.decoder.channels == 4
    assert set(manifest.sha256) == set(NETWORK_FILES) and "reader" not in manifest.provenance

    with pytest.raises(SystemExit):
        run(data, "mutual", recipe)
    assert '"heads":"mutual"' in capsys.readouterr().err


def test_a_network_that_differs_from_its_source_is_refused(trained):
    ir = read_bundle(trained[1]).ir("detector")
    with pytest.raises(ModelError, match="differs from its source"):
        check_maps(Network(*ir, NORMALISATION), probe_image(384, 256), np.ones((1, 5, 128, 192)))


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
        for mask in (true_mask(crop), predicted_mask(crop)):
            assert mask[tuple(np.argwhere(kernel).T // 16)].all()


def test_mining_finds_unlabelled_text_and_training_then_ignores_it(data, tmp_path):
    shutil.copytree(data / "signs", tmp_path / "signs")
    labels, rows = tmp_path / "signs/words.txt", []
    for name, entries in (row.split("\t") for row in labels.read_text().splitlines()):
        rows.append(f"{name}\t{json.dumps(json.loads(entries)[1:])}\n")
    labels.write_text("".join(rows))
    source = Source("signs", 1, words="words.txt", mistakes="mistakes.txt")

    for options, expected in (([], (0, 1)), (["--trust", "0.7"], (1, 0))):
        mining.main([str(labels), "--threads", "1", *options])
        training, validation = read_source(source, tmp_path)
        for example in training:
            assert (example.levels[0].ignored.sum(), len(example.mistakes.points)) == expected
        assert not any(example.levels[0].ignored.any() for example in validation)


@pytest.mark.parametrize(
    ("box", "score", "left_out"),
    [
        ((0, 0, 60, 16), 0.7, True),
        ((0, 0, 60, 16), 0.6, False),
        ((0, 0, 20, 20), 0.9, False),
        ((0, 0, 200, 50), 0.9, False),
        ((0, 0, 200, 50), 0.97, True),
    ],
)
def test_mining_trusts_small_print_sooner_than_an_ornament(box, score, left_out):
    label, quad = Region(corners((300, 0, 360, 16)), False), corners(box)
    (mistake,) = mining.mistakes([label], [Word(quad, quad, box, score)], trusted_score=0.65)
    assert mistake.ignored == left_out


def test_the_gap_between_two_words_weighs_more_than_open_background():
    words = [Region(corners(box), False) for box in ((4, 10, 28, 22), (32, 10, 60, 22))]
    weight = level_targets(Polygons.from_regions(words), 64)[1]
    assert (weight[8, 15], weight[8, 0], weight[25, 15]) == (GAP_WEIGHT, 1, 1)


def test_a_level_without_labels_is_not_trained():
    logits, targets = torch.randn(1, 2, 2, 64, requires_grad=True), torch.rand(1, 2, 4, 64)
    targets[:, 1] = torch.from_numpy(level_targets(None, 16)).flatten(1)
    detector_loss(logits, targets).backward()
    assert logits.grad[:, 0].all() and not logits.grad[:, 1].any()


def test_the_text_map_learns_most_from_false_kernels_and_nothing_from_ignored_text():
    # Samples: a true kernel, a false one, plain background, and a kernel on ignored text.
    logits, targets = torch.zeros(1, 4, requires_grad=True), torch.zeros(1, 2, 4, 4)
    targets[0, 0, 1], targets[0, 0, 2] = torch.tensor([1, 1, 1, 0]), torch.tensor([0.4, 0, 0, 0])
    text_loss(logits, torch.tensor([9.0, 9, -9, 9]).expand(1, 2, 4), targets).backward()
    true, false, plain, ignored = logits.grad[0].tolist()
    assert false > -true > 10 * plain > 0 == ignored


def test_batch_statistics_come_from_active_pixels():
    torch.manual_seed(0)
    layer, features, mask = Conv(3, 8, kernel=1), torch.randn(2, 3, 4, 6), torch.zeros(2, 1, 4, 6)
    mask[..., :2] = 1
    twin = deepcopy(layer)
    masked, cut = layer(features, mask), twin(features[..., :2])
    torch.testing.assert_close(masked[..., :2], cut, atol=1e-3, rtol=1e-3)
    assert not masked[..., 2:].any()
    (masked.square().sum() + cut.square().sum()).backward()
    torch.testing.assert_close(layer.conv.weight.grad, twin.conv.weight.grad, atol=0.05, rtol=0.01)
    torch.testing.assert_close(layer.norm.running_var, twin.norm.running_var, atol=2e-3, rtol=0)


def test_the_default_model_keeps_its_budget():
    with FlopCounterMode(display=False) as counter, torch.device("meta"):
        DetectorNetwork(DetectorShape()).eval()(torch.zeros(1, 3, 736, 1280))
    assert counter.get_total_flops() / 2 < 7e9
    sizes = {path.name: path.stat().st_size for path in DEFAULT_BUNDLE.iterdir()}
    reader = sum(sizes[name] for name in READER_FILES)
    assert sum(sizes.values()) - reader < 8e6 and reader < 10e6
