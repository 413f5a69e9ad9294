"""A bundle: a manifest, and its networks as OpenVINO IR."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec

from gtd_sdk.detection.decoders.kernels import KernelDecoder
from gtd_sdk.detection.guidance import GuidanceSettings
from gtd_sdk.detection.settings import DetectorSettings
from gtd_sdk.detection.verifier import VerifierSettings
from gtd_sdk.errors import ModelError
from gtd_sdk.reading.reader import ReaderSettings
from gtd_sdk.reading.strips import StripSettings

DEFAULT_BUNDLE = Path(__file__).parent.with_name("default_bundle")
FORMAT_VERSION = 8  # each only adds to the one before
MANIFEST = "manifest.json"
# The names are fixed, so a manifest cannot point outside its folder.
NETWORK_FILES = ("guidance.xml", "guidance.bin", "detector.xml", "detector.bin")
VERIFIER_FILES = ("verifier.xml", "verifier.bin")
COMPASS_FILES = ("compass.xml", "compass.bin")
READER_FILES = ("reader.xml", "reader.bin", "alphabet.npy", "context.npy")
EXPERT_FILES = ("expert.xml", "expert.bin")
OPTIONAL_FILES = VERIFIER_FILES, COMPASS_FILES, READER_FILES, EXPERT_FILES
LARGEST_FILE = {".npy": 64 << 20, ".json": 1 << 20, ".xml": 32 << 20, ".bin": 1 << 30}


class Versioned(msgspec.Struct, frozen=True):
    format_version: Annotated[int, msgspec.Meta(ge=1)]


class Manifest(Versioned, frozen=True, forbid_unknown_fields=True):
    guidance: GuidanceSettings
    detector: DetectorSettings
    sha256: dict[str, str]
    provenance: dict[str, Any]
    verifier: VerifierSettings | None = None
    # A bundle without these uses the default bundle's.
    compass: StripSettings | None = None
    reader: ReaderSettings | None = None
    expert: StripSettings | None = None  # it serves only the reader that it was trained with

    def __post_init__(self) -> None:
        if self.verifier is not None and not isinstance(self.detector.decoder, KernelDecoder):
            raise ValueError("a verifier needs the `kernels` decoder")
        if self.expert is not None and self.reader is None:
            raise ValueError("an expert needs the reader that it was trained with")


@dataclass(frozen=True)
class Bundle:
    manifest: Manifest
    folder: Path

    def ir(self, network: str) -> tuple[bytes, bytes]:
        return self.file(f"{network}.xml"), self.file(f"{network}.bin")

    def file(self, name: str) -> bytes:
        """Read and checked now, so that what an app does not use costs it nothing."""
        content = _read(self.folder / name)
        if self.manifest.sha256.get(name) != checksums({name: content})[name]:
            raise ModelError(
                f"{self.folder / name} does not match its checksum in {MANIFEST}: it is truncated "
                "or was altered; copy or convert the bundle again"
            )
        return content


def checksums(files: dict[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


def read_bundle(folder: str | os.PathLike[str]) -> Bundle:
    folder = Path(folder)
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for too long a name)
        raise ModelError(f"{folder} is not a folder; pass a bundle, which gtd-convert makes")
    return Bundle(_parse_manifest(folder / MANIFEST), folder)


def _parse_manifest(path: Path) -> Manifest:
    try:
        text = _read(path).decode("utf-8-sig")
        version = msgspec.json.decode(text, type=Versioned).format_version
        if version > FORMAT_VERSION:
            raise ModelError(
                f"{path} has format version {version}, and this release reads up to "
                f"{FORMAT_VERSION}; upgrade gtd-sdk"
            )
        return msgspec.json.decode(text, type=Manifest)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise ModelError(f"{path} is damaged or not a gtd_sdk manifest: {error}") from error


def _read(path: Path) -> bytes:
    if not os.path.isfile(path):  # noqa: PTH113
        raise ModelError(f"{path.parent} is not a whole bundle: it has no file {path.name}")
    try:
        size, limit = path.stat().st_size, LARGEST_FILE[path.suffix]
        if size > limit:
            raise ModelError(f"{path} has {size} bytes, above the limit of {limit >> 20} MB")
        return path.read_bytes()
    except OSError as error:
        raise ModelError(f"cannot read {path}: {error.strerror}") from error
