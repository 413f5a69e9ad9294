"""Which faces rendered lines are set in."""

import re
from functools import cache
from random import Random

from gtd_training.synthesis import fonts
from gtd_training.synthesis.fonts import Face, Kinds

# Validation alone uses these, with their relatives.
_HELD_OUT = re.compile(
    r"Cabin|Karla|Caladea|PT Mono|Oxygen|Clear Sans|Go\b|Charis|WenQuanYi Zen|VL |NanumBarunGothic",
    re.IGNORECASE,
)
# Their letters are symbols, or past reading.
_UNUSABLE = re.compile(
    r"D050000L|Symbols|DSEG|Keyboard|oraeorae|Wargames|unifur|syo|Math|Emoji|Aoyagi"
)
# The faces that most screens and pages are set in, and their free twins.
_EVERYDAY = re.compile(
    r"(Liberation|DejaVu|Nimbus) \w+( Mono| PS)?|Noto (Sans|Serif)( CJK ..)?|Open Sans|Roboto|"
    r"Inter|Carlito|Cantarell|Lato|Tahoma|TeX Gyre (Heros|Termes)|Latin Modern Roman|Courier Prime|"
    r"WenQuanYi Micro Hei|AR PL UMing ..|IPAP?Gothic|NanumGothic|Droid Sans Fallback"
)
_SAMPLES = {
    "latin": "AaZz019",
    "cyrillic": "ЖжЯя0",
    "greek": "ΩωΣλά0",
    "zh": "中国",
    "ja": "のカ本",
    "ko": "한글",
}
_SPECIALISTS = re.compile(r"^(Baekmuk|Un[A-Z]|Nanum|BM )")  # their ideographs are few or blank


@cache
def _families(script: str, kind: str, held_out: bool) -> list[list[Face]]:
    letters = _SAMPLES[script]
    if kind not in ("everyday", "any"):
        listed = fonts.families(kind, letters)
    else:
        listed = [
            [face for face in faces if face.covers(letters)]
            for name, faces in fonts.installed().items()
            if _EVERYDAY.fullmatch(name) or (kind == "any" and not re.match("Noto (?!.*CJK)", name))
        ]
    return [
        faces
        for faces in filter(None, listed)
        if bool(_HELD_OUT.match(name := faces[0].family)) == held_out
        and not _UNUSABLE.search(name)
        and not (script in ("zh", "ja") and _SPECIALISTS.match(name))
        and not (script in ("cyrillic", "greek") and faces[0].covers("の"))  # set at full width
    ]


def choose_face(rng: Random, script: str, kinds: Kinds, bold: float, held_out: bool) -> Face:
    """`kinds` are those of the synthesis, "everyday" and "any"."""
    kind = rng.choices(list(kinds), list(kinds.values()))[0]
    if script in ("zh", "ja", "ko") and kind != "everyday":
        kind = "any"
    families = _families(script, kind, held_out) or _families(script, "any", held_out)
    if not families:
        raise FileNotFoundError(f"no font for {script}: install training/debian-packages.txt")
    return fonts.choose_weight(rng, rng.choice(families), bold)


def for_training(faces: list[Face]) -> list[Face]:
    return [f for f in faces if f.covers(_SAMPLES["latin"]) and not _HELD_OUT.match(f.family)]


@cache
def faces_with(letter: str) -> list[Face]:
    return [face for faces in fonts.installed().values() for face in faces if face.covers(letter)]


@cache
def segment_faces() -> list[Face]:
    """Those of meters and clocks."""
    return [f for name, faces in fonts.installed().items() if "DSEG7 " in name for f in faces]
