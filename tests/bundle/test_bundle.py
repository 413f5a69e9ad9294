import json
import shutil

import numpy as np
import pytest

from gtd_sdk import Detector, ModelError
from gtd_sdk.bundle import (
    DEFAULT_BUNDLE,
    EXPERT_FILES,
    MANIFEST,
    NETWORK_FILES,
    READER_FILES,
    VERIFIER_FILES,
    checksums,
    read_bundle,
)
from gtd_sdk.geometry.blocks import grown
from judging import in_order, matches
from rendering import SAMPLE_LINES, Page, render
from verified import STORED, copy_with_verifier

FILES = (*read_bundle(DEFAULT_BUNDLE).manifest.sha256, *VERIFIER_FILES)
DB = {"type": "db"}


@pytest.fixture
def folder(tmp_path):
    return copy_with_verifier(tmp_path / "모델 été")


def edit_manifest(folder, change):
    manifest = json.loads((folder / MANIFEST).read_text())
    change(manifest)
    (folder / MANIFEST).write_text(json.dumps(manifest))


def doubt_below(folder, sure):
    looks = {"rounds": [{"sure": sure, "views": [{}]}]}
    edit_manifest(folder, lambda manifest: manifest["reader"].update(second_looks=looks))


@pytest.mark.parametrize("guided", [True, False])
def test_a_read_only_non_ascii_folder_works(folder, guided):
    manifest = (folder / MANIFEST).read_text().replace("\n", "\r\n")
    (folder / MANIFEST).write_bytes(manifest.encode("utf-8-sig"))  # as Notepad saves it
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    assert len(Detector(folder, guided=guided).detect(render().bgr).lines) == 3
    assert {path.name for path in folder.iterdir()} == {MANIFEST, *FILES}


@pytest.mark.parametrize("name", [MANIFEST, *FILES])
@pytest.mark.parametrize("damage", ["missing", "truncated", "flipped"])
def test_a_damaged_file_is_named(folder, name, damage):
    doubt_below(folder, 1)
    content = (folder / name).read_bytes()
    (folder / name).unlink()
    if damage == "truncated":
        (folder / name).write_bytes(content[: len(content) // 2])
    if damage == "flipped":
        (folder / name).write_bytes(bytes([content[0] ^ 0x80]) + content[1:])
    with pytest.raises(ModelError, match=name):
        Detector(folder).read(render().bgr)


def test_detecting_never_opens_the_reader_s_files(folder):
    for name in READER_FILES:
        (folder / name).unlink()
    assert len(Detector(folder).detect(render().bgr).lines) == 3


def test_the_expert_is_opened_only_for_a_doubt(folder):
    edit_manifest(folder, lambda manifest: manifest.update(expert=manifest["compass"]))
    for name in EXPERT_FILES:
        (folder / name).unlink(missing_ok=True)
    doubt_below(folder, 0.1)
    assert len(Detector(folder).read(render().bgr).lines) == 3
    doubt_below(folder, 1)
    with pytest.raises(ModelError, match=r"expert\.xml"):
        Detector(folder).read(render().bgr)


def test_a_bundle_without_a_reader_reads_with_the_default_one():
    page = Page.blank(400, 120).write("Platform 9", 30, 40)
    assert Detector(STORED / "bundle-2").read(page.bgr).text == "Platform 9"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda manifest: manifest.update(format_version=99, new=1), "version 99.*upgrade"),
        (lambda manifest: manifest.clear(), "not a gtd_sdk manifest"),
        (lambda manifest: manifest["detector"].update(xml="../other.xml"), "unknown field `xml`"),
        (lambda manifest: manifest["detector"]["decoder"].update(type="magic"), "magic"),
        (lambda manifest: manifest["guidance"].update(growth=10**9), "growth"),
        (lambda manifest: manifest["detector"].update(decoder=DB), "`zoom` needs"),
        (lambda manifest: manifest["detector"].update(background=0.8), "`zoom` needs"),
        (lambda manifest: manifest["detector"]["zoom"].update(factor=0.5), "factor"),
        (lambda manifest: manifest["detector"].update(decoder=DB, zoom=None), "verifier needs"),
        (lambda manifest: manifest.update(reader=None, expert=manifest["compass"]), "expert needs"),
    ],
)
def test_a_foreign_or_newer_manifest_gives_the_cause(folder, change, cause):
    edit_manifest(folder, change)
    with pytest.raises(ModelError, match=cause):
        Detector(folder)


@pytest.mark.parametrize("guided", [True, False])
def test_format_version_2_still_opens(guided):
    manifest, page = read_bundle(STORED / "bundle-2").manifest, render()
    assert (manifest.format_version, manifest.detector.decoder.channels) == (2, 4)
    found = Detector(STORED / "bundle-2", guided=guided).detect(page.bgr)
    assert matches(found.words, page.words) == in_order(page.words)


