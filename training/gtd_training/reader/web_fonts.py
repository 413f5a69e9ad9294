"""Fetches the Latin faces of Google Fonts, as Fontsource packs them for npm.

Debian has about 340 Latin families. Signs and logos are set in far more.
"""

import argparse
import json
import re
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from gtd_training.synthesis.fonts import Face

# Their letters are symbols, colours or past reading; or they repeat another family's.
_LEFT_OUT = re.compile(
    r"Noto |Playwrite|Edu |Barcode|Redacted|Flow |Wavefont|Linefont|Material|Yarndings|Charted|"
    r"Bitcount|Color|Spice|Tint|Nabla|Honk|Foldit|Blaka|Ink$|Kalnia Glaze|Math|Symbols|Rubik \w|"
    r"Anek [^L]|Baloo [^2]|Hind \w|Mukta \w|Tiro |IBM Plex Sans \w|Playpen Sans \w|Jacquard|"
    r"Ponnala|Kumar One|Ballet|Fajardose|Doulaise|Fleur De Leah|Badeen|Qahiri|League Script"
)
_LARGE = {"japanese", "korean", "chinese-simplified", "chinese-traditional", "chinese-hongkong"}
LISTING = "faces.txt"


def _install(folder: Path, packages: dict[str, str]) -> Path:
    """As optional packages, since not every family has one."""
    (folder / "package.json").write_text(json.dumps({"optionalDependencies": packages}))
    command = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-package-lock"]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "node_modules"


def fetch(out: Path, scratch: Path) -> None:
    modules = _install(scratch, {"google-font-metadata": "6.0.8"})
    categories = {
        "@fontsource/" + font["family"].lower().replace(" ", "-"): font["category"]
        for font in json.loads(
            (modules / "google-font-metadata/data/api-response.json").read_bytes()
        )
        if "latin" in font["subsets"]
        and not _LARGE & set(font["subsets"])
        and not _LEFT_OUT.search(font["family"])
    }
    _install(scratch, dict.fromkeys(categories, "5"))
    for name, category in categories.items():
        (out / category).mkdir(parents=True, exist_ok=True)
        for path in (modules / name).glob("files/*-latin-[47]00-normal.woff2"):
            shutil.copy(path, out / category)
    scan = ["fc-scan", "-f", "%{file}\t%{charset}\n", *sorted(set(categories.values()))]
    (out / LISTING).write_bytes(subprocess.check_output(scan, cwd=out))


def web_faces(folder: Path) -> dict[str, list[Face]]:
    """Those that were fetched into the folder, by category."""
    found: dict[str, list[Face]] = {}
    for row in sorted((folder / LISTING).read_text().splitlines()):
        name, ranges = row.split("\t")
        family = Path(name).name.partition("-latin-")[0].replace("-", " ").title()
        face = Face(str(folder / name), 0, family, "-700-" in name, False, ranges)
        found.setdefault(Path(name).parent.name, []).append(face)
    return found


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m gtd_training.reader.web_fonts", description=__doc__)
    parser.add_argument("out", type=Path, help="a folder, which gets one for each category")
    out = parser.parse_args(arguments).out
    with TemporaryDirectory() as scratch:
        fetch(out, Path(scratch))


if __name__ == "__main__":
    main()
