"""Letters that Latin, Cyrillic and Greek share. The network knows each shape once."""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np

# Each script's letters, over the shapes that the network gives for them.
_SHARED = {
    "CYRILLIC": ("АВЕКМНОРСТХІЈЅЁЇаеорсухіјѕёї", "ABEKMHOPCTXIJSËÏaeopcyxijsëï"),
    "GREEK": ("ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΪοόΓΠΦκμ", "ABEZHIKMNOPTYXÏoóГПФкµ"),
}
TO_SHAPES = {
    ord(a): b for own, shapes in _SHARED.values() for a, b in zip(own, shapes, strict=True)
}
_LATIN = "".join(filter(str.isalpha, map(chr, (*range(0x250), *range(0x1EA0, 0x1EFA)))))
_OWN = {
    "LATIN": _LATIN,
    "CYRILLIC": "".join(map(chr, range(0x400, 0x492))),
    "GREEK": "".join(map(chr, range(0x386, 0x3CF))),
}
# The shapes that each script can write, in the order that breaks a tie.
_SHAPES = {script: frozenset(letters.translate(TO_SHAPES)) for script, letters in _OWN.items()}
# Letters that are only nearly alike, or alike in italics, over the script's own.
_NEARLY = {
    "LATIN": ("вгикмнптУьш", "BrukMHnTYbw"),
    "CYRILLIC": ("bkmnruYgπτ", "ьктпгиУдпт"),
    "GREEK": ("aeinptuvwxyáéíúтфпЛ", "αειηρτυνωχγάέίύτφπΛ"),
}
_TO_SCRIPT = {
    script: str.maketrans(*_NEARLY[script]) | str.maketrans(*_SHARED.get(script, ("", ""))[::-1])
    for script in _OWN
}
_SELDOM_SHARED = "JSjs"  # only Serbian and Macedonian have them; Russian has no I either
_NOT_LATIN = re.compile("[\u0386-\u0491]")
_RUN = re.compile(f"[{''.join(_OWN.values())}]+")
_NEIGHBOURS = 40  # letters on either side, which settle a word that could be in either script


def settle_scripts(text: str) -> str:
    """Writes each run of letters in one script: its own, or else that of the text around it."""
    if not _NOT_LATIN.search(text):
        return text

    def settled(run: re.Match[str]) -> str:
        start, end = run.span()
        near, far = (
            text[max(start - reach, 0) : end + reach] for reach in (_NEIGHBOURS // 4, _NEIGHBOURS)
        )
        if not _NOT_LATIN.search(far):
            return run[0]
        is_russian = "и" in far and ("ы" in far or "э" in far)
        if run[0].isascii() and not set(run[0]).isdisjoint(_SELDOM_SHARED + "Ii" * is_russian):
            return run[0]
        # A code such as A320 is Latin in any language.
        in_code = text[end : end + 1].isdigit() or (
            text[start - 1 : start].isdigit() and end - start > 1
        )
        views = (run[0],) if in_code else (run[0], near, far)
        script = max(_SHAPES, key=lambda s: [sum(map(_SHAPES[s].__contains__, v)) for v in views])
        return run[0].translate(_TO_SCRIPT[script])

    return _RUN.sub(settled, text)


_MIXED_CASE = re.compile(r"\b(?=\w{0,28}?(?:[a-zа-я][A-ZА-Я]|[A-ZА-Я]{2}[a-zа-я]))[^\W\d_]{3,30}\b")
_SAME_IN_BOTH_CASES = frozenset("cosvwxzвгджзиклмнопрстухцчшщъыьэюя")
SURE_OF_CASE = 0.95


def settle_cases(text: str, chances: Sequence[float]) -> str:
    """A doubtful letter whose capital is only larger takes the case of the rest of its word."""

    def settled(word: re.Match[str]) -> str:
        letters, start = word[0], word.start()
        loose = [
            c.lower() in _SAME_IN_BOTH_CASES and chances[start + i] < SURE_OF_CASE
            for i, c in enumerate(letters)
        ]
        votes = [
            (1 if c.isupper() else -1) * (0.2 if free else 1)
            for c, free in zip(letters, loose, strict=True)
        ]
        case = str.upper if sum(votes[1:]) > 0 else str.lower
        loose[0] &= case is str.upper
        return "".join(case(c) if free else c for c, free in zip(letters, loose, strict=True))

    return _MIXED_CASE.sub(settled, text)


_PLAIN = {c: p for c in _LATIN if (p := unicodedata.normalize("NFD", c)[0]) != c and p.isascii()}
_ACCENTED = re.compile(f"[{''.join(_PLAIN)}]")
SURE_OF_ACCENT = 0.75


def settle_accents(text: str, chances: Sequence[float]) -> str:
    """Where no accent is sure, the doubtful ones are taken for specks."""
    if any(chances[letter.start()] >= SURE_OF_ACCENT for letter in _ACCENTED.finditer(text)):
        return text
    return _ACCENTED.sub(lambda letter: _PLAIN[letter[0]], text)


def sways_others(codes: np.ndarray) -> bool:
    """Whether these letters bear on how a page's other lines are settled, or those on them."""
    text = codes.tobytes().decode("utf-32-le")
    return bool(_NOT_LATIN.search(text) or _ACCENTED.search(text))


def with_look_alikes(shapes: str) -> str:
    """All the characters that text of these shapes can come out as."""
    known = set(shapes)
    return shapes + "".join(chr(own) for own, shape in TO_SHAPES.items() if shape in known)
