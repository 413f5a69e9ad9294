"""Icons of the installed desktop themes: what a screen shows beside text that is not text."""

import base64
import re
from functools import cache
from pathlib import Path
from random import Random

# (folder, pattern, whether its icons have colours of their own)
_THEMES = (
    ("/usr/share/bootstrap-icons/svg", "*.svg", False),
    ("/usr/share/icons/breeze/actions/16", "*.svg", False),
    ("/usr/share/icons/Adwaita/scalable", "*/*.svg", False),
    ("/usr/share/icons/breeze", "[adp]*/[46][48]/*.svg", True),
)
# Icons that show letters or digits.
_LETTERED = re.compile(
    r"^(\d|.-|cc-)|text|type|font|format|alpha|numeric|badge|currency|calendar|sign-|spell|"
    r"language|translat|sort|math|number|character|list-ol|cellular|keyboard|caps|num-lock|file"
)


@cache
def _themes() -> list[tuple[list[Path], bool]]:
    themes = []
    for folder, pattern, coloured in _THEMES:
        paths = sorted(path for path in Path(folder).glob(pattern) if not path.is_symlink())
        if usable := [path for path in paths if not _LETTERED.search(path.stem)]:
            themes.append((usable, coloured))
    return themes


def spinner(rng: Random) -> str:
    """The CSS that paints an empty square as an arc."""
    hidden = ("top", "left", "right")[: rng.choice((1, 2, 3, 3))]
    arc = ";".join(f"border-{side}-color:transparent" for side in hidden)
    return (
        f"border:{rng.choice((1, 1, 1.5, 2))}px solid;{arc};border-radius:50%;"
        f"transform:rotate({rng.randrange(360)}deg) scale({rng.uniform(0.65, 1.05):.2f})"
    )


def drawn_icon(rng: Random) -> str:
    """The CSS that paints an empty square as an icon, or as a spinner."""
    if not _themes() or rng.random() < 0.1:
        return spinner(rng)
    paths, coloured = rng.choice(_themes())
    picture = base64.b64encode(rng.choice(paths).read_bytes()).decode()
    layer = f"url(data:image/svg+xml;base64,{picture}) center/contain no-repeat"
    return f"background:{layer}" if coloured else f"background:currentColor;mask:{layer}"
