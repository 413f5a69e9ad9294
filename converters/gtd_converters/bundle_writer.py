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
    VERIFIER_FILES,
    Manifest,
    checksums,
)
from gtd_sdk.detection.guidance import GuidanceSettings
from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.detection.verifier import VerifierSettings


def write_bundle(
    out: Path,
    guidance: tuple[Ir, GuidanceSettings],
    detector: tuple[Ir, DetectorSettings],
    provenance: dict[str, Any],
    verifier: tuple[Ir, VerifierSettings] | None = None,
) -> None:
    """Replaces an earlier bundle at `out`, but no folder that holds anything else."""
    out = out.resolve()
    check_destination(out)
    files = dict(zip(NETWORK_FILES, (*guidance[0], *detector[0]), strict=True))
    second = None
    if verifier is not None:
        files |= zip(VERIFIER_FILES, verifier[0], strict=True)
        second = verifier[1]
    sums = checksums(files)
    manifest = Manifest(FORMAT_VERSION, guidance[1], detector[1], sums, provenance, second)
    files[MANIFEST] = msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"

    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=f".{out.name}-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        for name, content in files.items():
            (new / name).write_bytes(content)
        Detector(new, threads=1).close()
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def check_destination(out: Path) -> None:
    if out.exists() and not (out.is_dir() and _holds_only_a_bundle(out)):
        raise ModelError(f"{out} exists and is not a bundle; choose another folder")


def _holds_only_a_bundle(folder: Path) -> bool:
    least = {MANIFEST, *NETWORK_FILES}
    return {path.name for path in folder.iterdir()} in (set(), least, {*least, *VERIFIER_FILES})
