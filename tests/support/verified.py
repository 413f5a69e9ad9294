"""The default bundle has no verifier, so tests give it that of an earlier one."""

import json
import shutil
from pathlib import Path

from gtd_sdk.bundle import DEFAULT_BUNDLE, MANIFEST, VERIFIER_FILES, checksums

STORED = Path(__file__).parents[1] / "stored"


def copy_with_verifier(folder):
    shutil.copytree(DEFAULT_BUNDLE, folder)
    manifest = json.loads((folder / MANIFEST).read_text())
    earlier = json.loads((STORED / "manifest-5.json").read_text())
    manifest["verifier"] = earlier["verifier"]
    shutil.copytree(STORED / "verifier", folder, dirs_exist_ok=True)
    manifest["sha256"] |= checksums({name: (folder / name).read_bytes() for name in VERIFIER_FILES})
    (folder / MANIFEST).write_text(json.dumps(manifest))
    return folder