def test_format_version_1_still_opens(tmp_path):
    folder = shutil.copytree(STORED / "bundle-2", tmp_path / "bundle-1")
    stored = json.loads((STORED / "manifest-1.json").read_text())
    edit_manifest(folder, lambda manifest: manifest.update(stored, sha256=manifest["sha256"]))
    manifest = read_bundle(folder).manifest
    assert (manifest.format_version, manifest.detector.decoder.threshold) == (1, 0.86)
    assert not (manifest.detector.int8 or manifest.guidance.int8 or manifest.detector.background)
    assert len(Detector(folder).detect(render().bgr).lines) == 3


def test_format_version_3_still_opens(folder):
    stored = json.loads((STORED / "manifest-3.json").read_text())
    stored["sha256"] = checksums({name: (folder / name).read_bytes() for name in NETWORK_FILES})
    (folder / MANIFEST).write_text(json.dumps(stored))
    for name in VERIFIER_FILES:
        (folder / name).unlink()
    manifest = read_bundle(folder).manifest
    assert (manifest.format_version, manifest.detector.decoder.text_share) == (3, 0.5)
    assert len(Detector(folder).detect(render().bgr).lines) == 3


def test_format_version_7_still_opens_and_takes_no_closer_look(folder):
    edit_manifest(folder, lambda manifest: manifest.update(format_version=7))
    edit_manifest(folder, lambda manifest: manifest["detector"].pop("zoom"))
    found = Detector(folder).detect(render().bgr)
    assert len(found.lines) == 3 and "zoom" not in found.stats.milliseconds


def test_format_version_5_still_opens_and_reads_without_an_expert(folder):
    stored = json.loads((STORED / "manifest-5.json").read_text())
    stored["sha256"] = read_bundle(folder).manifest.sha256
    (folder / MANIFEST).write_text(json.dumps(stored))
    for name in EXPERT_FILES:
        (folder / name).unlink(missing_ok=True)
    assert read_bundle(folder).manifest.format_version == 5
    assert Detector(folder).read(render(size=13).bgr).text == "\n".join(SAMPLE_LINES)


def test_faint_blocks_are_run_but_not_grown(folder):
    def mask(**settings):
        edit_manifest(folder, lambda manifest: manifest["guidance"].update(settings))
        return Detector(folder).detect(Page.blank(640, 480).write("Platform", 250, 220).bgr).mask

    faint = mask(threshold=0.02, faint_share=1, growth=0, growth_share=0)
    sure = mask(threshold=0.98)
    both = mask(faint_share=0.02, growth=1)
    assert sure.any() and np.array_equal(both, faint | grown(sure, 1))
    assert both.sum() < grown(faint, 1).sum()
    spared = mask(faint_share=1, growth_share=0.02)
    assert np.array_equal(spared, faint & grown(sure, 1)) and spared.sum() < both.sum()


@pytest.mark.parametrize("role", ["detector", "verifier", "compass", "reader"])
def test_a_network_in_the_wrong_role_is_refused(folder, role):
    for suffix in (".xml", ".bin"):
        shutil.copy(folder / f"guidance{suffix}", folder / f"{role}{suffix}")
    files = {name: (folder / name).read_bytes() for name in FILES}
    edit_manifest(folder, lambda manifest: manifest.update(sha256=checksums(files)))
    with pytest.raises(ModelError):
        Detector(folder).read(render().bgr)


def test_an_oversized_file_is_refused_unread(folder):
    with (folder / "detector.bin").open("ab") as file:
        file.truncate(2 << 30)
    with pytest.raises(ModelError, match="above the limit"):
        Detector(folder)


def test_a_file_is_not_a_bundle(folder):
    with pytest.raises(ModelError, match="not a folder"):
        Detector(folder / "detector.xml")


def places(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def test_a_fuzzed_manifest_works_or_raises_model_error(folder):
    random, image = np.random.default_rng(0), render().bgr
    original, refused = (folder / MANIFEST).read_text(), 0
    values = [None, -1, 0, 0.5, 1e30, 1e300, 10**30, "", "../x", [], [1, 2], {}, True]
    for _ in range(120):
        manifest = json.loads(original)
        manifest["provenance"] = {}
        spots = list(places(manifest))
        node, key = spots[random.integers(len(spots))]
        node[key] = values[random.integers(len(values))]
        (folder / MANIFEST).write_text(json.dumps(manifest))
        try:
            result = Detector(folder, threads=1).detect(image)
        except ModelError:
            refused += 1
        else:
            assert all(np.isfinite(word.polygon).all() for word in result.words)
    assert refused > 60


@pytest.mark.parametrize("name", ["m" * 400, "a\0b"])
def test_a_path_that_the_system_refuses_is_no_bundle(name):
    with pytest.raises(ModelError, match="not a folder"):
        read_bundle(name)
