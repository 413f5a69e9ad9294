"""Writes a bundle whole, or not at all."""

import tempfile
from pathlib import Path
from typing import Any

import msgspec

from gtd_converters.ir_export import Ir
from gtd_sdk import Detector, ModelError
from gtd_sdk.bundle import (
    FORMAT_VERSION,
    MANIFEST,
    NETWORK_FILES,
    OPTIONAL_FILES,
    Manifest,
    checksums,
)
from gtd_sdk.detection.guidance import GuidanceSettings
from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.detection.verifier import VerifierSettings
from gtd_sdk.reading.reader import ReaderSettings
from gtd_sdk.reading.strips import StripSettings


def write_bundle(
    out: Path,
    guidance: tuple[Ir, GuidanceSettings],
    detector: tuple[Ir, DetectorSettings],
    provenance: dict[str, Any],
    verifier: tuple[Ir, VerifierSettings] | None = None,
    compass: tuple[Ir, StripSettings] | None = None,
    reader: tuple[tuple[bytes, ...], ReaderSettings] | None = None,
    expert: tuple[Ir, StripSettings] | None = None,
) -> None:
    """Replaces an earlier bundle at `out`, but no folder that holds anything else."""
    out = out.resolve()
    check_destination(out)
    files = dict(zip(NETWORK_FILES, (*guidance[0], *detector[0]), strict=True))
    settings: list[Any] = []
    for names, part in zip(OPTIONAL_FILES, (verifier, compass, reader, expert), strict=True):
        files |= zip(names, part[0], strict=True) if part else ()
        settings.append(part and part[1])
    sums = checksums(files)
    manifest = Manifest(FORMAT_VERSION, guidance[1], detector[1], sums, provenance, *settings)
    files[MANIFEST] = manifest_file(manifest)

    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        for name, content in files.items():
            (new / name).write_bytes(content)
        with Detector(new, threads=1) as loaded:
            assert reader is None or loaded.alphabet
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def manifest_file(manifest: Manifest) -> bytes:
    return msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"


def check_destination(out: Path) -> None:
    if out.exists() and not (out.is_dir() and _holds_only_a_bundle(out)):
        raise ModelError(f"{out} exists and is not a bundle; choose another folder")


def _holds_only_a_bundle(folder: Path) -> bool:
    names = {path.name for path in folder.iterdir()}
    return not names or names.difference(*OPTIONAL_FILES) == {MANIFEST, *NETWORK_FILES}
